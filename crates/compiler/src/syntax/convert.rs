//! Rewrites a file for another place, where its paths must name the same files.

use std::path::{Component, Path, PathBuf};

use gambol_syntax::form::{Form, Kind};
use gambol_syntax::{Edit, Signature, Syntax, Tree, ValueKind, on_deep_stack};

use super::expand::Expander;
use super::read::{self, Expect};
use super::uses::Uses;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::{FileId, Loader, SourceMap, resolve_path, written_path};

/// A file as it should be saved at `to`, in the syntax that the extension of `to` names.
///
/// Comments, macros and includes stay as they are. If `to` is in another folder, each path that is
/// written in the file is changed to name the same file, even where a constant, a macro or `concat`
/// brings it to its place. Gives `None` if the file does not parse, or a path cannot be changed.
pub fn convert(
    file: FileId,
    to: &Path,
    loader: &Loader,
    sources: &SourceMap,
    diagnostics: &mut Diagnostics,
) -> Option<String> {
    let (tree, from) = (Tree::of(file, sources), sources.file(file).path());
    // This reports mistakes at their places in the file as it is.
    let in_place = tree.write_as(Syntax::of(to), diagnostics)?;
    let way_back = way_between(&folder_of(to, loader), &folder_of(from, loader));
    if way_back.as_os_str().is_empty() {
        return Some(in_place);
    }
    let edits = on_deep_stack(|| {
        let uses = trace(from, tree.text(), loader);
        let mut mover =
            Mover { tree: &tree, from, way_back: &way_back, loader, uses, edits: Vec::new() };
        let forms = tree.read(&mut Diagnostics::new()).forms;
        let moved = forms.iter().try_for_each(|form| mover.visit(form, None));
        moved.map(|()| mover.edits)
    });
    let edits = edits.map_err(|mistake| diagnostics.push(mistake)).ok()?;
    let moved = Tree::new(Edit::apply(tree.text(), &edits), tree.syntax());
    moved.write_as(Syntax::of(to), diagnostics)
}

/// Reads a file as a graph, whatever its mistakes. The file is the first of the record.
fn trace(path: &Path, text: &str, loader: &Loader) -> Uses {
    let (uses, sources, ignored) = (Uses::kept(), &mut SourceMap::new(), &mut Diagnostics::new());
    let expanded = Expander::new(loader, sources, ignored).tracing(text, &uses).run(path, None);
    read::graph(expanded, Expect::Graph, sources, ignored);
    uses
}

struct Mover<'a> {
    tree: &'a Tree,
    from: &'a Path,
    way_back: &'a Path,
    loader: &'a Loader<'a>,
    uses: Uses,
    edits: Vec<Edit>,
}

impl Mover<'_> {
    /// Moves the paths in a form. `kind` is what the table of forms says of its place.
    fn visit(&mut self, form: &Form, kind: Option<ValueKind>) -> Result<(), Diagnostic> {
        let is_text = matches!(form.kind, Kind::String(_)) || form.head() == Some("concat");
        if is_text && self.is_relative_path(form, kind)? {
            return self.prefix(form);
        }
        let signature = form.head().and_then(Signature::find);
        let (mut items, mut position) = (form.items().unwrap_or_default().iter(), 0);
        if signature.is_some() {
            items.next();
        }
        while let Some(mut item) = items.next() {
            let slot = match item.as_key().and_then(|key| Some((key, items.next()?))) {
                Some((key, value)) => {
                    item = value;
                    signature.and_then(|form| form.option(key).copied())
                }
                None => {
                    position += 1;
                    signature.and_then(|form| form.argument(position - 1))
                }
            };
            self.visit(item, slot.map(|slot| slot.kind))?;
        }
        Ok(())
    }

    fn is_relative_path(&self, form: &Form, kind: Option<ValueKind>) -> Result<bool, Diagnostic> {
        let used = self.uses.of(FileId::default(), form.span.start);
        if used.reads == 0 {
            // It is there for a file that includes this one, so its place or the disk has to tell.
            return Ok(match (kind, &form.kind) {
                (Some(ValueKind::Path), _) => true,
                (None | Some(ValueKind::Any), Kind::String(text)) => self.names_a_file(text),
                _ => false,
            });
        }
        let relative = used.paths.iter().filter(|path| !is_absolute(path)).count();
        if relative == 0 || relative == used.reads {
            return Ok(relative > 0);
        }
        Err(unmovable(form, "this is used both as a relative path and as something else"))
    }

    fn names_a_file(&self, text: &str) -> bool {
        let is_there = |path: &PathBuf| {
            let beside = self.loader.list(path.parent().unwrap_or(path));
            beside.iter().any(|name| path.file_name() == Some(name.as_ref()))
        };
        let path = resolve_path(self.from, text);
        path.extension().is_some() && self.loader.glob(&path).iter().any(is_there)
    }

    /// Puts the way back before a string, or before all that a `concat` joins.
    fn prefix(&mut self, form: &Form) -> Result<(), Diagnostic> {
        let first = form.items().and_then(|items| items.get(1)).unwrap_or(form);
        let edits = match &first.kind {
            Kind::String(written) if is_absolute(written) => return Ok(()),
            Kind::String(written) => self
                .tree
                .find(first.span.range())
                .and_then(|node| Some(vec![node.rename(&joined(self.way_back, written)).ok()?])),
            _ => self.tree.find(form.span.range()).and_then(|node| {
                node.insert(0, &Syntax::Scheme.write_string(&joined(self.way_back, ""))).ok()
            }),
        };
        self.edits.extend(edits.ok_or_else(|| unmovable(form, "this path cannot be changed"))?);
        Ok(())
    }
}

fn unmovable(form: &Form, why: &str) -> Diagnostic {
    Diagnostic::error(
        "E_CONVERT",
        format!("{why}, so the file cannot move to another folder"),
        form.span,
    )
    .with_help("write the path as a string of its own, or convert within the folder")
}

/// On any system, since a graph is the same on all.
fn is_absolute(written: &str) -> bool {
    matches!(written.as_bytes(), [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..])
}

/// `folder/written`, without going into a folder only to leave it.
fn joined(mut folder: &Path, written: &str) -> String {
    let written = written.replace('\\', "/");
    let mut rest = written.trim_start_matches("./");
    while let (Some(shorter), Some(parent), Some(_)) =
        (rest.strip_prefix("../"), folder.parent(), folder.file_name())
    {
        (folder, rest) = (parent, shorter);
    }
    match written_path(&folder.to_string_lossy()) {
        folder if folder.is_empty() => rest.to_owned(),
        folder => format!("{}/{rest}", folder.trim_end_matches('/')),
    }
}

/// Links are followed as far as the folder exists.
fn folder_of(file: &Path, loader: &Loader) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let parts = file.parent().unwrap_or(&file).components();
    parts.fold(PathBuf::new(), |folder, part| match part {
        Component::Prefix(_) => folder.join(part),
        _ => loader.identity(&folder.join(part)),
    })
}

/// The path from one folder to another. It is empty if they are one, and absolute if they share no root.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir).filter(|_| shared > 0);
    up.chain(to.components().skip(shared)).collect()
}
