//! Replaces a file whole or not at all.

use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use gambol_compiler::source::{DiskFiles, Files};

use crate::files::folder_of;

/// What a file's name starts and ends with until it is whole.
const PART: [&str; 2] = [".gambol-", ".part"];
/// Far longer than a writer takes from making its file to locking it.
const UNLOCKED_AT_MOST: Duration = Duration::from_secs(60);
/// Milliseconds between tries. Windows does not replace a file while a game or a virus scanner
/// reads it, unless the reader has allowed that.
const PAUSES: &[u64] = if cfg!(windows) { &[10, 20, 50, 100, 200, 400, 800, 1600] } else { &[] };
/// Windows' `ERROR_SHARING_VIOLATION`.
const IN_USE: i32 = 32;

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::Error::other("it is a folder")),
        // A device or a pipe must not be renamed over.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    fs::create_dir_all(folder_of(path))?;
    let mut file = tempfile::Builder::new()
        .prefix(PART[0])
        .suffix(PART[1])
        .make_in(folder_of(path), |path| fs::File::create_new(path))?;
    // Where files cannot be locked, none is cleared either.
    let _ = file.as_file().lock();
    file.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    // Unlike `persist`, this replaces an open file on Windows if its reader allows that.
    patiently(PAUSES, || fs::rename(file.path(), path))?;
    file.disable_cleanup(true);
    Ok(())
}

/// Tries again after each pause, for as long as the file is in use.
fn patiently(pauses: &[u64], mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_in_use = |why: &io::Error| {
        why.kind() == io::ErrorKind::PermissionDenied || why.raw_os_error() == Some(IN_USE)
    };
    for &pause in pauses {
        match attempt() {
            Err(why) if is_in_use(&why) => thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    attempt()
}

/// Dates a file anew by writing its first byte again. That takes the time from the file system's
/// own clock, as a folder's is, and needs no ownership.
pub fn touch(path: &Path) -> io::Result<()> {
    let about = fs::metadata(path)?;
    if !about.is_file() || about.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let (mut file, mut first) = (fs::File::options().read(true).write(true).open(path)?, [0]);
    file.read_exact(&mut first)?;
    file.rewind()?;
    file.write_all(&first)
}

/// Deletes what killed writers have left. A live one holds a lock from before its first byte.
pub fn clear_parts(folder: &Path) {
    let is_part = |name: &String| name.starts_with(PART[0]) && name.ends_with(PART[1]);
    let is_abandoned = |path: &Path| -> Option<bool> {
        let about = fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
        let is_begun = about.len() > 0 || about.modified().ok()?.elapsed().ok()? > UNLOCKED_AT_MOST;
        Some(is_begun && fs::File::open(path).ok()?.try_lock_shared().is_ok())
    };
    for name in DiskFiles.list(folder).unwrap_or_default().into_iter().filter(is_part) {
        let path = folder.join(name);
        if is_abandoned(&path) == Some(true) {
            // Another writer may have been quicker.
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_use_is_waited_for_and_no_other_fault_is() {
        let tries = |fault: fn() -> io::Error, failures: usize| {
            let mut count = 0;
            let done = patiently(&[0; 3], || {
                count += 1;
                if count > failures { Ok(()) } else { Err(fault()) }
            });
            (done.is_ok(), count)
        };
        assert_eq!(tries(|| io::Error::from_raw_os_error(IN_USE), 2), (true, 3));
        assert_eq!(tries(|| io::ErrorKind::PermissionDenied.into(), 9), (false, 4));
        assert_eq!(tries(|| io::ErrorKind::StorageFull.into(), 9), (false, 1));
    }
}
