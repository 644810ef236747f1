//! Writes the rows of a `warp`, once its weight and its place on a clock are known.

use gambol_format::{Time, Value, Warp};

use super::{ClockTime, Emitter, Shares};
use crate::lower::tree::part::Part;
use crate::lower::tree::passes;
use crate::lower::tree::source::Source;

impl Emitter<'_, '_> {
    /// In a timeline it has a `time`, and a row for each stretch in which that is within its window.
    pub(super) fn warp(
        &mut self,
        warp: &Warp,
        part: &Part,
        time: Option<&ClockTime>,
        shares: Shares,
    ) {
        let lowering = &mut self.lowering;
        let [weight, route_weight] = [shares.root, shares.route].map(|it| lowering.keep(it));
        let warp = Warp { weight, route_weight, ..*warp };
        match (time.filter(|_| part.timing.period > 0), warp.from, warp.until) {
            (Some(time), Time::Ticks(from), Some(Time::Ticks(until))) if from < until => {
                let source = Value::Const(time.clock.into());
                for (from, until) in passes::stretches(&time.map, from, until, false) {
                    let (from, until) = (Time::Ticks(from), Some(Time::Ticks(until)));
                    lowering.tables.graph.warps.push(Warp { source, from, until, ..warp });
                }
            }
            _ => {
                let source = Source::of(part, &lowering.clocks).number(&mut lowering.weights);
                let source = lowering.keep(source);
                lowering.tables.graph.warps.push(Warp { source, ..warp });
            }
        }
    }
}
