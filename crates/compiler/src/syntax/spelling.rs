//! How a symbol is spelled in RON: `ease-in-out` is `EaseInOut`.

/// `EaseInOut` for `ease-in-out`, if [`symbol_of`] gives the same symbol back.
pub(super) fn capitalized(symbol: &str) -> Option<String> {
    let word = |word: &str| Some(word.get(..1)?.to_ascii_uppercase() + &word[1..]);
    let name = symbol.split('-').map(word).collect::<Option<String>>()?;
    (is_capitalized(&name) && symbol_of(&name) == symbol).then_some(name)
}

/// The symbol that a RON identifier stands for. Only capitalised words change: `speed`, `move_x`
/// and `W_UNUSED` are themselves, and so is whatever follows `r#`.
pub(super) fn symbol_of(identifier: &str) -> String {
    if !is_capitalized(identifier) {
        return identifier.strip_prefix("r#").unwrap_or(identifier).to_owned();
    }
    let mut symbol = String::new();
    for c in identifier.chars() {
        if c.is_ascii_uppercase() && !symbol.is_empty() {
            symbol.push('-');
        }
        symbol.push(c.to_ascii_lowercase());
    }
    symbol
}

pub(super) fn is_capitalized(identifier: &str) -> bool {
    identifier.starts_with(|c: char| c.is_ascii_uppercase())
        && identifier.chars().all(|c| c.is_ascii_alphanumeric())
}
