//! The envelope that packs, snapshots and recordings share: a header, and a list of tagged sections.
//!
//! A section that would be empty is left out, and reads as empty. So a new feature adds a section,
//! and the files that do not use it stay as they were.

use crate::LoadError;
use alloc::format;
use alloc::vec::Vec;
use borsh::{BorshDeserialize, BorshSerialize};
use core::fmt::Display;

/// The version of the formats that this crate writes.
pub const VERSION: u32 = 2;

/// The bytes before a file's first section.
pub const HEADER_LEN: usize = 24;

/// The first bytes of a file, which tell its kind.
pub type Magic = [u8; 8];

/// The name of a section: four ASCII characters.
pub type Tag = &'static [u8; 4];

#[derive(BorshSerialize, BorshDeserialize)]
struct Header {
    magic: Magic,
    version: u32,
    /// The CRC-32 of the body.
    checksum: u32,
    body_len: u64,
}

/// The version of a file that starts with `magic`. Every version has it in the same place.
pub(crate) fn version(magic: Magic, file: &[u8]) -> Result<u32, LoadError> {
    let mut rest = file.strip_prefix(&magic).ok_or(LoadError::NotAPack)?;
    u32::deserialize(&mut rest).or(Err(too_short(file)))
}

/// What follows the header, if that vouches for it, and its [`fingerprint`].
pub(crate) fn body(file: &[u8]) -> Result<(&[u8], u64), LoadError> {
    let (mut body, found) = (file, file.len() as u64);
    let header = Header::deserialize(&mut body).or(Err(too_short(file)))?;
    let expected = header.body_len.saturating_add(HEADER_LEN as u64);
    if expected != found {
        return Err(LoadError::Length { expected, found });
    }
    let fingerprint = fingerprint(body);
    if fingerprint as u32 != header.checksum {
        return Err(LoadError::Checksum);
    }
    Ok((body, fingerprint))
}

fn too_short(file: &[u8]) -> LoadError {
    LoadError::Length { expected: HEADER_LEN as u64, found: file.len() as u64 }
}

/// Tells bytes from others: their CRC-32, and above it the low half of their length.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    (bytes.len() as u64) << 32 | u64::from(crc32fast::hash(bytes))
}

/// Makes a file's header agree with its body. Tests and fuzzers use it to get damage past the
/// checksum.
pub fn seal(file: &mut [u8]) {
    if let Some((header, body)) = file.split_at_mut_checked(HEADER_LEN) {
        let _ = (crc32fast::hash(body), body.len() as u64).serialize(&mut &mut header[12..]);
    }
}

/// Appends sections to a file.
///
/// A NaN has no encoding, and neither has a section of 4 GiB. A file that was given one does not load.
pub struct Writer<'a>(&'a mut Vec<u8>);

impl Writer<'_> {
    /// Replaces `bytes` with a file. It allocates only while `bytes` is too small.
    pub(crate) fn file(magic: Magic, bytes: &mut Vec<u8>, write: impl FnOnce(&mut Writer)) {
        bytes.clear();
        let _ = Header { magic, version: VERSION, checksum: 0, body_len: 0 }.serialize(bytes);
        write(&mut Writer(bytes));
        seal(bytes);
    }

    /// A section of whatever `write` appends, unless that is nothing.
    pub fn section(&mut self, tag: Tag, write: impl FnOnce(&mut Vec<u8>)) {
        let start = self.0.len();
        self.0.extend(tag.iter().chain(&[0; 4]));
        write(self.0);
        match self.0.len() - start - 8 {
            0 => self.0.truncate(start),
            len => self.0[start + 4..][..4].copy_from_slice(&(len as u32).to_le_bytes()),
        }
    }

    /// A section of sections.
    pub fn nested(&mut self, tag: Tag, write: impl FnOnce(&mut Writer)) {
        self.section(tag, |bytes| write(&mut Writer(bytes)));
    }

    /// A section of one value, unless that is the default.
    pub fn put<T: BorshSerialize + Default + PartialEq>(&mut self, tag: Tag, value: &T) {
        if *value != T::default() {
            self.section(tag, |bytes| drop(value.serialize(bytes)));
        }
    }

    /// A section of a list, unless that is empty.
    pub fn list<T: BorshSerialize>(&mut self, tag: Tag, rows: &[T]) {
        if !rows.is_empty() {
            self.section(tag, |bytes| drop(rows.serialize(bytes)));
        }
    }
}

/// The sections of a file, or of a section, that have yet to be read.
pub struct Sections<'a>(Vec<(&'a [u8; 4], &'a [u8])>);

impl<'a> Sections<'a> {
    /// Splits `bytes` into sections for `read`, which must take them all: a file that has an
    /// unknown one needs a feature that this build lacks.
    pub fn read<T>(
        mut bytes: &'a [u8],
        read: impl FnOnce(&mut Self) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        let mut sections = Self(Vec::new());
        while !bytes.is_empty() {
            let section = bytes.split_first_chunk().and_then(|(tag, rest)| {
                let (len, rest) = rest.split_first_chunk()?;
                Some((tag, rest.split_at_checked(u32::from_le_bytes(*len) as usize)?))
            });
            let (tag, (contents, rest)) =
                section.ok_or_else(|| malformed("a section is cut short"))?;
            sections.0.push((tag, contents));
            bytes = rest;
        }
        let value = read(&mut sections)?;
        match sections.0.first() {
            Some((tag, _)) => {
                Err(within(tag, "it is unknown to this build of Gambol, or repeated"))
            }
            None => Ok(value),
        }
    }

    /// A section's bytes: none if it is absent.
    pub fn take(&mut self, tag: Tag) -> &'a [u8] {
        let place = self.0.iter().position(|section| section.0 == tag);
        place.map_or(&[], |place| self.0.remove(place).1)
    }

    /// Gives up on the rest.
    pub(crate) fn skip_all(&mut self) {
        self.0.clear();
    }

    /// What [`Writer::put`] or [`Writer::list`] wrote.
    pub fn get<T: BorshDeserialize + Default>(&mut self, tag: Tag) -> Result<T, LoadError> {
        match self.take(tag) {
            [] => Ok(T::default()),
            bytes => T::try_from_slice(bytes).map_err(|why| within(tag, why)),
        }
    }
}

pub(crate) fn malformed(why: impl Display) -> LoadError {
    LoadError::Malformed(format!("{why}"))
}

pub(crate) fn within(tag: &[u8; 4], why: impl Display) -> LoadError {
    malformed(format_args!("section {}: {why}", tag.escape_ascii()))
}
