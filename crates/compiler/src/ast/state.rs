//! States, transitions, rules and layers.

use std::sync::Arc;

use super::{
    Easing, Expr, LayerMode, Name, Node, RootMotionSource, Space, Span, Spanned, Time,
    TransitionType,
};

/// The definitions of one state machine: a layer's, or a `machine` node's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Machine {
    /// `define-state`
    pub states: Vec<State>,
    /// `define-transition-group`
    pub groups: Vec<TransitionGroup>,
    /// The `trans` forms of every `define-transitions`.
    pub rules: Vec<Rule>,
    /// `define-contract`
    pub contracts: Vec<Contract>,
    /// `extend-state`
    pub extensions: Vec<StateExtension>,
}

/// `(extend-state "name" :transitions (...) :layer "l")`
#[derive(Clone, Debug, PartialEq)]
pub struct StateExtension {
    /// A name or a pattern.
    pub states: Name,
    /// `:layer`
    pub layer: Option<Name>,
    /// `:transitions`
    pub transitions: Vec<TransitionItem>,
}

/// `(define-state simple ...)` or `(define-state complex ...)`
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// `:name`
    pub name: Name,
    /// `:tree`, or a simple state's `:clip` with its `:rate`, `:loop` and `:start`.
    pub tree: Node,
    /// `:flags`
    pub flags: Vec<Name>,
    /// `:blocks`
    pub blocks: Vec<Name>,
    /// `:transitions`
    pub transitions: Vec<TransitionItem>,
    /// Where `:initial #t` stands.
    pub initial: Option<Span>,
    /// `:transitional`
    pub transitional: bool,
    /// `:override`
    pub overrides: bool,
    /// The form.
    pub span: Span,
}

/// An entry of a state's `:transitions`, or of a group.
#[derive(Clone, Debug, PartialEq)]
pub enum TransitionItem {
    /// `transition`, `transition-end` or `auto`.
    Transition(Box<Transition>),
    /// `(transition-group "name" window)`
    Group(Box<GroupUse>),
}

/// A transition that a state or a group offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    /// What sets it off.
    pub trigger: Trigger,
    /// The state that it leads to.
    pub target: Name,
    /// Its options.
    pub options: Arc<TransitionOptions>,
    /// The form.
    pub span: Span,
}

/// What sets a transition off.
#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    /// `(transition "name" ...)`: a request, or its `:when`.
    Named(Name),
    /// `(transition-end ...)`, which has no window, `:when` or `:buffer`.
    End,
    /// `(auto ...)`. Without `:when` it is taken as soon as its window is open.
    Auto,
}

/// `(transition-group "name" ...)`
#[derive(Clone, Debug, PartialEq)]
pub struct GroupUse {
    /// The group.
    pub name: Name,
    /// A window for all its members.
    pub window: Option<Spanned<Window>>,
    /// The form.
    pub span: Span,
}

/// The options of any transition or rule.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TransitionOptions {
    /// `:type`. Only a rule can be `forbidden`.
    pub kind: Option<Spanned<TransitionType>>,
    /// `:duration` or `:fade-time`, not negative.
    pub duration: Option<Spanned<Time>>,
    /// Its expression, if it is one: `duration` is then the unit, one second or the whole.
    pub duration_by: Option<Expr>,
    /// `:curve`
    pub curve: Option<Spanned<Easing>>,
    /// `range`, `:window-start`, `:window-end`, `:during` or `:between`.
    pub window: Option<Spanned<Window>>,
    /// `:via`
    pub via: Option<Name>,
    /// `:when`
    pub when: Option<Expr>,
    /// `:if`
    pub guard: Option<Expr>,
    /// `:buffer`, not negative.
    pub buffer: Option<Spanned<Time>>,
    /// `:priority`
    pub priority: Option<Spanned<i32>>,
    /// `:early`, only on `transition-end`.
    pub early: Option<Spanned<bool>>,
    /// `:root-motion`
    pub root_motion: Option<Spanned<RootMotionSource>>,
    /// `:start`
    pub start: Option<Spanned<Time>>,
    /// Its expression, likewise.
    pub start_by: Option<Expr>,
    /// `:profile`
    pub profile: Option<Name>,
    /// `:interruptible`
    pub interruptible: Option<Spanned<bool>>,
}

/// When a transition is allowed.
#[derive(Clone, Debug, PartialEq)]
pub enum Window {
    /// Between two times of the source. `None` is open.
    Range {
        /// When it opens.
        start: Option<Spanned<Time>>,
        /// When it closes.
        end: Option<Spanned<Time>>,
    },
    /// `:during "name"`
    During(Name),
    /// `:between ("L" "R")`
    Between(Name, Name),
}

/// `(define-transition-group "name" ...)`
#[derive(Clone, Debug, PartialEq)]
pub struct TransitionGroup {
    /// Its name.
    pub name: Name,
    /// Its members, which may be other groups.
    pub items: Vec<TransitionItem>,
    /// The form.
    pub span: Span,
}

/// `(trans :from ... :to ...)`
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// `:from`: at least one pattern.
    pub from: Vec<Name>,
    /// `:to`: at least one pattern.
    pub to: Vec<Name>,
    /// `:name`
    pub name: Option<Name>,
    /// `:self`
    pub to_self: Option<Spanned<bool>>,
    /// Its other options.
    pub options: Arc<TransitionOptions>,
    /// The form.
    pub span: Span,
}

/// `(define-contract :states ... :transitions (...))`
#[derive(Clone, Debug, PartialEq)]
pub struct Contract {
    /// `:states`: at least one pattern.
    pub states: Vec<Name>,
    /// `:transitions`
    pub transitions: Vec<Name>,
    /// The form.
    pub span: Span,
}

/// `(define-layer "name" ... definition ...)`
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Its name.
    pub name: Name,
    /// `:mode`
    pub mode: Option<Spanned<LayerMode>>,
    /// `:mask`
    pub mask: Option<Name>,
    /// `:weight`
    pub weight: Option<Expr>,
    /// `:space`
    pub space: Option<Spanned<Space>>,
    /// `:root-motion`
    pub root_motion: Option<Spanned<bool>>,
    /// `:max-fades`, at least 1.
    pub max_fades: Option<Spanned<u32>>,
    /// Its definitions.
    pub machine: Machine,
    /// The form.
    pub span: Span,
}
