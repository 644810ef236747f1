//! Turns trees, transitions, layers and montages into the pack's tables and bytecode.

pub(crate) mod layers;
pub(crate) mod montages;
pub(crate) mod post;
pub(crate) mod states;
pub(crate) mod tree;
