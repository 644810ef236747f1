//! Finds the samples in a WAV file, among whatever else audio tools put there.

use crate::error::{ImportError, Result};

/// Rewrites a WAV file as its format and its samples alone, for a strict decoder.
///
/// Other chunks go, with the padding of those of odd length. A file that was written to a pipe,
/// and so does not know its length, has samples up to its end.
///
/// # Errors
///
/// Fails if this is no WAV file, is cut short, or has no samples.
pub fn tidy_wav(bytes: &[u8]) -> Result<Vec<u8>> {
    let cut_short = |cause: &str| ImportError::Truncated { cause: cause.to_owned() };
    if !bytes.starts_with(b"RIFF") || bytes.get(8..12).is_some_and(|kind| kind != b"WAVE") {
        return Err(ImportError::malformed("it is not a WAV file"));
    }
    let (mut rest, mut format) = (bytes.get(12..).unwrap_or_default(), &[][..]);
    let samples = loop {
        let (&[a, b, c, d, length @ ..], after) =
            rest.split_first_chunk::<8>().ok_or_else(|| cut_short("it ends before its samples"))?;
        let (name, length) = ([a, b, c, d], u32::from_le_bytes(length));
        // Such writers give the most that they can count to, or nothing here and in the head.
        let is_open = length >= 0x7fff_0000 || (length == 0 && has_no_length(bytes));
        if &name == b"data" && is_open {
            break after;
        }
        let (content, after) = after
            .split_at_checked(length as usize)
            .ok_or_else(|| cut_short("it ends in the middle of a chunk"))?;
        match &name {
            b"data" => break content,
            b"fmt " => format = content,
            _ => {}
        }
        rest = after.get(content.len() % 2..).unwrap_or_default();
    };
    let frame_bytes = format.get(12..14).map_or(0, |it| u16::from_le_bytes([it[0], it[1]]));
    let frames = samples.len().checked_div(frame_bytes.into());
    let frames =
        frames.ok_or_else(|| ImportError::malformed("it has no format before its samples"))?;
    if frames == 0 {
        return Err(ImportError::malformed("it has no samples"));
    }
    let samples = &samples[..frames * usize::from(frame_bytes)];
    let whole = 20 + format.len() + samples.len();
    crate::error::within_limit("bytes of sound", whole, u32::MAX as usize)?;
    let [whole, format_length, length] =
        [whole, format.len(), samples.len()].map(|length| (length as u32).to_le_bytes());
    Ok([&b"RIFF"[..], &whole, b"WAVEfmt ", &format_length, format, b"data", &length, samples]
        .concat())
}

/// Whether the head counts no more than a header's bytes.
fn has_no_length(bytes: &[u8]) -> bool {
    matches!(bytes[4..8], [0..=36, 0, 0, 0] | [0xff, 0xff, 0xff, 0xff])
}
