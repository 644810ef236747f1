//! Has the `ron` crate say whether a file is RON. The tree gives the names and places, which `ron`
//! does not tell.

use std::ops::Range;

use gambol_grammars::TokenKind;
use ron::{Deserializer, Error};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::mistakes::{explain, refusal};
use crate::diagnostic::Diagnostic;
use crate::limits::{self, MAX_BRACKETS, MAX_MISTAKES};
use crate::{Node, Tree};

/// A file's first mistake of syntax.
pub(crate) fn check(tree: &Tree) -> Result<(), Diagnostic> {
    if let Some(refusal) = &tree.refusal {
        return Err(refusal.clone());
    }
    let whole = 0..tree.text().len();
    let mut reader = Reader::new(tree, whole.clone())?;
    if reader.rest().is_empty() {
        return Ok(());
    } else if !reader.rest().starts_with('[') {
        let span = tree.character_at(reader.at());
        let mistake = Diagnostic::error("E_SYNTAX", "a RON graph is a list of definitions", span);
        return Err(mistake.with_help("write `[Rig(..), State(..), ..]`"));
    }
    let outcome = IgnoredAny::deserialize(&mut reader.ron).and_then(|_| reader.ron.end());
    reader.judge(outcome)
}

/// Checks a file that has a mistake one definition at a time. It gives those that are sound, and
/// the first mistake of each other.
pub(super) fn recover(tree: &Tree) -> (Vec<Node<'_>>, Vec<Diagnostic>) {
    let starts = definition_starts(tree);
    let ends = starts.iter().copied().skip(1).chain([tree.text().len()]);
    let (mut sound, mut mistakes) = (Vec::new(), Vec::new());
    for (&start, end) in starts.iter().zip(ends) {
        let Err(mistake) = check_stretch(tree, start..end, &mut sound) else { continue };
        let span = mistake.span().unwrap_or_default();
        mistakes.push(mistake);
        if mistakes.len() == MAX_MISTAKES {
            mistakes.push(limits::too_many_mistakes(span));
            break;
        }
    }
    (sound, mistakes)
}

/// Where the brackets do not balance, only lines that are indented like the first count.
fn definition_starts(tree: &Tree) -> Vec<usize> {
    let starts = tree.definitions().filter(|it| it.head().is_some()).map(|it| it.range().start);
    let indent = |start| tree.indent(start).map(str::len);
    let usual = starts.clone().find_map(indent);
    let counts = |&(nth, start): &(usize, usize)| {
        tree.is_balanced || nth == 0 || (usual.is_some() && indent(start) == usual)
    };
    starts.enumerate().filter(counts).map(|(_, start)| start).collect()
}

/// Checks the values in one stretch of a file's list.
fn check_stretch<'t>(
    tree: &'t Tree,
    mut stretch: Range<usize>,
    sound: &mut Vec<Node<'t>>,
) -> Result<(), Diagnostic> {
    loop {
        let mut reader = Reader::new(tree, stretch.clone())?;
        if reader.rest().is_empty() || reader.rest().starts_with(']') {
            return Ok(());
        }
        let node = tree.starting_in(reader.at()..stretch.end).next();
        let outcome = IgnoredAny::deserialize(&mut reader.ron).map(drop);
        reader.judge(outcome)?;
        let is_last = reader.ron.end().is_ok();
        if let Some(node) = node.filter(|_| is_last && stretch.end < tree.text().len()) {
            let mistake = Diagnostic::error(
                "E_SYNTAX",
                "a comma is missing after this",
                node.last_character(),
            );
            return Err(mistake.with_help("commas part the definitions of a file"));
        } else if !is_last && !reader.rest().starts_with([',', ']']) {
            return Err(explain(tree, &Error::ExpectedComma, reader.at()));
        }
        sound.extend(node);
        stretch.start = reader.at() + usize::from(reader.rest().starts_with(','));
    }
}

/// `ron`, at work on a stretch of a file.
struct Reader<'t> {
    tree: &'t Tree,
    stretch: Range<usize>,
    ron: Deserializer<'t>,
}

impl<'t> Reader<'t> {
    fn new(tree: &'t Tree, stretch: Range<usize>) -> Result<Self, Diagnostic> {
        // It counts twice for a bracket. The tree refuses such depth first, unless a quote is astray.
        let options = ron::Options::default().with_recursion_limit(5 * MAX_BRACKETS);
        match Deserializer::from_str_with_options(&tree.text()[stretch.clone()], &options) {
            Ok(ron) => Ok(Self { tree, stretch, ron }),
            Err(error) => Err(explain(tree, &error.code, tree.past_trivia(stretch.start))),
        }
    }

    fn at(&self) -> usize {
        self.stretch.end - self.ron.remainder().len()
    }

    fn rest(&self) -> &'t str {
        &self.tree.text()[self.at()..self.stretch.end]
    }

    /// The first mistake in what has been read: `ron`'s, or a value before it that no graph takes.
    fn judge(&self, outcome: Result<(), Error>) -> Result<(), Diagnostic> {
        let end = self.at() + usize::from(outcome.as_ref().is_err_and(is_about_a_value));
        let mut read = self.tree.starting_in(self.stretch.start..end.min(self.stretch.end));
        match (read.find_map(refusal), outcome) {
            (Some(mistake), _) => Err(mistake),
            (None, Ok(())) => Ok(()),
            (None, Err(error)) => Err(match self.left_open() {
                Some(list) => {
                    Diagnostic::error("E_UNBALANCED", "this bracket is never closed", list.opener())
                }
                None => explain(self.tree, &error, self.at()),
            }),
        }
    }

    /// The innermost list that is open, if the stretch has nothing more to read.
    fn left_open(&self) -> Option<Node<'t>> {
        let mut rest = self.tree.past_trivia(self.at());
        while self.tree.text()[rest..].starts_with([',', ':']) {
            rest = self.tree.past_trivia(rest + 1);
        }
        let nodes = self.tree.starting_in(self.stretch.clone());
        let open = nodes.filter(|it| it.kind() == TokenKind::Open && !it.is_closed());
        open.last().filter(|_| rest >= self.stretch.end)
    }
}

/// Whether `ron` stopped where a value may stand.
fn is_about_a_value(error: &Error) -> bool {
    !matches!(
        error,
        Error::ExpectedComma
            | Error::ExpectedArrayEnd
            | Error::ExpectedMapEnd
            | Error::ExpectedMapColon
            | Error::ExpectedOptionEnd
            | Error::ExpectedStructLikeEnd
            | Error::ExpectedIdentifier
            | Error::SuggestRawIdentifier(_)
            | Error::TrailingCharacters
    )
}
