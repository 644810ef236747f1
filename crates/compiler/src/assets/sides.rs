//! Left and right: which joints, markers and curves trade places in a mirror.

use std::collections::HashSet;

use gambol_import::{guess_mirror_axis, mirror_joints, mirror_name};
use gambol_pose::{Axis, JointIndex, Mirror};
use indexmap::IndexMap;

use super::Catalogue;
use super::curves::Curves;
use super::library::Library;
use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::shared::findings::Findings;
use crate::shared::tables::Tables;
use crate::source::Span;

/// What `define-mirror` says. Its names are those of joints, markers or curves.
pub(super) struct Sides {
    /// Both ways round.
    partners: IndexMap<String, Name>,
    axis: Option<ast::Spanned<ast::Axis>>,
    first_use: Option<Span>,
}

impl Catalogue<'_> {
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

impl Sides {
    pub fn new(
        findings: &mut Findings,
        graph: &ast::Graph,
        library: Option<&Library>,
        curves: &mut Curves,
    ) -> Self {
        let mut sides = Self { partners: IndexMap::new(), axis: None, first_use: None };
        let markers = graph.clips.iter().flat_map(|clip| &clip.markers);
        let markers = markers.flat_map(|markers| match &markers.value {
            ast::Markers::List(list) => list.iter().map(|marker| &*marker.name.value).collect(),
            ast::Markers::Feet(..) => vec!["L", "R"],
        });
        let markers: HashSet<&str> = markers.collect();
        let conflict = |findings: &mut Findings, message: String, span, first| {
            let error = Diagnostic::error("E_MIRROR", message, span);
            findings.report(
                error.with_label(first, "first given here").with_help("keep one of the two"),
            );
        };
        for mirror in &graph.mirrors {
            if let Some((axis, first)) = mirror.axis.zip(sides.axis)
                && axis.value != first.value
            {
                conflict(findings, "the mirror has two axes".into(), axis.span, first.span);
            }
            sides.axis = sides.axis.or(mirror.axis);
            for (left, right) in &mirror.pairs {
                let of_markers = [left, right].iter().any(|name| markers.contains(&*name.value));
                let of_joints = !curves.declare_pair(findings, [left, right]) && !of_markers;
                for (name, partner) in [(left, right), (right, left)] {
                    library.filter(|_| of_joints).and_then(|library| library.joint(findings, name));
                    let first = sides.partners.entry(name.value.clone()).or_insert(partner.clone());
                    if first.value != partner.value {
                        let message = format!("\"{}\" has two partners in the mirror", name.value);
                        conflict(findings, message, partner.span, first.span);
                    }
                }
            }
        }
        sides
    }

    /// For each joint or curve its partner's place, or its own; nothing if no node mirrors. This
    /// corrects a `guess`, and `find` gives the place of a name as the graph spells it.
    pub fn pair(
        &self,
        guess: impl FnOnce() -> Vec<usize>,
        find: impl Fn(&str) -> Option<usize>,
    ) -> Option<Vec<usize>> {
        self.first_use?;
        let mut partners = guess();
        for (name, partner) in &self.partners {
            let Some((a, b)) = find(name).zip(find(&partner.value)) else { continue };
            for former in [partners[a], partners[b]] {
                partners[former] = former;
            }
            (partners[a], partners[b]) = (b, a);
        }
        Some(partners)
    }

    /// The rig's table, if there is a rig and anything mirrors. The graph gets the axis.
    pub fn finish(
        &self,
        findings: &mut Findings,
        tables: &mut Tables,
        graph: &ast::Graph,
        library: Option<&Library>,
    ) -> Option<Mirror> {
        let written = self.axis.map(|axis| axis.value as usize);
        tables.graph.mirror_axis = written.unwrap_or(0) as u8;
        let (first_use, library) = (self.first_use?, library?);
        let skeleton = library.skeleton();
        let partners =
            self.pair(|| mirror_joints(skeleton), |name| Some(library.find_joint(name)?.index()))?;
        let axis = written.unwrap_or_else(|| guess_mirror_axis(skeleton, &partners) as usize);
        tables.graph.mirror_axis = axis as u8;

        let pairs =
            skeleton.joints().map(|joint| (joint, JointIndex(partners[joint.index()] as u16)));
        let pairs: Vec<_> = pairs.filter(|(joint, partner)| joint < partner).collect();
        if pairs.is_empty() && graph.mirrors.is_empty() {
            let message =
                "no joints are named as left and right, so each is only reflected in place";
            let warning = Diagnostic::warning("W_MIRROR_NO_PAIRS", message, first_use);
            findings
                .report(warning.with_help("pair them: `(define-mirror (\"left\" \"right\") ...)`"));
        }
        Some(Mirror { axis: [Axis::X, Axis::Y, Axis::Z][axis], pairs })
    }
}
