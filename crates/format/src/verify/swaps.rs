//! Checks what clip sets compile to.

use super::{Checked, Verifier, VerifyError, each, require, row, time};
use crate::swap::member_count;
use crate::{Id, Swap};

impl Verifier<'_> {
    pub(super) fn swaps(&self) -> Result<(), VerifyError> {
        each("swap", &self.graph.swaps, |id, swap| self.swap(id, swap))
    }

    fn swap(&self, id: Id<Swap>, swap: &Swap) -> Checked {
        let (graph, state) = (self.graph, row(&self.graph.states, swap.state)?);
        let earlier = id.index().checked_sub(1).and_then(|at| graph.swaps.get(at));
        require(earlier.is_none_or(|it| it.state <= swap.state), "it is out of order")?;
        let mut combinations = 1usize;
        for &param in &swap.params {
            combinations = combinations.saturating_mul(member_count(row(&graph.params, param)?));
        }
        let picks_soundly = combinations > 0
            && swap.picks.len() == combinations
            && swap.picks.iter().all(|&pick| usize::from(pick) < swap.variants.len());
        require(picks_soundly, "it lacks a variant for some member")?;
        let locals = usize::from(swap.first) + usize::from(Swap::WEIGHTS) + swap.variants.len();
        require(locals <= state.locals.into(), "a local register is out of range")?;
        swap.variants.iter().try_for_each(|variant| {
            require(variant.clock_range().end <= state.clocks.len(), "a clock is out of range")?;
            require(variant.markers.is_sorted_by_key(|it| it.at), "its markers are out of order")?;
            variant.markers.iter().try_for_each(|marker| time(marker.at))
        })
    }
}
