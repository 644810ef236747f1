//! What a graph says of joints: masks, sockets and the mirror table.

use std::collections::{HashMap, HashSet};

use gambol_import::{guess_mirror_axis, guess_root_joint, mirror_name, mirror_pairs};
use gambol_pose::glam::DVec3;
use gambol_pose::{Axis, JointIndex, Mask, MaskIndex, Mirror, Socket, Transform};
use indexmap::IndexMap;

use super::Catalogue;
use super::library::Library;
use crate::ast::{self, Name};
use crate::context::Context;
use crate::declare::apply_overrides;
use crate::diagnostic::Diagnostic;
use crate::index::SymbolKind;
use crate::source::Span;

/// A mask, as a tree or a layer needs it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MaskUse {
    pub index: MaskIndex,
    /// Its weight at the joint that root motion comes from.
    pub root_weight: f32,
}

/// The graph's masks. Those in use are numbered in the order of their first use.
pub(super) struct Masks {
    defined: IndexMap<String, DefinedMask>,
    root: Option<JointIndex>,
    used: usize,
    /// Those in use; empty without a rig.
    pub packed: Vec<Mask>,
}

struct DefinedMask {
    span: Span,
    entries: Vec<(JointIndex, f32)>,
    used: Option<MaskUse>,
}

impl Masks {
    pub fn new(cx: &mut Context<'_>, library: Option<&Library>) -> Self {
        let kind = ("mask", SymbolKind::Mask);
        let masks = apply_overrides(cx, kind, &cx.ast.masks, |mask| (&mask.name, mask.overrides));
        let defined = masks.into_iter().map(|ast::Mask { name, entries, .. }| {
            cx.index.define(SymbolKind::Mask, name);
            let entries = weighted_joints(cx, library, entries);
            (name.value.clone(), DefinedMask { span: name.span, entries, used: None })
        });
        let defined: IndexMap<_, _> = defined.collect();
        let root = library.filter(|_| !defined.is_empty()).map(|library| {
            let guess = || guess_root_joint(library.skeleton(), None);
            library.root.unwrap_or_else(guess)
        });
        Self { defined, root, used: 0, packed: Vec::new() }
    }
}

/// The entries of a mask or an `aim` whose joints exist.
fn weighted_joints(
    cx: &mut Context<'_>,
    library: Option<&Library>,
    entries: &[ast::JointWeight],
) -> Vec<(JointIndex, f32)> {
    let mut seen = HashMap::new();
    let checked = entries.iter().filter_map(|ast::JointWeight { joint, weight }| {
        if weight.value > 1.0 {
            let message =
                format!("a joint's weight runs from 0 to 1, but this is {}", weight.value);
            let error = Diagnostic::error("E_JOINT_WEIGHT", message, weight.span);
            cx.report(error.with_help("write 0.5 for half"));
        }
        if let Some(first) = seen.insert(&joint.value, joint.span) {
            cx.report_duplicate("weight of", joint, first, "keep one of the two entries");
            return None;
        }
        Some((library?.joint(cx, joint)?, weight.value.clamp(0.0, 1.0) as f32))
    });
    checked.collect()
}

impl Catalogue {
    /// The mask of that name, which is now in use; or an error.
    pub fn mask(&mut self, cx: &mut Context<'_>, name: &Name) -> Option<MaskUse> {
        let (masks, library) = (&mut self.masks, self.rig.library());
        let Some(mask) = masks.defined.get_mut(&name.value) else {
            let message = format!("there is no mask \"{}\"", name.value);
            let mut error = Diagnostic::error("E_UNKNOWN_MASK", message, name.span)
                .with_help("define it with `define-mask`");
            if cx.may_suggest() {
                error = error.with_suggestion(&name.value, masks.defined.keys());
            }
            cx.report_unknown(error);
            return None;
        };
        cx.index.refer(name.span, SymbolKind::Mask, &name.value, Some(mask.span));
        if mask.used.is_none() {
            let index = MaskIndex(super::next_index(cx, masks.used, "masks", name.span));
            let made =
                library.and_then(|it| Mask::from_subtrees(it.skeleton(), &mask.entries).ok());
            let at_root =
                made.as_ref().zip(masks.root).map(|(made, at)| made.weights()[at.index()]);
            mask.used = Some(MaskUse { index, root_weight: at_root.unwrap_or(0.0) });
            masks.packed.extend(made);
            masks.used += 1;
        }
        mask.used
    }

    /// The joint of that name, or an error. Without a rig any name will do, and gives `None`.
    pub fn joint(&self, cx: &mut Context<'_>, name: &Name) -> Option<JointIndex> {
        self.library()?.joint(cx, name)
    }

    /// Checks a list of joints with weights, and gives those that exist.
    pub fn weighted_joints(
        &self,
        cx: &mut Context<'_>,
        entries: &[ast::JointWeight],
    ) -> Vec<(JointIndex, f32)> {
        weighted_joints(cx, self.library(), entries)
    }

    /// Records that the `mirror` node at `span` needs a mirror table.
    pub fn use_mirror(&mut self, span: Span) {
        self.sides.first_use.get_or_insert(span);
    }

    /// A marker's name with left and right swapped.
    pub fn mirrored_marker(&self, name: &str) -> String {
        let listed = self.sides.partners.get(name).map(|partner| partner.value.clone());
        let habitual =
            || mirror_name(name).filter(|other| !self.sides.partners.contains_key(other));
        listed.or_else(habitual).unwrap_or_else(|| name.to_owned())
    }
}

pub(super) fn sockets(cx: &mut Context<'_>, library: Option<&Library>) -> Vec<Socket> {
    let mut seen = HashMap::new();
    let sockets = cx.ast.sockets.iter().filter_map(|socket| {
        if let Some(first) = seen.insert(&socket.name.value, socket.name.span) {
            cx.report_duplicate("socket", &socket.name, first, "rename one of them");
            return None;
        }
        cx.index.define(SymbolKind::Socket, &socket.name);
        let translation = socket.offset.map_or(DVec3::ZERO, |it| it.value.into()).as_vec3();
        let offset = Transform { translation, ..Transform::IDENTITY };
        let joint = library?.joint(cx, &socket.joint)?;
        Some(Socket { name: socket.name.value.clone(), joint, offset })
    });
    sockets.collect()
}

/// What `define-mirror` says. Its names are those of joints or of markers.
pub(super) struct Sides {
    /// Both ways round.
    partners: IndexMap<String, Name>,
    axis: Option<ast::Spanned<ast::Axis>>,
    first_use: Option<Span>,
}

impl Sides {
    pub fn new(cx: &mut Context<'_>, library: Option<&Library>) -> Self {
        let mut sides = Self { partners: IndexMap::new(), axis: None, first_use: None };
        let markers = cx.ast.clips.iter().flat_map(|clip| &clip.markers);
        let markers = markers.flat_map(|markers| match &markers.value {
            ast::Markers::List(list) => list.iter().map(|marker| &*marker.name.value).collect(),
            ast::Markers::Feet(..) => vec!["L", "R"],
        });
        let markers: HashSet<&str> = markers.collect();
        let conflict = |cx: &mut Context<'_>, message: String, span, first| {
            let error = Diagnostic::error("E_MIRROR", message, span);
            cx.report(error.with_label(first, "first given here").with_help("keep one of the two"));
        };
        for mirror in &cx.ast.mirrors {
            if let Some((axis, first)) = mirror.axis.zip(sides.axis)
                && axis.value != first.value
            {
                conflict(cx, "the mirror has two axes".into(), axis.span, first.span);
            }
            sides.axis = sides.axis.or(mirror.axis);
            for (left, right) in &mirror.pairs {
                let of_markers = [left, right].iter().any(|name| markers.contains(&*name.value));
                for (name, partner) in [(left, right), (right, left)] {
                    library.filter(|_| !of_markers).and_then(|library| library.joint(cx, name));
                    let first = sides.partners.entry(name.value.clone()).or_insert(partner.clone());
                    if first.value != partner.value {
                        let message = format!("\"{}\" has two partners in the mirror", name.value);
                        conflict(cx, message, partner.span, first.span);
                    }
                }
            }
        }
        sides
    }

    /// The rig's table, if anything mirrors. The graph gets the axis.
    pub fn finish(&self, cx: &mut Context<'_>, library: &Library) -> Option<Mirror> {
        let (first_use, skeleton) = (self.first_use?, library.skeleton());
        let mut partners = mirror_pairs(skeleton.names());
        for (name, partner) in &self.partners {
            let Some((a, b)) = library.find_joint(name).zip(library.find_joint(&partner.value))
            else {
                continue;
            };
            let (a, b) = (a.index(), b.index());
            for former in [partners[a], partners[b]] {
                partners[former] = former;
            }
            (partners[a], partners[b]) = (b, a);
        }
        let written = self.axis.map(|axis| axis.value as usize);
        let axis = written.unwrap_or_else(|| guess_mirror_axis(skeleton, &partners) as usize);
        cx.graph.mirror_axis = axis as u8;

        let pairs =
            skeleton.joints().map(|joint| (joint, JointIndex(partners[joint.index()] as u16)));
        let pairs: Vec<_> = pairs.filter(|(joint, partner)| joint < partner).collect();
        if pairs.is_empty() && cx.ast.mirrors.is_empty() {
            let message =
                "no joints are named as left and right, so each is only reflected in place";
            let warning = Diagnostic::warning("W_MIRROR_NO_PAIRS", message, first_use);
            cx.report(warning.with_help("pair them: `(define-mirror (\"left\" \"right\") ...)`"));
        }
        Some(Mirror { axis: [Axis::X, Axis::Y, Axis::Z][axis], pairs })
    }
}
