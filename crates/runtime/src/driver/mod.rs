//! The one way to drive a character: input, update, pose.
//!
//! A [`Character`] has the steps, and an [`Animator`] takes any number of characters through them.
//! A host with a schedule of its own, such as the C library, calls the steps itself.

mod animator;
mod character;
#[cfg(feature = "rayon")]
mod parallel;

pub use animator::{Animator, CrowdError};
pub use character::Character;
#[cfg(feature = "rayon")]
pub use parallel::ParallelAnimator;
