//! What every subcommand is given, and how it says that it has failed.

use gambol_compiler::DiskCache;

use crate::console::Console;
use crate::output::Outputs;

pub struct Context {
    pub console: Console,
    pub cache: Option<DiskCache>,
    pub outputs: Outputs,
}

/// Ends a subcommand with exit code 1, after it has said why.
#[derive(Debug, thiserror::Error)]
#[error("see above")]
pub struct Reported;

/// Ends a subcommand with exit code 2: its arguments make no sense together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

impl Context {
    /// Prints an error that has not been reported, so that work can go on with the next file.
    pub fn succeeded(&mut self, result: anyhow::Result<()>) -> bool {
        match &result {
            Err(error) if !error.is::<Reported>() => self.console.error(format_args!("{error:#}")),
            _ => {}
        }
        result.is_ok()
    }

    /// Does `work` for every item, even after one has failed.
    pub fn for_each<T>(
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

/// Refuses the first of `options` that was given, as none of them applies to `subject`.
pub fn refuse_options(subject: &str, options: &[(&str, bool)]) -> Result<(), Usage> {
    match options.iter().find(|(_, given)| *given) {
        Some((option, _)) => Err(Usage(format!("{option} does not apply to {subject}"))),
        None => Ok(()),
    }
}
