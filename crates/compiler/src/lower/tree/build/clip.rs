//! The `clip` node.

use gambol_format::{Drive, Leaf, Repeat, Ticks, Value, to_seconds, to_ticks};
use gambol_pose::Space;

use super::{Builder, Driver, Scope, repeat};
use crate::assets::{ClipInfo, Reference, Usage};
use crate::ast::{self, ClipNode, Scrub};
use crate::diagnostic::Diagnostic;
use crate::lower::tree::map::Map;
use crate::lower::tree::markers::Mark;
use crate::lower::tree::part::{ClockPlan, Kind, Part, Player, SpaceInput, Timing};
use crate::lower::tree::weights::Weight;
use crate::resolve::expr::check_unit;
use crate::source::{Span, Spanned};

/// How a node plays its clip.
#[derive(Clone, Copy)]
struct Playback {
    length: Ticks,
    repeat: Repeat,
    rate: Value,
    start: Option<Ticks>,
}

impl Playback {
    fn is_backwards(&self) -> bool {
        matches!(self.rate, Value::Const(rate) if rate < 0.0)
    }
}

impl Builder<'_, '_, '_> {
    pub(super) fn clip(&mut self, node: &ClipNode, span: Span, scope: Scope) -> Part {
        let rate = node.rate.as_ref().map_or(Value::ONE, |rate| self.rate(rate));
        let written = node.phase.as_ref().filter(|_| node.scrub == Scrub::Phase);
        check_unit(self.findings, written);
        let mut phase = written.map(|phase| self.number(phase));
        let lowering = &mut *self.lowering;
        let Some(clip) = lowering.catalogue.clip(lowering.findings, &node.clip) else {
            return self.lost(span);
        };
        let player = self.player(node, &clip, scope);
        let mut part = Part::new(Kind::Player(player), Vec::new(), span);
        let marks = clip.markers.iter().map(|m| Mark { at: m.at, name: m.name.clone() });
        part.timing = Timing { marks: marks.collect(), ..Timing::once(clip.length) };

        let repeat = repeat(node.looping.map_or(clip.looping, |looping| looping.value));
        if let Some(distance) = node.phase.as_ref().filter(|_| phase.is_none()) {
            let loops = repeat == Repeat::Forever;
            phase = Some(self.phase_at(&clip, distance, node.scrub == Scrub::Remaining, loops));
            part.timing.repeat = if loops { repeat } else { Repeat::Times(1) };
        }
        let start = node
            .start
            .map(|it| if node.start_by.is_some() { 0 } else { self.start(it, &clip, repeat) });
        let mut playback = Playback { length: clip.length, repeat, rate, start };
        let mut global = node.clock.filter(|clock| clock.value == ast::Clock::Global);
        if scope.in_timeline && phase.is_none() {
            self.require_fixed_span(node, &mut playback, global.take());
        }
        // A pose in a blend space would fire its events in every cycle.
        let still = rate == Value::ZERO || (clip.length == 0 && part.has_events());
        let apart = phase.is_some() || global.is_some() || (still && !scope.in_timeline);

        let name = format!("\"{}\"", clip.name);
        let mut in_space = SpaceInput::new(name, scope.sync);
        if let Some(phase) = phase {
            self.ignore_playback(node);
            let plan =
                ClockPlan::playing(in_space.name.clone(), span, part.timing.clone(), Value::ONE);
            part.clock = Some(self.add_clock(ClockPlan { drive: Drive::Scrub { phase }, ..plan }));
        } else if apart || scope.driver == Driver::Itself {
            let head_start = self.head_start(node, &clip);
            self.give_clock(&mut part, playback, (global.is_some(), head_start), &in_space);
        } else {
            if let Some(by) = &node.start_by {
                let message = "this clip takes its time from a blend space or a timeline, so its start must be fixed";
                let help = "give a time, or put the expression in the `:start` of the transitions to this state";
                self.findings
                    .report(Diagnostic::error("E_CLIP_OPTION", message, by.span).with_help(help));
            }
            in_space.rate = self.follow(&mut part, playback, scope);
        }
        if part.clock.is_some() {
            part.timing = Timing::once(0);
        }
        if let Driver::Space(_) = scope.driver {
            part.in_space = Some(Box::new(in_space));
        }
        part
    }

    fn player(&mut self, node: &ClipNode, clip: &std::rc::Rc<ClipInfo>, scope: Scope) -> Player {
        let span = node.clip.span;
        let usage = scope.difference.map_or(Usage::Pose, |space| {
            let reference = if node.phase.is_some() && node.scrub == Scrub::Phase {
                Reference::Middle
            } else {
                Reference::FirstFrame
            };
            Usage::Difference { reference, space }
        });
        if let (Some(own), Some(expected)) = (clip.difference, scope.difference)
            && own != expected
        {
            self.findings.report(mixed_spaces(clip, own, expected, span));
        }
        let played = self.lowering.catalogue.play(
            self.lowering.findings,
            self.lowering.tables,
            clip,
            usage,
            span,
        );
        Player {
            clip: Some((clip.clone(), played.events)),
            ..self.next_player(Leaf::Clip(played.id), span)
        }
    }

    pub(super) fn next_player(&mut self, leaf: Leaf, span: Span) -> Player {
        if self.players >= usize::from(u16::MAX) {
            self.refuse("this state has over 65,535 clips", "split it into several", span);
        }
        let player = Player { index: self.players, written: self.leaves, leaf, clip: None };
        self.players += 1;
        self.leaves = self.leaves.saturating_add(1);
        player
    }

    /// The place in the clip at which it starts.
    fn start(&mut self, start: Spanned<ast::Time>, clip: &ClipInfo, repeat: Repeat) -> Ticks {
        let ticks = clip.ticks(start.value);
        if (0..=clip.length).contains(&ticks) {
            return ticks;
        }
        if repeat == Repeat::Forever && clip.length > 0 {
            return ticks.rem_euclid(clip.length);
        }
        let seconds = to_seconds(clip.length) as f32;
        let message = format!("this lies outside \"{}\", which lasts {seconds} s", clip.name);
        let warning = Diagnostic::warning("W_START_OUTSIDE", message, start.span);
        self.findings
            .report(warning.with_help("it starts at the nearer end; give a time within the clip"));
        ticks.clamp(0, clip.length)
    }

    /// The share of the clip at which it starts, if that is an expression.
    fn head_start(&mut self, node: &ClipNode, clip: &ClipInfo) -> Value {
        let Some((unit, by)) = node.start.zip(node.start_by.as_ref()) else { return Value::ZERO };
        let units = clip.length as f64 / clip.ticks(unit.value) as f64;
        self.start_share(by, units as f32, clip.fps)
    }

    fn ignore_playback(&mut self, node: &ClipNode) {
        let key = Scrub::KEYS[node.scrub as usize].1;
        let options = [
            (":rate", node.rate.as_ref().map(|rate| rate.span)),
            (":start", node.start.map(|start| start.span)),
            (":loop", node.looping.filter(|_| node.scrub == Scrub::Phase).map(|it| it.span)),
            (":clock", node.clock.map(|clock| clock.span)),
        ];
        for (option, span) in options {
            let Some(span) = span else { continue };
            let message = format!("`{option}` does nothing to a clip that `:{key}` scrubs");
            let warning = Diagnostic::warning("W_OPTION_UNUSED", message, span);
            self.findings.report(warning.with_help(format!("remove `{option}` or `:{key}`")));
        }
    }

    fn require_fixed_span(
        &mut self,
        node: &ClipNode,
        playback: &mut Playback,
        global: Option<Spanned<ast::Clock>>,
    ) {
        if let Some(rate) = &node.rate
            && !matches!(playback.rate, Value::Const(_))
        {
            let message =
                "a rate inside a timeline must be constant, as each part has a fixed span";
            let help = "give a number, or play the clip in a state of its own";
            self.findings
                .report(Diagnostic::error("E_TIMELINE_RATE", message, rate.span).with_help(help));
            playback.rate = Value::ONE;
        }
        if let Some(clock) = global {
            let message = "a clip inside a timeline takes its time from the timeline";
            let help = "remove `:clock global`, or lay the clip over the timeline with `masked`";
            self.findings
                .report(Diagnostic::error("E_TIMELINE_CLOCK", message, clock.span).with_help(help));
        }
    }

    fn give_clock(
        &mut self,
        part: &mut Part,
        playback: Playback,
        (global, head_start): (bool, Value),
        in_space: &SpaceInput,
    ) {
        let Playback { length, repeat, rate, mut start } = playback;
        if repeat == Repeat::PingPong {
            self.drive(part, Map::there_and_back(length), repeat);
        }
        if playback.is_backwards() && (global || repeat == Repeat::PingPong) {
            start = start.or(Some(length));
        }
        part.timing.repeat = repeat;
        let mut plan =
            ClockPlan::playing(in_space.name.clone(), part.span, part.timing.clone(), rate);
        plan.head_start = head_start;
        if global {
            plan.drive = Drive::Global { rate, start: start.unwrap_or(0) };
        } else {
            plan.drive = Drive::Play { rate, start };
            plan.sync = in_space.sync.filter(|_| length > 0 && rate != Value::ZERO);
        }
        part.clock = Some(self.add_clock(plan));
    }

    /// Makes a clip's direction and start part of its map, and in a timeline its rate too. Gives
    /// the rate that is left.
    fn follow(&mut self, part: &mut Part, playback: Playback, scope: Scope) -> Weight {
        let Playback { length, mut repeat, rate, start } = playback;
        let backwards = playback.is_backwards();
        let start = start.unwrap_or(if backwards { length } else { 0 });
        if rate == Value::ZERO {
            self.drive(part, Map::line(0, start, start), Repeat::Times(1));
            return Weight::ONE;
        }
        let (cycle, skipped) = match (repeat, backwards) {
            (Repeat::PingPong, false) => (Map::there_and_back(length), start),
            (Repeat::PingPong, true) => (Map::there_and_back(length), 2 * length - start),
            (_, false) => (Map::identity(length), start),
            (_, true) => (Map::line(length, length, 0), length - start),
        };
        if repeat == Repeat::PingPong {
            repeat = Repeat::Forever;
        }
        self.drive(part, cycle, repeat);
        if skipped > 0 && repeat == Repeat::Forever {
            self.drive(part, Map::rotated(part.timing.period, skipped), repeat);
        } else if skipped > 0 {
            let whole = self.unroll(part).max(skipped);
            repeat = Repeat::Times(1);
            self.drive(part, Map::line(whole - skipped, skipped, whole), repeat);
        }
        let Value::Const(rate) = rate else { return rate.into() };
        if !scope.in_timeline {
            return Weight::constant(rate.abs());
        }
        let own = part.timing.period;
        if rate.abs() != 1.0 {
            let real = self.bounded(to_ticks(to_seconds(own) / f64::from(rate.abs())), part.span);
            self.drive(part, Map::line(real, 0, own), repeat);
        }
        if let Some(sync) = scope.sync.filter(|_| own > 0) {
            self.timeline_groups.push(Spanned::new(sync, part.span));
        }
        Weight::ONE
    }
}

fn mixed_spaces(clip: &ClipInfo, own: Space, expected: Space, span: Span) -> Diagnostic {
    let word = |space| if space == Space::Mesh { "mesh" } else { "local" };
    let (own, expected) = (word(own), word(expected));
    let message = format!(
        "\"{}\" is a difference in {own} space, but is added here in {expected} space",
        clip.name
    );
    let help = "give all these differences the same `:space`, or add each with its own `additive`";
    let error = Diagnostic::error("E_MIXED_SPACES", message, span).with_help(help);
    match clip.span {
        Some(definition) => error.with_label(definition, "defined here"),
        None => error,
    }
}
