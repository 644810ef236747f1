//! The language server for Gambol animation graphs, in both syntaxes. `gambol lsp` runs it.
//!
//! ```
//! let session = [
//!     r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}"#,
//!     r#"{"jsonrpc":"2.0","method":"initialized","params":{}}"#,
//!     r#"{"jsonrpc":"2.0","id":2,"method":"shutdown"}"#,
//!     r#"{"jsonrpc":"2.0","method":"exit"}"#,
//! ];
//! let input = session.map(|body| format!("Content-Length: {}\r\n\r\n{body}", body.len())).concat();
//! let mut output = Vec::new();
//! gambol_lsp::serve(std::io::Cursor::new(input), &mut output, None)?;
//! assert!(String::from_utf8_lossy(&output).contains("renameProvider"));
//! # Ok::<(), gambol_lsp::Error>(())
//! ```

mod analysis;
mod features;
mod files;
mod graphs;
mod roles;
mod server;
mod source;
mod symbols;
mod text;
mod transport;
mod uri;
mod want;
mod workspace;

use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc;

use gambol_compiler::{Cache, MemoryCache};

/// Why a session ended badly.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A message could not be read or written.
    #[error("cannot talk to the editor")]
    Io(#[from] io::Error),
    /// The editor left without a `shutdown` request.
    #[error("the editor left without shutting the server down")]
    NoShutdown,
}

/// Answers one editor in the Language Server Protocol, until it exits.
///
/// Checking a scenario's names takes a pack, whose compressed clips are kept in `cache`, or else in
/// memory.
pub fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    cache: Option<&dyn Cache>,
) -> Result<(), Error> {
    let (sender, messages) = mpsc::channel();
    // A thread of its own lets the server see that typing has paused.
    std::thread::Builder::new().spawn(move || {
        let mut input = BufReader::new(input);
        while let Some(message) = transport::read(&mut input).transpose() {
            let broken = message.is_err();
            if sender.send(message).is_err() || broken {
                break;
            }
        }
    })?;
    let in_memory = MemoryCache::default();
    server::run(&messages, &mut output, cache.unwrap_or(&in_memory))
}
