//! Writes a diagram in Graphviz's language.

use super::diagram::{Diagram, Shape, Style, lines};
use crate::words::visible;

/// Graphviz refuses a string of over 16 kB, but joins shorter ones.
const PIECE: usize = 2000;

const HEAD: &str = r##"digraph {
  graph [rankdir=LR, fontname="sans-serif", labeljust=l, style=rounded, color="#9aa3b0"]
  node [fontname="sans-serif", shape=box, style="rounded,filled", fillcolor="#e4ecfa"]
  edge [fontname="sans-serif", fontsize=10]
"##;

pub fn write(diagram: &Diagram) -> String {
    let mut text = HEAD.to_owned();
    group(diagram, 0, "  ", &mut text);
    for ((from, to, style), labels) in &diagram.arrows {
        let look = match style {
            Style::Transition => "",
            Style::Goto => r##", style=dashed, color="#6b7480""##,
            Style::Forbidden => r##", style=dashed, color="#c0392b", arrowhead=tee"##,
            Style::Has => r##", style=dotted, color="#6b7480", arrowhead=none"##,
        };
        text += &format!("  n{from} -> n{to} [label={}{look}]\n", literal(&lines(labels)));
    }
    text + "}\n"
}

fn group(diagram: &Diagram, at: usize, indent: &str, text: &mut String) {
    for &node in &diagram.groups[at].nodes {
        let (shape, label) = &diagram.nodes[node];
        let look = match shape {
            Shape::State => "",
            Shape::Transitional => r#", style="rounded,dashed""#,
            Shape::Pattern => ", shape=hexagon, style=solid",
            Shape::Start => ", shape=point, width=0.12, fillcolor=black",
        };
        *text += &format!("{indent}n{node} [label={}{look}]\n", literal([label]));
    }
    for &inner in &diagram.groups[at].groups {
        let label = literal([&diagram.groups[inner].label]);
        *text += &format!("{indent}subgraph cluster_{inner} {{\n{indent}  label={label}\n");
        group(diagram, inner, &format!("{indent}  "), text);
        *text += &format!("{indent}}}\n");
    }
}

/// In a label, `\` starts an escape such as `\N`, and `&` an entity.
fn literal<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    let lines: Vec<_> = lines.into_iter().map(|line| visible(line)).collect();
    let mut text = String::from('"');
    for (nth, c) in lines.join("\n").chars().enumerate() {
        if nth % PIECE == PIECE - 1 {
            text += "\" + \"";
        }
        match c {
            '"' | '\\' => text.extend(['\\', c]),
            '&' => text += "&amp;",
            '\n' => text += "\\n",
            _ => text.push(c),
        }
    }
    text + "\""
}
