//! Every node of a tree, compiled and played.

mod blends;
mod choices;
mod extremes;
mod mistakes;
mod probe;
mod spaces;
mod stage;
mod timelines;
