//! Looks up what a script names, and says in Godot's output what is wrong.

use gambol_runtime::{Handle, Program};
use godot::prelude::*;
use unicode_normalization::UnicodeNormalization;

/// The error is a message for the user.
pub type Result<T> = std::result::Result<T, String>;

/// Prints an error, and gives the script the type's default.
pub fn reported<T: Default>(subject: &impl std::fmt::Display, result: Result<T>) -> T {
    result.inspect_err(|why| godot_error!("{subject}: {why}")).unwrap_or_default()
}

/// What messages call a node. It is spelt out only when there is one.
pub struct Subject(pub Option<InstanceId>);

impl std::fmt::Display for Subject {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let node = self.0.and_then(|it| Gd::<Node>::try_from_instance_id(it).ok());
        match node.as_ref().map(|it| (it, it.get_owner())) {
            Some((node, Some(owner))) => {
                write!(f, "{}/{}", owner.get_name(), owner.get_path_to(node))
            }
            Some((node, None)) => write!(f, "{}", node.get_name()),
            None => f.write_str("Gambol"),
        }
    }
}

/// `kind` is the word for an `H`.
pub fn find<H: Handle>(program: &Program, kind: &str, name: &str) -> Result<H> {
    let found = program.find(name).or_else(|| program.find(&composed(name)));
    found.ok_or_else(|| unknown(kind, name, program.all::<H>().map(|it| program.name(it))))
}

/// Says that `name` is none of `names`, and which of them it may have been meant for.
pub fn unknown<'a>(kind: &str, name: &str, names: impl Iterator<Item = &'a str>) -> String {
    const LISTED: usize = 8;
    let (written, names) = (GString::from(&name.to_lowercase()), names.collect::<Vec<_>>());
    let alike = names.iter().map(|own| (written.similarity(&own.to_lowercase()), own));
    let help = match alike.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, own)) if likeness >= 0.5 => format!(" Did you mean {own:?}?"),
        Some(_) if names.len() <= LISTED => format!(" It has {names:?}."),
        _ => String::new(),
    };
    format!("the graph has no {kind} {name:?}.{help}")
}

/// A name as Gambol keeps it.
pub fn composed(name: &str) -> String {
    if name.is_ascii() { name.into() } else { name.nfc().collect() }
}

pub fn strings<'a>(names: impl Iterator<Item = &'a str>) -> PackedStringArray {
    names.map(GString::from).collect()
}
