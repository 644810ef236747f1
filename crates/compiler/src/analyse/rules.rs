//! Finds the wildcard rules that match nothing, or never decide anything.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Subject;
use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::resolve::model::{MachineId, StateId};
use crate::resolve::transitions::rules::Ranking;
use crate::resolve::transitions::{FormId, FormKind, Tier};

/// The most pairs of states that are ranked, for all rules together.
const BUDGET: usize = 200_000;
/// How many of the pairs that a rule cuts between have their poses compared.
const MAX_CUTS: usize = 64;

/// A `goto` without a fade: its rule, source and target.
pub(super) type Cut = (FormId, StateId, StateId);

struct Auditor<'r> {
    subject: &'r Subject<'r, 'r>,
    /// What a pattern matches in a machine, as a source or as a target.
    matches: HashMap<(MachineId, &'r str, bool), Rc<[StateId]>>,
    /// The pairs between which a transition is written, which takes options from their rules.
    offered: HashSet<(StateId, StateId)>,
    cuts: Vec<Cut>,
    spent: usize,
}

pub(super) fn check(subject: &Subject<'_, '_>, found: &mut Vec<Diagnostic>) -> Vec<Cut> {
    let transitions = subject.transitions;
    let (mut offered, mut given) = (HashSet::new(), HashSet::new());
    for (state, offers) in transitions.offers.rows() {
        for offer in offers {
            offered.extend(transitions.forms[offer.form].target.map(|target| (state, target)));
            given.extend((offer.tier == Tier::Wildcard).then_some(offer.form));
        }
    }
    let (matches, cuts, spent) = Default::default();
    let mut auditor = Auditor { subject, matches, offered, cuts, spent };
    let rules = subject.written.machines.rows().flat_map(|(scope, machine)| {
        machine.iter().flat_map(|machine| &machine.rules).map(move |rule| (scope, rule))
    });
    for ((scope, rule), form) in rules.zip(transitions.written_rules.iter().map(|rule| rule.form)) {
        let is_goto = transitions.forms[form].kind == FormKind::Goto;
        let sources = auditor.states(scope, &rule.from, true, found);
        let targets = auditor.states(scope, if is_goto { &rule.to } else { &[] }, false, found);
        if sources.is_empty() || (is_goto && targets.is_empty()) {
            continue;
        } else if is_goto {
            found.extend(auditor.goto(rule, form, &sources, &targets));
        } else if !given.contains(&form) {
            let message = "this rule gives its transition to no state";
            let help = "each state that it matches is its target, or is forbidden to go there";
            found.push(Diagnostic::warning("W_RULE_UNUSED", message, rule.span).with_help(help));
        }
    }
    auditor.cuts
}

impl<'r> Auditor<'r> {
    /// The states of each pattern that matches any. The others are reported.
    fn states(
        &mut self,
        scope: MachineId,
        patterns: &'r [Name],
        as_source: bool,
        found: &mut Vec<Diagnostic>,
    ) -> Vec<Rc<[StateId]>> {
        let model = self.subject.model;
        let matched = patterns.iter().filter_map(|Name { value: pattern, span }| {
            let states = self.matches.entry((scope, pattern, as_source)).or_insert_with(|| {
                if as_source {
                    model.sources(scope, pattern)
                } else {
                    model.matching(scope, pattern)
                }
                .into()
            });
            if !states.is_empty() {
                return Some(states.clone());
            }
            let message = format!("no state matches \"{pattern}\"");
            let mut warning = Diagnostic::warning("W_RULE_NO_MATCH", message, *span)
                .with_help("correct the pattern, or remove it; a rule sees only its own layer");
            if found.len() < 200 {
                let names = model.machines[scope].states.ids();
                let names = names.map(|state| &model.states[state].local_name.value);
                warning = warning.with_suggestion(pattern.trim_matches('*'), names);
            }
            found.push(warning);
            None
        });
        matched.collect()
    }

    fn goto(
        &mut self,
        rule: &ast::Rule,
        form: FormId,
        sources: &[Rc<[StateId]>],
        targets: &[Rc<[StateId]>],
    ) -> Option<Diagnostic> {
        let (subject, transitions) = (self.subject, self.subject.transitions);
        let window = rule.options.window.as_ref();
        let late = |state| window.is_some_and(|window| subject.opens_too_late(state, window));
        if each(sources).all(late) {
            return Some(subject.late_window(sources[0][0], window?));
        }
        let (mut beaten, mut cuts) = (None, 0);
        for (from, to) in each(sources).flat_map(|from| each(targets).map(move |to| (from, to))) {
            self.spent += 1;
            if self.spent > BUDGET {
                return None;
            }
            let offered = self.offered.contains(&(from, to));
            let transitional = subject.model.states[to].transitional;
            if transitional || (from == to && !offered) {
                continue;
            }
            let ranking = transitions.ranking(subject.model, from, to);
            let winner = ranking.order.first()?.form;
            let settings = transitions.goto_settings(winner, &ranking);
            if winner == form && !ranking.is_forbidden() && settings.is_cut() {
                self.cuts.extend((from != to).then_some((form, from, to)));
                cuts += 1;
                if cuts == MAX_CUTS {
                    return None;
                }
            } else if winner == form || self.lends(form, &ranking, offered) {
                return None;
            } else {
                beaten = beaten.or(Some((winner, from, to)));
            }
        }
        let (winner, from, to) = beaten.filter(|_| cuts == 0)?;
        let (from, to) = (subject.name(from), subject.name(to));
        let message = "this rule never wins, and no transition takes an option from it";
        let help = "remove it, or make it narrower than the rules that beat it";
        let label = format!("from \"{from}\" to \"{to}\" this one wins");
        let warning = Diagnostic::warning("W_RULE_UNUSED", message, rule.span).with_help(help);
        Some(warning.with_label(transitions.forms[winner].span, label))
    }

    /// Whether a pair may take an option from a rule that does not win it.
    fn lends(&self, form: FormId, ranking: &Ranking, offered: bool) -> bool {
        let transitions = self.subject.transitions;
        let Some(best) = ranking.order.iter().find(|clause| !clause.forbidden) else {
            return false;
        };
        let (own, used) =
            (&transitions.forms[form].options, transitions.goto_settings(best.form, ranking));
        let spans = [
            (used.kind.span, own.kind.map(|option| option.span)),
            (used.duration.span, own.duration.map(|option| option.span)),
            (used.curve.span, own.curve.map(|option| option.span)),
        ];
        (offered || !ranking.is_forbidden())
            && (best.form == form || spans.iter().any(|(used, own)| own.is_some() && used == own))
    }
}

fn each(lists: &[Rc<[StateId]>]) -> impl Iterator<Item = StateId> {
    lists.iter().flat_map(|list| list.iter().copied())
}
