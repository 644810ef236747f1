//! Arithmetic on weights, written down first and turned into code last.
//!
//! Lowering works out several weights for every node, of which few are ever read. Only those that
//! are [kept](Weights::keep) get a local, and only what they need gets an instruction.

use gambol_format::{Binary, Instr, Piece, Register, Ticks, Value};
use indexmap::IndexSet;

use super::map::Map;
use crate::lower::code::Code;
use crate::shared::tables::Tables;

/// A number that the state has, or can compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    /// The bits of an `f32`.
    Const(u32),
    Global(u16),
    Local(u16),
    Step(usize),
}

impl Weight {
    pub const ZERO: Self = Self::constant(0.0);
    pub const ONE: Self = Self::constant(1.0);

    pub const fn constant(number: f32) -> Self {
        // Adding 0 turns −0 into 0.
        Self::Const((number + 0.0).to_bits())
    }

    pub fn as_constant(self) -> Option<f32> {
        if let Self::Const(bits) = self { Some(f32::from_bits(bits)) } else { None }
    }

    /// The `count` locals from `first`.
    pub fn locals(first: u16, count: usize) -> Vec<Self> {
        (0..count).map(|nth| Self::Local(first.wrapping_add(nth as u16))).collect()
    }
}

impl From<Value> for Weight {
    fn from(value: Value) -> Self {
        match value {
            Value::Const(number) => Self::constant(number),
            Value::Global(index) => Self::Global(index),
            Value::Local(index) => Self::Local(index),
        }
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Step {
    Binary(Binary, [Weight; 2]),
    Choose([Weight; 3]),
    /// A clock, and the place and the bits of each piece.
    Ramp(u16, Vec<(Ticks, u64, u64)>),
    /// Fills the locals from the given one.
    Heaviest(u16, Vec<Weight>),
}

impl Step {
    fn operands(&self) -> &[Weight] {
        match self {
            Self::Binary(_, operands) => operands,
            Self::Choose(operands) => operands,
            Self::Ramp(..) => &[],
            Self::Heaviest(_, operands) => operands,
        }
    }
}

/// The steps of one state, each after its operands.
#[derive(Debug, Default)]
pub(super) struct Weights {
    steps: IndexSet<Step>,
    /// Where each step's result stands, once that is settled.
    registers: Vec<Option<Register>>,
}

impl Weights {
    fn step(&mut self, step: Step) -> Weight {
        let index = self.steps.insert_full(step).0;
        self.registers.resize(self.steps.len(), None);
        Weight::Step(index)
    }

    pub fn binary(&mut self, op: Binary, a: Weight, b: Weight) -> Weight {
        if let (Some(a), Some(b)) = (a.as_constant(), b.as_constant()) {
            return Weight::constant(op.apply(a, b));
        }
        match (op, a, b) {
            (Binary::Mul, Weight::ZERO, _) | (Binary::Mul, _, Weight::ZERO) => Weight::ZERO,
            (Binary::Mul, Weight::ONE, other)
            | (Binary::Mul, other, Weight::ONE)
            | (Binary::Add, Weight::ZERO, other)
            | (Binary::Add | Binary::Sub, other, Weight::ZERO) => other,
            (Binary::Max, ..) if a == b => a,
            _ => self.step(Step::Binary(op, [a, b])),
        }
    }

    pub fn mul(&mut self, a: Weight, b: Weight) -> Weight {
        self.binary(Binary::Mul, a, b)
    }

    pub fn one_minus(&mut self, a: Weight) -> Weight {
        self.binary(Binary::Sub, Weight::ONE, a)
    }

    /// Whether just one of two booleans holds.
    pub fn differ(&mut self, a: Weight, b: Weight) -> Weight {
        if a == Weight::ZERO {
            return b;
        }
        let not_a = self.binary(Binary::Equal, a, Weight::ZERO);
        self.choose(b, not_a, a)
    }

    pub fn choose(&mut self, test: Weight, yes: Weight, no: Weight) -> Weight {
        match test.as_constant() {
            Some(0.0) => no,
            Some(_) => yes,
            None if yes == no => yes,
            None => self.step(Step::Choose([test, yes, no])),
        }
    }

    /// The value of `map` at the place of `clock`.
    pub fn ramp(&mut self, clock: u16, map: &Map) -> Weight {
        match map.pieces()[..] {
            [Piece { value, slope: 0.0, .. }] => Weight::constant(value as f32),
            ref pieces => {
                let bits = pieces.iter().map(|p| (p.at, p.value.to_bits(), p.slope.to_bits()));
                self.step(Step::Ramp(clock, bits.collect()))
            }
        }
    }

    /// `weights` with all but the first of the largest made 0.
    pub fn heaviest(&mut self, code: &mut Code, weights: Vec<Weight>) -> Vec<Weight> {
        let constants: Option<Vec<_>> = weights.iter().map(|w| w.as_constant()).collect();
        if let Some(constants) = constants {
            let largest = constants.iter().copied().fold(0.0, f32::max);
            let winner = constants.iter().position(|&weight| weight == largest);
            let kept = |(nth, &weight)| if winner == Some(nth) { weight } else { Weight::ZERO };
            return weights.iter().enumerate().map(kept).collect();
        }
        let (first, count) = (code.locals(weights.len()), weights.len());
        self.step(Step::Heaviest(first, weights));
        Weight::locals(first, count)
    }

    /// Where `weight` stands between runs of the code.
    pub fn keep(&mut self, code: &mut Code, weight: Weight) -> Value {
        if let Weight::Step(index) = weight {
            self.registers[index].get_or_insert_with(|| code.local());
        }
        self.value(weight)
    }

    fn value(&self, weight: Weight) -> Value {
        match weight {
            Weight::Const(bits) => Value::Const(f32::from_bits(bits)),
            Weight::Global(index) => Value::Global(index),
            Weight::Local(index) => Value::Local(index),
            Weight::Step(index) => self.registers[index].map_or(Value::ZERO, Value::from),
        }
    }

    /// Appends the code of all that was kept.
    pub fn emit(mut self, tables: &mut Tables, code: &mut Code) {
        self.emit_needed(tables, code, Weight::ZERO);
        code.release_temps();
    }

    /// Appends the code of `result`, which lasts until the temporaries are released.
    pub fn emit_once(mut self, tables: &mut Tables, code: &mut Code, result: Weight) -> Value {
        self.emit_needed(tables, code, result);
        self.value(result)
    }

    fn emit_needed(&mut self, tables: &mut Tables, code: &mut Code, result: Weight) {
        let last_readers = self.last_readers(result);
        let mut free = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let fills_locals = matches!(step, Step::Heaviest(..));
            if !fills_locals && self.registers[index].is_none() && last_readers[index].is_none() {
                continue;
            }
            for &operand in step.operands() {
                if let Weight::Step(read) = operand
                    && last_readers[read] == Some(index)
                    && let Some(temporary @ Register::Global(_)) = self.registers[read]
                    && !free.contains(&temporary)
                {
                    free.push(temporary);
                }
            }
            if !fills_locals && self.registers[index].is_none() {
                self.registers[index] = Some(free.pop().unwrap_or_else(|| code.temp(tables)));
            }
            self.emit_step(tables, code, index);
        }
    }

    /// For each step, the last of the needed steps that read it.
    fn last_readers(&self, result: Weight) -> Vec<Option<usize>> {
        let mut readers = vec![None; self.steps.len()];
        if let Weight::Step(index) = result {
            readers[index] = Some(usize::MAX);
        }
        for (index, step) in self.steps.iter().enumerate().rev() {
            let kept = self.registers[index].is_some() || matches!(step, Step::Heaviest(..));
            if kept || readers[index].is_some() {
                for &operand in step.operands() {
                    if let Weight::Step(read) = operand {
                        readers[read].get_or_insert(index);
                    }
                }
            }
        }
        readers
    }

    fn emit_step(&self, tables: &mut Tables, code: &mut Code, index: usize) {
        let to = self.registers[index].unwrap_or(Register::Local(0));
        let instr = match self.steps[index] {
            Step::Binary(op, [a, b]) => {
                Instr::Binary { op, to, a: self.value(a), b: self.value(b) }
            }
            Step::Choose(operands) => {
                let [test, yes, no] = operands.map(|operand| self.value(operand));
                Instr::Choose { to, test, yes, no }
            }
            Step::Ramp(clock, ref bits) => {
                let piece = |&(at, value, slope)| Piece {
                    at,
                    value: f64::from_bits(value),
                    slope: f64::from_bits(slope),
                };
                let pieces = tables.intern(&bits.iter().map(piece).collect::<Vec<_>>());
                Instr::Ramp { to, clock, pieces }
            }
            Step::Heaviest(first, ref weights) => {
                for (local, &weight) in (first..=u16::MAX).zip(weights) {
                    code.weigh(Instr::Copy {
                        to: Register::Local(local),
                        from: self.value(weight),
                    });
                }
                Instr::Heaviest { first, count: weights.len() as u16 }
            }
        };
        code.weigh(instr);
    }
}
