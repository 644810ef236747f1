//! Finds the nearest of many rows of small whole numbers: the search of motion matching.
//!
//! The rows are sorted into a tree of boxes, each of which holds sixteen smaller ones or sixteen
//! rows. A search opens the nearest box first, and none that is farther than the best row so far.
//! All arithmetic is on integers, so it finds what a plain scan does, on every instruction set.

use crate::InstructionSet;
use alloc::vec::Vec;
use fearless_simd::{Level, dispatch, i8x32, i16x16, i32x8, prelude::*};

/// The numbers in a row.
pub const WIDTH: usize = 24;
/// What is compared.
pub type Row = [i8; WIDTH];

const LANES: usize = 16;
/// Enough levels for every `u32`.
const DEPTH: usize = 8;
/// So many rows are looked at to choose where to split a box.
const SAMPLE: usize = 32;

/// Sixteen rows, turned on their side: for each pair of columns, each row's two numbers.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Lanes([[i8; 2 * LANES]; WIDTH / 2]);

impl Lanes {
    /// The last row fills the lanes that are left.
    fn of(count: usize, row: impl Fn(usize) -> Row) -> Self {
        let mut lanes = Self::default();
        for lane in 0..LANES {
            for (pair, own) in lanes.0.iter_mut().zip(row(lane.min(count - 1)).chunks(2)) {
                pair[2 * lane..][..2].copy_from_slice(own);
            }
        }
        lanes
    }
}

/// A row that was found. The better of two is the lesser, so the lower name wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Found {
    /// The sum of the squares of its differences from the query.
    pub cost: u32,
    /// What it was given as.
    pub name: u32,
}

/// Rows, arranged for searching.
#[derive(Clone, Debug)]
pub struct Index {
    rows: Vec<Lanes>,
    names: Vec<u32>,
    /// The least and the greatest numbers in each box: first those around rows, and last the one
    /// set that holds all others.
    levels: Vec<Vec<[Lanes; 2]>>,
    level: Level,
}

impl Index {
    /// Of rows with their names, for the best instruction set that the processor has.
    pub fn new(mut named: Vec<(Row, u32)>) -> Self {
        arrange(&mut named);
        let lanes = |rows: &[(Row, u32)]| Lanes::of(rows.len(), |at| rows[at].0);
        let mut boxes: Vec<_> =
            named.chunks(LANES).map(|rows| around(rows.iter().map(|it| [it.0; 2]))).collect();
        let mut levels = Vec::new();
        while !boxes.is_empty() && levels.last().is_none_or(|last: &Vec<_>| last.len() > 1) {
            let ends = |set: &[[Row; 2]]| [0, 1].map(|end| Lanes::of(set.len(), |at| set[at][end]));
            levels.push(boxes.chunks(LANES).map(ends).collect());
            boxes = boxes.chunks(LANES).map(|set| around(set.iter().copied())).collect();
        }
        Self {
            rows: named.chunks(LANES).map(lanes).collect(),
            names: named.iter().map(|&(_, name)| name).collect(),
            levels,
            level: Level::try_detect().unwrap_or(Level::baseline()),
        }
    }

    /// The same on another instruction set, if the processor has that.
    pub fn with_instruction_set(self, set: InstructionSet) -> Option<Self> {
        Some(Self { level: set.level()?, ..self })
    }

    /// The nearest row that is `allowed` and costs less than `below`. It does not allocate.
    pub fn nearest(&self, query: &Row, below: u32, allowed: &dyn Fn(u32) -> bool) -> Option<Found> {
        dispatch!(self.level, simd => self.descend(simd, query, below, allowed))
    }

    /// What [`Self::nearest`] finds, by looking at every row.
    pub fn scan(&self, query: &Row, below: u32, allowed: &dyn Fn(u32) -> bool) -> Option<Found> {
        dispatch!(self.level, simd => self.pass_over(simd, query, below, allowed))
    }

    #[inline(always)]
    fn pass_over<S: Simd>(
        &self,
        simd: S,
        query: &Row,
        below: u32,
        allowed: &dyn Fn(u32) -> bool,
    ) -> Option<Found> {
        let (query, mut best) = (Query::new(simd, query), Found { cost: below, name: 0 });
        for set in 0..self.rows.len() {
            self.try_rows(&query, set, &mut best, allowed);
        }
        (best.cost < below).then_some(best)
    }

    #[inline(always)]
    fn descend<S: Simd>(
        &self,
        simd: S,
        query: &Row,
        below: u32,
        allowed: &dyn Fn(u32) -> bool,
    ) -> Option<Found> {
        let (query, mut best) = (Query::new(simd, query), Found { cost: below, name: 0 });
        let mut level = self.levels.len().checked_sub(1)?;
        // For each level down to the present one: the set that is open, and its unopened boxes.
        let mut open = [(0, query.to_boxes(&self.levels[level][0])); DEPTH];
        while level < self.levels.len() {
            let (set, boxes) = &mut open[level % DEPTH];
            let Some((_, lane)) = boxes.take_least(best.cost) else {
                level += 1;
                continue;
            };
            let inner = *set * LANES + lane;
            if level == 0 {
                self.try_rows(&query, inner, &mut best, allowed);
            } else if let Some(ends) = self.levels[level - 1].get(inner) {
                level -= 1;
                open[level % DEPTH] = (inner, query.to_boxes(ends));
            }
        }
        (best.cost < below).then_some(best)
    }

    #[inline(always)]
    fn try_rows<S: Simd>(
        &self,
        query: &Query<S>,
        set: usize,
        best: &mut Found,
        allowed: &dyn Fn(u32) -> bool,
    ) {
        let Some(rows) = self.rows.get(set) else { return };
        let mut costs = query.to_rows(rows);
        while let Some((cost, lane)) = costs.take_least(best.cost) {
            if let Some(&name) = self.names.get(set * LANES + lane)
                && (Found { cost, name }) < *best
                && allowed(name)
            {
                *best = Found { cost, name };
            }
        }
    }
}

/// Each pair of a query's numbers, for eight rows.
struct Query<S: Simd>([i16x16<S>; WIDTH / 2], S);

impl<S: Simd> Query<S> {
    #[inline(always)]
    fn new(simd: S, query: &Row) -> Self {
        let mut pairs = [i16x16::splat(simd, 0); WIDTH / 2];
        for (pair, &own) in pairs.iter_mut().zip(query.as_chunks::<2>().0) {
            let both: i32 = bytemuck::cast([i16::from(own[0]), i16::from(own[1])]);
            *pair = i32x8::splat(simd, both).bitcast();
        }
        Self(pairs, simd)
    }

    #[inline(always)]
    fn to_rows(&self, rows: &Lanes) -> Costs<S> {
        let mut sums = [i32x8::splat(self.1, 0); 2];
        for (&query, pair) in self.0.iter().zip(&rows.0) {
            let (first, second) = i8x32::from_slice(self.1, pair).widen();
            let (first, second) = (first - query, second - query);
            sums[0] += first.pairwise_dot_product(first);
            sums[1] += second.pairwise_dot_product(second);
        }
        Costs::new(self.1, sums)
    }

    /// To the nearest point of each.
    #[inline(always)]
    fn to_boxes(&self, [low, high]: &[Lanes; 2]) -> Costs<S> {
        let mut sums = [i32x8::splat(self.1, 0); 2];
        for ((&query, low), high) in self.0.iter().zip(&low.0).zip(&high.0) {
            let low = i8x32::from_slice(self.1, low).widen();
            let high = i8x32::from_slice(self.1, high).widen();
            let first = query.max(low.0).min(high.0) - query;
            let second = query.max(low.1).min(high.1) - query;
            sums[0] += first.pairwise_dot_product(first);
            sums[1] += second.pairwise_dot_product(second);
        }
        Costs::new(self.1, sums)
    }
}

/// Sixteen costs, each times 16 and with its lane added, so that the least says whose it is.
#[derive(Clone, Copy)]
struct Costs<S: Simd>([i32x8<S>; 2], S);

impl<S: Simd> Costs<S> {
    #[inline(always)]
    fn new(simd: S, [first, second]: [i32x8<S>; 2]) -> Self {
        let lanes = i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
        Self([(first << 4) + lanes, (second << 4) + lanes + 8], simd)
    }

    /// The least cost and its lane, unless that is over `most`. Each is given once.
    #[inline(always)]
    fn take_least(&mut self, most: u32) -> Option<(u32, usize)> {
        let [first, second] = self.0;
        let least = first.min(second).reduce_min();
        if least == i32::MAX || least as u32 >> 4 > most {
            return None;
        }
        let taken = i32x8::splat(self.1, i32::MAX);
        self.0 = [
            first.simd_eq(least).select(taken, first),
            second.simd_eq(least).select(taken, second),
        ];
        Some((least as u32 >> 4, least as usize % LANES))
    }
}

/// The box around some boxes.
fn around(boxes: impl Iterator<Item = [Row; 2]>) -> [Row; 2] {
    boxes.fold([[i8::MAX; WIDTH], [i8::MIN; WIDTH]], |[low, high], own| {
        use core::array::from_fn;
        [from_fn(|at| low[at].min(own[0][at])), from_fn(|at| high[at].max(own[1][at]))]
    })
}

/// Brings like rows together, by halving them along the column in which they vary most. Each half
/// is a whole number of the largest boxes that it can fill.
fn arrange(rows: &mut [(Row, u32)]) {
    if rows.len() <= LANES {
        return;
    }
    let (mut sums, mut squares, mut count) = ([0; WIDTH], [0; WIDTH], 0);
    for (row, _) in rows.iter().step_by((rows.len() / SAMPLE).max(1)) {
        for (at, &number) in row.iter().enumerate() {
            sums[at] += i32::from(number);
            squares[at] += i32::from(number) * i32::from(number);
        }
        count += 1;
    }
    let spread = |&at: &usize| count * squares[at] - sums[at] * sums[at];
    let column = (0..WIDTH).max_by_key(spread).unwrap_or(0);
    let size = LANES.pow((rows.len() - 1).ilog(LANES));
    let middle = rows.len().div_ceil(size) / 2 * size;
    rows.select_nth_unstable_by_key(middle, |(row, _)| row[column]);
    let (first, second) = rows.split_at_mut(middle);
    arrange(first);
    arrange(second);
}
