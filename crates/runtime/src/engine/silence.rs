//! A layer at weight 0 has no say, and neither has a slot that only such layers show: they fire no
//! events. Their states play on.

use super::{Engine, View};
use crate::memory::{Motion, Playback};
use alloc::vec::Vec;
use gambol_format::{Graph, Id, Instr, Mode, TICKS_PER_SECOND, Ticks, Value};

/// A layer that a fade brings in is heard from the fade's first instant, as a state is. So its weight
/// is taken this much later.
const SOON: Ticks = TICKS_PER_SECOND / 10_000;

/// The layers that can fall silent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Faders {
    layers: Vec<Fader>,
    /// Each slot that one of them can show, with those that can.
    slots: Vec<(usize, Vec<usize>)>,
}

#[derive(Clone, Debug)]
struct Fader {
    layer: usize,
    follows_fades: bool,
    follows_time: bool,
}

impl Faders {
    pub fn new(graph: &Graph, changes_with_time: fn(&Instr) -> bool) -> Self {
        let mut faders = Self::default();
        if graph.stops.is_empty() {
            return faders;
        }
        let mut can_fade = alloc::vec![false; graph.layers.len()];
        for (layer, row) in graph.layers.iter().enumerate() {
            if row.mode != Mode::Slot && !matches!(row.weight.value, Value::Const(it) if it > 0.0) {
                let code = &graph.code[row.weight.code];
                let is_fade = |instr: &Instr| matches!(instr, Instr::StateWeight { .. });
                let follows_time = code.iter().any(|it| changes_with_time(it) && !is_fade(it));
                faders.layers.push(Fader {
                    layer,
                    follows_fades: code.iter().any(is_fade),
                    follows_time,
                });
                can_fade[layer] = true;
            }
        }
        let mut showers = alloc::vec![Vec::new(); graph.layers.len()];
        for (id, state) in graph.states.rows().filter(|_| !faders.layers.is_empty()) {
            let layer = graph.layer_of(id).index();
            for mount in graph.mounts[state.mounts].iter().filter(|_| can_fade[layer]) {
                let shown = graph.machines[mount.machine].layer.index();
                if shown != layer && !showers[shown].contains(&layer) {
                    showers[shown].push(layer);
                }
            }
        }
        faders.slots.extend(showers.into_iter().enumerate().filter(|slot| !slot.1.is_empty()));
        faders
    }

    pub fn has(&self, layer: usize) -> bool {
        self.layers.iter().any(|it| it.layer == layer) || self.slots.iter().any(|it| it.0 == layer)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }
}

impl View<'_, '_> {
    /// The playbacks that are still fading in, in all layers.
    fn fading(self) -> impl Iterator<Item = Playback> {
        let lives = (0..self.graph.layers.len()).flat_map(move |layer| self.lives(layer));
        lives.map(move |live| *self.playback(live)).filter(|playback| playback.age < playback.fade)
    }

    fn is_shown_aloud(self, slot: usize) -> bool {
        let machine = self.graph.layers[Id::new(slot)].machine;
        let aloud = (0..slot).filter(|&layer| !self.memory.layers[layer].silent);
        let mut mounts = aloud
            .flat_map(|layer| self.lives(layer))
            .flat_map(|live| &self.graph.mounts[live.state.mounts]);
        mounts.any(|mount| mount.machine == machine)
    }
}

impl Engine<'_> {
    /// Finds which layers are silent at this instant. Returns whether that can change before the
    /// next one.
    #[inline(never)]
    pub(super) fn weigh_layers(&mut self) -> bool {
        let faders = &self.layout.faders;
        let follows_fades = faders.layers.iter().any(|fader| fader.follows_fades);
        let youngest = follows_fades.then(|| self.view().fading().map(|it| it.age).min()).flatten();
        let varies = youngest.is_some() || faders.layers.iter().any(|fader| fader.follows_time);
        self.restless |= varies;
        for &Fader { layer, follows_fades, .. } in &faders.layers {
            let looks_ahead = follows_fades && youngest.is_some_and(|age| age < SOON);
            let is_heard = self.has_weight(layer) || looks_ahead && self.will_have_weight(layer);
            self.set_silent(layer, !is_heard);
        }
        for (slot, layers) in &faders.slots {
            let is_hidden = layers.iter().any(|&layer| self.memory.layers[layer].silent);
            self.set_silent(*slot, is_hidden && !self.view().is_shown_aloud(*slot));
        }
        varies || !self.layout.smoothed.is_empty()
    }

    fn has_weight(&mut self, layer: usize) -> bool {
        self.evaluate(self.view().top(layer), self.graph.layers[Id::new(layer)].weight) > 0.0
    }

    #[cold]
    fn will_have_weight(&mut self, layer: usize) -> bool {
        let age_by = |engine: &mut Self, ticks: Ticks| {
            engine.each_live(|engine, live| {
                let playback = engine.playback(live);
                playback.age = playback.age.saturating_add(ticks);
            });
            engine.layers().for_each(|layer| engine.spread_weights(layer));
        };
        age_by(self, SOON);
        let has_weight = self.has_weight(layer);
        age_by(self, -SOON);
        has_weight
    }

    /// A layer that falls silent has its open ranges interrupted. One that is heard again begins
    /// those that it is inside, as a state does that starts there.
    fn set_silent(&mut self, layer: usize, silent: bool) {
        if core::mem::replace(&mut self.memory.layers[layer].silent, silent) == silent {
            return;
        }
        for slot in self.slots(layer) {
            let live = self.live(layer, slot);
            for nth in 0..live.state.clocks.len() {
                if silent {
                    self.interrupt_ranges(live.clocks + nth..live.clocks + nth + 1);
                } else if !self.clock(live, nth).is(Motion::FRESH) {
                    self.begin_enclosing_ranges(live, nth);
                }
            }
        }
    }
}
