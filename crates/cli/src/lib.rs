//! The `gambol` command: arguments and printing, one module for each subcommand.
//!
//! It is a library only so that the end-to-end tests can build the command for themselves. Games
//! use `gambol-runtime`, and tools `gambol-compiler` and `gambol-scenario`.
//!
//! ```sh
//! gambol new game
//! gambol run game/graph.scm
//! ```

mod chart;
mod commands;
mod console;
mod depfile;
mod files;
mod load;
mod progress;
mod table;
mod timeline;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ColorChoice, Parser};
use gambol_compiler::DiskCache;

use console::Console;

/// Compiles, plays and tests animation graphs.
#[derive(Parser)]
#[command(name = "gambol", bin_name = "gambol", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help_heading = EVERYWHERE)]
    color: ColorChoice,
    /// Where to keep compressed clips [default: gambol in the user's cache folder]
    #[arg(long, global = true, value_name = "DIR", help_heading = EVERYWHERE)]
    #[arg(env = "GAMBOL_CACHE_DIR", hide_env_values = true)]
    cache_dir: Option<std::ffi::OsString>,
    /// Keep no compressed clips
    #[arg(long, global = true, help_heading = EVERYWHERE)]
    #[arg(env = "GAMBOL_NO_CACHE", hide_env_values = true)]
    #[arg(value_parser = clap::builder::FalseyValueParser::new())]
    no_cache: bool,
}

const EVERYWHERE: &str = "Options of every command";
const AFTER_HELP: &str = "\
A GRAPH is a source file (.scm or .ron) or a pack.
The exit code is 0 if all is well, 1 if the input is at fault or a check failed, and 2 for wrong usage.";

/// What every subcommand is given.
struct Context {
    console: Console,
    cache: Option<DiskCache>,
}

/// Ends a subcommand with exit code 1, after it has said why.
#[derive(Debug)]
struct Reported;

/// Ends a subcommand with exit code 2: its arguments make no sense together.
#[derive(Debug)]
struct Usage(String);

impl std::fmt::Display for Reported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("see above")
    }
}

impl std::fmt::Display for Usage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Reported {}
impl std::error::Error for Usage {}

impl Context {
    /// Prints an error that has not been reported, so that work can go on with the next file.
    fn succeeded(&mut self, result: anyhow::Result<()>) -> bool {
        match &result {
            Err(error) if !error.is::<Reported>() => self.console.error(format_args!("{error:#}")),
            _ => {}
        }
        result.is_ok()
    }

    /// Does `work` for every item, even after one has failed.
    fn for_each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut work: impl FnMut(&mut Self, T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut all = true;
        for item in items {
            let result = work(self, item);
            all &= self.succeeded(result);
        }
        if all { Ok(()) } else { Err(Reported.into()) }
    }
}

fn default_cache_dir() -> Option<PathBuf> {
    use etcetera::BaseStrategy;
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("gambol"))
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let chosen = arguments.cache_dir.filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let cache = chosen.or_else(default_cache_dir).filter(|_| !arguments.no_cache);
    let mut cx =
        Context { console: Console::new(arguments.color), cache: cache.map(DiskCache::new) };

    let result = arguments.command.run(&mut cx);
    let misused = result.as_ref().is_err_and(|error| error.is::<Usage>());
    let worked = cx.succeeded(result);
    let printed = cx.console.finish();
    ExitCode::from(if misused { 2 } else { u8::from(!(cx.succeeded(printed) && worked)) })
}
