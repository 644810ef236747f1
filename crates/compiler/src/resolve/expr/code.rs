//! Builds the code of one state, or of something that runs outside any.

use std::collections::HashMap;

use gambol_format::{self as format, Instr, Register, Run, Value};

use super::emit::{Emitter, Frame, Goal};
use super::{Checker, Term, Type, check_unit};
use crate::ast::{Expr, Weight};
use crate::diagnostic::Diagnostic;
use crate::resolve::model::{MachineId, StateId};
use crate::shared::context::Context;

/// The `enter` and `weigh` code of one state.
///
/// A [`Value`] that it gives lasts: it is a constant, a parameter or a local. It may be shared, so
/// nothing else may write to it.
#[derive(Debug)]
pub(crate) struct Code {
    state: StateId,
    scope: MachineId,
    frame: Frame,
    weigh: Vec<Instr>,
    /// How many temporaries [`temp`](Self::temp) has given out.
    taken: usize,
    terms: HashMap<Term, Value>,
}

/// An open `SkipUnless`.
#[must_use]
pub(crate) struct Skip(usize);

impl Code {
    pub fn new(state: StateId, scope: MachineId) -> Self {
        let terms = HashMap::new();
        Self { state, scope, frame: Frame::default(), weigh: Vec::new(), taken: 0, terms }
    }

    pub fn state(&self) -> StateId {
        self.state
    }

    /// Sets the rate by which expressions count frames from now on.
    pub fn set_fps(&mut self, fps: f64) {
        self.frame.fps = fps;
    }

    pub fn number(&mut self, cx: &mut Context<'_>, expr: &Expr) -> Value {
        let term = Checker::new(cx, self.scope).number(expr);
        self.lasting(cx, term)
    }

    pub fn boolean(&mut self, cx: &mut Context<'_>, expr: &Expr) -> Value {
        let term = Checker::new(cx, self.scope).boolean(expr);
        self.lasting(cx, term)
    }

    /// A number's value, if it is constant. It writes no code.
    pub fn constant(&self, cx: &mut Context<'_>, expr: &Expr) -> Option<f32> {
        let term = Checker::new(cx, self.scope).number(expr);
        let frame = &mut Frame::default();
        frame.fps = self.frame.fps;
        match (Emitter { cx, frame, out: &mut Vec::new(), taken: 0 }).emit(&term, Goal::NewLocal) {
            Value::Const(number) => Some(number),
            _ => None,
        }
    }

    /// A bool, a number or an enum.
    pub fn scalar(&mut self, cx: &mut Context<'_>, expr: &Expr) -> (Value, Type) {
        let (term, kind) = Checker::new(cx, self.scope).scalar(expr);
        (self.lasting(cx, term), kind)
    }

    /// Computes a number into a register of the caller's.
    pub fn number_into(&mut self, cx: &mut Context<'_>, expr: &Expr, to: Register) {
        let term = Checker::new(cx, self.scope).number(expr);
        let from = self.emitter(cx).emit(&term, Goal::Into(to));
        if from != to.into() {
            self.weigh(Instr::Copy { to, from });
        }
    }

    /// A node's `:weight`, or else the parameter of its `:name`, or else `default`.
    pub fn weight(&mut self, cx: &mut Context<'_>, weight: &Weight, default: f32) -> Value {
        let term = self.weight_term(cx, weight, default);
        self.lasting(cx, term)
    }

    /// Like [`weight`](Self::weight), kept within 0 and 1.
    pub fn unit_weight(&mut self, cx: &mut Context<'_>, weight: &Weight, default: f32) -> Value {
        check_unit(cx, weight.value.as_ref());
        let term = self.weight_term(cx, weight, default);
        self.lasting(cx, Term::Clamp([term, Term::ZERO, Term::constant(1.0)].into()))
    }

    fn weight_term(&self, cx: &mut Context<'_>, weight: &Weight, default: f32) -> Term {
        if let Some(expr) = &weight.value {
            return Checker::new(cx, self.scope).number(expr);
        }
        let param = weight.name.as_ref().and_then(|name| cx.params.get(&name.value));
        param.map_or(Term::constant(default), |param| Term::Global(param.register))
    }

    fn emitter<'e, 'a>(&'e mut self, cx: &'e mut Context<'a>) -> Emitter<'e, 'a> {
        Emitter { cx, frame: &mut self.frame, out: &mut self.weigh, taken: self.taken }
    }

    fn lasting(&mut self, cx: &mut Context<'_>, term: Term) -> Value {
        if let Some(&value) = self.terms.get(&term) {
            return value;
        }
        let value = self.emitter(cx).emit(&term, Goal::NewLocal);
        if matches!(value, Value::Local(_)) {
            self.terms.insert(term, value);
        }
        value
    }

    /// The first of `count` new locals.
    pub fn locals(&mut self, count: usize) -> u16 {
        self.frame.allocate(count)
    }

    pub fn local(&mut self) -> Register {
        Register::Local(self.locals(1))
    }

    /// A register that holds its value within one run, until [`release_temps`](Self::release_temps).
    pub fn temp(&mut self, cx: &mut Context<'_>) -> Register {
        self.taken += 1;
        Register::Global(cx.temporary(self.taken - 1))
    }

    pub fn release_temps(&mut self) {
        self.taken = 0;
    }

    /// Appends to the `weigh` code.
    pub fn weigh(&mut self, instr: Instr) {
        self.weigh.push(instr);
    }

    /// Appends to the `enter` code.
    pub fn enter(&mut self, instr: Instr) {
        self.frame.enter.push(instr);
    }

    /// Has the `weigh` code up to [`end_skip`](Self::end_skip) run only if `test`.
    pub fn skip_unless(&mut self, test: Value) -> Skip {
        self.weigh.push(Instr::SkipUnless { test, count: 0 });
        Skip(self.weigh.len() - 1)
    }

    pub fn end_skip(&mut self, Skip(at): Skip) {
        let skipped = (self.weigh.len() - at - 1) as u32;
        if let Instr::SkipUnless { count, .. } = &mut self.weigh[at] {
            *count = skipped;
        }
        // What was computed in there may be stale.
        self.terms = HashMap::new();
    }

    /// The code of a condition that is tested in this state.
    pub fn condition(&mut self, cx: &mut Context<'_>, term: &Term) -> format::Expr {
        let mut out = Vec::new();
        let mut emitter = Emitter { cx, frame: &mut self.frame, out: &mut out, taken: 0 };
        let value = emitter.emit(term, Goal::Temporary);
        format::Expr { code: cx.intern(&out), value }
    }

    /// The state's number of locals, its `enter` code and its `weigh` code.
    pub fn finish(&self, cx: &mut Context<'_>) -> (u16, Run<Instr>, Run<Instr>) {
        let locals = u16::try_from(self.frame.locals).unwrap_or_else(|_| {
            let name = &cx.model.states[self.state].local_name;
            let message = format!("the tree of \"{}\" has over 65,535 weights", name.value);
            let error = Diagnostic::error("E_LIMIT", message, name.span);
            cx.report(error.with_help("split it among several states"));
            u16::MAX
        });
        (locals, cx.intern(&self.frame.enter), cx.intern(&self.weigh))
    }
}

/// Code that uses no locals: a layer's weight, or the inputs of a step after blending.
///
/// Its values hold once it has run, until other code runs.
pub(crate) struct Stateless {
    scope: MachineId,
    code: Vec<Instr>,
    taken: usize,
}

impl Stateless {
    pub fn new(scope: MachineId) -> Self {
        Self { scope, code: Vec::new(), taken: 0 }
    }

    pub fn number(&mut self, cx: &mut Context<'_>, expr: &Expr) -> Value {
        let term = Checker { cx, scope: self.scope, in_state: false }.number(expr);
        self.emit(cx, &term)
    }

    pub fn vector(&mut self, cx: &mut Context<'_>, expr: &Expr) -> [Value; 3] {
        let typed = Checker { cx, scope: self.scope, in_state: false }.expect(expr, Type::Vec3);
        [0, 1, 2].map(|axis| self.emit(cx, typed.parts.get(axis).unwrap_or(&Term::ZERO)))
    }

    fn emit(&mut self, cx: &mut Context<'_>, term: &Term) -> Value {
        let frame = &mut Frame::default();
        let mut emitter = Emitter { cx, frame, out: &mut self.code, taken: self.taken };
        let value = emitter.emit(term, Goal::Temporary);
        self.taken = emitter.taken;
        value
    }

    pub fn finish(self, cx: &mut Context<'_>) -> Run<Instr> {
        cx.intern(&self.code)
    }
}
