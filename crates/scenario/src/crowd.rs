//! Many characters that play one script over and over, for measuring what a graph costs.

use std::ops::Range;

use gambol_format::Ticks;
use gambol_runtime::pose::{History, Job, Output, Plan, Pose, PoseBackend, PoseError};
use gambol_runtime::{Frame, Instance};

use crate::cursor::{Cursor, Next};
use crate::posing::Backend;
use crate::script::{Action, Script};

/// Characters whose logic runs before their poses do: few enough that their plans stay in cache.
const BATCH: usize = 64;
/// Characters start at most this many updates into the script.
const MAX_HEAD_START: u64 = 1200;

struct Actor {
    instance: Instance,
    cursor: Cursor,
    saved: Option<Box<Instance>>,
}

/// Characters that play a script's inputs in a loop, each from its own place. Checks are passed over.
///
/// At the script's end a character starts afresh. If the script makes no update, its inputs are
/// given once, and the character plays on from there.
pub struct Crowd {
    script: Script,
    loops: bool,
    fresh: Instance,
    actors: Vec<Actor>,
    bodies: Vec<(History, Pose)>,
    plans: Vec<Plan>,
    frame: Frame,
    backend: Option<Box<dyn PoseBackend>>,
}

impl Crowd {
    /// The characters with these numbers. A number decides where its character starts, so a crowd
    /// can be split between threads and stay the same.
    pub fn new(script: &Script, numbers: Range<usize>, backend: Backend) -> Self {
        let (program, updates) = (&script.program, script.updates());
        let (fresh, mut frame) = (script.start(), Frame::new(program));
        let loops = updates > 0;
        let bodies = program
            .rig()
            .into_iter()
            .flat_map(|rig| numbers.clone().map(|_| (History::new(rig), Pose::new(rig))));
        let bodies = bodies.collect();
        let actors = numbers.map(|number| {
            let mut actor =
                Actor { instance: fresh.clone(), cursor: Cursor::default(), saved: None };
            let reach = if loops { updates.min(MAX_HEAD_START) } else { MAX_HEAD_START / 4 };
            for _ in 0..fastrand::Rng::with_seed(number as u64).u64(..reach) {
                actor.update(script, loops.then_some(&fresh), &mut frame);
            }
            actor
        });
        Self {
            actors: actors.collect(),
            bodies,
            plans: (0..BATCH).map(|_| program.new_plan()).collect(),
            backend: program.rig().map(|rig| backend.build(rig)),
            script: script.clone(),
            loops,
            fresh,
            frame,
        }
    }

    /// Updates every character once, and computes no pose.
    pub fn update_logic(&mut self) {
        for actor in &mut self.actors {
            actor.update(&self.script, self.loops.then_some(&self.fresh), &mut self.frame);
        }
    }

    /// Updates every character once, as far as its palettes.
    ///
    /// # Errors
    ///
    /// If the backend refuses a plan.
    pub fn update(&mut self) -> Result<(), PoseError> {
        let Some((rig, backend)) = self.script.program.rig().zip(self.backend.as_mut()) else {
            self.update_logic();
            return Ok(());
        };
        for (actors, bodies) in self.actors.chunks_mut(BATCH).zip(self.bodies.chunks_mut(BATCH)) {
            for (actor, plan) in actors.iter_mut().zip(&mut self.plans) {
                actor.update(&self.script, self.loops.then_some(&self.fresh), &mut self.frame);
                self.frame.swap_plan(plan);
            }
            let jobs = bodies.iter_mut().zip(&self.plans);
            let mut jobs = jobs.map(|((history, pose), plan)| Job { plan, history, pose });
            backend.evaluate_batch(rig, &mut jobs, Output::Palette)?;
        }
        Ok(())
    }

    /// Every character.
    pub fn instances(&self) -> impl ExactSizeIterator<Item = &Instance> {
        self.actors.iter().map(|actor| &actor.instance)
    }
}

impl Actor {
    #[inline]
    fn update(&mut self, script: &Script, fresh: Option<&Instance>, frame: &mut Frame) {
        let dt = self.next_update(script, fresh, frame);
        self.instance.update_ticks(dt, frame).expect("a script's updates are not too long");
    }

    /// Gives the inputs before the next update, and returns its length.
    #[inline]
    fn next_update(
        &mut self,
        script: &Script,
        fresh: Option<&Instance>,
        frame: &mut Frame,
    ) -> Ticks {
        loop {
            match (self.cursor.next(script), fresh) {
                (Some(Next::Update(dt)), _) => return dt,
                (Some(Next::Action(action)), _) => match (&action.value, &mut self.saved) {
                    (&Action::Step(dt), _) => return dt,
                    (Action::Input(input), _) => _ = input.apply(&mut self.instance, frame),
                    (Action::Save, Some(saved)) => Instance::clone_from(saved, &self.instance),
                    (Action::Save, saved) => *saved = Some(Box::new(self.instance.clone())),
                    (Action::Restore, Some(saved)) => self.instance.clone_from(saved),
                    (Action::Wait(_) | Action::Check(_) | Action::Restore, _) => {}
                },
                (None, Some(fresh)) => {
                    self.instance.clone_from(fresh);
                    self.cursor = Cursor::default();
                }
                (None, None) => return Cursor::default().frame(script.fps),
            }
        }
    }
}

impl std::fmt::Debug for Crowd {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Crowd({} playing {:?})", self.actors.len(), self.script.name)
    }
}
