//! End-to-end tests: one module for each topic.

mod building;
mod desk;
mod exploring;
mod inspecting;
mod playing;
mod replaying;
mod rewriting;
mod running;
mod starting;
mod testing;
mod watching;
