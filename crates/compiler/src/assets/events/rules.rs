//! The six rules, over events from any source.

use std::collections::HashMap;
use std::fmt;

use indexmap::IndexSet;

/// The type of event that does a `goto` to its argument.
pub(super) const STATE_EXIT: &str = "stateExit";
const VFX: &str = "vfx";

/// A rule that an event can break. It serialises as its code, and sorts as its code does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// An earlier event of the clip has the same frame and type.
    Duplicate,
    /// The frame lies outside the clip; both ends are inside.
    Frame,
    /// The frame is lower than that of the event just before.
    Order,
    /// A `stateExit` names an unknown state.
    StateRef,
    /// The type is not declared.
    Type,
    /// A `vfx` names an unknown effect.
    VfxRef,
}

impl Rule {
    /// The diagnostic code, such as `E_EVENT_DUP`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Duplicate => "E_EVENT_DUP",
            Self::Frame => "E_EVENT_FRAME",
            Self::Order => "E_EVENT_ORDER",
            Self::StateRef => "E_EVENT_STATE_REF",
            Self::Type => "E_EVENT_TYPE",
            Self::VfxRef => "E_EVENT_VFX_REF",
        }
    }

    /// What is wrong with an event that breaks the rule, as a clause.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Duplicate => "an earlier event has the same frame and type",
            Self::Frame => "its frame is outside the clip",
            Self::Order => "its frame is lower than that of the event before it",
            Self::StateRef => "it names an unknown state",
            Self::Type => "its type is not declared",
            Self::VfxRef => "it names an unknown effect",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl serde::Serialize for Rule {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// The names that may be used. `None` allows any.
pub(super) type Allowed = Option<IndexSet<String>>;

pub(super) fn allows(allowed: &Allowed, name: &str) -> bool {
    allowed.as_ref().is_none_or(|names| names.contains(name))
}

/// What has been declared about events.
#[derive(Clone, Debug, Default)]
pub(super) struct Vocabulary {
    pub types: Allowed,
    pub vfx: Allowed,
    /// Types that may share a frame if their arguments differ.
    pub simultaneous: IndexSet<String>,
}

/// What the rules see of an event. Places are in frames or in ticks, alike throughout a clip.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub at: i64,
    pub end: Option<i64>,
    pub kind: &'a str,
    pub arg: Option<&'a str>,
}

/// One rule broken by one event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Breach {
    pub event: usize,
    pub rule: Rule,
    /// The earlier event that it clashes with.
    pub other: Option<usize>,
}

impl Vocabulary {
    /// The breaches among the events of a clip that ends at `last`, in the order of the events.
    pub fn check(
        &self,
        events: &[Entry<'_>],
        last: i64,
        is_state: impl Fn(&str) -> bool,
    ) -> Vec<Breach> {
        let mut found = Vec::new();
        let mut duplicates = self.duplicates(events).into_iter().peekable();
        for (index, event) in events.iter().enumerate() {
            let mut breach = |rule, other| found.push(Breach { event: index, rule, other });
            if !allows(&self.types, event.kind) {
                breach(Rule::Type, None);
            }
            if index > 0 && event.at < events[index - 1].at {
                breach(Rule::Order, Some(index - 1));
            }
            if ![event.at, event.end.unwrap_or(0)].iter().all(|at| (0..=last).contains(at)) {
                breach(Rule::Frame, None);
            }
            if let Some(duplicate) = duplicates.next_if(|duplicate| duplicate.event == index) {
                breach(Rule::Duplicate, duplicate.other);
            }
            let is_effect = |names: &IndexSet<String>| event.arg.is_some_and(|a| names.contains(a));
            if event.kind == VFX && !self.vfx.as_ref().is_none_or(is_effect) {
                breach(Rule::VfxRef, None);
            }
            if event.kind == STATE_EXIT && !is_state(event.arg.unwrap_or_default()) {
                breach(Rule::StateRef, None);
            }
        }
        found
    }

    /// The breaches of [`Rule::Duplicate`] alone.
    pub fn duplicates(&self, events: &[Entry<'_>]) -> Vec<Breach> {
        let mut first = HashMap::new();
        let breaches = events.iter().enumerate().filter_map(|(index, event)| {
            let arg = event.arg.filter(|_| self.simultaneous.contains(event.kind));
            let earlier = *first.entry((event.at, event.kind, arg)).or_insert(index);
            let breach = Breach { event: index, rule: Rule::Duplicate, other: Some(earlier) };
            (earlier != index).then_some(breach)
        });
        breaches.collect()
    }
}
