//! Drives a studio through its sockets, as its page and a game do.

mod editing;
mod games;
mod guards;
mod playing;
mod reloading;
mod saving;
mod support;
