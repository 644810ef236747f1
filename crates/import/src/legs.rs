//! Finds a skeleton's legs by their names, and works out what locking needs to know of them.

use gambol_pose::{JointIndex, Leg, Legs, Skeleton};
use glam::{DAffine3, DVec3};

use crate::names::words;
use crate::retarget::humanoid::{Humanoid, Limb, Part, SIDES, bare};
use crate::space::{common_ancestor, joint_index, lineage, parent, rest_frames, subtree};

const LEG_WORDS: [&str; 4] = ["leg", "thigh", "femur", "haunch"];
/// These are legs only beside others, and if they reach the ground.
const ARM_WORDS: [&str; 2] = ["arm", "humerus"];
const FOOT_WORDS: [&str; 6] = ["ankle", "foot", "wrist", "hand", "paw", "hoof"];
/// Joints that steer a limb, and are no part of it.
const CONTROL_WORDS: [&str; 9] =
    ["ik", "fk", "pole", "ctrl", "control", "target", "mch", "org", "roll"];
/// A limb stands if it ends within this share of its length of the lowest one.
const STANDS: f64 = 0.3;
/// A first bone under this share of the limb's longest is a hip or a shoulder.
const STUB: f64 = 0.35;
/// A leg that is bent at rest by an angle of this sine shows just where its knee points.
const BENT: f64 = 0.35;
/// Clear of the ground is this share of a leg, and this share of the skeleton.
const CLEARANCE: [f64; 2] = [0.04, 0.018];
const MAX_SPINE: usize = 6;

/// A thigh, a shin and a foot, each below the one before, and perhaps a toe below that.
pub type LegJoints = ([JointIndex; 3], Option<JointIndex>);

/// Any number of legs, by the names that tools commonly give them. Arms count if they stand on the
/// ground at rest.
pub fn guess_legs(skeleton: &Skeleton) -> Option<Legs> {
    let (rest, humanoid) = (Rest::new(skeleton), Humanoid::guess(skeleton));
    let named = SIDES.into_iter().filter_map(|side| {
        let [thigh, shin, foot, toe] = [Limb::Thigh, Limb::Shin, Limb::Foot, Limb::Toe]
            .map(|limb| humanoid.limb(side, limb).map(joint_index));
        Some(([thigh?, shin?, foot?], toe))
    });
    let mut legs: Vec<LegJoints> = named.collect();
    let certain = legs.len();
    for kind in [&LEG_WORDS[..], &ARM_WORDS] {
        for joint in (0..skeleton.len()).filter(|&joint| rest.starts_limb(joint, kind)) {
            let is_taken = |([thigh, ..], _): &LegJoints| {
                common_ancestor(skeleton, thigh.index(), joint) == Some(thigh.index().min(joint))
            };
            if !legs.iter().any(is_taken) && legs.len() < Legs::MAX_COUNT {
                legs.extend(rest.limb_from(joint));
            }
        }
        legs.first()?;
    }
    let end =
        |&([_, _, foot], toe): &LegJoints| rest.at(foot).y.min(rest.at(toe.unwrap_or(foot)).y);
    let floor = legs.iter().map(end).fold(f64::INFINITY, f64::min);
    let stands = |leg: &LegJoints| end(leg) <= floor + STANDS * rest.length(leg.0);
    let others = legs.split_off(certain);
    legs.extend(others.into_iter().filter(stands));
    describe_legs(skeleton, None, &legs)
}

/// The legs of these joints. Without `hips`, those are where the legs and the trunk meet.
///
/// Gives nothing if there is no leg, no joint above them all, or a bone without a length.
///
/// # Panics
///
/// If `skeleton` has no such joints.
pub fn describe_legs(
    skeleton: &Skeleton,
    hips: Option<JointIndex>,
    legs: &[LegJoints],
) -> Option<Legs> {
    let (rest, humanoid) = (Rest::new(skeleton), Humanoid::guess(skeleton));
    let hips = hips.map(JointIndex::index).or_else(|| {
        let above = legs.iter().map(|(joints, _)| parent(skeleton, joints[0].index()));
        let meet = |a: Option<usize>, b: Option<usize>| common_ancestor(skeleton, a?, b?);
        let legs = above.reduce(meet)?;
        meet(legs, humanoid.get(Part::Chest)).or(legs)
    })?;
    let size = f64::from(skeleton.size());
    let has_bones = |&([a, b, c], _): &LegJoints| {
        rest.at(a).distance(rest.at(b)).min(rest.at(b).distance(rest.at(c))) > 1e-5 * size
    };
    if legs.is_empty() || !legs.iter().all(has_bones) {
        return None;
    }
    let length = legs.iter().map(|leg| rest.length(leg.0)).sum::<f64>() / legs.len() as f64;
    let ahead = rest.ahead(legs, &humanoid);
    Some(Legs {
        hips: joint_index(hips),
        spine: rest.spine(hips, legs, &humanoid),
        legs: legs.iter().map(|leg| rest.leg(leg, ahead, rest.team(leg, legs, ahead))).collect(),
        length: length as f32,
        clearance: (CLEARANCE[0] * length).max(CLEARANCE[1] * size.min(5.0 * length)) as f32,
    })
}

/// A skeleton at rest.
struct Rest<'a> {
    skeleton: &'a Skeleton,
    frames: Vec<DAffine3>,
    children: Vec<Vec<usize>>,
    /// The longest way down from each joint, along its bones.
    reach: Vec<f64>,
}

impl<'a> Rest<'a> {
    fn new(skeleton: &'a Skeleton) -> Self {
        let frames = rest_frames(skeleton);
        let (mut children, mut reach) = (vec![vec![]; frames.len()], vec![0.0f64; frames.len()]);
        for joint in (0..frames.len()).rev() {
            let Some(above) = parent(skeleton, joint) else { continue };
            let bone = frames[joint].translation.distance(frames[above].translation);
            reach[above] = reach[above].max(reach[joint] + bone);
            children[above].push(joint);
        }
        Self { skeleton, frames, children, reach }
    }

    fn at(&self, joint: JointIndex) -> DVec3 {
        self.frames[joint.index()].translation
    }

    fn length(&self, [thigh, shin, foot]: [JointIndex; 3]) -> f64 {
        self.at(thigh).distance(self.at(shin)) + self.at(shin).distance(self.at(foot))
    }

    /// Whether a word of the joint's name ends in one of these, as `upperleg` does in `leg`.
    fn is_called(&self, joint: usize, ends: &[&str]) -> bool {
        let words = words(bare(&self.skeleton.names()[joint]));
        let words: Vec<String> = words.into_iter().map(str::to_lowercase).collect();
        !words.iter().any(|word| CONTROL_WORDS.contains(&&**word))
            && words.iter().any(|word| ends.iter().any(|end| word.ends_with(end)))
    }

    /// A joint from which several limbs hang starts none.
    fn starts_limb(&self, joint: usize, kind: &[&str]) -> bool {
        let is_limb =
            |&&child: &&usize| self.is_called(child, kind) && self.chain(child).len() >= 3;
        self.is_called(joint, kind) && self.children[joint].iter().filter(is_limb).count() < 2
    }

    /// The joint, and those on the longest way down from it.
    fn chain(&self, joint: usize) -> Vec<usize> {
        let next = |&above: &usize| {
            let way = |at: &usize| {
                self.reach[*at] + self.at(joint_index(*at)).distance(self.at(joint_index(above)))
            };
            self.children[above].iter().copied().max_by(|a, b| way(a).total_cmp(&way(b)))
        };
        std::iter::successors(Some(joint), next).take(16).collect()
    }

    fn limb_from(&self, top: usize) -> Option<LegJoints> {
        let chain: Vec<JointIndex> = self.chain(top).into_iter().map(joint_index).collect();
        let bones = || chain.windows(2).map(|pair| self.at(pair[0]).distance(self.at(pair[1])));
        let longest = bones().fold(0.0, f64::max);
        let chain = &chain[bones().take_while(|&bone| bone < STUB * longest).count()..];
        let named = (2..chain.len()).find(|&at| self.is_called(chain[at].index(), &FOOT_WORDS));
        let foot = named.or((chain.len() > 2).then_some(2))?;
        let ends = [chain[0], chain[foot]].map(|joint| self.at(joint));
        let lopsided = |&at: &JointIndex| {
            (self.at(at).distance(ends[0]) - self.at(at).distance(ends[1])).abs()
        };
        let shin = chain[1..foot].iter().min_by(|a, b| lopsided(a).total_cmp(&lopsided(b)))?;
        // Under a hand the next joints are fingers, which curl.
        let below = chain[foot + 1..].iter().take(if named.is_some() { 1 } else { usize::MAX });
        let toe = below.min_by(|a, b| self.at(**a).y.total_cmp(&self.at(**b).y));
        Some(([chain[0], *shin, chain[foot]], toe.copied()))
    }

    /// Where the toes point, or else what is ahead of the thighs' left and right.
    fn ahead(&self, legs: &[LegJoints], humanoid: &Humanoid) -> DVec3 {
        let toes = legs.iter().filter_map(|&([.., foot], toe)| Some(self.at(toe?) - self.at(foot)));
        let toes = toes.map(DVec3::normalize_or_zero).sum::<DVec3>().with_y(0.0);
        let [left, right] = SIDES.map(|side| humanoid.limb(side, Limb::Thigh).map(joint_index));
        let sides = left.zip(right).map(|(left, right)| self.at(left) - self.at(right));
        let sides = sides.and_then(|left| left.cross(DVec3::Y).try_normalize());
        if toes.length() > 0.2 { toes.normalize() } else { sides.unwrap_or(DVec3::Z) }
    }

    /// Neighbours, along a side or across, are in different teams.
    fn team(&self, leg: &LegJoints, legs: &[LegJoints], ahead: DVec3) -> bool {
        let middle = legs.iter().map(|leg| self.at(leg.0[0])).sum::<DVec3>() / legs.len() as f64;
        let is_left = |leg: &LegJoints| (self.at(leg.0[0]) - middle).cross(ahead).y < 0.0;
        let along = |leg: &LegJoints| self.at(leg.0[2]).dot(ahead);
        let before = legs.iter().filter(|it| is_left(it) == is_left(leg) && along(it) > along(leg));
        is_left(leg) == (before.count() % 2 == 0)
    }

    fn leg(&self, &(joints, toe): &LegJoints, ahead: DVec3, team: bool) -> Leg {
        let [hip, knee, ankle] = joints.map(|joint| self.at(joint));
        let (thigh, shin) = ((knee - hip).normalize(), (ankle - knee).normalize());
        let bend = -shin.reject_from_normalized(thigh);
        let points = match bend.dot(ahead) {
            _ if bend.length() > BENT => bend,
            backwards if backwards < -0.02 => -ahead,
            _ => ahead,
        };
        let sole = toe.map(|toe| (self.at(toe) - ankle).normalize_or_zero());
        let across = sole.map(|sole| shin.cross(sole)).filter(|across| across.length() > BENT);
        let local = |joint: JointIndex, way: DVec3| {
            (self.frames[joint.index()].matrix3.inverse() * way).normalize_or(DVec3::Z).as_vec3()
        };
        Leg {
            joints,
            toe: toe.unwrap_or(joints[2]),
            knee: local(joints[0], points).into(),
            across: local(joints[2], across.unwrap_or(DVec3::Y.cross(ahead))).into(),
            team,
        }
    }

    /// Up to the chest; or, where legs hang from that, on to the head.
    fn spine(&self, hips: usize, legs: &[LegJoints], humanoid: &Humanoid) -> Vec<JointIndex> {
        let skeleton = self.skeleton;
        let thighs = || legs.iter().map(|(joints, _)| joints[0]);
        let bears = |at: usize| thighs().any(|thigh| skeleton.is_above(joint_index(at), thigh));
        let is_free =
            |&at: &usize| !bears(at) && skeleton.is_above(joint_index(hips), joint_index(at));
        let named = [Part::Chest, Part::Head].into_iter().filter_map(|part| humanoid.get(part));
        // Without names, the trunk goes on through the child that has most below it, until it forks.
        let onward = |&at: &usize| {
            let is_leg = |child: &usize| thighs().any(|thigh| thigh.index() == *child);
            let children = self.children[at].iter().copied().filter(|child| !is_leg(child));
            let forks = is_free(&at) && children.clone().count() > 2;
            children.max_by_key(|&child| subtree(skeleton, child).len()).filter(|_| !forks)
        };
        let guess = || std::iter::successors(Some(hips), onward).take(4 * MAX_SPINE).last();
        let top = named.clone().find(is_free).or_else(guess).unwrap_or(hips);
        lineage(skeleton, top)
            .into_iter()
            .filter(is_free)
            .take(MAX_SPINE)
            .map(joint_index)
            .collect()
    }
}
