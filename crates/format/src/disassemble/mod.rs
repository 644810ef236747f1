//! Prints a pack's bytecode and tables for people to read.

mod code;
mod matching;
mod states;
mod transitions;

use crate::{Curve, CurveMask, Graph, Pack, Ticks, to_seconds};
use alloc::string::String;
use core::fmt::{self, Display, Write};

/// The listing of a pack that has passed [`Pack::verify`].
///
/// `g3` is a global register, and a parameter or curve goes by its name; `r3` is a local register.
/// Times are in seconds. The layout is for reading and may change.
pub fn disassemble(pack: &Pack) -> String {
    let mut listing = Listing { graph: &pack.graph, text: String::new() };
    listing.params();
    listing.clips();
    listing.layers();
    listing.transitions();
    listing.rules();
    listing.post();
    listing.text
}

struct Listing<'a> {
    graph: &'a Graph,
    text: String,
}

impl Listing<'_> {
    fn line(&mut self, depth: usize, line: impl Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{:indent$}{line}", "", indent = 2 * depth);
    }

    fn params(&mut self) {
        for param in self.graph.params.iter() {
            let first = usize::from(param.register);
            let initial = &self.graph.globals[first..first + param.kind.width()];
            let kind = match param.kind {
                crate::ParamKind::Enum(members) => {
                    alloc::format!("Enum{:?}", &self.graph.names[members])
                }
                other => alloc::format!("{other:?}"),
            };
            let range = optional(" range ", param.range.map(|range| alloc::format!("{range:?}")));
            let smooth = optional(" smooth ", param.smoothing.map(|each| each.half_life_seconds));
            self.line(
                0,
                format_args!("param {} g{first} {kind} = {initial:?}{range}{smooth}", param.name),
            );
        }
    }

    fn clips(&mut self) {
        for (id, Curve { name, rest, register, partner }) in self.graph.curves.rows() {
            let partner = (*partner != id).then(|| &self.graph.curves[*partner].name);
            let partner = optional(" mirrors ", partner.map(|name| alloc::format!("{name:?}")));
            self.line(0, format_args!("curve {name:?} g{register} rest {rest}{partner}"));
        }
        for CurveMask { mask, curve, weight } in self.graph.curve_masks.iter() {
            let name = &self.graph.curves[*curve].name;
            self.line(0, format_args!("curve {name:?} weighs {weight} in mask {}", mask.0));
        }
        for (id, clip) in self.graph.clips.rows() {
            let count = |label, count| optional(label, Some(count).filter(|&count| count > 0));
            let (root, curves) =
                (count(" root-keys ", clip.root.len()), count(" curves ", clip.curves.len()));
            self.line(
                0,
                format_args!(
                    "clip {} {:?} {}{root}{curves}",
                    id.index(),
                    clip.name,
                    seconds(clip.length)
                ),
            );
        }
    }

    fn post(&mut self) {
        let graph = self.graph;
        for (id, call) in graph.post.rows() {
            let inputs =
                joined(graph.values[call.inputs].iter().map(|&value| code::value(graph, value)));
            self.line(
                0,
                format_args!(
                    "post {} weight {} inputs {inputs}",
                    id.index(),
                    code::value(graph, call.weight)
                ),
            );
            self.code(1, call.code);
        }
        for morph in graph.morphs.iter() {
            let [curve, value, weight] =
                [crate::Value::Global(morph.register), morph.value, morph.weight]
                    .map(|it| code::value(graph, it));
            self.line(0, format_args!("morph {curve} to {value} weight {weight}"));
            self.code(1, morph.code);
        }
    }
}

/// To four decimals, without trailing zeros.
fn rounded(number: f64) -> f64 {
    libm::round(number * 1e4) / 1e4 + 0.0
}

fn seconds(ticks: Ticks) -> f64 {
    rounded(to_seconds(ticks))
}

fn optional(label: &'static str, value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| value.as_ref().map_or(Ok(()), |value| write!(f, "{label}{value}")))
}

fn word(word: &'static str, shown: bool) -> &'static str {
    if shown { word } else { "" }
}

fn joined(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| alloc::format!("{item}")).collect::<alloc::vec::Vec<_>>().join(", ")
}
