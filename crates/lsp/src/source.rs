//! One file's text and tree.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambol_syntax::{Node, Signature, Syntax, Tree};

use crate::roles::{self, Role};
use crate::text::Text;
use crate::want::Want;

/// One file of a graph.
pub struct Source {
    /// Its identity.
    pub path: PathBuf,
    pub text: Arc<Text>,
    tree: OnceCell<Tree>,
    /// By the index of each node.
    roles: OnceCell<Vec<Role>>,
}

impl Source {
    pub fn new(path: PathBuf, text: Arc<Text>) -> Self {
        Self { path, text, tree: OnceCell::new(), roles: OnceCell::new() }
    }

    /// The JSON of a manifest is near enough to RON.
    pub fn syntax(&self) -> Syntax {
        let is_json = self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
        Syntax::from_path(&self.path).unwrap_or(if is_json { Syntax::Ron } else { Syntax::Scheme })
    }

    pub fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| self.text.parse(self.syntax()))
    }

    /// What belongs in the place of one of its nodes.
    pub fn want(&self, node: Node<'_>) -> &Want {
        &self.role(node).want
    }

    /// If a node is a form or a macro's use, its head as Scheme spells it.
    pub fn head(&self, node: Node<'_>) -> Option<&str> {
        self.role(node).head.as_deref()
    }

    pub fn is(&self, node: Node<'_>, head: &str) -> bool {
        self.head(node) == Some(head)
    }

    pub fn signature(&self, node: Node<'_>) -> Option<&'static Signature> {
        Signature::find(self.head(node)?)
    }

    fn role(&self, node: Node<'_>) -> &Role {
        &self.roles.get_or_init(|| roles::of(self.tree()))[node.index()]
    }

    pub fn slice(&self, range: &Range<usize>) -> &str {
        self.text.as_str().get(range.clone()).unwrap_or_default()
    }

    /// The name that a string or a symbol spells.
    pub fn name_at(&self, range: &Range<usize>) -> Option<String> {
        self.syntax().read_name(self.slice(range))
    }

    /// `hero.scm:12`
    pub fn place(&self, offset: usize) -> String {
        format!("{}:{}", file_name(&self.path), self.text.position(offset).line + 1)
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
