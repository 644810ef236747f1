//! Turns any name into a Rust identifier.

use heck::{ToSnakeCase, ToUpperCamelCase};
use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;

/// The words that some edition of Rust keeps for itself.
const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return static struct trait true try type typeof unsafe unsized use virtual where while yield";

/// For a type or a variant: `aim/look-up` gives `AimLookUp`.
pub(super) fn camel(name: &str) -> String {
    let capitalised = words(name).into_iter().map(|word| match word.is_ascii() {
        true => word.to_upper_camel_case(),
        false => {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    });
    let identifier = start_well(capitalised.collect());
    // Each enum has a constant `ALL`.
    if matches!(&*identifier, "Self" | "ALL") { identifier + "_" } else { identifier }
}

/// For a field: `lookAt` gives `look_at`.
pub(super) fn field(name: &str) -> String {
    let identifier = snake(name);
    if is_keyword(&identifier) { format!("r#{identifier}") } else { identifier }
}

/// For a module, whose name is also that of its file.
pub(super) fn module(name: &str) -> String {
    let identifier = snake(name);
    if is_keyword(&identifier) { identifier + "_" } else { identifier }
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.split_whitespace().any(|keyword| keyword == word)
}

fn snake(name: &str) -> String {
    let lower =
        |word: String| if word.is_ascii() { word.to_snake_case() } else { word.to_lowercase() };
    let identifier = start_well(words(name).into_iter().map(lower).collect::<Vec<_>>().join("_"));
    // These cannot be raw identifiers.
    if matches!(&*identifier, "self" | "super" | "crate") { identifier + "_" } else { identifier }
}

/// The runs of characters that an identifier may hold. If there are none, the code points.
fn words(name: &str) -> Vec<String> {
    // Joiners count as parts of identifiers in Unicode, but Rust warns of them.
    let is_gap = |c: char| !is_xid_continue(c) || matches!(c, '_' | '\u{200c}' | '\u{200d}');
    let name: String = name.nfkc().collect();
    let words: Vec<_> =
        name.split(is_gap).filter(|word| !word.is_empty()).map(Into::into).collect();
    match (words.is_empty(), name.is_empty()) {
        (false, _) => words,
        (true, false) => name.chars().map(|c| format!("u{:x}", u32::from(c))).collect(),
        (true, true) => vec!["unnamed".into()],
    }
}

/// Rust compares identifiers in this normal form.
fn start_well(identifier: String) -> String {
    let lead = if identifier.starts_with(is_xid_start) { "" } else { "_" };
    lead.chars().chain(identifier.chars()).nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_spelt_as_rust_would() {
        for (name, variant, member) in [
            ("aim/look-up", "AimLookUp", "aim_look_up"),
            ("lookAt", "LookAt", "look_at"),
            ("1H_Melee Attack", "_1hMeleeAttack", "_1h_melee_attack"),
            ("跳跃", "跳跃", "跳跃"),
            ("élan vital", "ÉlanVital", "élan_vital"),
            ("type", "Type", "r#type"),
            ("self", "Self_", "self_"),
            ("a-l-l", "ALL_", "a_l_l"),
            ("→", "U2192", "u2192"),
            ("_", "U5f", "u5f"),
            ("", "Unnamed", "unnamed"),
        ] {
            assert_eq!([camel(name), field(name)], [variant, member]);
        }
        assert_eq!(module("Mod"), "mod_");
    }

    #[test]
    fn every_character_gives_an_identifier() {
        let is_valid = |text: &str| {
            text.starts_with(|c| is_xid_start(c) || c == '_')
                && text.chars().all(is_xid_continue)
                && text != "_"
        };
        for c in '\0'..='\u{1ffff}' {
            let name = c.to_string();
            assert!(is_valid(&camel(&name)) && is_valid(&module(&name)), "{c:?}");
        }
    }
}
