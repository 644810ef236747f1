//! Replaces the text of files, if they still have the text that the change was worked out on.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// One file's change. Both texts are as the compiler decodes them.
#[derive(Clone)]
pub(crate) struct Rewrite {
    pub path: PathBuf,
    pub before: String,
    pub after: String,
}

impl Rewrite {
    pub fn reversed(&self) -> Self {
        Self { path: self.path.clone(), before: self.after.clone(), after: self.before.clone() }
    }
}

/// Each way in which a source may be saved.
fn encodings(text: &str) -> impl Iterator<Item = Vec<u8>> {
    [text.to_owned(), text.replace('\n', "\r")].into_iter().flat_map(|text| {
        let marked = format!("\u{feff}{text}");
        let wide = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
        [
            text.into_bytes(),
            marked.clone().into_bytes(),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
        ]
    })
}

/// A new file that is ready to take an old one's place.
struct Staged {
    target: PathBuf,
    old: Vec<u8>,
    new: NamedTempFile,
}

const CHANGED: &str = "it has been changed elsewhere";

impl Staged {
    fn new(rewrite: &Rewrite) -> io::Result<Self> {
        // A link stays a link.
        let target = fs::canonicalize(&rewrite.path)?;
        let (old, permissions) = (fs::read(&target)?, fs::metadata(&target)?.permissions());
        let mut pairs = encodings(&rewrite.before).zip(encodings(&rewrite.after));
        let (_, bytes) =
            pairs.find(|pair| pair.0 == old).ok_or_else(|| io::Error::other(CHANGED))?;
        if permissions.readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        let mut new = NamedTempFile::new_in(target.parent().unwrap_or(Path::new(".")))?;
        new.write_all(&bytes)?;
        new.as_file().set_permissions(permissions)?;
        new.as_file().sync_all()?;
        Ok(Self { target, old, new })
    }

    fn replace(self) -> io::Result<()> {
        if fs::read(&self.target)? != self.old {
            return Err(io::Error::other(CHANGED));
        }
        self.new.persist(self.target)?;
        Ok(())
    }
}

/// Writes all the files, each in its own encoding and in one step, or none of them.
pub(super) fn write(rewrites: &[Rewrite]) -> Result<(), String> {
    let refusal = |rewrite: &Rewrite, why| {
        let name = rewrite.path.file_name().unwrap_or_default().display();
        format!("{name} was left as it is: {why}.")
    };
    let staged = rewrites.iter().map(|it| Staged::new(it).map_err(|why| refusal(it, why)));
    for (nth, staged) in staged.collect::<Result<Vec<_>, _>>()?.into_iter().enumerate() {
        if let Err(why) = staged.replace() {
            for done in &rewrites[..nth] {
                let _ = Staged::new(&done.reversed()).and_then(Staged::replace);
            }
            return Err(refusal(&rewrites[nth], why));
        }
    }
    Ok(())
}
