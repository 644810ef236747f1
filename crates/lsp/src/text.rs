//! Converts between byte offsets and the protocol's lines and columns.

use std::ops::Range;

use lsp_types::Position;

/// What a column counts.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    fn width(self, c: char) -> u32 {
        match self {
            Self::Utf8 => c.len_utf8() as u32,
            Self::Utf16 => c.len_utf16() as u32,
            Self::Utf32 => 1,
        }
    }
}

/// A file's text, with its lines.
#[derive(Clone)]
pub struct Text {
    text: String,
    line_starts: Vec<usize>,
    encoding: Encoding,
}

impl Text {
    pub fn new(text: String, encoding: Encoding) -> Self {
        let ends =
            text.match_indices(['\n', '\r']).filter(|(at, _)| !text[*at..].starts_with("\r\n"));
        let line_starts = std::iter::once(0).chain(ends.map(|(at, _)| at + 1)).collect();
        Self { text, line_starts, encoding }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// A position past the end of a line means that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.line_starts.get(position.line as usize) else {
            return self.text.len();
        };
        let mut column = 0;
        let length = self.text[start..].find(|c| {
            column += self.encoding.width(c);
            column > position.character || matches!(c, '\n' | '\r')
        });
        length.map_or(self.text.len(), |length| start + length)
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        let before = self.text[self.line_starts[line]..offset].chars();
        Position::new(line as u32, before.map(|c| self.encoding.width(c)).sum())
    }

    pub fn range(&self, bytes: Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    pub fn bytes(&self, range: lsp_types::Range) -> Range<usize> {
        let start = self.offset(range.start);
        start..self.offset(range.end).max(start)
    }

    /// This text after some replacements, which are in order and do not overlap.
    pub fn edited<'a>(&self, edits: impl IntoIterator<Item = (Range<usize>, &'a str)>) -> Self {
        let (mut text, mut done) = (String::new(), 0);
        for (bytes, new) in edits {
            text.extend([&self.text[done..bytes.start.max(done)], new]);
            done = bytes.end.max(done);
        }
        Self::new(text + &self.text[done..], self.encoding)
    }
}
