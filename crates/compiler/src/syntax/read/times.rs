//! Reads a time that may be an expression.

use gambol_syntax::form::{Form, Kind};
use gambol_syntax::limits::MAX_NESTING;

use super::{Call, Reader};
use crate::ast::{Expr, ExprKind, Operator, Spanned, Time};

impl Reader<'_> {
    /// An option's time as `fixed` reads it; or else the unit of its expression, and that.
    pub(super) fn computed_time(
        &mut self,
        call: &Call,
        key: &str,
        fixed: fn(&mut Self, &Form) -> Option<Spanned<Time>>,
    ) -> (Option<Spanned<Time>>, Option<Expr>) {
        let Some(form) = call.value(key) else { return (None, None) };
        if !self.is_computed(form, 0) {
            return (fixed(self, form), None);
        }
        let expr = self.expr(form);
        let unit = if is_share(&expr) { Time::Share(1.0) } else { Time::Seconds(1.0) };
        (Some(Spanned::new(unit, expr.span)), Some(expr))
    }

    /// Whether a form is more than arithmetic on numbers and times.
    fn is_computed(&mut self, form: &Form, depth: usize) -> bool {
        let form = self.resolve(form);
        match (&form.kind, form.head(), form.items()) {
            _ if depth >= MAX_NESTING => false,
            (_, Some("+" | "-" | "*" | "/"), Some([_, operands @ ..])) => {
                operands.iter().any(|operand| self.is_computed(operand, depth + 1))
            }
            (Kind::Symbol(name), ..) => &**name != "-",
            (_, head, _) => head.is_some(),
        }
    }
}

/// Whether an expression counts in shares: it is made of a percentage, or of `state-phase`.
fn is_share(expr: &Expr) -> bool {
    use Operator::{Abs, Add, Clamp, Div, If, Max, Min, Mul, Remap, Sub};
    let counted = match &expr.kind {
        ExprKind::Time(Time::Share(_)) | ExprKind::StatePhase => return true,
        ExprKind::OnEntry(inner) => return is_share(inner),
        ExprKind::Call(Add | Sub | Mul | Min | Max | Abs | Clamp, operands) => operands.get(..),
        ExprKind::Call(Div, operands) => operands.get(..1),
        ExprKind::Call(If, operands) => operands.get(1..),
        ExprKind::Call(Remap, operands) => operands.get(3..),
        _ => None,
    };
    counted.into_iter().flatten().any(is_share)
}
