//! Questions about a tree as it was written.

use gambol_pose::Space;

use crate::assets::{Catalogue, DEFAULT_FPS};
use crate::ast::{self, Node, NodeKind};
use crate::shared::findings::Findings;

/// How many nodes a tree has, outside its nested machines.
pub(super) fn size(node: &Node) -> usize {
    1 + node.inputs().into_iter().map(size).sum::<usize>()
}

/// The first answer that `test` gives for a clip below `node`, nested machines included.
pub(super) fn find_clip<T>(
    node: &Node,
    test: &mut impl FnMut(&ast::Name) -> Option<T>,
) -> Option<T> {
    match &*node.kind {
        NodeKind::Clip(clip) => test(&clip.clip),
        NodeKind::Machine { machine, .. } => {
            machine.states.iter().find_map(|state| find_clip(&state.tree, test))
        }
        _ => node.inputs().into_iter().find_map(|input| find_clip(input, test)),
    }
}

/// The frame rate of the first clip below `node`.
pub(super) fn first_fps(
    findings: &mut Findings,
    catalogue: &mut Catalogue<'_>,
    node: &Node,
) -> f64 {
    let fps = find_clip(node, &mut |name| Some(catalogue.clip(findings, name)?.fps));
    fps.unwrap_or(DEFAULT_FPS)
}

/// The space in which `trees` give their differences: as `written`, or else that of their first
/// difference clip. Lowering reports the clips that disagree.
pub(crate) fn difference_space<'n>(
    findings: &mut Findings,
    catalogue: &mut Catalogue<'_>,
    trees: impl IntoIterator<Item = &'n Node>,
    written: Option<ast::Spanned<ast::Space>>,
) -> Space {
    if let Some(written) = written {
        return space(written.value);
    }
    let mut test = |name: &ast::Name| catalogue.clip(findings, name)?.difference;
    trees.into_iter().find_map(|tree| find_clip(tree, &mut test)).unwrap_or_default()
}

pub(super) fn space(written: ast::Space) -> Space {
    match written {
        ast::Space::Local => Space::Local,
        ast::Space::Mesh => Space::Mesh,
    }
}

/// How a timeline's outline names a node.
pub(super) fn label(node: &Node) -> String {
    if let NodeKind::Sync { input, .. } = &*node.kind {
        return label(input);
    }
    let word = node.head.word();
    node.name().map_or_else(|| word.to_owned(), |name| format!("{word} \"{name}\""))
}
