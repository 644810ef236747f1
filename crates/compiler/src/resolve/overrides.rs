//! Settles which definitions stand when some have `:override #t`.

use indexmap::IndexMap;

use crate::ast::Name;
use crate::shared::findings::Findings;
use crate::shared::index::SymbolKind;

/// The definitions that stand, in the order of the plain ones. `key` gives a definition's name and
/// whether it has `:override #t`.
pub(crate) fn apply_overrides<'a, T>(
    findings: &mut Findings,
    (what, kind): (&str, SymbolKind),
    definitions: &'a [T],
    key: impl Fn(&T) -> (&Name, bool),
) -> Vec<&'a T> {
    let mut kept: IndexMap<&str, &T> = IndexMap::new();
    let (overriding, plain): (Vec<_>, Vec<_>) = definitions.iter().partition(|&d| key(d).1);
    for definition in plain.into_iter().chain(overriding) {
        let (name, overrides) = key(definition);
        match kept.get(name.value.as_str()).map(|&earlier| key(earlier).0) {
            Some(earlier) if !overrides => {
                let help = "rename one, or add `:override #t` to replace the first";
                findings.report_duplicate(what, name, earlier.span, help);
                continue;
            }
            Some(earlier) => findings.index.refer(earlier.span, kind, &name.value, Some(name.span)),
            None if overrides => findings.report_idle_override(what, name, kept.keys()),
            None => {}
        }
        kept.insert(&name.value, definition);
    }
    kept.into_values().collect()
}
