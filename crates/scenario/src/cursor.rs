//! A place in a script.

use gambol_compiler::source::Spanned;
use gambol_format::{TICKS_PER_SECOND, Ticks};

use crate::script::{Action, Script};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    next: usize,
    /// Updates left of the present wait.
    left: u64,
    /// Updates of all waits so far. Each ends on the tick nearest to its true instant, so they
    /// add up exactly at any rate.
    pub frames: u64,
}

pub(crate) enum Next<'a> {
    Update(Ticks),
    /// A wait comes up once like this, and then as its updates.
    Action(&'a Spanned<Action>),
}

impl Cursor {
    #[inline]
    pub fn next<'a>(&mut self, script: &'a Script) -> Option<Next<'a>> {
        if self.left > 0 {
            self.left -= 1;
            return Some(Next::Update(self.frame(script.fps)));
        }
        let action = script.actions.get(self.next)?;
        self.next += 1;
        if let Action::Wait(updates) = action.value {
            self.left = updates;
        }
        Some(Next::Action(action))
    }

    #[inline]
    pub fn frame(&mut self, fps: f64) -> Ticks {
        let length = TICKS_PER_SECOND as f64 / fps;
        let end = |frames: u64| (frames as f64 * length + 0.5) as Ticks;
        self.frames += 1;
        end(self.frames) - end(self.frames - 1)
    }
}
