//! Runs each `locomotion`, and tells the plan how to warp the gait that shows.

use super::view::unit;
use super::{Engine, Live, View};
use crate::memory::{Disturbance, Status};
use crate::motion::Rigid;
use gambol_format::{Gait, Id, Mode, Ticks, Value, gait, to_seconds};
use gambol_pose::Stride;

impl<'a> View<'a, '_> {
    #[inline]
    pub(super) fn gaits(self, live: Live) -> &'a [Gait] {
        let (gaits, state) = (&*self.graph.gaits, self.playback(live).state());
        let gaits = &gaits[gaits.partition_point(|gait| gait.state < state)..];
        &gaits[..gaits.iter().take_while(|gait| gait.state == state).count()]
    }

    /// How far a gait carries the character in the next `dt` ticks.
    pub(super) fn gait_travel(self, live: Live, gait: &Gait, dt: Ticks) -> Rigid {
        let seconds = if self.playback(live).is(Status::FROZEN) { 0.0 } else { to_seconds(dt) };
        Rigid::straight(gait.velocity.map(|value| f64::from(self.value(live, value)) * seconds))
    }

    /// Whether a mirror swaps the gait's left and right.
    fn mirrors(self, live: Live<'a>, gait: &Gait) -> bool {
        self.is_mirrored(live) != (self.value(live, gait.mirrored) != 0.0)
    }
}

impl<'a> Engine<'a> {
    pub(super) fn advance_gait(&mut self, live: Live<'a>, nth: u16, dt: Ticks) {
        let Some(gait) = self.view().gaits(live).get(usize::from(nth)) else { return };
        let mut velocity = gait.velocity.map(|value| self.value(live, value));
        if self.view().mirrors(live, gait) {
            velocity[usize::from(self.graph.mirror_axis)] *= -1.0;
        }
        let on_rig = [velocity[0], velocity[2]].map(|part| part / self.layout.scale);
        let cycles = &self.graph.cycles[gait.cycles];
        let locals = self.locals(live, gait.first, Gait::locals(cycles.len()));
        let eases = gait::advance(locals, cycles, on_rig, to_seconds(dt) as f32);
        if eases && !self.playback(live).is(Status::FROZEN) {
            self.disturb(Disturbance::Inputs);
        }
    }

    /// The mean over the gaits that show. How far it applies is the pose's matter, which knows the masks.
    pub(super) fn stride(&mut self) -> Stride {
        // The weight, and then each of a stride's numbers times that.
        let mut total = [0.0; 5];
        for index in self.layers() {
            let layer = &self.graph.layers[Id::new(index)];
            // A layer over part of the body leaves the legs to the gait below, if there is one.
            if layer.mode == Mode::Additive || (layer.mask.is_some() && total[0] > 0.0) {
                continue;
            }
            let own = self.view().stride_of(index);
            if own[0] > 0.0 {
                let weight = unit(match layer.weight.value {
                    Value::Const(weight) => weight,
                    _ => self.evaluate(self.view().top(index), layer.weight),
                });
                let kept = 1.0 - weight * unit(own[0]);
                total = core::array::from_fn(|at| total[at] * kept + own[at] * weight);
            }
        }
        let mean =
            |at: usize| Some(total[at] / total[0]).filter(|it| it.is_finite()).unwrap_or(0.0);
        let treadmill = [mean(3), mean(4)].map(|part| part * total[0]);
        Stride { stretch: mean(1), turn_radians: mean(2), treadmill }
    }
}

impl View<'_, '_> {
    /// Until the game says where the character is, the ground makes up what root motion leaves of
    /// the gait's velocity.
    #[inline]
    fn treadmill(self, live: Live, gait: &Gait) -> [f32; 2] {
        let whereabouts = &self.memory.whereabouts;
        if whereabouts.is_placed || self.value(live, gait.root_weight) > 0.0 {
            return [0.0; 2];
        }
        [0, 2].map(|axis| self.value(live, gait.velocity[axis]) - whereabouts.velocity[axis])
    }

    fn stride_of(self, layer: usize) -> [f32; 5] {
        let mut sum = [0.0; 5];
        for live in self.lives(layer) {
            if !self.graph.matchers.is_empty() {
                self.add_match_strides(live, &mut sum);
            }
            for gait in self.gaits(live) {
                let weight = self.weight_in_layer(live) * unit(self.value(live, gait.weight));
                let locals = &self.memory.registers[live.locals + usize::from(gait.first)..];
                let [stretch, turn] = [Gait::STRETCH, Gait::TURN].map(|at| locals[usize::from(at)]);
                let turn = if self.mirrors(live, gait) { -turn } else { turn };
                let [x, z] = self.treadmill(live, gait);
                sum.iter_mut()
                    .zip([1.0, stretch, turn, x, z])
                    .for_each(|(sum, it)| *sum += weight * it);
            }
        }
        sum
    }
}
