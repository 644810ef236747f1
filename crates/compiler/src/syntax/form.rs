//! The generic tree that both syntaxes parse to: lists and atoms, each with its place.

use std::borrow::Cow;
use std::rc::Rc;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::source::Span;

#[derive(Clone, Debug)]
pub(super) struct Form {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    List(Rc<List>),
    Symbol(Rc<str>),
    /// Without its colon.
    Key(Rc<str>),
    /// As written: a path must keep its normal form.
    String(Rc<str>),
    Bool(bool),
    Number(f64),
    Frames(f64),
    /// 40 for `40%`.
    Percent(f64),
    /// A mistake that has been reported.
    Error,
}

/// Lists are shared, so each knows its size: a macro that doubles its argument is caught at once.
#[derive(Debug)]
pub(super) struct List {
    items: Box<[Form]>,
    size: Size,
    depth: usize,
}

/// How much a form holds, itself included.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Size {
    pub lists: u32,
    pub atoms: u32,
}

impl std::ops::Add for Size {
    type Output = Size;

    fn add(self, other: Size) -> Size {
        Size {
            lists: self.lists.saturating_add(other.lists),
            atoms: self.atoms.saturating_add(other.atoms),
        }
    }
}

impl Form {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span }
    }

    pub fn list(items: Vec<Form>, span: Span) -> Self {
        let size = items.iter().fold(Size { lists: 1, atoms: 0 }, |sum, item| sum + item.size());
        let depth = 1 + items.iter().map(Form::depth).max().unwrap_or(0);
        Self::new(Kind::List(Rc::new(List { items: items.into(), size, depth })), span)
    }

    pub fn symbol(name: &str, span: Span) -> Self {
        Self::new(Kind::Symbol(nfc(name).into()), span)
    }

    pub fn key(name: &str, span: Span) -> Self {
        Self::new(Kind::Key(nfc(name).into()), span)
    }

    pub fn error(span: Span) -> Self {
        Self::new(Kind::Error, span)
    }

    pub fn items(&self) -> Option<&[Form]> {
        if let Kind::List(list) = &self.kind { Some(&list.items) } else { None }
    }

    pub fn as_symbol(&self) -> Option<&str> {
        if let Kind::Symbol(name) = &self.kind { Some(name) } else { None }
    }

    pub fn as_key(&self) -> Option<&str> {
        if let Kind::Key(name) = &self.kind { Some(name) } else { None }
    }

    /// The symbol that a list starts with.
    pub fn head(&self) -> Option<&str> {
        self.items()?.first()?.as_symbol()
    }

    pub fn is_error(&self) -> bool {
        matches!(self.kind, Kind::Error)
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Frames(_) | Kind::Percent(_))
    }

    pub fn size(&self) -> Size {
        if let Kind::List(list) = &self.kind { list.size } else { Size { lists: 0, atoms: 1 } }
    }

    pub fn depth(&self) -> usize {
        if let Kind::List(list) = &self.kind { list.depth } else { 0 }
    }
}

/// A parsed file.
#[derive(Debug, Default)]
pub(super) struct Document {
    pub forms: Vec<Form>,
    /// In order.
    pub comments: Vec<Span>,
    /// Whether a reported mistake cost whole forms.
    pub lost_forms: bool,
}

/// Unicode normal form C, in which all names are compared.
pub(super) fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}
