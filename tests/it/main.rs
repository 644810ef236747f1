//! End-to-end tests: one module for each topic.

mod analysing;
mod building;
mod climbing;
mod codes;
mod desk;
mod explaining;
mod exploring;
mod inspecting;
mod keeping;
#[cfg(unix)]
mod making;
mod manual;
#[cfg(target_os = "linux")]
mod meeting;
mod mishaps;
mod options;
mod playing;
mod reference;
mod rendering;
mod replaying;
mod rewriting;
mod running;
mod sliding;
mod spellings;
mod starting;
mod testing;
mod walking;
mod watching;
