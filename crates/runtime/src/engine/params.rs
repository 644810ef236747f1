//! Moves smoothed parameters toward what the game set.

use super::Engine;
use crate::memory::Disturbance;
use gambol_format::{ParamKind, Ticks, to_seconds};

impl Engine<'_> {
    pub(super) fn smooth_params(&mut self, dt: Ticks) {
        for &id in &self.layout.smoothed {
            let param = &self.graph.params[id];
            let Some(smoothing) = param.smoothing else { continue };
            let (width, registers) = (param.kind.width(), &mut self.memory.registers);
            let mut goal = [0.0; 4];
            goal[..width].copy_from_slice(&registers[smoothing.raw.into()..][..width]);
            let value = &mut registers[param.register.into()..][..width];
            if *value == goal[..width] {
                continue;
            }
            self.memory.header.disturb(Disturbance::Inputs);
            let kept = libm::exp2(-to_seconds(dt) / f64::from(smoothing.half_life_seconds));
            let is_rotation = param.kind == ParamKind::Quat;
            let opposed =
                is_rotation && value.iter().zip(goal).map(|(a, b)| a * b).sum::<f32>() < 0.0;
            for (value, goal) in value.iter_mut().zip(goal) {
                let gap =
                    (f64::from(if opposed { -*value } else { *value }) - f64::from(goal)) * kept;
                // Arriving lets `(= speed 0)` come true, and spares a settled state its weighing.
                let arrived = gap.abs() < 1e-6 * f64::from(goal.abs()).max(1.0);
                *value = if arrived { goal } else { (f64::from(goal) + gap) as f32 };
            }
            let length = libm::sqrtf(value.iter().map(|part| part * part).sum());
            if is_rotation && *value != goal && length.is_normal() {
                value.iter_mut().for_each(|part| *part /= length);
            }
        }
    }
}
