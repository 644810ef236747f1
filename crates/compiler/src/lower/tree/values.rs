//! The expressions of a tree: checks each, and gives where the state finds its value.

use gambol_format::{Register, Value};

use super::lowering::Lowering;
use super::weights::Weight;
use crate::ast::{self, Expr};
use crate::resolve::expr::{Checker, Term, Type, check_unit};

impl Lowering<'_, '_> {
    fn checker(&mut self) -> Checker<'_> {
        Checker::new(self.model, self.own_machine(), self.findings)
    }

    pub fn number(&mut self, expr: &Expr) -> Value {
        let term = self.checker().number(expr);
        self.code.value(self.tables, term)
    }

    /// A boolean that holds if it is left out.
    pub fn switch(&mut self, expr: Option<&Expr>) -> Weight {
        let Some(expr) = expr else { return Weight::ONE };
        let term = self.checker().boolean(expr);
        self.code.value(self.tables, term).into()
    }

    /// A bool, a number or an enum.
    pub fn scalar(&mut self, expr: &Expr) -> (Value, Type) {
        let (term, kind) = self.checker().scalar(expr);
        (self.code.value(self.tables, term), kind)
    }

    /// A number's value, if it is constant. It writes no code.
    pub fn constant(&mut self, expr: &Expr) -> Option<f32> {
        let term = self.checker().number(expr);
        self.code.constant(self.tables, &term)
    }

    /// Computes a number into a register of the caller's.
    pub fn number_into(&mut self, expr: &Expr, to: Register) {
        let term = self.checker().number(expr);
        self.code.value_into(self.tables, &term, to);
    }

    /// A node's `:weight`, or else the parameter of its `:name`, or else `default`.
    pub fn weight(&mut self, weight: &ast::Weight, default: f32) -> Weight {
        let term = self.weight_term(weight, default);
        self.code.value(self.tables, term).into()
    }

    /// Like [`weight`](Self::weight), kept within 0 and 1.
    pub fn unit_weight(&mut self, weight: &ast::Weight, default: f32) -> Weight {
        check_unit(self.findings, weight.value.as_ref());
        let operands = [self.weight_term(weight, default), Term::ZERO, Term::ONE];
        self.code.value(self.tables, Term::Clamp(operands.into())).into()
    }

    fn weight_term(&mut self, weight: &ast::Weight, default: f32) -> Term {
        if let Some(expr) = &weight.value {
            return self.checker().number(expr);
        }
        let params = &self.model.params.by_name;
        let param = weight.name.as_ref().and_then(|name| params.get(&name.value));
        param.map_or(Term::constant(default), |param| Term::Global(param.register))
    }
}
