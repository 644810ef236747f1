//! What every stage may use.

pub(crate) mod context;
pub(crate) mod glob;
pub(crate) mod index;
pub(crate) mod media;
pub(crate) mod options;
