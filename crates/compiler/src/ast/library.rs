//! What lets one graph serve a whole game: clip sets, bodies and banks.

use super::{FilePath, Name, Number};

/// `(define-clip-set param (member ("clip" "replacement") ...) ...)`
#[derive(Clone, Debug, PartialEq)]
pub struct ClipSet {
    /// The parameter.
    pub param: Name,
    /// Each member, with its pairs of a clip and what stands in for it.
    pub members: Vec<(Name, Vec<(Name, Name)>)>,
}

/// `(define-body "name" "file" ...)`
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Its name.
    pub name: Name,
    /// The file.
    pub file: FilePath,
    /// `:scale`, above 0.
    pub scale: Option<Number>,
    /// `:joints`: pairs of a joint of the rig and the body's that follows it.
    pub joints: Vec<(Name, Name)>,
    /// `:override`
    pub overrides: bool,
}

/// `(define-bank "name" "pattern" ...)`
#[derive(Clone, Debug, PartialEq)]
pub struct Bank {
    /// Its name.
    pub name: Name,
    /// The patterns of its clips.
    pub patterns: Vec<Name>,
    /// `:shared`
    pub shared: bool,
    /// `:override`
    pub overrides: bool,
}
