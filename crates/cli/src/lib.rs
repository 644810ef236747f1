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
mod context;
mod files;
mod godot;
mod load;
mod output;
mod progress;
mod table;
mod timeline;
mod values;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser};
use gambol_compiler::DiskCache;

use console::Console;
use context::{Context, Usage};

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
A GRAPH is a source file (.scm or .ron), a pack, or a recording that carries its pack.
The exit code is 0 if all is well, 1 if the input is at fault or a check failed, and 2 for wrong usage.";

fn default_cache_dir() -> Option<PathBuf> {
    use etcetera::BaseStrategy;
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("gambol"))
}

/// Help that was asked for is a result like any other, and so is a failure to write it.
fn help_or_misuse(said: &clap::Error) -> ExitCode {
    match said.print() {
        _ if said.use_stderr() => ExitCode::from(2),
        Err(fault) if fault.kind() != std::io::ErrorKind::BrokenPipe => {
            Console::new(ColorChoice::Auto)
                .error(format_args!("cannot write the results: {fault}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The process's arguments. An option that is written beats one from the environment.
fn parse() -> Result<Arguments, clap::Error> {
    let mut command = Arguments::command();
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    let mut arguments = Arguments::from_arg_matches(&matches)?;
    let is_written = |option| matches.value_source(option) == Some(ValueSource::CommandLine);
    if is_written("cache_dir") && is_written("no_cache") {
        let message = "--cache-dir does not apply with --no-cache";
        return Err(command.error(clap::error::ErrorKind::ArgumentConflict, message));
    }
    arguments.no_cache &= !is_written("cache_dir");
    Ok(arguments)
}

/// Runs the command with the process's arguments.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let arguments = match parse() {
        Ok(arguments) => arguments,
        Err(said) => return help_or_misuse(&said),
    };
    let chosen = arguments.cache_dir.filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let cache = chosen.or_else(default_cache_dir).filter(|_| !arguments.no_cache);
    let mut cx = Context {
        console: Console::new(arguments.color),
        cache: cache.map(DiskCache::new),
        outputs: output::Outputs::default(),
    };

    let result = arguments.command.run(&mut cx);
    let misused = result.as_ref().is_err_and(|error| error.is::<Usage>());
    let worked = cx.succeeded(result);
    let printed = cx.console.finish();
    ExitCode::from(if misused { 2 } else { u8::from(!(cx.succeeded(printed) && worked)) })
}
