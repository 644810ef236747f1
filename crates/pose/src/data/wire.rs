//! Borsh for arrays of plain data, at the speed of a copy.

use crate::RigError;
use alloc::{string::ToString, vec::Vec};
use borsh::io::{Error, ErrorKind, Read, Result, Write};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::Pod;

#[cfg(target_endian = "big")]
compile_error!("packed clips are read in place, which needs a little-endian target");

/// How much is allocated before any of it has been seen in the input.
const FIRST_READ_BYTES: usize = 1 << 16;

pub(crate) fn write_array<T: Pod, W: Write>(items: &[T], writer: &mut W) -> Result<()> {
    u32::try_from(items.len()).map_err(|_| ErrorKind::InvalidData)?.serialize(writer)?;
    writer.write_all(bytemuck::cast_slice(items))
}

/// Grows with the bytes that are really there, whatever the count claims.
pub(crate) fn read_array<T: Pod, R: Read>(reader: &mut R) -> Result<Vec<T>> {
    let count = u32::deserialize_reader(reader)? as usize;
    let mut items = Vec::new();
    while items.len() < count {
        let start = items.len();
        let more = (count - start).min((start * 3).max(FIRST_READ_BYTES / size_of::<T>()));
        items.reserve_exact(more);
        items.resize(start + more, T::zeroed());
        reader.read_exact(bytemuck::cast_slice_mut(&mut items[start..]))?;
    }
    Ok(items)
}

pub(crate) fn invalid(error: RigError) -> Error {
    Error::new(ErrorKind::InvalidData, error.to_string())
}
