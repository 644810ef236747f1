//! Converts between paths and the URIs that editors name files by.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b':');

/// The file that a URI names. Any but a `file:` URI, such as that of a buffer which was never
/// saved, gets a path that no file has.
pub fn to_path(uri: &Uri) -> PathBuf {
    let Some(rest) = uri.as_str().strip_prefix("file:") else {
        return PathBuf::from(format!("/{}", uri.as_str().replace('/', "%2F")));
    };
    let rest = percent_decode_str(rest).decode_utf8_lossy();
    let local = ["//localhost", "//"]
        .iter()
        .find_map(|host| rest.strip_prefix(host).filter(|path| path.starts_with('/')));
    let path = local.unwrap_or(&rest);
    let has_drive = cfg!(windows) && path.as_bytes().get(2) == Some(&b':');
    PathBuf::from(if has_drive { &path[1..] } else { path })
}

pub fn from_path(path: &Path) -> Option<Uri> {
    let mut path = path.to_str()?.to_owned();
    if cfg!(windows) {
        path = path.replace(r"\\?\UNC\", r"\\").replace(r"\\?\", "").replace('\\', "/");
    }
    let start = match path.as_bytes() {
        [b'/', b'/', ..] => "file:",
        [b'/', ..] => "file://",
        _ => "file:///",
    };
    format!("{start}{}", percent_encode(path.as_bytes(), ESCAPED)).parse().ok()
}
