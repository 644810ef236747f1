//! The token grammars of Gambol's two syntaxes.
//!
//! [`tokens`] splits any text into tokens. It never fails: mistakes such as curly quotes are kinds
//! of token, which the compiler reports.
//!
//! ```
//! use gambol_grammars::{TokenKind, tokens};
//!
//! let kinds: Vec<_> = tokens("(wait 6f)").map(|token| token.kind).collect();
//! assert_eq!(kinds, [TokenKind::Open, TokenKind::Symbol, TokenKind::Frames, TokenKind::Close]);
//! ```

use std::ops::Range;

use pest::iterators::Pairs;
use pest::{Parser, RuleType};

use scheme::{Rule, Scheme};

// The parsers are generated ahead of time. `pest_derive` would give every game a C compiler to find
// and a dozen crates to build, for a stack guard that grammars without recursion do not need.
#[allow(dead_code)]
mod scheme {
    pub struct Scheme;
    include!("generated/scheme.rs");
}

#[allow(dead_code)]
mod ron {
    pub struct Ron;
    include!("generated/ron.rs");
}

/// What a piece of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// `(`
    Open,
    /// `)`
    Close,
    /// `"walk"`, with its quotes.
    String,
    /// `:loop`
    Key,
    /// `speed`
    Symbol,
    /// `#t`, `#f`, `#true` or `#false`
    Boolean,
    /// `0.25`, `.5` or `1e-3`
    Number,
    /// `6f`
    Frames,
    /// `40%`
    Percent,
    /// From `;` to the end of the line.
    LineComment,
    /// `#| ... |#`
    BlockComment,
    /// `#;`, which comments out the next form.
    FormComment,
    /// RON's `#![enable(..)]`
    Attribute,
    /// A mistake: `#|` with no end, and the rest of the text.
    UnclosedComment,
    /// A mistake: `"` with no end, and the rest of the line.
    UnclosedString,
    /// A mistake: a string in typographic quotes.
    CurlyString,
    /// A mistake: `0,5`.
    DecimalComma,
    /// A mistake: a square, curly or full-width opening bracket.
    WrongOpen,
    /// A mistake: a square, curly or full-width closing bracket.
    WrongClose,
    /// A mistake: from a full-width semicolon to the end of the line.
    WideComment,
    /// A mistake: anything else.
    Stray,
}

/// A piece of text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Its bytes in the text.
    pub range: Range<usize>,
}

/// The tokens of a text, in order. Only white space lies between them.
pub fn tokens(text: &str) -> impl Iterator<Item = Token> {
    in_batches(text, |rest| Scheme::parse(Rule::batch, rest).ok(), kind)
}

/// The tokens of RON text, which need not parse. White space, commas and colons lie between them.
///
/// Brackets of every shape are `Open` and `Close`, a field's name is a `Key`, any other identifier
/// is a `Symbol`, and a range such as `1..2` is one `Number`.
pub fn ron_tokens(text: &str) -> impl Iterator<Item = Token> {
    use ron::Rule;
    let kind = |rule| match rule {
        Rule::open => TokenKind::Open,
        Rule::close => TokenKind::Close,
        Rule::string => TokenKind::String,
        Rule::key => TokenKind::Key,
        Rule::symbol => TokenKind::Symbol,
        Rule::number => TokenKind::Number,
        Rule::line_comment => TokenKind::LineComment,
        Rule::block_comment => TokenKind::BlockComment,
        Rule::attribute => TokenKind::Attribute,
        Rule::unclosed_comment => TokenKind::UnclosedComment,
        Rule::unclosed_string => TokenKind::UnclosedString,
        _ => TokenKind::Stray,
    };
    in_batches(text, |rest| ron::Ron::parse(Rule::batch, rest).ok(), kind)
}

fn in_batches<R: RuleType>(
    text: &str,
    parse: fn(&str) -> Option<Pairs<'_, R>>,
    kind: fn(R) -> TokenKind,
) -> impl Iterator<Item = Token> {
    let mut offset = 0;
    let batches = std::iter::from_fn(move || {
        let start = offset;
        let pairs = parse(&text[start..])?;
        let batch: Vec<Token> = pairs
            .map(|pair| {
                let span = pair.as_span();
                Token {
                    kind: kind(pair.as_rule()),
                    range: start + span.start()..start + span.end(),
                }
            })
            .collect();
        offset = batch.last()?.range.end;
        Some(batch)
    });
    batches.flatten()
}

fn kind(rule: Rule) -> TokenKind {
    match rule {
        Rule::open => TokenKind::Open,
        Rule::close => TokenKind::Close,
        Rule::string => TokenKind::String,
        Rule::key => TokenKind::Key,
        Rule::symbol => TokenKind::Symbol,
        Rule::boolean => TokenKind::Boolean,
        Rule::number => TokenKind::Number,
        Rule::frames => TokenKind::Frames,
        Rule::percent => TokenKind::Percent,
        Rule::line_comment => TokenKind::LineComment,
        Rule::block_comment => TokenKind::BlockComment,
        Rule::form_comment => TokenKind::FormComment,
        Rule::unclosed_comment => TokenKind::UnclosedComment,
        Rule::unclosed_string => TokenKind::UnclosedString,
        Rule::curly_string => TokenKind::CurlyString,
        Rule::decimal_comma => TokenKind::DecimalComma,
        Rule::wrong_open => TokenKind::WrongOpen,
        Rule::wrong_close => TokenKind::WrongClose,
        Rule::wide_comment => TokenKind::WideComment,
        _ => TokenKind::Stray,
    }
}
