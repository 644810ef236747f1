//! Spells numbers, sizes and names for people.

use std::borrow::Cow;

use gambol_compiler::diagnostic::did_you_mean;

/// With at most three decimals, and none that are 0.
pub fn number(value: impl Into<f64>) -> String {
    let text = format!("{:.3}", value.into());
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        short => short.to_owned(),
    }
}

/// `1 clip`, `2 clips`.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn bytes(count: usize) -> String {
    match count {
        ..1_000 => format!("{count} B"),
        1_000..999_950 => format!("{:.1} kB", count as f64 / 1e3),
        _ => format!("{:.1} MB", count as f64 / 1e6),
    }
}

/// The designer's text with its control characters escaped, so that it keeps to its line.
pub fn visible(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let spell = |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(spell).collect::<String>().into()
}

/// The first few names in quotes, and how many more there are.
pub fn some_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter().map(|name| format!("\"{}\"", visible(name)));
    let shown = names.by_ref().take(12).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// The error for an argument that is none of `names`.
pub fn unknown(what: &str, wanted: &str, names: &[&str]) -> anyhow::Error {
    let help = did_you_mean(wanted.trim_matches('*'), names);
    let help = help.unwrap_or_else(|| format!("choose from {}", some_of(names.iter().copied())));
    anyhow::anyhow!("there is no {what} \"{wanted}\"\n  help: {help}")
}

/// With exactly three decimals, for a column.
pub fn fixed(value: impl Into<f64>) -> String {
    format!("{:.3}", value.into()).replace("-0.000", "0.000")
}
