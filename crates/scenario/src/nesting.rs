//! How states lie within each other.

use gambol_format::Id;
use gambol_runtime::{Program, StateId};

/// A state and those that it is nested in.
pub(crate) fn lineage(program: &Program, state: StateId) -> impl Iterator<Item = StateId> + '_ {
    let graph = &program.pack().graph;
    let ids = std::iter::successors(Some(Id::new(state.index())), |&id| graph.parent_of(id));
    ids.map(|id| StateId::from_index(id.index()))
}
