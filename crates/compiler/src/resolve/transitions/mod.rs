//! Transitions: what is written, what each state offers, and what the rules say.

mod contracts;
mod extensions;
mod form;
mod offers;
pub(crate) mod rules;
mod settings;

use std::sync::Arc;

use gambol_format::{self as format, Id};
use indexmap::IndexMap;

use crate::ast::{self, Name, Spanned};
use crate::resolve::expr::Term;
use crate::resolve::model::{LayerId, Model, StateId};
use crate::shared::ids::ById;
use crate::source::Span;

pub(crate) use form::unused_option;
pub(super) use offers::resolve;
use rules::{Ranking, RuleSet};
pub use settings::{Setting, Settings};

pub(crate) type FormId = Id<Form>;

/// Every transition and rule, with its names looked up.
#[derive(Debug, Default)]
pub(crate) struct Transitions {
    pub forms: ById<Form, Form>,
    /// The windows on uses of groups.
    pub group_windows: Vec<Spanned<ast::Window>>,
    /// In source order: a state's own and its groups', then the wildcards'.
    pub offers: ById<format::State, Vec<Offer>>,
    pub rules: ById<format::Layer, RuleSet>,
    /// Each `trans`, machine by machine.
    pub written_rules: Vec<WrittenRule>,
    /// In the pack's order, each with where it is first named.
    pub requests: IndexMap<String, Span>,
}

/// A `trans`, with its patterns as seen from outside any nested machine.
#[derive(Debug)]
pub(crate) struct WrittenRule {
    pub form: FormId,
    pub layer: LayerId,
    pub from: Vec<String>,
    pub to: Vec<String>,
}

/// A transition or rule as written. One in a group stands once for each machine that uses it.
#[derive(Debug)]
pub(crate) struct Form {
    pub span: Span,
    pub kind: FormKind,
    /// Nothing for a `goto` rule, or after a mistake.
    pub target: Option<StateId>,
    /// The group that it is written in.
    pub group: Option<String>,
    pub options: Arc<ast::TransitionOptions>,
    pub via: Option<StateId>,
    pub when: Option<Term>,
    pub guard: Option<Term>,
    /// Those of its `:duration` and `:start`, if they are expressions.
    pub duration_by: Option<Term>,
    pub start_by: Option<Term>,
}

/// What sets a [`Form`] off, beside its `:when`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FormKind {
    Named(Name, Id<format::Request>),
    End,
    Auto,
    Goto,
}

/// Where a transition that a state offers is written. Each hides those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// In the state's `:transitions`.
    Own,
    /// In a group that the state uses.
    Group,
    /// In a `trans` with `:name` or `:when`.
    Wildcard,
}

/// A transition that one state has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Offer {
    pub form: FormId,
    pub tier: Tier,
    /// Places in [`Transitions::group_windows`], innermost first.
    pub group_windows: Vec<usize>,
    /// Whether one of its name and an earlier tier replaces it.
    pub hidden: bool,
}

impl Form {
    pub fn is_forbidden(&self) -> bool {
        self.options.kind.is_some_and(|kind| kind.value == ast::TransitionType::Forbidden)
    }

    pub fn priority(&self) -> i32 {
        self.options.priority.map_or(0, |priority| priority.value)
    }
}

impl Transitions {
    /// The `goto` rules for two states of one layer. From a nested state that has none, those of
    /// the state around it count, out to the machine in which the fade happens.
    pub fn ranking(&self, model: &Model, from: StateId, to: StateId) -> Ranking {
        let rules = &self.rules[model.layer_of(from)];
        for source in model.lineage(from) {
            let ranking = rules.between(source, to);
            let holds_target = || model.holder_in(model.states[source].machine, to).is_some();
            if !ranking.order.is_empty() || holds_target() {
                return ranking;
            }
        }
        Ranking::default()
    }
}
