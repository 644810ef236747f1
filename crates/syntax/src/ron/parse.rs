//! Reads RON text through serde, with a place for every value.
//!
//! `ron` checks the syntax and decodes the values, but tells a visitor neither where a value stands
//! nor what a struct is called. So a cursor keeps step with it, and picks up names, places and
//! comments. Asking for a `RawValue` at each level would give the places too, but reads the text
//! once for each level of nesting.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use unicode_ident::{is_xid_continue, is_xid_start};

use super::{Bracket, Entry, Shape, Value};
use crate::diagnostic::Diagnostic;
use crate::form::Kind;
use crate::limits::{self, MAX_ATOMS, MAX_BRACKETS, MAX_FORMS};
use crate::source::{FileId, Span};

/// What a file holds besides its definitions.
pub(crate) struct Outline {
    /// The list of definitions.
    pub list: Span,
    /// In order. `#![enable(..)]` counts as one.
    pub comments: Vec<Span>,
}

/// Hands each definition of a file to `take`. The first mistake ends it.
pub(crate) fn parse_values<'a>(
    text: &'a str,
    file: FileId,
    take: &mut dyn FnMut(Value<'a>),
) -> Result<Outline, Diagnostic> {
    let mut cursor = Cursor::new(text, file, take);
    cursor.skip_between();
    let start = cursor.at;
    let mut reader = cursor.reader(text)?;
    if !reader.remainder().is_empty() {
        if !cursor.rest().starts_with('[') {
            let mistake = Diagnostic::error(
                "E_SYNTAX",
                "a RON graph is a list of definitions",
                cursor.character_at(start),
            );
            return Err(mistake.with_help("write `[Rig(..), State(..), ..]`"));
        }
        if let Err(error) = (&mut cursor).deserialize(&mut reader).and_then(|_| reader.end()) {
            return Err(cursor.blame(&error, &reader));
        }
    }
    let list = Span::new(file, start..cursor.at);
    cursor.skip_between();
    match cursor.comments.get(MAX_ATOMS as usize) {
        Some(&comment) => Err(limits::too_large(comment)),
        None => Ok(Outline { list, comments: cursor.comments }),
    }
}

/// Hands `take` the definitions in one stretch of a file's list. `values` counts all that are read.
pub(super) fn parse_definitions<'a>(
    text: &'a str,
    stretch: std::ops::Range<usize>,
    file: FileId,
    values: &mut u32,
    take: &mut dyn FnMut(Value<'a>),
) -> Result<(), Diagnostic> {
    let mut cursor = Cursor::new(&text[..stretch.end], file, take);
    (cursor.at, cursor.depth) = (stretch.start, 1);
    while !cursor.rest().is_empty() && !cursor.rest().starts_with(']') {
        let mut reader = cursor.reader(cursor.rest())?;
        cursor.values = *values;
        let value = (&mut cursor).deserialize(&mut reader);
        *values = cursor.values;
        let value = value.map_err(|error| cursor.blame(&error, &reader))?;
        let end = cursor.character_at(cursor.text.floor_char_boundary(cursor.at - 1));
        cursor.skip_space();
        if cursor.rest().is_empty() && stretch.end < text.len() {
            let mistake = Diagnostic::error("E_SYNTAX", "a comma is missing after this", end);
            return Err(mistake.with_help("commas part the definitions of a file"));
        } else if !cursor.rest().is_empty() && !cursor.rest().starts_with([',', ']']) {
            return Err(cursor.explain(&ron::Error::ExpectedComma, cursor.at));
        }
        (cursor.take)(value);
        cursor.skip_between();
    }
    Ok(())
}

struct Cursor<'a, 't> {
    text: &'a str,
    file: FileId,
    at: usize,
    depth: usize,
    values: u32,
    comments: Vec<Span>,
    /// A mistake that the cursor found before `ron` did.
    refusal: Option<Diagnostic>,
    take: &'t mut dyn FnMut(Value<'a>),
}

impl<'a, 't> Cursor<'a, 't> {
    fn new(text: &'a str, file: FileId, take: &'t mut dyn FnMut(Value<'a>)) -> Self {
        Self { text, file, at: 0, depth: 0, values: 0, comments: Vec::new(), refusal: None, take }
    }

    fn reader(&self, text: &'a str) -> Result<ron::Deserializer<'a>, Diagnostic> {
        let options = ron::Options::default().without_recursion_limit();
        ron::Deserializer::from_str_with_options(text, &options)
            .map_err(|error| self.explain(&error.code, self.at))
    }

    /// The mistake at which a reader of the text's end has stopped.
    fn blame(&mut self, error: &ron::Error, reader: &ron::Deserializer<'_>) -> Diagnostic {
        let at = self.text.len() - reader.remainder().len();
        self.refusal.take().unwrap_or_else(|| self.explain(error, at))
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Moves over the next `length` bytes.
    fn advance(&mut self, length: usize) -> Span {
        let start = self.at;
        self.at = self.text.ceil_char_boundary(start + length);
        Span::new(self.file, start..self.at)
    }

    fn character_at(&self, at: usize) -> Span {
        Span::new(self.file, at..self.text.ceil_char_boundary(at + 1))
    }

    /// Moves over white space, comments and separators.
    fn skip_between(&mut self) {
        self.skip_space();
        while self.rest().starts_with([',', ':']) {
            self.at += 1;
            self.skip_space();
        }
    }

    /// Moves over what RON takes for white space, and comments.
    fn skip_space(&mut self) {
        loop {
            let is_space = |c| {
                matches!(
                    c,
                    ' ' | '\t'
                        ..='\r' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}'
                )
            };
            let rest = self.rest().trim_start_matches(is_space);
            self.at = self.text.len() - rest.len();
            let length = match rest.as_bytes() {
                [b'/', b'/', ..] => rest.lines().next().map_or(0, str::len),
                [b'/', b'*', ..] => block_comment_length(rest),
                [b'#', ..] if self.values == 0 => rest.find(']').map_or(rest.len(), |end| end + 1),
                _ => return,
            };
            let comment = self.advance(length);
            if self.comments.len() <= MAX_ATOMS as usize {
                self.comments.push(comment);
            }
        }
    }

    fn refuse<E: de::Error>(&mut self, why: Diagnostic) -> E {
        self.refusal = Some(why);
        E::custom("refused")
    }

    fn leaf(&mut self, length: usize, shape: Shape<'a>) -> Value<'a> {
        let span = self.advance(length);
        Value { text: self.text[span.range()].into(), shape, span }
    }

    fn number<D: Deserializer<'a>>(&mut self, reader: D) -> Result<Value<'a>, D::Error> {
        let rest = self.rest();
        let end = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let digits = end(|c| matches!(c, '0'..='9' | 'e' | 'E' | '.' | '+' | '-' | '_'));
        let whole = end(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '+' | '-' | '_' | '%'));
        let span = Span::new(self.file, self.at..self.at + whole);
        let help = match (&rest[..digits], &rest[digits..whole]) {
            ("-", "") => "an open end is `Open`".to_owned(),
            (_, "") => {
                let value = f64::deserialize(reader)?;
                if !(value as f32).is_finite() {
                    return Err(self.refuse(limits::number_too_large(span)));
                }
                return Ok(self.leaf(whole, Shape::Atom(Kind::Number(value))));
            }
            (number, "f") => format!("write `Frames({number})`"),
            (number, "%") => format!("write `Percent({number})`"),
            _ => "numbers are decimal and have no suffix".to_owned(),
        };
        Err(self
            .refuse(Diagnostic::error("E_NUMBER", "this is not a number", span).with_help(help)))
    }

    fn group<D: Deserializer<'a>>(&mut self, name: Span, reader: D) -> Result<Value<'a>, D::Error> {
        let bracket = match self.rest().as_bytes()[0] {
            b'[' => Bracket::Square,
            b'{' => Bracket::Curly,
            _ => Bracket::Round,
        };
        let open = self.advance(1);
        // RON puts a form's further arguments in a list of their own.
        if self.depth >= 2 * MAX_BRACKETS {
            return Err(self.refuse(limits::too_deep(open)));
        }
        self.depth += 1;
        let entries = reader.deserialize_any(Entries(self));
        self.depth -= 1;
        if entries.is_err() && self.refusal.is_none() {
            self.skip_between();
            if self.rest().is_empty() {
                self.refusal =
                    Some(Diagnostic::error("E_UNBALANCED", "this bracket is never closed", open));
            }
        }
        let entries = entries?;
        self.skip_between();
        let span = name.to(self.advance(1));
        Ok(Value {
            text: self.text[name.range()].into(),
            shape: Shape::Group(bracket, entries),
            span,
        })
    }

    /// Says what is wrong at `at`, in the designer's terms where the cause is a usual one.
    fn explain(&self, error: &ron::Error, at: usize) -> Diagnostic {
        let (before, after) = self.text.split_at(at);
        let span = self.character_at(at);
        let mistake = |code, message: &str, help: &str| {
            Diagnostic::error(code, message, span).with_help(help)
        };
        let ends_in_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
        match after.chars().next() {
            Some('“' | '”' | '„' | '‘' | '’' | '＂' | '«' | '「') => mistake(
                "E_CHARACTER",
                "this string has curly quotes",
                "write it with straight ones",
            ),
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
}

impl<'a> DeserializeSeed<'a> for &mut Cursor<'a, '_> {
    type Value = Value<'a>;

    fn deserialize<D: Deserializer<'a>>(self, reader: D) -> Result<Value<'a>, D::Error> {
        self.skip_between();
        self.values += 1;
        if self.values > MAX_ATOMS + MAX_FORMS {
            return Err(self.refuse(limits::too_large(self.character_at(self.at))));
        }
        let rest = self.rest();
        if let Some(length) = string_length(rest) {
            let Some(length) = length else {
                let mistake = Diagnostic::error(
                    "E_UNBALANCED",
                    "this string is never closed",
                    self.character_at(self.at),
                );
                return Err(self.refuse(mistake));
            };
            let value = String::deserialize(reader)?.replace("\r\n", "\n");
            return Ok(self.leaf(length, Shape::Atom(Kind::String(value.into()))));
        }
        if rest.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '.')) {
            return self.number(reader);
        }
        let name = self.advance(identifier_length(rest));
        let text = &self.text[name.range()];
        if self.rest().starts_with(['\'', '"', '#']) && matches!(text, "" | "b" | "br") {
            let mistake = Diagnostic::error(
                "E_SYNTAX",
                "expected a value",
                self.character_at(name.start as usize),
            );
            return Err(self.refuse(mistake.with_help("a string has plain double quotes")));
        }
        let (at, comments) = (self.at, self.comments.len());
        self.skip_space();
        if self.rest().starts_with('(') || (text.is_empty() && self.rest().starts_with(['[', '{']))
        {
            return self.group(name, reader);
        }
        self.at = at;
        self.comments.truncate(comments);
        IgnoredAny::deserialize(reader)?;
        let shape = text.parse().map_or(Shape::Identifier, |value| Shape::Atom(Kind::Bool(value)));
        Ok(Value { text: text.into(), shape, span: name })
    }
}

/// Visits the inside of a group.
struct Entries<'c, 'a, 't>(&'c mut Cursor<'a, 't>);

impl<'a> Visitor<'a> for Entries<'_, 'a, '_> {
    type Value = Vec<Entry<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a form or a list")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_some<D: Deserializer<'a>>(self, reader: D) -> Result<Self::Value, D::Error> {
        Ok(vec![Entry { key: None, value: self.0.deserialize(reader)? }])
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(value) = items.next_element_seed(&mut *self.0)? {
            if self.0.depth == 1 {
                (self.0.take)(value)
            } else {
                entries.push(Entry { key: None, value })
            }
        }
        Ok(entries)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let cursor = self.0;
        let is_map = cursor.text[..cursor.at].ends_with('{');
        let mut entries = Vec::new();
        loop {
            let key = if is_map {
                fields.next_key_seed(&mut *cursor)?
            } else {
                fields.next_key::<IgnoredAny>()?.map(|_| {
                    cursor.skip_between();
                    cursor.leaf(identifier_length(cursor.rest()), Shape::Identifier)
                })
            };
            let Some(key) = key else { return Ok(entries) };
            entries.push(Entry {
                key: Some(Box::new(key)),
                value: fields.next_value_seed(&mut *cursor)?,
            });
        }
    }
}

fn identifier_length(text: &str) -> usize {
    let rest = match text.strip_prefix("r#") {
        Some(raw) => raw.trim_start_matches(|c| is_xid_continue(c) || matches!(c, '.' | '+' | '-')),
        None if text.starts_with(|c| is_xid_start(c) || c == '_') => {
            text.trim_start_matches(is_xid_continue)
        }
        None => text,
    };
    text.len() - rest.len()
}

/// `None` if the text does not start with a string, and `Some(None)` if that has no end.
fn string_length(text: &str) -> Option<Option<usize>> {
    if let Some(raw) = text.strip_prefix('r') {
        let inside = raw.trim_start_matches('#').strip_prefix('"')?;
        let start = text.len() - inside.len();
        let end = format!("\"{}", &text[1..start - 1]);
        return Some(inside.find(&end).map(|at| start + at + end.len()));
    }
    let mut escaped = false;
    let end = text.strip_prefix('"')?.bytes().position(|byte| {
        let ends = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    });
    Some(end.map(|at| at + 2))
}

fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        match pair {
            b"*/" if depth == 1 => return at + 2,
            b"*/" => (depth, at) = (depth - 1, at + 2),
            b"/*" => (depth, at) = (depth + 1, at + 2),
            _ => at += 1,
        }
    }
    text.len()
}
