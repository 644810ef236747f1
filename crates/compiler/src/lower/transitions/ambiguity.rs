//! Warns of rules that cross: both match a pair, they differ, and neither is narrower.

use std::collections::HashSet;

use super::writer::Writer;
use crate::diagnostic::Diagnostic;
use crate::glob;
use crate::resolve::model::StateId;
use crate::resolve::transitions::rules::{Clause, Content, Ranking};
use crate::resolve::transitions::{FormId, Transitions};

/// Each of n rules may cross each of n others, and no one reads so many warnings.
const MAX_WARNINGS: usize = 200;

/// The pairs of rules of one layer that have been reported.
#[derive(Default)]
pub(super) struct Ambiguities(HashSet<(FormId, FormId)>);

impl Ambiguities {
    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_WARNINGS
    }

    /// A clause that says something else than the winner, and lost only by being written first.
    pub fn rival(transitions: &Transitions, ranking: &Ranking) -> Option<Clause> {
        let winner = ranking.order.first().filter(|winner| !winner.forbidden)?;
        let content = |clause: &Clause| Content::of(&transitions.forms[clause.form]);
        ranking.rivals.iter().copied().find(|rival| content(rival) != content(winner))
    }

    /// If the rules for a pair cross, reports that once and says whether both are for many sources.
    pub fn report(
        &mut self,
        writer: &mut Writer<'_>,
        ranking: &Ranking,
        from: StateId,
        to: StateId,
        column_of: impl Fn(StateId) -> u16,
    ) -> Option<bool> {
        let (rival, winner) = (Self::rival(writer.transitions, ranking)?, ranking.order[0]);
        let (model, transitions) = (writer.model, writer.transitions);
        let layer = model.layer_of(from);
        let patterns = &transitions.rules[layer].patterns;
        if self.0.insert((winner.form, rival.form)) {
            let is_alike = |&other: &StateId| other != from && column_of(other) == column_of(to);
            let to = model.states_of(layer).ids().find(is_alike).unwrap_or(to);
            let (from, to) = (&model.states[from].name, &model.states[to].name);
            let message =
                format!("two rules differ on \"{from}\" to \"{to}\", and neither is narrower");
            let narrower = |a: usize, b: usize, name| {
                let (a, b) = (&patterns[a], &patterns[b]);
                [(a, b), (b, a)]
                    .into_iter()
                    .find(|(a, b)| glob::contains(b, a))
                    .map_or(name, |p| p.0)
            };
            let help = if (winner.from, winner.to) == (rival.from, rival.to) {
                "merge the two, or remove one".to_owned()
            } else {
                let from = narrower(winner.from, rival.from, from);
                let to = narrower(winner.to, rival.to, to);
                format!("settle it with a rule `(trans :from \"{from}\" :to \"{to}\" ...)`")
            };
            let (won, lost) =
                (transitions.forms[winner.form].span, transitions.forms[rival.form].span);
            let warning = Diagnostic::warning("W_RULE_AMBIGUOUS", message, won)
                .with_text("this wins, as it is written last")
                .with_label(lost, "over this");
            writer.findings.report(warning.with_help(help));
        }
        Some([winner, rival].iter().all(|clause| !glob::is_exact(&patterns[clause.from])))
    }
}
