//! Draws a diagnostic beside its source lines.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Diagnostic, Label, Severity};
use crate::source::{FileId, SourceMap};

/// Longer excerpts are not drawn: a generated file may be one line of megabytes.
const LONGEST_EXCERPT: usize = 4096;
/// The most uses of macros and libraries that are shown for one mistake.
const USES_SHOWN: usize = 3;

/// Labels that are drawn in one block of lines.
struct Excerpt<'a> {
    file: FileId,
    lines: Range<usize>,
    labels: Vec<(AnnotationKind, &'a Label)>,
}

pub(super) fn render(diagnostic: &Diagnostic, sources: &SourceMap, color: bool) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let mut group = Group::with_title(level.primary_title(&diagnostic.message).id(diagnostic.code));
    let uses = diagnostic.span().into_iter().flat_map(|span| sources.trail(span));
    let uses: Vec<_> =
        uses.take(USES_SHOWN).map(|(span, message)| Label { span, message }).collect();

    for excerpt in excerpts(diagnostic.labels.iter().chain(&uses), sources) {
        let file = sources.file(excerpt.file);
        let path = file.path().to_string_lossy();
        let bytes =
            file.line_range(excerpt.lines.start).start..file.line_range(excerpt.lines.end - 1).end;
        let text = &file.text()[bytes.clone()];
        if text.len() > LONGEST_EXCERPT || file.text().is_empty() {
            let at = sources.locate(excerpt.labels[0].1.span);
            group = group.element(Origin::path(path).line(at.line).char_column(at.column));
            continue;
        }
        let annotations = excerpt.labels.iter().map(|&(kind, label)| {
            // Of a form that spans lines, the first says enough.
            let start = text.floor_char_boundary(label.span.start as usize - bytes.start);
            let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |at| start + at);
            let end =
                text.floor_char_boundary((label.span.end as usize).saturating_sub(bytes.start));
            let message = Some(label.message.as_str()).filter(|message| !message.is_empty());
            kind.span(start..end.clamp(start, line_end)).label(message)
        });
        let snippet = Snippet::source(text).line_start(excerpt.lines.start + 1).path(path);
        group = group.element(snippet.annotations(annotations));
    }
    if let Some(help) = &diagnostic.help {
        group = group.element(Level::HELP.message(help));
    }
    let renderer = if color { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group])
}

/// Groups labels that stand near each other. The first label's excerpt comes first.
fn excerpts<'a>(labels: impl Iterator<Item = &'a Label>, sources: &SourceMap) -> Vec<Excerpt<'a>> {
    let mut excerpts: Vec<Excerpt> = Vec::new();
    for label in labels {
        let kind =
            if excerpts.is_empty() { AnnotationKind::Primary } else { AnnotationKind::Context };
        let file = sources.file(label.span.file);
        let line = file.line_of(label.span.start as usize);
        let joined = |lines: &Range<usize>| lines.start.min(line)..lines.end.max(line + 1);
        let near = excerpts.iter_mut().find(|excerpt| {
            let lines = joined(&excerpt.lines);
            let length = file.line_range(lines.end - 1).end - file.line_range(lines.start).start;
            excerpt.file == label.span.file && length <= LONGEST_EXCERPT
        });
        match near {
            Some(excerpt) => {
                excerpt.lines = joined(&excerpt.lines);
                excerpt.labels.push((kind, label));
            }
            None => excerpts.push(Excerpt {
                file: label.span.file,
                lines: line..line + 1,
                labels: vec![(kind, label)],
            }),
        }
    }
    excerpts
}
