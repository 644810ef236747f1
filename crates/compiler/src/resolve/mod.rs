//! Looks up the names in a graph, and checks its types.

pub(crate) mod declare;
pub(crate) mod expr;
pub(crate) mod model;
pub(crate) mod params;
pub(crate) mod rules;
pub(crate) mod transitions;
