//! Plays compiled graphs through the public API.

mod calm;
mod clocks;
mod curves;
mod damage;
mod events;
mod generate;
mod knight;
mod limits;
mod montages;
mod random_graphs;
mod rates;
mod reload;
mod root_motion;
mod snapshots;
mod support;
mod sync;
mod sync_invariants;
