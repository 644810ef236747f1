//! Spells numbers and lists in messages.

/// With at most three decimals, and none that are 0.
pub(crate) fn number(value: impl Into<f64>) -> String {
    let text = format!("{:.3}", value.into());
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        short => short.to_owned(),
    }
}

pub(crate) fn vector(parts: &[impl Into<f64> + Copy]) -> String {
    format!("({})", parts.iter().map(|&part| number(part)).collect::<Vec<_>>().join(" "))
}

/// The first few items, and how many more there are.
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 8;
    let mut items = items.into_iter();
    let shown = items.by_ref().take(SHOWN).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

pub(crate) fn quoted(name: &str) -> String {
    format!("\"{name}\"")
}

/// A name as a Scheme string.
pub(crate) fn literal(name: &str) -> String {
    let spell = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => c.escape_unicode().to_string(),
        _ => c.to_string(),
    };
    quoted(&name.chars().map(spell).collect::<String>())
}
