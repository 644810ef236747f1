//! Plays and checks scripted input on Gambol animation graphs.
//!
//! A [`Script`] is a scenario whose names have been looked up in a program. A [`Player`] plays it,
//! and yields one [`Tick`] for each update until the script ends or a check fails.
//!
//! ```
//! use gambol_compiler::{Options, compile, source::MemoryFiles};
//! use gambol_runtime::Program;
//! use gambol_scenario::{PlayOptions, Player, Script};
//!
//! let files = MemoryFiles::new().with(
//!     "door.scm",
//!     r#"(define-state complex :name "shut" :tree (rest) :transitions ((transition "open" "open")))
//!        (define-state complex :name "open" :tree (rest))
//!        (define-scenario "opens" (request "open") (wait 0.5) (expect-state "open"))"#,
//! );
//! let compiled = compile("door.scm", &files, &Options::build());
//! let program = Program::load(&compiled.pack.unwrap().to_bytes())?;
//! let script = Script::resolve(&compiled.scenarios[0], &program).unwrap();
//!
//! let ticks = Player::new(&script, PlayOptions::default()).collect::<Result<Vec<_>, _>>().unwrap();
//! assert_eq!(ticks.len(), 30);
//! assert_eq!(ticks[0].transitions[0].to, "open");
//! # Ok::<(), gambol_runtime::LoadError>(())
//! ```

mod cast;
mod check;
mod coverage;
mod crowd;
mod cursor;
mod explore;
mod footprints;
mod input;
mod nesting;
mod player;
mod pop;
mod posing;
mod resolve;
mod script;
mod search;
mod slope;
mod tick;
mod words;

pub use cast::OtherGraphs;
pub use coverage::Coverage;
pub use crowd::Crowd;
pub use cursor::Cue;
pub use explore::{Exploration, ExploreOptions, Finding, FindingKind, explore, top_speed};
pub use footprints::{Footprint, Footprints};
pub use player::{PlayOptions, Player};
pub use posing::{Backend, plan_of_clip, posed_character};
pub use script::Script;
pub use search::{CandidateRow, SearchRow, match_paths};
pub use slope::Slope;
pub use tick::{
    ClipRow, EventDatum, EventRow, LayerRow, MontageRow, Note, NoteKind, RequestRow, Tick,
    TransitionRow,
};
