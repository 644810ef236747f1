//! Typed indices for the things that a graph names. Look them up once, and keep them.
//!
//! A handle is a place in a table with a *stamp*, a hash of the name that stood there. A program
//! takes a handle only if it has that name in that place, which costs one comparison.

use alloc::boxed::Box;
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use gambol_format::{Graph, Id};

/// How many kinds of [`Handle`] there are.
pub(crate) const KINDS: usize = 11;

/// The stamp of a handle that was made of an index alone.
const BARE: u32 = 0;

/// For each kind of handle, the stamp of each row.
pub(crate) type Stamps = [Box<[u32]>; KINDS];

pub(crate) mod sealed {
    use gambol_format::Graph;

    pub trait Sealed: Copy {
        /// Tells the kinds of handle apart: less than [`super::KINDS`].
        const KIND: usize;
        fn count(graph: &Graph) -> usize;
        fn name_at(graph: &Graph, index: usize) -> &str;
        fn stamped(index: usize, stamp: u32) -> Self;
        fn parts(self) -> (usize, u32);
    }
}

/// Stands for something that has a name: see [`Program::find`](crate::Program::find).
///
/// A handle holds in every program that has the same name in the same place, as most edits leave
/// it. Any other program refuses it, and says of it that there is no such thing.
pub trait Handle: sealed::Sealed {}

/// A handle that the program does not have: it is another program's, or from before a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the handle is not of this program: look its name up again")]
#[non_exhaustive]
pub struct ForeignHandle;

/// FNV-1a of both names.
const fn stamp(owner: &str, name: &str) -> u32 {
    const fn add(mut hash: u32, mut bytes: &[u8]) -> u32 {
        while let [byte, rest @ ..] = bytes {
            (hash, bytes) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), rest);
        }
        hash
    }
    match add(add(add(0x811c_9dc5, owner.as_bytes()), &[0xff]), name.as_bytes()) {
        BARE => !BARE,
        hash => hash,
    }
}

/// The place of a handle whose name stands there.
#[inline]
pub(crate) fn place<H: Handle>(stamps: &Stamps, handle: H) -> Result<usize, ForeignHandle> {
    let (index, stamp) = handle.parts();
    match stamps[H::KIND].get(index) {
        Some(&own) if stamp == own || stamp == BARE => Ok(index),
        _ => Err(ForeignHandle),
    }
}

pub(crate) fn stamps(graph: &Graph) -> Stamps {
    fn of<'a, H: Handle>(graph: &'a Graph, owner: impl Fn(usize) -> &'a str) -> Box<[u32]> {
        (0..H::count(graph)).map(|index| stamp(owner(index), H::name_at(graph, index))).collect()
    }
    let mut montages = alloc::vec![""; graph.sections.len()];
    for montage in graph.montages.iter() {
        montages[montage.sections.range()].fill(&montage.name);
    }
    let none = |_| "";
    [
        of::<ParamId>(graph, none),
        of::<RequestId>(graph, none),
        of::<StateId>(graph, |state| &graph.layers[graph.layer_of(Id::new(state))].name),
        of::<LayerId>(graph, none),
        of::<FlagId>(graph, none),
        of::<ClipId>(graph, none),
        of::<CurveId>(graph, none),
        of::<EventKindId>(graph, none),
        of::<MontageId>(graph, none),
        of::<SectionId>(graph, |section| montages[section]),
        of::<BankId>(graph, none),
    ]
}

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident in $table:ident = $kind:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name {
            index: u32,
            stamp: u32,
        }

        impl $name {
            /// Whatever has this place in a program's table. Such a handle knows no name, so no
            /// program can tell that it was meant for another.
            pub const fn from_index(index: usize) -> Self {
                Self { index: index as u32, stamp: BARE }
            }

            /// The handle that a program gives for `name` in this place. `owner` is a state's
            /// layer or a section's montage, and is otherwise empty.
            pub const fn named(index: usize, owner: &str, name: &str) -> Self {
                Self { index: index as u32, stamp: stamp(owner, name) }
            }

            /// Its place in its program's table.
            pub const fn index(self) -> usize {
                self.index as usize
            }

            /// `==`: the places are the same, and so are the names if both know theirs.
            pub const fn is(self, other: Self) -> bool {
                self.index == other.index
                    && (self.stamp == other.stamp || self.stamp == BARE || other.stamp == BARE)
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.is(*other)
            }
        }

        impl Eq for $name {}

        impl Ord for $name {
            fn cmp(&self, other: &Self) -> Ordering {
                match self == other {
                    true => Ordering::Equal,
                    false => (self.index, self.stamp).cmp(&(other.index, other.stamp)),
                }
            }
        }

        impl PartialOrd for $name {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Hash for $name {
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                self.index.hash(hasher);
            }
        }

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, concat!(stringify!($name), "({})"), self.index)
            }
        }

        impl Handle for $name {}

        impl sealed::Sealed for $name {
            const KIND: usize = $kind;

            fn count(graph: &Graph) -> usize {
                graph.$table.len()
            }

            fn name_at(graph: &Graph, index: usize) -> &str {
                &graph.$table[Id::new(index)].name
            }

            fn stamped(index: usize, stamp: u32) -> Self {
                Self { index: index as u32, stamp }
            }

            fn parts(self) -> (usize, u32) {
                (self.index(), self.stamp)
            }
        }
    )*};
}

handles! {
    /// A parameter.
    ParamId in params = 0;
    /// A name that can be requested.
    RequestId in requests = 1;
    /// A state, in any layer and at any depth.
    StateId in states = 2;
    /// A layer, or the machine that plays a slot's montages.
    LayerId in layers = 3;
    /// A tag on states.
    FlagId in flags = 4;
    /// A clip.
    ClipId in clips = 5;
    /// A curve.
    CurveId in curves = 6;
    /// A type of event.
    EventKindId in event_kinds = 7;
    /// A montage.
    MontageId in montages = 8;
    /// A section of a montage.
    SectionId in sections = 9;
    /// A bank.
    BankId in banks = 10;
}

impl LayerId {
    /// The layer of the top-level states, in any program.
    pub const BASE: Self = Self::from_index(0);
}

/// A transition or rule, by which the compiler's side tables give its place in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TransitionId(u32);

impl TransitionId {
    /// The one with this place in its program's table.
    pub const fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its place in its program's table.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
