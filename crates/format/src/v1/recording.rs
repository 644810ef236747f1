//! A recording of version 1: the magic, the version, the CRC-32 of the body, and the body.

use crate::LoadError;
use crate::file::malformed;
use crate::recording::Contents;
use borsh::BorshDeserialize;
use borsh::io::{ErrorKind, Result};

pub(crate) fn recording(file: &[u8]) -> core::result::Result<Contents<'_>, LoadError> {
    let mut body = file;
    let (_, checksum) = <([u8; 12], u32)>::deserialize(&mut body).map_err(malformed)?;
    if crc32fast::hash(body) != checksum {
        return Err(LoadError::Checksum);
    }
    contents(&mut body).map_err(malformed)
}

fn contents<'a>(rest: &mut &'a [u8]) -> Result<Contents<'a>> {
    let (fingerprint, end) = <(u64, u32)>::deserialize(rest)?;
    // The pack and the snapshot name their own versions, and every input still has its encoding.
    let (pack, start, inputs) = (list_of_bytes(rest)?, list_of_bytes(rest)?, list_of_bytes(rest)?);
    let placements = <alloc::vec::Vec<[u32; 16]>>::try_from_slice(rest)?;
    Ok(Contents { fingerprint, pack, start, inputs, placements, end, rules: 1 })
}

fn list_of_bytes<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8]> {
    let len = u32::deserialize(rest)? as usize;
    Ok(rest.split_off(..len).ok_or(ErrorKind::UnexpectedEof)?)
}
