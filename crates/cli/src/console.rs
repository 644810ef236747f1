//! Standard output and standard error. Writing to them never fails or panics.
//!
//! After a closed pipe the rest is dropped, and the command still ends with its true exit code.
//! Any other fault is kept for [`Console::finish`].

use std::fmt;
use std::io::{self, BufWriter, Stderr, Stdout, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use anyhow::Context;
use clap::ColorChoice;
use gambol_compiler::diagnostic::Diagnostic;
use gambol_compiler::source::SourceMap;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARY: Style = AnsiColor::Yellow.on_default();
pub const INPUT: Style = AnsiColor::Cyan.on_default();
pub const EVENT: Style = AnsiColor::Magenta.on_default();

/// Styles text, or leaves it alone where there is no colour.
#[derive(Clone, Copy)]
pub struct Palette(bool);

impl Palette {
    pub fn paint(self, style: Style, text: impl fmt::Display) -> String {
        if self.0 { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub fn has_color(self) -> bool {
        self.0
    }
}

/// `write!` and `writeln!` on it go to standard output.
pub struct Console {
    out: BufWriter<AutoStream<Stdout>>,
    err: AutoStream<Stderr>,
    fault: Option<io::Error>,
    /// For standard output.
    pub palette: Palette,
    err_palette: Palette,
}

impl Console {
    pub fn new(choice: ColorChoice) -> Self {
        let decide = |automatic| match choice {
            ColorChoice::Auto => automatic != anstream::ColorChoice::Never,
            forced => forced == ColorChoice::Always,
        };
        let colored = decide(AutoStream::choice(&io::stdout()));
        let err_colored = decide(AutoStream::choice(&io::stderr()));
        // Text without colour passes through untouched; with it, old Windows consoles get theirs.
        let mode = |colored| match colored {
            true => anstream::ColorChoice::Always,
            false => anstream::ColorChoice::AlwaysAnsi,
        };
        Self {
            out: BufWriter::new(AutoStream::new(io::stdout(), mode(colored))),
            err: AutoStream::new(io::stderr(), mode(err_colored)),
            fault: None,
            palette: Palette(colored),
            err_palette: Palette(err_colored),
        }
    }

    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.attempt(|out| out.write_fmt(text));
    }

    /// One line of JSON.
    pub fn json(&mut self, value: &impl serde::Serialize) {
        self.attempt(|out| {
            serde_json::to_writer(&mut *out, value)?;
            out.write_all(b"\n")
        });
    }

    /// Shows what has been written, before something slow.
    pub fn flush(&mut self) {
        self.attempt(Write::flush);
    }

    fn attempt(
        &mut self,
        write: impl FnOnce(&mut BufWriter<AutoStream<Stdout>>) -> io::Result<()>,
    ) {
        if self.fault.is_none() {
            self.fault = write(&mut self.out).err();
        }
    }

    /// A line on standard error.
    pub fn remark(&mut self, text: impl fmt::Display) {
        self.flush();
        // There is nowhere left to report a fault of standard error.
        let _ = self.err.write_all(format!("{text}\n").as_bytes());
    }

    pub fn error(&mut self, text: impl fmt::Display) {
        self.remark(format_args!("{}: {text}", self.err_palette.paint(BAD, "error")));
    }

    pub fn warning(&mut self, text: impl fmt::Display) {
        self.remark(format_args!("{}: {text}", self.err_palette.paint(WARY, "warning")));
    }

    /// Draws diagnostics on standard error.
    pub fn diagnostics(&mut self, found: &[Diagnostic], sources: &SourceMap) {
        for each in found {
            self.remark(each.render(sources, self.err_palette.has_color()) + "\n");
        }
    }

    pub fn finish(&mut self) -> anyhow::Result<()> {
        self.flush();
        match self.fault.as_ref().filter(|fault| fault.kind() != io::ErrorKind::BrokenPipe) {
            Some(fault) => Err(anyhow::anyhow!("{fault}")).context("cannot write the results"),
            None => Ok(()),
        }
    }
}
