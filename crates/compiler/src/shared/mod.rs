//! What every stage may use.

pub(crate) mod cache;
pub(crate) mod findings;
pub(crate) mod ids;
pub(crate) mod index;
pub(crate) mod media;
pub(crate) mod options;
pub(crate) mod parallel;
pub(crate) mod tables;
