//! Drives the server through the protocol, as an editor does.

mod completion;
mod diagnostics;
mod editor;
mod hover;
mod libraries;
mod navigation;
mod protocol;
mod rename;
