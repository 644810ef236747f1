//! Rewrites one file: tidily in its own syntax, or in the other.

use std::path::Path;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::form::{Document, Form, Kind};
use crate::on_deep_stack;
use crate::page::Page;
use crate::scheme::{self, Layout};
use crate::source::{FileId, SourceMap, Span};
use crate::{Syntax, ron};

/// Passes that the formatter makes before it gives up on keeping columns aligned.
const MAX_PASSES: usize = 8;

/// A file laid out tidily, in the syntax that its extension names.
///
/// Only white space changes, and RON's trailing commas. Comments and CRLF line endings stay, and
/// formatting the result changes nothing. Gives `None` if the file does not parse.
pub fn format(file: FileId, sources: &SourceMap, diagnostics: &mut Diagnostics) -> Option<String> {
    let source = sources.file(file);
    let syntax = Syntax::of(source.path());
    on_deep_stack(|| {
        let text = reprint(source.text(), file, syntax, Layout::Columns, diagnostics)?;
        Some(with_line_endings_of(source.text(), settle(text, syntax)))
    })
}

/// A file in the syntax `target`, with `way_back` put before its paths. `None` if it does not parse.
pub fn convert(
    file: FileId,
    target: Syntax,
    way_back: &Path,
    sources: &SourceMap,
    diagnostics: &mut Diagnostics,
) -> Option<String> {
    let source = sources.file(file);
    let (text, syntax) = (source.text(), Syntax::of(source.path()));
    if syntax == target && way_back.as_os_str().is_empty() {
        return format(file, sources, diagnostics);
    }
    on_deep_stack(|| {
        let errors = diagnostics.error_count();
        let document = syntax.parse(text, file, diagnostics);
        for span in document
            .forms
            .iter()
            .filter(|_| target == Syntax::Scheme)
            .filter_map(scheme::unwritable)
        {
            let mistake =
                Diagnostic::error("E_CONVERT", "Scheme has no way to write this symbol", span);
            diagnostics.push(mistake.with_help("rename it"));
        }
        if diagnostics.error_count() > errors {
            return None;
        }
        let forms: Vec<Form> = document.forms.iter().map(|form| rebased(form, way_back)).collect();
        let page = Page::new(text, &document.comments, syntax, target);
        let printed = match target {
            Syntax::Scheme => scheme::print(&forms, Layout::Fresh, page),
            Syntax::Ron => {
                let list = Span::new(file, end_of_heading(&document, &page)..text.len());
                ron::print(ron::from_forms(&forms, text), list, page)
            }
        };
        Some(with_line_endings_of(text, settle(printed, target)))
    })
}

/// Where the comments that head a file end: at the first empty line, if that is before any form.
fn end_of_heading(document: &Document, page: &Page) -> usize {
    let first_form =
        document.forms.first().map_or(page.source.len() as u32, |form| form.span.start);
    let starts = document
        .comments
        .iter()
        .map(|comment| comment.start)
        .take_while(|&start| start < first_form);
    starts.chain([first_form]).find(|&start| page.breaks_before(start) > 1).unwrap_or(0) as usize
}

/// One pass of the formatter.
fn reprint(
    text: &str,
    file: FileId,
    syntax: Syntax,
    layout: Layout,
    diagnostics: &mut Diagnostics,
) -> Option<String> {
    if syntax == Syntax::Scheme {
        let errors = diagnostics.error_count();
        let document = scheme::parse(text, file, diagnostics);
        let page = Page::new(text, &document.comments, syntax, syntax);
        return (diagnostics.error_count() == errors)
            .then(|| scheme::print(&document.forms, layout, page));
    }
    let mut definitions = Vec::new();
    let outline = ron::parse_values(text, file, &mut |value| definitions.push(value));
    let outline = outline.map_err(|mistake| diagnostics.push(mistake)).ok()?;
    Some(ron::print(definitions, outline.list, Page::new(text, &outline.comments, syntax, syntax)))
}

/// Formats until nothing changes: indenting one line anew can undo its alignment with the next.
fn settle(text: String, syntax: Syntax) -> String {
    let mut text = text.replace("\r\n", "\n");
    for pass in 0..2 * MAX_PASSES {
        let layout = if pass < MAX_PASSES { Layout::Columns } else { Layout::Lines };
        match reprint(&text, FileId::default(), syntax, layout, &mut Diagnostics::new()) {
            Some(next) if next != text => text = next,
            _ => break,
        }
    }
    text
}

fn with_line_endings_of(source: &str, text: String) -> String {
    let is_crlf = source.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
    if is_crlf { text.replace('\n', "\r\n") } else { text }
}

/// A definition whose relative path, if it has one, starts with `way_back`.
fn rebased(form: &Form, way_back: &Path) -> Form {
    let names_a_file =
        matches!(form.head(), Some("include" | "define-rig" | "import-clips" | "import-events"));
    let Some([_, Form { kind: Kind::String(written), .. }, ..]) =
        form.items().filter(|_| names_a_file)
    else {
        return form.clone();
    };
    if way_back.as_os_str().is_empty() {
        return form.clone();
    }
    let written = written.replace('\\', "/");
    let (mut folder, mut rest) = (way_back, written.as_str());
    while let (Some(shorter), Some(parent), Some(_)) =
        (rest.strip_prefix("../"), folder.parent(), folder.file_name())
    {
        (folder, rest) = (parent, shorter);
    }
    let mut items = form.items().unwrap_or_default().to_vec();
    items[1].kind = Kind::String(folder.join(rest).to_string_lossy().replace('\\', "/").into());
    Form::list(items, form.span)
}
