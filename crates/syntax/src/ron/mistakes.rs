//! Puts what is wrong with RON text in the designer's terms.

use gambol_grammars::TokenKind;
use unicode_ident::is_xid_continue;

use super::value::range_ends;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::source::Span;
use crate::{Node, Tree};

/// What is wrong with a value that may be RON, but has no place in a graph.
pub(super) fn refusal(node: Node<'_>) -> Option<Diagnostic> {
    let (tree, text) = (node.tree(), node.text());
    let first = tree.character_at(node.range().start);
    let is_quoted = |at: usize| tree.text()[at..].starts_with(['\'', '"', '#']);
    let no_value = || Diagnostic::error("E_SYNTAX", "expected a value", first);
    match node.kind() {
        TokenKind::UnclosedString => {
            Some(Diagnostic::error("E_UNBALANCED", "this string is never closed", first))
        }
        TokenKind::UnclosedComment => {
            Some(Diagnostic::error("E_UNBALANCED", "this comment is never closed", first))
        }
        TokenKind::Stray if !is_quoted(node.range().start) => None,
        TokenKind::Symbol if !(matches!(text, "b" | "br") && is_quoted(node.range().end)) => None,
        TokenKind::Stray | TokenKind::Symbol => {
            Some(no_value().with_help("a string has plain double quotes"))
        }
        TokenKind::Number => match range_ends(node) {
            None => bad_number(text, node.span()),
            Some(ends) => {
                let is_bad = |end| bad_number(&tree.text()[end], first).is_some();
                ends.into_iter().flatten().any(is_bad).then(|| bad_range(node.span()))
            }
        },
        _ => None,
    }
}

fn bad_number(text: &str, span: Span) -> Option<Diagnostic> {
    let suffix =
        text.trim_start_matches(|c| matches!(c, '0'..='9' | 'e' | 'E' | '.' | '+' | '-' | '_'));
    let help = match (&text[..text.len() - suffix.len()], suffix) {
        ("-", "") => "an open end is `Open`".to_owned(),
        (_, "") => {
            let is_too_large = ron::from_str(text).is_ok_and(|it: f64| !(it as f32).is_finite());
            return is_too_large.then(|| limits::number_too_large(span));
        }
        (number, "f") => format!("write `Frames({number})`"),
        (number, "%") => format!("write `Percent({number})`"),
        _ => "numbers are decimal and have no suffix".to_owned(),
    };
    Some(Diagnostic::error("E_NUMBER", "this is not a number", span).with_help(help))
}

fn bad_range(span: Span) -> Diagnostic {
    Diagnostic::error("E_SYNTAX", "`..` joins only plain numbers, with no space", span)
        .with_help("write `Range(start, end)`")
}

/// Says what is wrong at `at`, in the designer's terms where the cause is a usual one.
pub(super) fn explain(tree: &Tree, error: &ron::Error, at: usize) -> Diagnostic {
    let (before, after) = tree.text().split_at(at);
    let span = tree.character_at(at);
    let mistake =
        |code, message: &str, help: &str| Diagnostic::error(code, message, span).with_help(help);
    let ends_in_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
    match after.chars().next() {
        Some('“' | '”' | '„' | '‘' | '’' | '＂' | '«' | '「') => {
            mistake("E_CHARACTER", "this string has curly quotes", "write it with straight ones")
        }
        Some(c @ '！'..='～') => {
            let plain = char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c);
            mistake(
                "E_CHARACTER",
                &format!("`{c}` is a full-width character"),
                &format!("write `{plain}`"),
            )
        }
        Some('\u{a0}' | '\u{3000}') => {
            mistake("E_CHARACTER", "this is not a plain space", "replace it with one")
        }
        Some('0'..='9') if before.strip_suffix(',').is_some_and(ends_in_digit) => {
            mistake("E_NUMBER", "this number has a decimal comma", "write it with a point")
        }
        Some(')' | ']' | '}') if !before.trim_end().ends_with(':') => mistake(
            "E_UNBALANCED",
            "this bracket does not match an open one",
            "a bracket before it is missing, or is one too many",
        ),
        Some('.') if after.starts_with("..") => bad_range(span),
        _ if matches!(error, ron::Error::ExceededRecursionLimit) => limits::too_deep(span),
        Some(':') => mistake(
            "E_SYNTAX",
            "a field's name cannot stand here",
            "name all the fields of a form, or none",
        ),
        next if matches!(error, ron::Error::SuggestRawIdentifier(_))
            || (next == Some('-') && before.ends_with(is_xid_continue)) =>
        {
            mistake(
                "E_SYNTAX",
                "a RON identifier cannot hold `-`",
                "write `fade_time` for a field, and `EaseIn` for a symbol",
            )
        }
        _ => {
            let cause = error.to_string();
            let (first, rest) = cause.split_at(cause.ceil_char_boundary(1));
            Diagnostic::error(
                "E_SYNTAX",
                format!("this is not RON: {}{rest}", first.to_lowercase()),
                span,
            )
        }
    }
}
