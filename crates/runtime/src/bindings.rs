//! What a game's generated bindings rest on: including them, and checking a pack against them.

use crate::{
    BankId, CurveId, EventKindId, FlagId, Handle, LayerId, LoadError, MontageId, ParamId,
    ParamType, Program, RequestId, SectionId, StateId,
};
use alloc::format;
use alloc::string::String;

/// Declares the module that `gambol_compiler::build` generated for a graph in `build.rs`.
///
/// `include_graph!(hero)` gives `mod hero` for `hero.scm`, and `include_graph!(pub hero)` makes it
/// public. The module holds the pack, `program()`, `load()`, `Params`, and an enum for each kind of
/// name.
#[macro_export]
macro_rules! include_graph {
    ($(#[$attribute:meta])* $visibility:vis $name:ident) => {
        $(#[$attribute])*
        #[doc = concat!("Typed bindings for the animation graph `", stringify!($name), "`.")]
        #[allow(dead_code, non_camel_case_types, non_snake_case, unreachable_pub, unused)]
        #[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
        $visibility mod $name {
            use $crate as gambol;
            include!(concat!(env!("OUT_DIR"), "/gambol/", stringify!($name), ".rs"));
        }
    };
}

/// A handle that was fixed when the game was built, with the name that it must stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binding {
    /// A parameter of this type.
    Param(ParamId, &'static str, ParamType),
    /// The member at this place in an enum parameter.
    Member(ParamId, usize, &'static str),
    /// A request.
    Request(RequestId, &'static str),
    /// A state in the layer of the second name.
    State(StateId, &'static str, &'static str),
    /// A layer.
    Layer(LayerId, &'static str),
    /// A type of event.
    Event(EventKindId, &'static str),
    /// A flag.
    Flag(FlagId, &'static str),
    /// A curve.
    Curve(CurveId, &'static str),
    /// A montage.
    Montage(MontageId, &'static str),
    /// A section of the montage of the second name.
    Section(SectionId, &'static str, &'static str),
    /// A bank.
    Bank(BankId, &'static str),
}

/// Why a pack cannot be played through a game's bindings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BindError {
    /// It is no pack that can be played at all.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// A name that the game was built with has gone, moved or changed its type.
    #[error("the pack no longer fits the game's bindings: {why}; build the game again")]
    #[non_exhaustive]
    Misfit {
        /// The first binding that does not hold.
        binding: Binding,
        /// What became of it.
        why: String,
    },
}

impl Program {
    /// Checks that each binding names in this program what it did when it was generated. The
    /// program may have further names.
    pub fn check_bindings(&self, bindings: &[Binding]) -> Result<(), BindError> {
        bindings.iter().try_for_each(|&binding| match self.misfit(binding) {
            Some(why) => Err(BindError::Misfit { binding, why }),
            None => Ok(()),
        })
    }

    fn misfit(&self, binding: Binding) -> Option<String> {
        match binding {
            Binding::Param(id, name, wanted) => self.lacks("parameter", id, name).or_else(|| {
                let found = self.param_type(id).filter(|&found| found != wanted)?;
                Some(format!("the parameter {name:?} was {wanted:?}, and is now {found:?}"))
            }),
            Binding::Member(id, place, name) => {
                let found = self.members(id).position(|own| own == name);
                let what = || format!("the member {name:?} of {:?}", self.name(id));
                (found != Some(place)).then(|| fate(what(), found.is_some()))
            }
            Binding::State(id, name, layer) => {
                let in_layer = self.layer_of(id).is_some_and(|own| self.name(own) == layer);
                (self.name(id) != name || !in_layer).then(|| {
                    let found = self.find(layer).and_then(|layer| self.state_in(layer, name));
                    fate(format!("the state {name:?} of layer {layer:?}"), found.is_some())
                })
            }
            Binding::Section(id, name, montage) => {
                let found = self.find(montage).and_then(|montage| self.section(montage, name));
                let what = || format!("the section {name:?} of {montage:?}");
                (found != Some(id)).then(|| fate(what(), found.is_some()))
            }
            Binding::Request(id, name) => self.lacks("request", id, name),
            Binding::Layer(id, name) => self.lacks("layer", id, name),
            Binding::Event(id, name) => self.lacks("event", id, name),
            Binding::Flag(id, name) => self.lacks("flag", id, name),
            Binding::Curve(id, name) => self.lacks("curve", id, name),
            Binding::Bank(id, name) => self.lacks("bank", id, name),
            Binding::Montage(id, name) => self.lacks("montage", id, name),
        }
    }

    fn lacks<H: Handle>(&self, kind: &str, id: H, name: &str) -> Option<String> {
        (self.place_of(id).is_err() || self.name(id) != name)
            .then(|| fate(format!("the {kind} {name:?}"), self.find::<H>(name).is_some()))
    }
}

fn fate(what: String, is_elsewhere: bool) -> String {
    what + if is_elsewhere { " has moved, as others came or went before it" } else { " has gone" }
}
