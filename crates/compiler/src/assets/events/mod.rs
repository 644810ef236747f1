//! The six rules that events obey, and the JSON manifests that list events by frame.
//!
//! ```
//! use gambol_compiler::events::{Rule, check_manifest};
//!
//! let report = check_manifest(br#"{"clips": [
//!     {"name": "walk", "frames": 24, "events": [{"frame": 30, "type": "footstep"}]}
//! ]}"#)?;
//! assert_eq!(report.violations[0].code, Rule::Frame);
//! # Ok::<(), gambol_compiler::events::ManifestError>(())
//! ```

mod graph;
mod manifest;
mod report;
mod rules;
mod written;

pub(crate) use graph::{ClipEvent, Events, MATCH_BAR, MATCH_TAG};
pub use manifest::ManifestError;
pub use report::{Report, Violation, check_manifest};
pub use rules::Rule;
pub(crate) use written::place_written;
