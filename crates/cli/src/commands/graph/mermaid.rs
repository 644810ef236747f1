//! Writes a diagram as a Mermaid flowchart.

use super::diagram::{Diagram, Shape, Style, lines};
use crate::words::visible;

pub fn write(diagram: &Diagram) -> String {
    let mut text = "flowchart LR\n".to_owned();
    group(diagram, 0, "  ", &mut text);
    for ((from, to, style), labels) in &diagram.arrows {
        let arrow = match style {
            Style::Transition => "-->",
            Style::Goto => "-.->",
            Style::Forbidden => "-.-x",
            Style::Has => "-.-",
        };
        let label = if labels.is_empty() {
            String::new()
        } else {
            format!("|{}|", literal(&lines(labels)))
        };
        text += &format!("  n{from} {arrow}{label} n{to}\n");
    }
    text
}

fn group(diagram: &Diagram, at: usize, indent: &str, text: &mut String) {
    for &node in &diagram.groups[at].nodes {
        let (shape, label) = &diagram.nodes[node];
        let [open, close] = match shape {
            Shape::State => ["(", ")"],
            Shape::Transitional => ["[/", "/]"],
            Shape::Pattern => ["{{", "}}"],
            Shape::Start => ["((", "))"],
        };
        *text += &format!("{indent}n{node}{open}{}{close}\n", literal([label]));
    }
    for &inner in &diagram.groups[at].groups {
        let label = literal([&diagram.groups[inner].label]);
        *text += &format!("{indent}subgraph g{inner} [{label}]\n");
        group(diagram, inner, &format!("{indent}  "), text);
        *text += &format!("{indent}end\n");
    }
}

/// Even in quotes Mermaid reads HTML, Markdown, icons, formulas and directives, so all punctuation
/// that could start one is given by its number.
fn literal<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    let escape = |line: &String| {
        let line = visible(line);
        let is_prose = line.starts_with(|c: char| c.is_alphabetic() || c == '"');
        let spell = |(at, c): (usize, char)| match c {
            // At the start these would make a list or a block of code.
            ' ' | '-' | '.' | ')' | '+' if !is_prose && at < 12 => format!("#{};", u32::from(c)),
            // `direction LR` counts as a statement wherever it stands.
            ' ' if line[..at].trim_end().ends_with("direction") => "#32;".to_owned(),
            ' ' | '-' | '.' | ',' | '/' | '(' | ')' | '=' | '+' => c.to_string(),
            _ if c.is_alphanumeric() => c.to_string(),
            _ => format!("#{};", u32::from(c)),
        };
        line.char_indices().map(spell).collect::<String>()
    };
    let text = lines.into_iter().map(escape).collect::<Vec<_>>().join("<br>");
    format!("\"{}\"", if text.is_empty() { " " } else { &text })
}
