//! Tells Make and Ninja which files each pack was made from.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use crate::files;

/// The text of a depfile.
#[derive(Default)]
pub struct Depfile {
    rules: String,
    inputs: IndexSet<String>,
}

impl Depfile {
    /// Adds the rule for one pack. `written` is every file that the command writes.
    pub fn add(&mut self, pack: &Path, dependencies: &[PathBuf], written: &[&PathBuf]) {
        // Writing a file touches its folder, which as an input would keep the pack out of date.
        let is_touched =
            |input: &Path| written.iter().any(|file| files::is_same(input, files::folder_of(file)));
        self.rules += &(escaped(pack) + ":");
        for input in dependencies.iter().filter(|input| input.exists() && !is_touched(input)) {
            self.rules += &format!(" {}", escaped(input));
            self.inputs.insert(escaped(input));
        }
        self.rules.push('\n');
    }

    /// Each input also gets an empty rule, or Make would stop once that file is deleted.
    pub fn text(&self) -> String {
        self.inputs.iter().fold(self.rules.clone(), |text, input| text + input + ":\n")
    }
}

fn escaped(path: &Path) -> String {
    path.to_string_lossy().replace('$', "$$").replace('#', "\\#").replace(' ', "\\ ")
}
