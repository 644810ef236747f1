//! Tells a pop from fast motion: a pop is over in one update.

use gambol_format::{Id, Time};
use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::pose::{History, JointIndex, Output, Pose, PoseBackend, Rig};
use gambol_runtime::{Happening, Program, StateId};

use super::stuck::is_ending;
use super::trail::Trail;
use super::{FPS, Finding, FindingKind, Moment};
use crate::check::joint_name;
use crate::posing::Backend;
use crate::words::{number, quoted};

/// The shortest pop, as a share of the rig's size.
const SHORTEST: f32 = 0.05;
/// How many times further a joint moves in a pop than in the updates around it.
const SPIKE: f32 = 4.0;

/// Where a pop happens. Pops at one place count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Between(StateId, StateId),
    /// With this state current in the base layer.
    Within(StateId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pop {
    pub place: Place,
    pub distance: f32,
    joint: JointIndex,
}

pub(super) struct PopWatch<'a> {
    rig: &'a Rig,
    backend: Box<dyn PoseBackend>,
    history: History,
    pose: Pose,
    positions: Vec<Vec3>,
    /// How far each joint moved in the last three updates, the latest last.
    moves: Vec<[f32; 3]>,
    /// Of the update before this one, unless the game is to blame for what moved in it.
    place: Option<Place>,
}

impl<'a> PopWatch<'a> {
    /// Nothing for a graph that is logic only.
    pub fn new(program: &'a Program, backend: Backend) -> Option<Self> {
        let rig = program.rig()?;
        Some(Self {
            rig,
            backend: match backend {
                Backend::Vector => Box::new(gambol_runtime::pose::VectorBackend::new(rig)),
                Backend::Reference => Box::new(gambol_runtime::pose::ReferenceBackend::new(rig)),
            },
            history: History::new(rig),
            pose: crate::posed_character(gambol_runtime::Instance::new(program), ()).pose,
            positions: vec![Vec3::ZERO; rig.skeleton().len()],
            moves: vec![[0.0; 3]; rig.skeleton().len()],
            place: None,
        })
    }

    /// The pop in the update before this one, if there was one.
    pub fn see(&mut self, moment: &Moment<'_>) -> Option<Pop> {
        let (rig, plan) = (self.rig, moment.frame.plan());
        self.backend.evaluate(rig, plan, &mut self.history, &mut self.pose, Output::Model).ok()?;
        let mut longest = (SHORTEST * rig.skeleton().size(), None);
        for (joint, (before, moves)) in
            rig.skeleton().joints().zip(self.positions.iter_mut().zip(&mut self.moves))
        {
            let now = self.pose.position(joint);
            let moved = if moment.frames == 1 { 0.0 } else { now.distance(*before) };
            (*before, *moves) = (now, [moves[1], moves[2], moved]);
            if moves[1] > longest.0 && moves[1] > SPIKE * moves[0].max(moves[2]) {
                longest = (moves[1], Some(joint));
            }
        }
        let place = std::mem::replace(&mut self.place, place_of(moment));
        Some(Pop { place: place?, distance: longest.0, joint: longest.1? })
    }
}

fn place_of(moment: &Moment<'_>) -> Option<Place> {
    let transitions = &moment.instance.program().pack().graph.transitions;
    let changes = moment.frame.notices().filter_map(|notice| {
        let Happening::Transition { from, to, transition, .. } = notice.what else { return None };
        let duration = transition.map(|id| transitions[Id::new(id.index())].fade.duration);
        let is_cut = duration.is_none_or(|time| matches!(time, Time::Ticks(0)));
        Some((is_cut, Place::Between(from, to)))
    });
    match changes.max_by_key(|&(is_cut, _)| is_cut) {
        Some((true, Place::Between(from, _))) if is_ending(moment.instance.program(), from) => None,
        Some((true, place)) => Some(place),
        _ if moment.jolted => None,
        Some((_, place)) => Some(place),
        None => Some(Place::Within(moment.instance.state())),
    }
}

impl Pop {
    pub fn show(self, program: &Program, backend: Backend, trail: Trail) -> Finding {
        let find = |trail: &Trail| {
            let mut watch = PopWatch::new(program, backend)?;
            trail.play(program, |moment| {
                let pop = watch.see(moment).filter(|pop| pop.place == self.place)?;
                Some((pop, moment.frames))
            })
        };
        let trail = trail.shrink(|trail| Some(find(trail)?.1));
        let Self { place, distance, joint } = find(&trail).map_or(self, |(pop, _)| pop);
        let (place, name) = match place {
            Place::Between(from, to) => {
                let (from, to) = (program.name(from), program.name(to));
                (
                    format!("from {} to {}", quoted(from), quoted(to)),
                    format!("no pop from {from} to {to}"),
                )
            }
            Place::Within(state) => {
                let state = program.name(state);
                (format!("during {}", quoted(state)), format!("no pop during {state}"))
            }
        };
        let joint = quoted(joint_name(program, joint));
        let limit = number(f64::from(distance) * f64::from(FPS) / 2.0);
        Finding {
            kind: FindingKind::Pop,
            message: format!(
                "the pose pops {place}: {joint} jumps by {} in one update",
                number(distance)
            ),
            scenario: trail.spell(program, &name, &format!("(expect-no-pop :max-speed {limit})")),
        }
    }
}
