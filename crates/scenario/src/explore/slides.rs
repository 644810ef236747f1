//! Tells whose fault a slide is.

use gambol_format::{Gait, Instr};
use gambol_runtime::pose::{Op, Plan, Step};
use gambol_runtime::{Character, Program};

use crate::footprints::{Footprints, Slide};

/// Locking of at least this weight is taken to be whole.
const WHOLE: f32 = 0.99;

/// A slide, and whether the foot was locked all the while.
pub(super) type Judged = (Slide, bool);

pub(super) struct SlideFinder {
    prints: Footprints,
    /// For each foot, the seconds for which it has been locked.
    locked: Vec<f64>,
    /// Whether each gait goes by `(velocity)`, and not by what the game says apart from that.
    gaits_follow: bool,
    /// Whether exploring is moving the character, which a game would not do in every state.
    pub is_carried: bool,
}

impl SlideFinder {
    pub fn new(program: &Program) -> Option<Self> {
        let prints = Footprints::new(program.rig()?)?;
        let graph = &program.pack().graph;
        let follows = |gait: &Gait| {
            let code = &graph.code[graph.states[gait.state].weigh];
            code.iter().any(|instr| matches!(instr, Instr::Velocity { .. }))
        };
        let gaits_follow = graph.gaits.iter().all(follows);
        Some(Self {
            locked: vec![0.0; prints.leg_count()],
            prints,
            gaits_follow,
            is_carried: false,
        })
    }

    /// The slides of an update, less those that come of carrying a character which is not walking.
    pub fn find<T>(&mut self, character: &Character<T>, plan: &Plan) -> Vec<Judged> {
        let Character { instance, history, pose, .. } = character;
        let keeps_pace = self.gaits_follow || !self.is_carried;
        let by_step = !self.is_carried && lock_weight(instance.program(), plan) >= WHOLE;
        for (leg, seconds) in self.locked.iter_mut().enumerate() {
            let is_locked = keeps_pace && (by_step || history.gait_share(leg) >= WHOLE);
            *seconds = if is_locked { *seconds + f64::from(plan.dt) } else { 0.0 };
        }
        let slides = self.prints.watch(instance, plan, pose).into_iter();
        let judged = slides.map(|slide| (slide, self.locked[slide.leg] >= slide.seconds));
        judged.filter(|&(_, is_locked)| is_locked || !self.is_carried).collect()
    }
}

/// The `:weight` of `lock-feet`.
fn lock_weight(program: &Program, plan: &Plan) -> f32 {
    let weight = |op: &Op| {
        let &Op::Post { step, inputs, .. } = op else { return None };
        let locks = matches!(program.rig()?.steps().get(usize::from(step))?, Step::LockFeet { .. });
        plan.inputs.get(inputs as usize).copied().filter(|_| locks)
    };
    plan.ops.iter().find_map(weight).unwrap_or(0.0)
}
