//! Checks the codes that `:allow` names.

use crate::diagnostic::{Diagnostic, Explanation};
use crate::shared::findings::Findings;

/// Reports each allowed code that the compiler does not have.
pub(crate) fn check_allowances(findings: &mut Findings) {
    let codes = findings.diagnostics.allowances().iter().map(|allowance| &allowance.code);
    let unknown: Vec<_> = codes.filter(|c| Explanation::of(&c.value).is_none()).cloned().collect();
    for code in unknown {
        let message = format!("there is no warning `{}` to allow", code.value);
        let mut warning = Diagnostic::warning("W_UNKNOWN_CODE", message, code.span)
            .with_help("copy the code from the warning; `gambol explain` lists them all");
        if findings.may_suggest() {
            let known = Explanation::all().iter().map(|known| known.code);
            let known = known.filter(|known| !known.starts_with("E_"));
            warning = warning.with_suggestion(&code.value.to_uppercase(), known);
        }
        findings.report(warning);
    }
}
