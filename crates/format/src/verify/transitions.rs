//! Checks transitions and rules, and that each fits the states that offer it.

use super::{Checked, Sizes, Verifier, VerifyError, each, finite, require, row, time};
use crate::limits::MAX_SHARE;
use crate::{Easing, Id, Layer, Opening, Row, Time, Transition, Trigger, Verdict};
use alloc::vec;
use alloc::vec::Vec;

/// How many rows a `goto` may have to consult.
const MAX_ROW_CHAIN: u16 = 4096;

pub(super) fn share_or_ticks(value: Time) -> Checked {
    match value {
        Time::Ticks(ticks) => time(ticks),
        Time::Share(share) => {
            require((0.0..=MAX_SHARE).contains(&share), "a share is out of range")
        }
        Time::Computed { .. } => Err("a time that must be fixed is computed"),
    }
}

impl Verifier<'_> {
    /// Returns how many local registers each transition needs of its source.
    pub(super) fn transitions(&self) -> Result<Vec<u32>, VerifyError> {
        let mut locals = Vec::with_capacity(self.graph.transitions.len());
        each("transition", &self.graph.transitions, |_, transition| {
            self.transition(transition).map(|needed| locals.push(needed as u32))
        })?;
        let mut chains = Vec::with_capacity(self.graph.rows.len());
        each("rule row", &self.graph.rows, |_, row| {
            self.rule_row(row, &chains).map(|chain| chains.push(chain))
        })?;
        Ok(locals)
    }

    fn transition(&self, transition: &Transition) -> Checked<usize> {
        let graph = self.graph;
        let mut scope = self.scope(None);
        transition.name.map(|name| row(&graph.requests, name)).transpose()?;
        transition.to.map(|state| row(&graph.states, state)).transpose()?;
        transition.via.map(|state| row(&graph.states, state)).transpose()?;
        if let Trigger::When(condition) = transition.trigger {
            scope.expr(condition)?;
        }
        transition.guard.map(|guard| scope.expr(guard)).transpose()?;
        transition.buffer.map_or(Ok(()), share_or_ticks)?;
        transition.start.map_or(Ok(()), |start| self.computable(start))?;
        self.computable(transition.fade.duration)?;
        if let Easing::Bezier(points) = transition.fade.easing {
            finite(&points)?;
        }
        for window in self.run(&graph.windows, transition.windows)? {
            for opening in self.run(&graph.openings, window.openings)? {
                match *opening {
                    Opening::Time { from, to } => {
                        share_or_ticks(from).and(to.map_or(Ok(()), share_or_ticks))?;
                    }
                    Opening::Clock { from, to, gate, .. } => {
                        time(from).and(time(to)).and(scope.values(&[gate]))?;
                    }
                }
            }
        }
        Ok(scope.locals_needed)
    }

    fn computable(&self, time: Time) -> Checked {
        let Time::Computed { amount, .. } = time else { return share_or_ticks(time) };
        let mut own = self.scope(None);
        own.expr(amount)?;
        require(own.locals_needed == 0, "a time uses a local register")
    }

    fn verdicts(&self, row: &Row, mut check: impl FnMut(Verdict) -> Checked) -> Checked {
        let cells = self.run(&self.graph.cells, row.cells)?;
        require(cells.is_sorted_by(|a, b| a.column < b.column), "its cells are out of order")?;
        cells.iter().try_for_each(|cell| check(cell.verdict))?;
        check(row.otherwise)
    }

    /// Returns the length of the longest chain of rows from this one, given those of earlier rows.
    fn rule_row(&self, rules: &Row, chains: &[u16]) -> Checked<u16> {
        let mut chain = 0;
        self.verdicts(rules, |verdict| {
            match verdict {
                Verdict::Take(transition) => drop(row(&self.graph.transitions, transition)?),
                Verdict::As(other) => {
                    let behind = chains.get(other.index()).ok_or("it defers to a later row")?;
                    chain = chain.max(behind + 1);
                }
                Verdict::NoRule | Verdict::Forbidden => {}
            }
            Ok(())
        })?;
        require(chain <= MAX_ROW_CHAIN, "it defers to too many rows").map(|()| chain)
    }

    pub(super) fn offers(&self, locals: &[u32], sizes: &Sizes) -> Result<(), VerifyError> {
        let graph = self.graph;
        let fits = |id: Id<Transition>, layer: Id<Layer>| {
            let has_locals = locals[id.index()] as usize <= sizes.layers[layer.index()].locals;
            require(has_locals, "a transition's local register is out of range")?;
            graph.transitions[id].via.map_or(Ok(()), |via| self.in_layer(via, layer))
        };
        // The layer that each row was last checked for.
        let (mut checked, mut rows) = (vec![None; graph.rows.len()], Vec::new());
        each("state", &graph.states, |id, state| {
            let layer = graph.layer_of(id);
            for list in [state.named, state.automatic] {
                for &offer in self.run(&graph.transition_lists, list)? {
                    let to = graph.transitions[offer].to.ok_or("a transition has no target")?;
                    self.in_layer(to, layer).and(fits(offer, layer))?;
                }
            }
            rows.push(state.row);
            while let Some(row) = rows.pop() {
                if checked[row.index()].replace(layer) == Some(layer) {
                    continue;
                }
                self.verdicts(&graph.rows[row], |verdict| {
                    match verdict {
                        Verdict::Take(rule) => fits(rule, layer)?,
                        Verdict::As(other) => rows.push(other),
                        Verdict::NoRule | Verdict::Forbidden => {}
                    }
                    Ok(())
                })?;
            }
            Ok(())
        })
    }
}
