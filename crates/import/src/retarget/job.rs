//! Retargets one take: what is learnt from all of it, and the work on any part of it.

use gambol_pose::Transform;
use glam::{DAffine3, DQuat, DVec3};

use super::Retargeter;
use super::facing::facing;
use super::figure::Figure;
use super::humanoid::{Limb, Part};
use super::stance::Stance;
use super::up::up_axis;
use crate::bake::{self, DISTANCE_TOLERANCE, Instant, Knots, bake};
use crate::raw::{JointTracks, RawClip};
use crate::root_motion::{Heading, frame_times, trunk};
use crate::space::{Chain, affine, parent, rest_frames, senses, subtree};

/// A joint's translation and rotation, relative to its parent.
#[derive(Clone, Copy, PartialEq)]
struct Local(DVec3, DQuat);

/// How one take of the source fits the target.
pub(crate) struct Fitting {
    /// The take's [`RawClip::offset`].
    offset: f64,
    /// Turns the take's scene so that Y is up.
    pub(super) scene: DQuat,
    /// The source's in that scene: its rest pose, and its stance as this take shows it.
    rest: Figure,
    pub(super) stance: Option<Stance>,
    /// The rotation there of the source's hips at the start of the take.
    first_hips: DQuat,
    /// From that scene to the target's.
    pub(super) turn: DQuat,
    pub(super) scale: f64,
    /// For each driven joint, its rotation relative to its driver's.
    pub(super) corrections: Vec<DQuat>,
    /// The joints that get a translation.
    pub(super) moved: Vec<bool>,
}

impl Fitting {
    pub fn new(retargeter: &Retargeter, take: &RawClip) -> Self {
        let Retargeter { source, target, table, stances, rest: our_rest } = retargeter;
        let mut fitting = Self {
            offset: take.offset,
            scene: DQuat::IDENTITY,
            rest: Figure::new(source, source.rest()),
            stance: None,
            first_hips: DQuat::IDENTITY,
            turn: DQuat::IDENTITY,
            scale: f64::from(target.size()) / f64::from(source.size()),
            corrections: Vec::new(),
            moved: vec![false; target.len()],
        };
        let mut in_body = vec![false; target.len()];
        if let Some([theirs, ours]) = stances {
            let up = up_axis(source, &table.source, theirs, take);
            let scene = DQuat::from_rotation_arc(up, DVec3::Y);
            fitting.turn = facing(target, &table.target, DQuat::IDENTITY, None);
            if theirs.up == Some(up) {
                fitting.turn *= facing(source, &table.source, scene, Some(take)).inverse();
                fitting.rest = fitting.rest.turned(scene);
            }
            fitting.stance = Some(theirs.for_clip(source, &table.source, take, scene));
            (fitting.scene, fitting.scale) = (scene, ours.leg / theirs.leg);
            if let Some(hips) = table.source.get(Part::Hips) {
                let start = Chain::new(source, take, hips).rotation_at(Instant::at(0.0));
                fitting.first_hips = scene * start;
            }
            let (hips, root) = (table.target.get(Part::Hips), table.target.get(Part::Root));
            hips.iter().flat_map(|&hips| subtree(target, hips)).for_each(|at| in_body[at] = true);
            hips.into_iter().chain(root).for_each(|joint| fitting.moved[joint] = true);
        } else {
            for joint in trunk(target) {
                fitting.moved[joint] = table.drivers[joint].is_some();
            }
        }
        let correction = |(joint, driver): (usize, &Option<usize>)| {
            let Some(driver) = *driver else { return DQuat::IDENTITY };
            match fitting.stance.as_ref().zip(stances.as_ref()).filter(|_| in_body[joint]) {
                Some((theirs, [_, ours])) => {
                    theirs.figure.rotations[driver].inverse() * ours.figure.rotations[joint]
                }
                None => {
                    let theirs = fitting.turn * fitting.rest.rotations[driver];
                    theirs.inverse() * our_rest.rotations[joint]
                }
            }
        };
        fitting.corrections = table.drivers.iter().enumerate().map(correction).collect();
        fitting
    }

    /// For the take or a cut of it. A root joint that nothing drives `follows` the hips, or rests.
    pub fn job<'a>(
        &'a self,
        retargeter: &'a Retargeter,
        clip: &'a RawClip,
        follows: bool,
    ) -> Job<'a> {
        let root = retargeter.idle_root().filter(|_| follows);
        let follower =
            root.zip(retargeter.table.source.get(Part::Hips)).map(|((root, _), hips)| {
                let chain = Chain::new(&retargeter.source, clip, hips);
                (root.index(), Heading::new(chain, self.scene, self.first_hips))
            });
        Job { retargeter, fitting: self, clip, follower }
    }
}

/// The retargeting of a part of a take.
pub(crate) struct Job<'a> {
    retargeter: &'a Retargeter,
    fitting: &'a Fitting,
    clip: &'a RawClip,
    /// The target's root joint and the heading of the source's hips, if the one follows the other.
    follower: Option<(usize, Heading<'a>)>,
}

impl Job<'_> {
    /// The clip on the target, with as many keys as it takes.
    pub fn bake(&self) -> RawClip {
        let tolerances = self.tolerances();
        let fits = |joint: usize, from: Local, to: Local, u, actual: Local| {
            bake::slerp_fits(from.1, to.1, u, actual.1)
                && (!self.fitting.moved[joint]
                    || bake::lerp_fits(from.0, to.0, u, actual.0, tolerances[joint]))
        };
        let knots = Knots::of(self.clip, 0..self.retargeter.source.len());
        self.to_clip(&bake(&knots, |at| self.pose(at), fits))
    }

    /// The same with keys on its frames alone, which is many times quicker.
    pub fn sketch(&self) -> RawClip {
        let mut keys = vec![Vec::new(); self.retargeter.target.len()];
        for time in frame_times(self.clip) {
            let pose = self.pose(Instant::at(time));
            keys.iter_mut().zip(pose).for_each(|(keys, local)| keys.push((time, local)));
        }
        self.to_clip(&keys)
    }

    /// How far each joint's translation may be off, in its parent's units.
    fn tolerances(&self) -> Vec<f64> {
        let target = &self.retargeter.target;
        let (frames, whole) = (rest_frames(target), DISTANCE_TOLERANCE * f64::from(target.size()));
        let unit = |joint| parent(target, joint).map_or(1.0, |at| frames[at].x_axis.length());
        (0..target.len()).map(|joint| whole / unit(joint)).collect()
    }

    fn to_clip(&self, keys: &[Vec<(f64, Local)>]) -> RawClip {
        let (moved, tolerances) = (&self.fitting.moved, self.tolerances());
        let tracks = |(joint, keys): (usize, &Vec<(f64, Local)>)| {
            let positions = keys.iter().map(|&(time, local)| (time, local.0));
            let rotations = keys.iter().map(|&(time, local)| (time, local.1));
            let turned = moved[joint] || self.retargeter.table.drivers[joint].is_some();
            JointTracks {
                translation: moved[joint]
                    .then(|| bake::position_track(positions, tolerances[joint])),
                rotation: turned.then(|| bake::rotation_track(rotations)),
                scale: None,
            }
        };
        self.clip.with_joints(keys.iter().enumerate().map(tracks).collect())
    }

    fn pose(&self, at: Instant) -> Vec<Local> {
        let Retargeter { source, target, table, stances, rest: our_rest } = self.retargeter;
        let Fitting { scene, turn, scale, ref stance, ref corrections, ref moved, .. } =
            *self.fitting;
        let theirs =
            Figure::new(source, &self.clip.locals(source, at).collect::<Vec<_>>()).turned(scene);
        let hips = table.target.get(Part::Hips).filter(|_| stance.is_some());
        let pelvis = turn * theirs.midway(&table.source, Limb::Thigh) * scale;

        let mut locals = Vec::with_capacity(target.len());
        let mut placed: Vec<(DAffine3, DQuat)> = Vec::with_capacity(target.len());
        let above = |placed: &[(DAffine3, DQuat)], joint| {
            parent(target, joint).map_or((DAffine3::IDENTITY, DQuat::IDENTITY), |at| placed[at])
        };
        for (joint, (rest, sense)) in
            target.rest().iter().zip(senses(target, target.rest())).enumerate()
        {
            let (frame, turned) = above(&placed, joint);
            let (rest_position, rest_rotation) =
                (our_rest.positions[joint], our_rest.rotations[joint]);
            let (position, rotation) = match (table.drivers[joint], &self.follower) {
                (Some(driver), _) => {
                    let travel = theirs.positions[driver] - self.fitting.rest.positions[driver];
                    let rotation = turn * theirs.rotations[driver] * corrections[joint];
                    (rest_position + turn * travel * scale, Some(rotation))
                }
                (None, Some((root, heading))) if *root == joint => {
                    (pelvis.with_y(rest_position.y), Some(heading.at(at) * rest_rotation))
                }
                (None, _) => (rest_position, None),
            };
            let mut local = Local(rest.translation.as_dvec3(), rest.rotation.as_dquat());
            local.1 =
                rotation.map_or(local.1, |rotation| sense(turned.inverse() * rotation)).normalize();
            if moved[joint] && Some(joint) != hips {
                local.0 = finite_or(frame.inverse().transform_point3(position), local.0);
            }
            let scaled = affine(&Transform { scale: rest.scale, ..Transform::IDENTITY });
            let relative = DAffine3::from_rotation_translation(local.1, local.0) * scaled;
            placed.push((frame * relative, turned * sense(local.1)));
            locals.push(local);
        }

        if let (Some(hips), Some(stance), Some([_, our_stance])) = (hips, stance, stances) {
            let positions = placed.iter().map(|(frame, _)| frame.translation).collect();
            let ours = Figure { positions, rotations: Vec::new() };
            let in_take = at.seconds + (self.clip.offset - self.fitting.offset);
            let rise = stance.source_lift(&theirs.positions, in_take) * scale
                - our_stance.lift(&ours.positions);
            let shift = (pelvis - ours.midway(&table.target, Limb::Thigh)).with_y(rise);
            let shift = above(&placed, hips).0.inverse().transform_vector3(shift);
            locals[hips].0 += finite_or(shift, DVec3::ZERO);
        }
        locals
    }
}

/// A parent of scale 0 has no inverse.
fn finite_or(vector: DVec3, otherwise: DVec3) -> DVec3 {
    if vector.is_finite() { vector } else { otherwise }
}
