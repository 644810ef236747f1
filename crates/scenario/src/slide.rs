//! Finds planted feet that slide, from the poses and the placement alone.

use gambol_runtime::pose::glam::{DVec3, Vec3Swizzles};
use gambol_runtime::pose::{JointIndex, Legs, Op, Plan, Pose, Rig, Step};
use gambol_runtime::{Instance, StateId};

/// A heel or toe is on the ground within this share of the height at which it would be clear of it.
const DOWN: f32 = 0.45;
/// A foot slides once it has moved at this many leg lengths a second,
const SPEED: f64 = 0.06;
/// for this many seconds and leg lengths without a pause. Less is its landing or its leaving.
const LASTS: [f64; 2] = [0.08, 0.04];

/// A foot that slid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slide {
    pub foot: JointIndex,
    pub state: StateId,
    pub speed: f64,
}

#[derive(Clone, Default)]
struct Track {
    /// Where the ankle and the toe were in the world, if they were on the ground.
    last: [Option<DVec3>; 2],
    /// The seconds for which it has been moving there, and how far.
    moved: [f64; 2],
}

#[derive(Clone)]
pub(crate) struct SlideFinder {
    legs: Legs,
    /// Of each leg's ankle and toe, on the ground.
    heights: Vec<[f32; 2]>,
    tracks: Vec<Track>,
    teleports: u16,
}

impl SlideFinder {
    /// Nothing for a rig whose legs are neither in its pack nor to be guessed.
    pub fn new(rig: &Rig) -> Option<Self> {
        let packed = rig.steps().iter().find_map(|step| match step {
            Step::LockFeet { legs, clips } => {
                Some((legs.clone(), clips.iter().find(|it| it.locks)))
            }
            _ => None,
        });
        let (legs, gait) =
            packed.or_else(|| Some((gambol_import::guess_legs(rig.skeleton())?, None)))?;
        let heights = legs.legs.iter().enumerate().map(|(nth, leg)| {
            let rest =
                [leg.joints[2], leg.toe].map(|it| rig.skeleton().rest_model()[it.index()].w_axis.y);
            gait.and_then(|gait| gait.feet.get(nth)).map_or(rest, |foot| foot.heights)
        });
        let tracks = vec![Track::default(); legs.legs.len()];
        Some(Self { heights: heights.collect(), legs, tracks, teleports: 0 })
    }

    /// For a character that has been put back to another time.
    pub fn forget(&mut self) {
        self.tracks.fill(Track::default());
    }

    /// Looks at the pose of an update.
    pub fn watch(&mut self, instance: &Instance, plan: &Plan, pose: &Pose) -> Option<Slide> {
        let (rig, placement) = (instance.program().rig()?, instance.placement());
        if std::mem::replace(&mut self.teleports, placement.teleports) != placement.teleports {
            self.forget();
        }
        let (length, seconds) = (f64::from(self.legs.length), f64::from(plan.dt));
        let mut found = None;
        for ((leg, track), heights) in
            self.legs.legs.iter().zip(&mut self.tracks).zip(&self.heights)
        {
            let (foot, joints) = (leg.joints[2], [leg.joints[2], leg.toe]);
            let low = ground_under(rig, plan, foot) + DOWN * self.legs.clearance;
            let now = [0, 1].map(|at| {
                let place =
                    Some(pose.position(joints[at])).filter(|it| it.y < low + heights[at])?;
                Some(placement.position + placement.rotation * place.as_dvec3())
            });
            let last = std::mem::replace(&mut track.last, now);
            let moves =
                last.into_iter().zip(now).filter_map(|(a, b)| Some((b? - a?).xz().length()));
            track.moved = match moves.reduce(f64::min) {
                Some(far) if far >= SPEED * length * seconds => {
                    [track.moved[0] + seconds, track.moved[1] + far]
                }
                _ => [0.0; 2],
            };
            if track.moved[0] >= LASTS[0] && track.moved[1] >= LASTS[1] * length {
                let state = instance.state();
                found.get_or_insert(Slide { foot, state, speed: track.moved[1] / track.moved[0] });
            }
        }
        found
    }
}

/// The height that a `plant-feet` has raised the foot's ground to.
fn ground_under(rig: &Rig, plan: &Plan, foot: JointIndex) -> f32 {
    let height = |op: &Op| {
        let &Op::Post { step, inputs, weight } = op else { return None };
        let Step::PlantFeet { legs, .. } = rig.steps().get(usize::from(step))? else { return None };
        let nth = legs.iter().position(|joints| joints[2] == foot)?;
        Some(plan.inputs.get(inputs as usize + 4 * nth)? * weight)
    };
    plan.ops.iter().filter_map(height).sum()
}
