//! Plays compiled graphs through the public API.

mod calm;
mod clocks;
mod continuity;
mod curves;
mod damage;
mod driver;
mod events;
mod generate;
mod handles;
mod knight;
mod limits;
mod mixer;
mod montages;
mod old_files;
mod random_graphs;
mod rates;
mod recorder;
mod reload;
mod root_motion;
mod sections;
mod snapshots;
mod soak;
mod support;
mod sync;
mod sync_invariants;
