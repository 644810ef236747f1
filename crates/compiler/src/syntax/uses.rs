//! What a graph does with each of its strings: it is known only once macros and constants are gone.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::source::{FileId, Span};

/// How often one string, or one `concat`, was read.
#[derive(Clone, Default)]
pub(super) struct Use {
    pub reads: usize,
    /// What it came to each time that it was read as a path.
    pub paths: Vec<Rc<str>>,
}

/// A record that its clones share. The default keeps none.
#[derive(Clone, Default)]
pub(super) struct Uses(Option<Rc<RefCell<ByPlace>>>);

type ByPlace = HashMap<(FileId, u32), Use>;

impl Uses {
    pub fn kept() -> Self {
        Self(Some(Rc::default()))
    }

    pub fn read(&self, span: Span) {
        self.note(span, |used| used.reads += 1);
    }

    /// The text that was just read is a path.
    pub fn path(&self, span: Span, written: &Rc<str>) {
        self.note(span, |used| used.paths.push(written.clone()));
    }

    pub fn of(&self, file: FileId, start: u32) -> Use {
        let used = self.0.as_ref().and_then(|all| all.borrow().get(&(file, start)).cloned());
        used.unwrap_or_default()
    }

    fn note(&self, span: Span, change: impl FnOnce(&mut Use)) {
        if let Some(all) = &self.0 {
            change(all.borrow_mut().entry((span.file, span.start)).or_default());
        }
    }
}
