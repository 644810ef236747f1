//! Blends curves by running the plan over them, as a backend does over joints.

use super::Engine;
use super::view::unit;
use crate::memory::Disturbance;
use alloc::vec::Vec;
use gambol_format::{Binary, CurveKey, CurveMask, Id};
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

    /// Applies an op that pops `top` onto this sum. `masked` is the weight of the op's mask at the
    /// curve's joint, if it has both.
    fn take(&mut self, top: &Self, op: &Op, masked: Option<f32>) {
        match *op {
            Op::Mix { weight } => self.blend(1.0, top, weight),
            Op::Fade { weight, .. } => {
                let gone = (weight * (1.0 + masked.unwrap_or(0.0))).min(1.0);
                self.blend(1.0 - gone, top, gone);
            }
            Op::Masked { mask: None, weight, .. } => {
                self.blend(1.0 - weight * top.coverage, top, weight)
            }
            // Part of a body overrides only the curves that it animates.
            Op::Masked { weight, .. } => {
                let weight = weight * masked.unwrap_or(1.0);
                let own = Self { coverage: top.tracked, ..*top };
                self.blend(1.0 - weight * top.tracked, &own, weight);
            }
            Op::Additive { weight, .. } => {
                let reach = self.coverage * masked.unwrap_or(1.0);
                self.offset += weight * top.offset * reach;
                self.tracked = self.tracked.max(top.tracked * reach);
            }
            Op::Sample { .. }
            | Op::Rest { .. }
            | Op::NoChange { .. }
            | Op::Custom { .. }
            | Op::Open
            | Op::Mirror { .. }
            | Op::Cover
            | Op::Post { .. } => {}
        }
    }
}

/// The rows for the mask or the profile of an op.
fn rows_of_mask<'a>(rows: &'a [CurveMask], op: &Op) -> &'a [CurveMask] {
    let (Op::Masked { mask: Some(mask), .. }
    | Op::Additive { mask: Some(mask), .. }
    | Op::Fade { profile: Some(mask), .. }) = *op
    else {
        return &[];
    };
    let rows = &rows[rows.partition_point(|row| row.mask.0 < mask.0)..];
    &rows[..rows.partition_point(|row| row.mask == mask)]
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
                    let mut masked = rows_of_mask(&graph.curve_masks, op).iter().peekable();
                    for (curve, (sum, top)) in below.iter_mut().zip(above).enumerate() {
                        let row = masked.next_if(|row| row.curve.index() == curve);
                        sum.take(top, op, row.map(|row| row.weight));
                    }
                    stack.truncate(top);
                }
                Op::Mirror { .. } => {
                    for (id, curve) in graph.curves.rows().filter(|(id, it)| *id < it.partner) {
                        stack.swap(top + id.index(), top + curve.partner.index());
                    }
                }
                Op::Cover => stack[top..].iter_mut().for_each(|sum| sum.coverage = 1.0),
                Op::Post { .. } => {}
            }
        }
        if !graph.morphs.is_empty() {
            self.set_morphs(stack);
        }
        for (nth, (curve, sum)) in graph.curves.iter().zip(stack).enumerate() {
            let value = self.memory.ease(self.layout, nth, curve.rest + sum.offset);
            let before =
                core::mem::replace(&mut self.memory.registers[usize::from(curve.register)], value);
            if before != value {
                self.disturb(Disturbance::Inputs);
            }
        }
    }

    /// Lays each `define-morph` over the blended `sums`. Meanwhile the registers hold those, so that
    /// no value feeds back into itself from one update to the next.
    #[inline(never)]
    fn set_morphs(&mut self, sums: &mut [CurveSum]) {
        let (graph, live) = (self.graph, self.view().top(0));
        for (curve, sum) in graph.curves.iter().zip(&mut *sums) {
            let register = &mut self.memory.registers[usize::from(curve.register)];
            (*register, sum.offset) = (Binary::Add.apply(curve.rest, sum.offset), *register);
        }
        for morph in graph.morphs.iter() {
            self.run(live, morph.code, 0);
            let (value, weight) =
                (self.value(live, morph.value), unit(self.value(live, morph.weight)));
            let register = &mut self.memory.registers[usize::from(morph.register)];
            *register = Binary::Add.apply(*register * (1.0 - weight), value * weight);
        }
        for (curve, sum) in graph.curves.iter().zip(sums) {
            let register = &mut self.memory.registers[usize::from(curve.register)];
            (*register, sum.offset) = (sum.offset, *register - curve.rest);
        }
    }
}
