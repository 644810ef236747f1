//! `gambol graph`

mod diagram;
mod dot;
mod mermaid;

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::chart::Chart;
use crate::context::{Context, Usage};
use crate::output::Content;
use crate::values;

/// Draw the states and transitions, as DOT or Mermaid
#[derive(clap::Args)]
pub struct Args {
    /// A source file or a pack
    graph: PathBuf,
    /// The language to write [default: by the extension of -o, or else dot]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// The file to write: .dot, .gv, .mmd or .mermaid [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Draw only this layer
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    layer: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For Graphviz
    Dot,
    /// For Markdown pages and wikis
    Mermaid,
}

pub fn run(cx: &mut Context, args: &Args) -> Result<()> {
    let extension = args.output.as_ref().and_then(|path| path.extension());
    let extension = extension.map(|text| text.to_string_lossy().to_lowercase());
    let format = match (args.format, extension.as_deref()) {
        (Some(format), _) => format,
        (None, None | Some("dot" | "gv")) => Format::Dot,
        (None, Some("mmd" | "mermaid")) => Format::Mermaid,
        (None, Some(other)) => bail!(Usage(format!(
            "this writes .dot or .mmd text, not .{other}\n  \
             help: Graphviz makes pictures of it: `gambol graph GRAPH | dot -Tsvg -o graph.svg`"
        ))),
    };
    let chart = Chart::open(cx, &args.graph)?;
    let diagram = diagram::of(&chart, args.layer.as_deref())?;
    let text = match format {
        Format::Dot => dot::write(&diagram),
        Format::Mermaid => mermaid::write(&diagram),
    };
    let Some(path) = &args.output else {
        write!(cx.console, "{text}");
        return Ok(());
    };
    cx.outputs.write(path, Content::Drawing, text.as_bytes())?;
    writeln!(cx.console, "wrote {}", path.display());
    Ok(())
}
