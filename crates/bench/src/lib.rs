//! The workloads that Gambol's speed is measured on, as graphs and crowds.
//!
//! They run on the KayKit Knight, which is not in this repository: see [`Subject::knight`]. Without
//! it they run on the demo character, and the figures are not comparable with published ones.
//!
//! ```
//! use gambol_bench::{Subject, Workload};
//!
//! let program = Workload::W2.compile(&Subject::demo());
//! let mut crowd = Workload::W2.crowd(&program, 10);
//! let mut animator = gambol_runtime::Animator::new(&program, Workload::W2.output()).unwrap();
//! animator.update(&mut crowd, gambol_bench::FRAME, |_, _| {}).unwrap();
//! assert_eq!(crowd[0].instance.clips().count(), 3);
//! ```

mod bodies;
mod game;
mod graphs;
mod matching;
mod subject;
mod workload;

pub use bodies::Played;
pub use game::Game;
pub use graphs::{many_states, playable};
pub use matching::{Matched, more_actors};
pub use subject::Subject;
pub use workload::{FRAME, Workload, scatter};
