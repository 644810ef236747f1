//! Timelines: their clock, and `stack`, `lagged`, `timed`, `show` and `custom`.

use gambol_format::{self as format, Leaf, Repeat, TICKS_PER_SECOND, Ticks, Value};

use super::{Builder, Driver, Scope, repeat};
use crate::ast::{self, Easing, Name, Node, Outside, StackItem, Time};
use crate::diagnostic::Diagnostic;
use crate::lower::tree::groups::Membership;
use crate::lower::tree::map::{Map, Segment};
use crate::lower::tree::part::{ClockPlan, Kind, Part, SpaceInput, Timing};
use crate::lower::tree::walk;
use crate::lower::tree::weights::Weight;
use crate::source::{Span, Spanned};

/// A part of a stack, where it starts, and whether it shows before and after its span.
struct Stacked {
    part: Part,
    start: Ticks,
    holds: [bool; 2],
}

impl Builder<'_, '_, '_> {
    /// A node of a fixed length. `form` builds it, given the scope of its inputs.
    pub(super) fn timeline(
        &mut self,
        node: &Node,
        looping: Option<Spanned<ast::Loop>>,
        scope: Scope,
        form: impl Fn(&mut Self, Scope) -> Part,
    ) -> Part {
        self.by_side(node, scope, |it| it.one_side(node, looping, scope, &form))
    }

    fn one_side(
        &mut self,
        node: &Node,
        looping: Option<Spanned<ast::Loop>>,
        scope: Scope,
        form: &dyn Fn(&mut Self, Scope) -> Part,
    ) -> Part {
        let clock = match scope.driver {
            Driver::Itself => self.reserve_clock(node.span),
            Driver::Space(clock) | Driver::Parent(clock) => clock,
        };
        let mut inner = Scope { driver: Driver::Parent(clock), in_timeline: true, ..scope };
        if !scope.in_timeline {
            inner.fps = walk::first_fps(self.lowering.findings, self.lowering.catalogue, node);
        }
        let mut part = form(self, inner);
        (part.label, part.own_length) = (Some(walk::label(node)), part.timing.period);
        match looping.map(|looping| repeat(looping.value)) {
            Some(Repeat::PingPong) => {
                let map = Map::there_and_back(part.timing.period);
                self.drive(&mut part, map, Repeat::PingPong);
            }
            Some(repeat) => part.timing.repeat = repeat,
            None => {}
        }
        let sync = if scope.in_timeline { None } else { self.timeline_group() };
        let name = "a timeline".to_owned();
        match scope.driver {
            Driver::Itself => {
                let sync = sync.filter(|_| part.timing.period > 0);
                let plan = ClockPlan::playing(name, node.span, part.timing.clone(), Value::ONE);
                self.set_clock(clock, ClockPlan { sync, ..plan });
                part.clock = Some(clock);
            }
            Driver::Space(_) => {
                part.in_space = Some(Box::new(SpaceInput::new(name, sync)));
            }
            Driver::Parent(_) => {}
        }
        part
    }

    pub(super) fn show(&mut self, input: &Node, span: Span, scope: Scope) -> Part {
        let mut input = self.node(input, scope);
        self.drive(&mut input, Map::held(0, 0.0), Repeat::Times(1));
        Part::new(Kind::Limit { mask: None, enabled: Weight::ONE }, vec![input], span)
    }

    /// The one sync group that the clips of a whole timeline are in.
    fn timeline_group(&mut self) -> Option<Membership> {
        let groups = std::mem::take(&mut self.timeline_groups);
        let first = groups.first()?;
        if let Some(other) = groups.iter().find(|other| other.value != first.value) {
            let message =
                "a timeline has one time, so its clips cannot differ in sync group or role";
            self.findings.report(
                Diagnostic::error("E_TIMELINE_SYNC", message, other.span)
                    .with_label(first.span, "this one is synced otherwise")
                    .with_help("put one `sync` around the whole timeline"),
            );
        }
        Some(first.value)
    }

    pub(super) fn stack(&mut self, items: &[StackItem], span: Span, scope: Scope) -> Part {
        let stacked = |item: &StackItem| {
            let start = item.at.map_or(0, |at| self.ticks(at, scope, None));
            let mut part = self.node(&item.node, scope);
            self.unroll(&mut part);
            Stacked { part, start, holds: [false; 2] }
        };
        let items = items.iter().map(stacked).collect();
        self.pile(items, span)
    }

    pub(super) fn lagged(
        &mut self,
        lag: f64,
        nodes: &[Node],
        outside: [Option<Spanned<Outside>>; 2],
        span: Span,
        scope: Scope,
    ) -> Part {
        let holds = outside.map(|it| it.is_none_or(|it| it.value == Outside::Hold));
        let mut next = 0;
        let stacked = |node: &Node| {
            let mut part = self.node(node, scope);
            let delay = (lag * self.unroll(&mut part) as f64).round() as Ticks;
            let start = self.bounded(next, span);
            next = start.saturating_add(delay);
            Stacked { part, start, holds }
        };
        let items = nodes.iter().map(stacked).collect();
        self.pile(items, span)
    }

    fn pile(&mut self, items: Vec<Stacked>, span: Span) -> Part {
        let end = |item: &Stacked| item.start + item.part.timing.period;
        let length = items.iter().map(end).max().unwrap_or(0);
        self.bounded(length, span);
        let (mut weights, mut inputs) = (Vec::new(), Vec::new());
        for item in items {
            let from = if item.holds[0] { 0 } else { item.start };
            let to = if item.holds[1] { length } else { end(&item) };
            // What reaches the end stays, so that the timeline holds its last pose.
            let spans = [(0, from, 0.0), (from, to, 1.0), (to, length, 0.0)];
            let last = Segment::held(length, length, if to == length { 1.0 } else { 0.0 });
            let segments = spans.into_iter().filter(|span| span.0 < span.1);
            let segments = segments.map(|(start, end, weight)| Segment::held(start, end, weight));
            weights.push(Map::new(segments.chain([last])));
            inputs.push(self.starting_at(item.part, item.start, length));
        }
        let marked = inputs.iter_mut().map(|input| &mut input.timing.marks).find(|m| !m.is_empty());
        let marks = marked.map(std::mem::take).unwrap_or_default();
        let timing = Timing { marks, ..Timing::once(length) };
        Part { timing, ..Part::new(Kind::Stack(weights), inputs, span) }
    }

    /// An unrolled part at its place in a timeline of `length`.
    pub(super) fn starting_at(&mut self, mut part: Part, start: Ticks, length: Ticks) -> Part {
        let map = Map::identity(part.timing.period).placed(start, length);
        self.drive(&mut part, map, Repeat::Times(1));
        part
    }

    pub(super) fn timed(
        &mut self,
        kind: Kind,
        input: &Node,
        (duration, curve): (Option<Spanned<Time>>, Option<Spanned<Easing>>),
        span: Span,
        scope: Scope,
    ) -> Part {
        let mut input = self.node(input, scope);
        let repeat = if input.timing.loops() { Repeat::Forever } else { Repeat::Times(1) };
        let own = self.unroll(&mut input);
        let length = duration.map_or(own, |duration| self.ticks(duration, scope, Some(own)));
        let easing = curve.map_or(format::Easing::Linear, |curve| curve.value.into());
        let map = self.map(length, span, || Ok(Map::eased(length, own, easing)));
        self.drive(&mut input, map, repeat);
        Part { kind, ..Part::over(input, length, repeat, span) }
    }

    pub(super) fn custom(
        &mut self,
        name: &Name,
        duration: Option<Spanned<Time>>,
        span: Span,
        scope: Scope,
    ) -> Part {
        let length = duration.map_or(TICKS_PER_SECOND, |time| self.ticks(time, scope, None));
        let leaf = self.lowering.catalogue.custom_leaf(self.lowering.findings, name, length);
        if let Some(sync) = scope.sync {
            self.timeline_groups.push(Spanned::new(sync, span));
        }
        let player = self.next_player(Leaf::Custom(leaf), span);
        Part { timing: Timing::once(length), ..Part::new(Kind::Player(player), Vec::new(), span) }
    }
}
