//! Crowds on rayon's threads.

use crate::{Job, Output, PoseBackend, PoseError, Rig, VectorBackend};
use rayon::prelude::*;
use std::sync::{Mutex, PoisonError};

/// Enough characters to make taking them from the queue cheap, and few enough to share out evenly.
const CHUNK: usize = 32;

/// A [`VectorBackend`] for each thread of a rayon pool.
#[derive(Clone, Debug)]
pub struct ParallelBackend {
    backends: Vec<VectorBackend>,
}

impl ParallelBackend {
    /// Sized for `rig`, and for the current pool: the global one, unless inside `install`.
    pub fn new(rig: &Rig) -> Self {
        Self { backends: vec![VectorBackend::new(rig); rayon::current_num_threads()] }
    }

    /// Runs the job that `job` gives for each character, with exactly the results of single calls.
    ///
    /// `job` runs on the same thread just before, so it may update the character's graph too.
    ///
    /// # Errors
    ///
    /// The error of the first character that failed. The others are run all the same.
    pub fn evaluate_batch<T: Send>(
        &mut self,
        rig: &Rig,
        characters: &mut [T],
        output: Output,
        job: impl Fn(&mut T) -> Job<'_> + Sync,
    ) -> Result<(), PoseError> {
        let workers = characters.len().div_ceil(CHUNK).min(self.backends.len());
        let queue = Mutex::new(characters.chunks_mut(CHUNK).enumerate());
        let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let failures = self.backends[..workers].par_iter_mut().filter_map(|backend| {
            let mut failure = None;
            while let Some((place, chunk)) = take() {
                let result = backend.evaluate_batch(rig, &mut chunk.iter_mut().map(&job), output);
                failure = failure.or(result.err().map(|error| (place, error)));
            }
            failure
        });
        failures.min_by_key(|&(place, _)| place).map_or(Ok(()), |(_, error)| Err(error))
    }
}
