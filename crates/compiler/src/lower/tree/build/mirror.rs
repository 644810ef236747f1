//! `mirror`, and what it does to the inputs of a blend space.

use super::{Builder, Scope};
use crate::ast::{Expr, Node};
use crate::lower::tree::markers::Mark;
use crate::lower::tree::part::{Kind, Part, Timekeeper};
use crate::lower::tree::walk;
use crate::lower::tree::weights::Weight;
use crate::source::Span;

impl Builder<'_, '_, '_> {
    pub(super) fn mirror(
        &mut self,
        input: &Node,
        when: Option<&Expr>,
        span: Span,
        scope: Scope,
    ) -> Part {
        let when = self.switch(when);
        let mirrored = self.weights.differ(scope.mirrored, when);
        let input = self.node(input, Scope { mirrored, ..scope });
        if when == Weight::ZERO {
            return input;
        }
        self.catalogue.use_mirror(span);
        let kind = Kind::Mirror { when, difference: scope.difference };
        let mut part = self.around(kind, (vec![input], 0), span, scope);
        if when == Weight::ONE {
            self.mirror_marks(&mut part.timing.marks);
        }
        part
    }

    pub(super) fn mirror_marks(&self, marks: &mut [Mark]) {
        for mark in marks {
            mark.name = self.catalogue.mirrored_marker(&mark.name);
        }
    }

    /// The clip or timeline that `build` makes of `node`, by the markers that show in its space.
    ///
    /// A space lines its inputs up once and for all. So one whose markers change sides at run time
    /// is built twice, and the mirror's switch gives either all the weight.
    pub(super) fn by_side(
        &mut self,
        node: &Node,
        scope: Scope,
        build: impl Fn(&mut Self) -> Part,
    ) -> Part {
        let first_leaf = self.leaves;
        let mut plain = build(self);
        let Some(in_space) = &mut plain.in_space else { return plain };
        in_space.mirrored = scope.mirrored == Weight::ONE;
        let is_sided = |mark: &Mark| self.catalogue.mirrored_marker(&mark.name) != mark.name;
        if scope.mirrored.as_constant().is_some() || !plain.timing.marks.iter().any(is_sided) {
            return plain;
        }
        // Timelines within such timelines double again.
        self.spend(walk::size(node), node.span);
        if !self.has_room() {
            return plain;
        }
        self.leaves = first_leaf;
        let mut swapped = build(self);
        swapped.in_space.iter_mut().for_each(|in_space| in_space.mirrored = true);
        if scope.in_timeline {
            plain.label = Some(walk::label(node));
        }
        let weights = vec![self.weights.one_minus(scope.mirrored), scope.mirrored];
        Part::new(Kind::Blend(weights, Timekeeper::Either), vec![plain, swapped], node.span)
    }
}
