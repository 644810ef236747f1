//! Prints layers and their states.

use super::code::{mask_and_space, pieces, value};
use super::{Listing, joined, optional, seconds, word};
use crate::{Clock, Drive, Edge, Id, Leaf, Run, State, TICKS_PER_SECOND, Transition, Value};
use alloc::format;
use alloc::string::String;

impl Listing<'_> {
    pub(super) fn layers(&mut self) {
        let graph = self.graph;
        for (id, layer) in graph.layers.rows() {
            let (name, mode, pool) = (&layer.name, layer.mode, layer.pool);
            let (weight, shape) =
                (value(graph, layer.weight.value), mask_and_space(layer.mask, layer.space));
            let extras = word(" root-motion", layer.root_motion);
            self.line(
                0,
                format_args!("layer {name:?} {mode:?} × {weight}{shape} pool {pool}{extras}"),
            );
            self.code(1, layer.weight.code);
            for (state, row) in
                graph.states.rows().filter(|&(state, _)| graph.layer_of(state) == id)
            {
                self.state(state, row);
            }
        }
        for montage in graph.montages.iter() {
            let [play, jump, stop] = [montage.play, montage.jump, montage.stop].map(Id::index);
            self.line(
                0,
                format_args!("montage {:?} play t{play} jump t{jump} stop t{stop}", montage.name),
            );
            for section in &graph.sections[montage.sections] {
                let next = graph.globals[usize::from(section.link)];
                self.line(
                    1,
                    format_args!("section {:?} link g{} = {next}", section.name, section.link),
                );
            }
        }
    }

    /// ` label value`, unless the value is the usual one.
    fn unless(&self, label: &'static str, operand: Value, usual: Value) -> String {
        format!("{}", optional(label, (operand != usual).then(|| value(self.graph, operand))))
    }

    fn state(&mut self, id: Id<State>, state: &State) {
        let graph = self.graph;
        let initial = word(" initial", graph.machines[state.machine].initial == id);
        let flags =
            joined(graph.flag_lists[state.flags].iter().map(|&flag| &graph.flags[flag].name));
        let flags = optional(" flags ", Some(flags).filter(|flags| !flags.is_empty()));
        let (name, row, column) = (&state.name, state.row.index(), state.column);
        let source = self.unless(" source ", state.source, Value::ZERO);
        self.line(
            1,
            format_args!("state {name:?}{initial} row {row} column {column}{source}{flags}"),
        );
        for block in graph.blocks.iter().filter(|block| block.state == id) {
            self.line(2, format_args!("blocks {:?}", graph.layers[block.slot].name));
        }
        for (label, code) in [("enter", state.enter), ("weigh", state.weigh)] {
            if !code.is_empty() {
                self.line(2, label);
                self.code(3, code);
            }
        }
        for (nth, clock) in graph.clocks[state.clocks].iter().enumerate() {
            self.clock(nth, clock);
        }
        for (nth, player) in graph.players[state.players].iter().enumerate() {
            let leaf = match player.leaf {
                Leaf::Clip(clip) => format!("{:?}", graph.clips[clip].name),
                Leaf::Custom(leaf) => format!("custom {leaf}"),
                Leaf::Match(matcher) => {
                    self.matcher(nth, player, matcher);
                    continue;
                }
            };
            let time = pieces(graph, player.pieces, TICKS_PER_SECOND as f64);
            let weights = self.weights(player.weight, player.root_weight, player.mirrored);
            self.line(
                2,
                format_args!("player {nth} {leaf} clock {} {time} {weights}", player.clock),
            );
        }
        for (nth, mount) in graph.mounts[state.mounts].iter().enumerate() {
            let initial = &graph.states[graph.machines[mount.machine].initial].name;
            let weights = self.weights(mount.weight, mount.root_weight, mount.mirrored);
            self.line(2, format_args!("mount {nth} machine of {initial:?} {weights}"));
        }
        for (nth, gait) in graph.gaits.iter().filter(|gait| gait.state == id).enumerate() {
            let velocity = joined(gait.velocity.iter().map(|&it| super::code::value(graph, it)));
            let weights = self.weights(gait.weight, gait.root_weight, gait.mirrored);
            self.line(2, format_args!("gait {nth} from r{} at {velocity} {weights}", gait.first));
            for &crate::Cycle { family, bearing, speed, frequency } in &graph.cycles[gait.cycles] {
                let [degrees, speed, frequency] =
                    [bearing.to_degrees(), speed, frequency].map(|it| super::rounded(it.into()));
                self.line(
                    3,
                    format_args!(
                        "family {family} toward {degrees} speed {speed} frequency {frequency}"
                    ),
                );
            }
        }
        for warp in graph.warps.iter().filter(|warp| warp.state == id) {
            let list = |values: &[Value]| joined(values.iter().map(|&it| value(graph, it)));
            let ([first, end], time) = (warp.players, super::transitions::time);
            let line = format!(
                "warp players {first}..{end} on clock {} from {}{}{}{}",
                value(graph, warp.source),
                time(warp.from),
                optional(" until ", warp.until.map(time)),
                optional(" to ", warp.to.map(|it| list(&it))),
                optional(" facing ", warp.facing.map(|it| list(&it)))
            );
            self.line(2, line);
        }
        self.pose(2, state.pose);
        self.offers("named", state.named);
        self.offers("automatic", state.automatic);
    }

    pub(super) fn weights(&self, weight: Value, root: Value, mirrored: Value) -> String {
        let (root, mirrored) = (
            self.unless(" root × ", root, weight),
            self.unless(" mirrored if ", mirrored, Value::ZERO),
        );
        format!("× {}{root}{mirrored}", value(self.graph, weight))
    }

    fn offers(&mut self, label: &str, offers: Run<Id<Transition>>) {
        if !offers.is_empty() {
            let offers = joined(
                self.graph.transition_lists[offers].iter().map(|id| format!("t{}", id.index())),
            );
            self.line(2, format_args!("{label} {offers}"));
        }
    }

    fn clock(&mut self, nth: usize, clock: &Clock) {
        let graph = self.graph;
        let drive = match clock.drive {
            Drive::Play { rate, start } => {
                format!(
                    "{}{}",
                    self.unless(" rate ", rate, Value::ONE),
                    optional(" start ", start.map(seconds))
                )
            }
            Drive::Global { rate, start } => {
                format!(" global rate {} start {}", value(graph, rate), seconds(start))
            }
            Drive::Scrub { phase } => format!(" phase {}", value(graph, phase)),
        };
        let drive = format!("{drive}{}", self.unless(" ahead by ", clock.head_start, Value::ZERO));
        let period =
            optional(" period ", (clock.period != clock.length).then(|| seconds(clock.period)));
        self.line(
            2,
            format_args!(
                "clock {nth} length {}{period} {:?}{drive}",
                seconds(clock.length),
                clock.repeat
            ),
        );
        for pace in &graph.paces[clock.pace] {
            let (time, weight) =
                (pieces(graph, pace.pieces, TICKS_PER_SECOND as f64), value(graph, pace.weight));
            self.line(
                3,
                format_args!(
                    "pace {time} × {weight}{}",
                    self.unless(" rate ", pace.rate, Value::ONE)
                ),
            );
        }
        if let Some(member) = clock.sync {
            let markers = joined(
                graph.markers[member.markers]
                    .iter()
                    .map(|each| format!("{}: {}", seconds(each.at), each.name)),
            );
            let (group, weight) =
                (&graph.sync_groups[member.group].name, value(graph, member.weight));
            self.line(
                3,
                format_args!("sync {group:?} {:?} × {weight} markers [{markers}]", member.role),
            );
        }
        for stop in &graph.stops[clock.stops] {
            let cue = stop.cue.map(|cue| {
                let event = &graph.events[cue.event];
                let edge = match cue.edge {
                    Edge::Point => "fire",
                    Edge::Exit(_) => "exit",
                    Edge::Begin(_) => "begin",
                    Edge::End(_) => "end",
                };
                format!(
                    "{edge} {} {:?} × {}{}",
                    graph.event_kinds[event.kind].name,
                    event.arg,
                    value(graph, cue.gate),
                    optional(" shared r", cue.twin.map(|twin| twin.local))
                )
            });
            self.line(3, format_args!("stop {}{}", seconds(stop.at), optional(" ", cue)));
        }
    }
}
