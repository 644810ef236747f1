//! Blends curves by running the plan over them, as a backend does over joints.

use super::Engine;
use crate::layout::curve_history_len;
use crate::memory::Disturbance;
use alloc::vec::Vec;
use gambol_format::{CurveKey, Id};
use gambol_pose::{Op, Plan};

/// One curve in one of the plan's sums.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CurveSum {
    /// The weighted sum of its offsets from rest.
    offset: f32,
    /// The weight of all poses.
    coverage: f32,
    /// The weight of the clips that animate it.
    tracked: f32,
}

impl CurveSum {
    fn blend(&mut self, kept: f32, other: &Self, weight: f32) {
        self.offset = self.offset * kept + other.offset * weight;
        self.coverage = self.coverage * kept + other.coverage * weight;
        self.tracked = self.tracked * kept + other.tracked * weight;
    }

    /// Applies an op that pops `top` onto this sum.
    fn take(&mut self, top: &Self, op: &Op) {
        match *op {
            Op::Mix { weight } => self.blend(1.0, top, weight),
            Op::Fade { weight, .. } => self.blend(1.0 - weight, top, weight),
            Op::Masked { mask: None, weight, .. } => {
                self.blend(1.0 - weight * top.coverage, top, weight)
            }
            // A curve has no joint for a mask to weigh. So part of a body overrides the curves
            // that it animates, and leaves the others alone.
            Op::Masked { weight, .. } => {
                let own = Self { coverage: top.tracked, ..*top };
                self.blend(1.0 - weight * top.tracked, &own, weight);
            }
            Op::Additive { weight, .. } => {
                self.offset += weight * top.offset * self.coverage;
                self.tracked = self.tracked.max(top.tracked * self.coverage);
            }
            _ => {}
        }
    }
}

impl Engine<'_> {
    /// Sets each curve's register. `stack` is scratch.
    pub fn blend_curves(&mut self, plan: &Plan, stack: &mut Vec<CurveSum>) {
        let graph = self.graph;
        let count = graph.curves.len();
        stack.clear();
        stack.resize(count, CurveSum::default());
        for op in &plan.ops {
            let top = stack.len() - count;
            match *op {
                Op::Sample { weight, .. }
                | Op::Rest { weight }
                | Op::NoChange { weight }
                | Op::Custom { weight, .. } => {
                    stack[top..].iter_mut().for_each(|sum| sum.coverage += weight);
                    let Op::Sample { clip, seconds, .. } = *op else { continue };
                    for track in &graph.curve_tracks[graph.clips[Id::new(clip.0.into())].curves] {
                        let sum = &mut stack[top + track.curve.index()];
                        sum.offset +=
                            weight * CurveKey::sample(&graph.curve_keys[track.keys], seconds);
                        sum.tracked += weight;
                    }
                }
                Op::Open => stack.resize(top + 2 * count, CurveSum::default()),
                Op::Mix { .. } | Op::Fade { .. } | Op::Masked { .. } | Op::Additive { .. } => {
                    let (below, above) = stack[top - count..].split_at_mut(count);
                    below.iter_mut().zip(above).for_each(|(sum, top)| sum.take(top, op));
                    stack.truncate(top);
                }
                Op::Mirror { .. } => {
                    for (id, curve) in graph.curves.rows().filter(|(id, it)| *id < it.partner) {
                        stack.swap(top + id.index(), top + curve.partner.index());
                    }
                }
                Op::Cover => stack[top..].iter_mut().for_each(|sum| sum.coverage = 1.0),
                Op::Inertial { slot, fade, elapsed, duration } => {
                    let progress = if elapsed < duration { elapsed / duration } else { 1.0 };
                    self.decay_curves(&mut stack[top..], slot.into(), fade.into(), progress);
                }
                Op::Post { .. } => {}
            }
        }
        for (curve, sum) in graph.curves.iter().zip(stack) {
            let value = finite_or_zero(curve.rest + sum.offset);
            let before =
                core::mem::replace(&mut self.memory.registers[usize::from(curve.register)], value);
            if before != value {
                self.disturb(Disturbance::Inputs);
            }
        }
    }

    /// Eases out the jump that an inertial fade makes in each curve.
    fn decay_curves(&mut self, sums: &mut [CurveSum], slot: usize, fade: f32, progress: f32) {
        let len = curve_history_len(self.graph);
        let history = &mut self.memory.registers[self.layout.curve_history + slot * len..][..len];
        let [last_fade, curves @ ..] = history else { return };
        // The first update has no last values to start from.
        let starts = core::mem::replace(last_fade, fade) != fade
            && self.memory.header.serial > crate::Instance::FIRST_SERIAL;
        let left = 1.0 - progress * progress * (3.0 - 2.0 * progress);
        for (sum, [last, jump]) in sums.iter_mut().zip(curves.as_chunks_mut().0) {
            if starts {
                *jump = finite_or_zero(*last - sum.offset);
            }
            sum.offset += *jump * left;
            (sum.coverage, *last) = (1.0, finite_or_zero(sum.offset));
        }
    }
}

fn finite_or_zero(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}
