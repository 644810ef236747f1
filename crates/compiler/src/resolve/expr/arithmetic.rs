//! Checks the operators that work on numbers and vectors.

use gambol_format::Binary;

use super::check::{Checker, Typed};
use super::{Term, Type};
use crate::ast::{Expr, Operator};
use crate::diagnostic::Diagnostic;

/// A number that scales a vector is computed for each component, so every level triples the code.
const MAX_MEASURE_DEPTH: usize = 4;

impl Checker<'_> {
    /// One component of a vector.
    pub(super) fn component(&mut self, vector: &Expr, axis: usize) -> Typed {
        Typed::new(Type::Float, self.vector(vector)[axis].clone())
    }

    /// A vector that an operator reads whole.
    fn whole_vector(&mut self, expr: &Expr) -> Option<[Term; 3]> {
        if self.measure_depth == MAX_MEASURE_DEPTH {
            let message =
                format!("`length`, `dot` and `to-model` nest over {MAX_MEASURE_DEPTH} deep");
            let error = Diagnostic::error("E_LIMIT", message, expr.span);
            self.findings
                .report(error.with_help("have the game set a part of this as a parameter"));
            return None;
        }
        self.measure_depth += 1;
        let vector = self.vector(expr);
        self.measure_depth -= 1;
        Some(vector)
    }

    pub(super) fn carried_to_model(&mut self, point: &Expr) -> Option<Typed> {
        let point = Box::new(self.whole_vector(point)?);
        Some(Typed {
            kind: Type::Vec3,
            parts: (0..3).map(|axis| Term::ToModel(axis, point.clone())).collect(),
        })
    }

    /// The length of one vector, or the dot product of two.
    pub(super) fn measure(&mut self, a: &Expr, b: Option<&Expr>) -> Option<Typed> {
        let (a, b) = (self.whole_vector(a)?, b.and_then(|b| self.whole_vector(b)));
        let product = |(a, b)| Term::Chain(Binary::Mul, vec![a, b]);
        let term = match b {
            None => Term::Chain(Binary::Hypot, a.into()),
            Some(b) => Term::Chain(Binary::Add, a.into_iter().zip(b).map(product).collect()),
        };
        Some(Typed::new(Type::Float, term))
    }

    pub(super) fn arithmetic(&mut self, operator: Operator, operands: &[Expr]) -> Option<Typed> {
        let checked: Vec<Typed> = operands.iter().map(|e| self.check(e, None)).collect();
        // Vectors add and subtract, and scale by numbers.
        let first_vector = checked.iter().position(|typed| typed.kind == Type::Vec3);
        let is_vector = |nth: usize| match operator {
            Operator::Add | Operator::Sub => first_vector.is_some(),
            Operator::Mul => first_vector == Some(nth),
            Operator::Div => nth == 0 && first_vector == Some(0),
            _ => false,
        };
        let mut fitted = Vec::new();
        for (nth, (typed, expr)) in checked.into_iter().zip(operands).enumerate() {
            let wanted = if is_vector(nth) { Type::Vec3 } else { Type::Float };
            fitted.push(self.fit(typed, wanted, expr.span));
        }
        let any = |kind| fitted.iter().any(|typed| typed.kind == kind);
        let fractional = matches!(
            operator,
            Operator::Div | Operator::Hypot | Operator::Remap | Operator::Sqrt | Operator::Atan2
        );
        match () {
            () if any(Type::Error) => None,
            () if any(Type::Vec3) => {
                let part = |axis: usize| {
                    let of = |typed: &Typed| typed.parts[axis % typed.parts.len()].clone();
                    apply(operator, fitted.iter().map(of).collect())
                };
                Some(Typed { kind: Type::Vec3, parts: (0..3).map(part).collect::<Option<_>>()? })
            }
            () => {
                let kind = if fractional || any(Type::Float) { Type::Float } else { Type::Int };
                Some(Typed::new(
                    kind,
                    apply(operator, fitted.into_iter().map(Typed::term).collect())?,
                ))
            }
        }
    }
}

fn apply(operator: Operator, mut operands: Vec<Term>) -> Option<Term> {
    let op = match operator {
        Operator::Abs => return Some(Term::Abs(operands.pop()?.into())),
        Operator::Clamp => return Some(Term::Clamp(operands.try_into().ok()?)),
        Operator::Remap => return Some(Term::Remap(operands.try_into().ok()?)),
        Operator::Add => Binary::Add,
        Operator::Sub => Binary::Sub,
        Operator::Mul => Binary::Mul,
        Operator::Div => Binary::Div,
        Operator::Min => Binary::Min,
        Operator::Max => Binary::Max,
        Operator::Hypot => Binary::Hypot,
        Operator::Atan2 => Binary::Atan2,
        Operator::Sqrt => return Some(Term::Chain(Binary::Sqrt, vec![operands.pop()?, Term::ONE])),
        _ => return None,
    };
    if op == Binary::Sub && operands.len() == 1 {
        operands.insert(0, Term::ZERO);
    }
    Some(Term::Chain(op, operands))
}
