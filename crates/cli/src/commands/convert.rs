//! `gambol convert`

use std::path::PathBuf;

use anyhow::Result;
use gambol_compiler::diagnostic::Diagnostics;
use gambol_compiler::source::{DiskFiles, Loader};
use gambol_compiler::syntax::{self, Syntax};

use crate::context::{Context, Reported, Usage};
use crate::files;
use crate::load::{self, Text};
use crate::output::Content;

/// Rewrite a source file in the other syntax, keeping its comments
#[derive(clap::Args)]
pub struct Args {
    /// A source file
    file: PathBuf,
    /// The file to write; .scm or .ron chooses the syntax
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn run(cx: &mut Context, args: &Args) -> Result<()> {
    let output = &args.output;
    if Syntax::from_path(output).is_none() {
        return Err(Usage(format!("{} must end in .scm or .ron", output.display())).into());
    } else if files::is_same(&args.file, output) {
        return Err(Usage(format!("{} cannot be converted onto itself", output.display())).into());
    }
    let (Text { file, sources, .. }, mut found) = (Text::read(&args.file)?, Diagnostics::new());
    let converted = syntax::convert(file, output, &Loader::new(&DiskFiles), &sources, &mut found);
    let converted = converted.filter(|_| !found.has_errors());
    cx.console.diagnostics(&found.finish(&sources), &sources);
    let converted = converted.ok_or(Reported)?;
    cx.outputs.protect(load::included(&args.file));
    cx.outputs.write(output, Content::Source, converted.as_bytes())
}
