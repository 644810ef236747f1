//! Lowers `define-morph`.

use std::collections::HashMap;

use gambol_format::Morph;

use super::code::Stateless;
use crate::resolve::Resolved;
use crate::resolve::expr::{Checker, Term, check_unit};
use crate::shared::findings::Findings;
use crate::shared::tables::Tables;

pub(super) fn lower(
    Resolved { model, written, .. }: &Resolved<'_>,
    tables: &mut Tables,
    findings: &mut Findings,
) {
    let mut seen = HashMap::new();
    for morph in &written.graph.morphs {
        if let Some(first) = seen.insert(&morph.name.value, morph.name.span) {
            findings.report_duplicate(
                "morph",
                &morph.name,
                first,
                "join the two expressions in one",
            );
        }
        check_unit(findings, morph.weight.as_ref());
        findings.curve_reads.push(morph.name.clone());
        let mut checker = Checker::outside_states(model, model.base_scope(), findings);
        let terms = [
            checker.number(&morph.value),
            morph.weight.as_ref().map_or(Term::ONE, |it| checker.number(it)),
        ];
        let mut code = Stateless::default();
        let [value, weight] = terms.map(|term| code.value(tables, &term));
        let (register, code) = (tables.curve_register(&morph.name.value, 0.0), code.finish(tables));
        tables.graph.morphs.push(Morph { register, code, value, weight });
    }
}
