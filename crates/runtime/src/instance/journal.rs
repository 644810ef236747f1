//! Keeps the game's calls on an instance until its recorder collects them.

use crate::{Input, Instance};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// Room for calls between two updates, beyond setting each parameter twice. A recorder that has
/// missed one notices, and starts afresh.
const ROOM: usize = 256;

/// Boxed, so that an instance that is not recorded pays one word.
pub(super) type Journal = Option<Box<Calls>>;

#[derive(Debug)]
pub(super) struct Calls(Vec<Input>);

impl Instance {
    /// Every call that is an [`Input`], other than an update, begins with this.
    #[inline]
    pub(super) fn note(&mut self, input: Input) {
        if let Some(calls) = &mut self.journal
            && calls.0.len() < calls.0.capacity()
        {
            calls.0.push(input);
        }
    }

    /// Keeps calls from now on. A clone does not, nor does the instance after a reload.
    pub(crate) fn keep_journal(&mut self) {
        let room = ROOM + 2 * self.program.graph().params.len();
        self.journal.get_or_insert_with(|| Box::new(Calls(Vec::with_capacity(room))));
    }

    /// The calls that have been kept.
    pub(crate) fn journal(&self) -> &[Input] {
        self.journal.as_ref().map_or(&[], |calls| &calls.0)
    }

    pub(crate) fn clear_journal(&mut self) {
        self.journal.iter_mut().for_each(|calls| calls.0.clear());
    }
}
