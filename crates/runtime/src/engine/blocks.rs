//! States that keep montages out of slots.

use super::Engine;
use crate::memory::Cause;
use gambol_format::{Block, Id, Layer};

impl<'a> super::View<'a, '_> {
    /// What the current states block.
    fn blocks(self) -> impl Iterator<Item = &'a Block> {
        let blocks: &'a [Block] = &self.graph.blocks;
        let layers = (0..self.graph.layers.len()).filter(move |_| !blocks.is_empty());
        layers.flat_map(move |layer| self.currents(layer)).flat_map(move |live| {
            let state = self.playback(live).state();
            let onwards = &blocks[blocks.partition_point(|block| block.state < state)..];
            onwards.iter().take_while(move |block| block.state == state)
        })
    }

    pub fn is_blocked(self, slot: Id<Layer>) -> bool {
        self.blocks().any(|block| block.slot == slot)
    }
}

impl Engine<'_> {
    /// Fades out each montage whose slot a current state blocks.
    #[cold]
    pub(super) fn stop_blocked_montages(&mut self) {
        let graph = self.graph;
        for montage in graph.montages.iter() {
            let sections = &graph.sections[montage.sections];
            let machine = &graph.machines[graph.states[sections[0].state].machine];
            let top = self.view().top(machine.layer.index());
            let state = self.playback(top).state();
            let plays = state != machine.initial && sections.iter().any(|it| it.state == state);
            if plays && self.view().is_blocked(machine.layer) {
                self.take(top, montage.stop, machine.initial, Cause::Montage);
            }
        }
    }
}
