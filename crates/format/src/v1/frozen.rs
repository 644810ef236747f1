//! How version 1 stores a value: in Borsh, whatever today's type derives.

use crate::{Id, Run, Table};
use alloc::string::String;
use alloc::vec::Vec;
use borsh::BorshDeserialize;
use borsh::io::{Error, ErrorKind, Result};

/// One of today's types, as it is read from a file of version 1.
pub(super) trait Frozen: Sized {
    /// Takes one off the front of `bytes`.
    fn read(bytes: &mut &[u8]) -> Result<Self>;
}

pub(super) fn read<T: Frozen>(bytes: &mut &[u8]) -> Result<T> {
    T::read(bytes)
}

pub(super) fn invalid(why: impl core::fmt::Display) -> Error {
    Error::new(ErrorKind::InvalidData, alloc::format!("{why}"))
}

/// Declares the fields that structs had, in their order. Those that came later follow after `then`,
/// with the value that keeps a record's meaning.
macro_rules! structs {
    ($($name:ident { $($field:tt: $type:ty),* } $(+ then { $($new:ident: $value:expr),* })?)*) => {$(
        impl $crate::v1::frozen::Frozen for $name {
            fn read(bytes: &mut &[u8]) -> borsh::io::Result<Self> {
                Ok(Self { $($field: read::<$type>(bytes)?,)* $($($new: $value,)*)? })
            }
        }
    )*};
}

/// The same for enums: each variant's number, and its fields.
macro_rules! enums {
    ($($name:ident { $(
        $number:literal $variant:ident $({ $($field:tt: $type:ty),* })?
        $(+ then { $($new:ident: $value:expr),* })?
    ),* })*) => {$(
        impl $crate::v1::frozen::Frozen for $name {
            fn read(bytes: &mut &[u8]) -> borsh::io::Result<Self> {
                Ok(match read::<u8>(bytes)? {
                    $($number => Self::$variant {
                        $($($field: read::<$type>(bytes)?,)*)? $($($new: $value,)*)?
                    },)*
                    _ => return Err(invalid(concat!("an unknown kind of ", stringify!($name)))),
                })
            }
        }
    )*};
}

pub(super) use {enums, structs};

macro_rules! plain {
    ($($type:ty),*) => {$(
        impl Frozen for $type {
            fn read(bytes: &mut &[u8]) -> Result<Self> {
                Self::deserialize(bytes)
            }
        }
    )*};
}

plain!(bool, u8, u16, u32, i32, i64, f32, f64, String);
plain!([u16; 3], [f32; 2], [f32; 3], [f32; 4], [f32; 16]);

impl<T: Frozen> Frozen for Option<T> {
    fn read(bytes: &mut &[u8]) -> Result<Self> {
        read::<bool>(bytes)?.then(|| read(bytes)).transpose()
    }
}

impl<A: Frozen, B: Frozen> Frozen for (A, B) {
    fn read(bytes: &mut &[u8]) -> Result<Self> {
        Ok((read(bytes)?, read(bytes)?))
    }
}

impl<T: Frozen> Frozen for Vec<T> {
    fn read(bytes: &mut &[u8]) -> Result<Self> {
        let count = read::<u32>(bytes)? as usize;
        // Room is reserved at once, but no more than the rest of the file could fill.
        let mut rows =
            Vec::with_capacity(count.min((bytes.len() / size_of::<T>()).saturating_mul(4)));
        for _ in 0..count {
            rows.push(read(bytes)?);
        }
        Ok(rows)
    }
}

impl<T: Frozen> Frozen for Table<T> {
    fn read(bytes: &mut &[u8]) -> Result<Self> {
        read::<Vec<T>>(bytes).map(Self::from)
    }
}

impl<T> Frozen for Id<T> {
    fn read(bytes: &mut &[u8]) -> Result<Self> {
        read::<u32>(bytes).map(|index| Self::new(index as usize))
    }
}

impl<T> Frozen for Run<T> {
    fn read(bytes: &mut &[u8]) -> Result<Self> {
        read::<(u32, u32)>(bytes).map(|(start, len)| Self::new(start as usize, len as usize))
    }
}
