//! Reads a file that has a mistake one definition at a time, to find the others too.

use gambol_grammars::{TokenKind, ron_tokens};

use super::Value;
use super::parse::parse_definitions;
use crate::diagnostic::Diagnostic;
use crate::limits::{self, MAX_FORMS, MAX_MISTAKES};
use crate::source::FileId;

/// Hands each sound definition to `take`, and gives the first mistake of each other.
pub(super) fn recover<'a>(
    text: &'a str,
    file: FileId,
    take: &mut dyn FnMut(Value<'a>),
) -> Vec<Diagnostic> {
    let starts = definition_starts(text);
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    let (mut mistakes, mut values) = (Vec::new(), 1);
    for (&start, end) in starts.iter().zip(ends) {
        let Err(mistake) = parse_definitions(text, start..end, file, &mut values, take) else {
            continue;
        };
        let (is_limit, span) = (mistake.code == "E_LIMIT", mistake.span().unwrap_or_default());
        mistakes.push(mistake);
        if mistakes.len() == MAX_MISTAKES {
            mistakes.push(limits::too_many_mistakes(span));
        }
        if is_limit || mistakes.len() > MAX_MISTAKES {
            break;
        }
    }
    mistakes
}

/// By the brackets if they balance, and else by the lines that are indented like the first.
fn definition_starts(text: &str) -> Vec<usize> {
    let (mut by_brackets, mut by_layout) = (Vec::new(), Vec::new());
    let (mut depth, mut first_indent) = (0_isize, None);
    for token in ron_tokens(text) {
        let at = token.range.start;
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth -= 1,
            TokenKind::Symbol if text[token.range.end..].starts_with('(') => {
                if by_brackets.is_empty() && (depth != 1 || text[..at].trim_end().ends_with("#!["))
                {
                    continue;
                }
                let before = text[..at].trim_end_matches([' ', '\t']);
                let indent = before.ends_with('\n').then_some(at - before.len());
                first_indent = first_indent.or(indent.filter(|_| depth == 1));
                if by_brackets.is_empty() || (indent.is_some() && indent == first_indent) {
                    by_layout.push(at);
                }
                by_brackets.extend((depth == 1).then_some(at));
            }
            _ => {}
        }
        if by_brackets.len().max(by_layout.len()) > MAX_FORMS as usize {
            return Vec::new();
        }
    }
    if depth == 0 { by_brackets } else { by_layout }
}
