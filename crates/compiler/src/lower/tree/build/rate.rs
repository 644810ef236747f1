//! The `:rate` of a node that has inputs.

use gambol_format::{Drive, Value, to_seconds, to_ticks};

use super::{Builder, Driver, Scope};
use crate::ast::Expr;
use crate::diagnostic::Diagnostic;
use crate::lower::tree::map::Map;
use crate::lower::tree::part::Part;
use crate::lower::tree::weights::Weight;

impl Builder<'_, '_, '_> {
    /// The part that `build` makes, with all that plays in it so much faster.
    pub(super) fn at_rate(
        &mut self,
        rate: Option<&Expr>,
        scope: Scope,
        build: impl FnOnce(&mut Self) -> Part,
    ) -> Part {
        let Some(written) = rate else { return build(self) };
        let (rate, first_clock) = (self.number(written), self.clocks.len());
        let mut part = build(self);
        if scope.in_timeline {
            match rate {
                Value::Const(rate) if rate > 0.0 => self.shorten(&mut part, rate.into()),
                _ => {
                    let message = "inside a timeline this rate must be constant and above 0, as each part has a fixed span";
                    let error = Diagnostic::error("E_TIMELINE_RATE", message, written.span);
                    self.findings.report(
                        error.with_help("give a number, or play this in a state of its own"),
                    );
                }
            }
            return part;
        }
        for clock in first_clock..self.clocks.len() {
            if let Drive::Play { rate: own, start } = self.clocks[clock].drive {
                let product = self.weights.mul(own.into(), rate.into());
                self.clocks[clock].drive = Drive::Play { rate: self.keep(product), start };
            }
        }
        if let Driver::Space(_) = scope.driver {
            self.hasten_inputs(&mut part, rate.into());
        }
        part
    }

    /// Multiplies the rates of the inputs that a blend space above is yet to line up.
    fn hasten_inputs(&mut self, part: &mut Part, rate: Weight) {
        match &mut part.in_space {
            Some(input) => input.rate = self.weights.mul(input.rate, rate),
            None => part.inputs.iter_mut().for_each(|input| self.hasten_inputs(input, rate)),
        }
    }

    /// Divides the lengths of the outermost parts that have one.
    fn shorten(&mut self, part: &mut Part, rate: f64) {
        let own = part.timing.period;
        if own == 0 {
            return part.inputs.iter_mut().for_each(|input| self.shorten(input, rate));
        }
        let real = self.bounded(to_ticks(to_seconds(own) / rate), part.span);
        self.drive(part, Map::line(real, 0, own), part.timing.repeat);
    }
}
