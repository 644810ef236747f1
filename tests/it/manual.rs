//! Follows pages of the manual as their reader would.

use std::fs;

use gambol_tests::{in_workspace, shared};

use crate::desk::Desk;

/// Each fenced block's language and text.
pub fn blocks(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(in_workspace(page)).unwrap().replace("\r\n", "\n");
    let fenced = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced.map(|(language, text)| (language.to_owned(), text.to_owned())).collect()
}

/// Adds each `scheme` block to `file`, applies each `diff` to it, and runs each `console`
/// block's commands. `judge` gets what the page shows and what the command said.
fn follow(desk: &Desk, blocks: &[(String, String)], file: &str, judge: impl Fn(&str, &str)) {
    let mut graph = String::new();
    for (language, text) in blocks {
        match language.as_str() {
            "scheme" if graph.is_empty() => graph.clone_from(text),
            "scheme" => graph = format!("{graph}\n{text}"),
            "diff" => {
                let [old, new] = ['+', '-'].map(|other| {
                    let kept = text.lines().filter(|line| !line.starts_with(other));
                    kept.flat_map(|line| [&line[1..], "\n"]).collect::<String>()
                });
                assert_eq!(graph.matches(&old).count(), 1, "{old} in\n{graph}");
                graph = graph.replace(&old, &new);
            }
            "console" => {
                desk.write(file, &graph);
                for session in text.split("$ gambol ").skip(1) {
                    let (words, shown) = session.split_once('\n').unwrap();
                    let outcome = desk.run(words, shown.contains("error[").into());
                    judge(shown, &(outcome.err + &outcome.out));
                }
            }
            other => panic!("nothing runs a block of {other:?}"),
        }
    }
}

/// `...` stands for any text.
fn assert_shows(shown: &str, said: &str) {
    let (said, parts) = (said.replace('*', "∗"), shown.replace('*', "∗"));
    let pattern = parts.split("...").map(str::trim).collect::<Vec<_>>().join("*");
    let is_same = gambol_compiler::pattern_matches(&pattern, said.trim());
    assert!(is_same, "the page shows:\n{shown}\nbut the command said:\n{said}");
}

#[test]
fn the_page_of_diagnostics_shows_what_happens() {
    follow(&Desk::new(), &blocks("docs/diagnostics.md"), "slash.scm", assert_shows);
}

#[test]
fn the_tutorial_shows_what_happens() {
    let desk = Desk::new();
    desk.write("hero.glb", fs::read(in_workspace("assets/hero.glb")).unwrap());
    follow(&desk, &blocks("docs/tutorial.md"), "hero.scm", assert_shows);
    desk.run("check hero.scm --deny-warnings", 0);
}

#[test]
fn the_tutorial_works_on_the_knight() {
    let Some(knight) = shared("rigs/kaykit-knight/Knight.glb") else { return };
    let (desk, mut blocks) = (Desk::new(), blocks("docs/tutorial.md"));
    desk.write("hero.glb", fs::read(knight).unwrap());
    let clips =
        [("idle", "Idle"), ("walk", "Walking_A"), ("run", "Running_A"), ("fall", "Jump_Idle")];
    for (_, text) in &mut blocks {
        for (name, source) in clips {
            let head = format!("(define-clip \"{name}\"");
            *text = text.replace(&head, &format!("{head} :source \"{source}\""));
        }
        *text = text.replace(":clip \"jump\"", ":clip \"Jump_Start\"");
        *text = text.replace(":clip \"land\"", ":clip \"Jump_Land\"");
    }
    follow(&desk, &blocks, "hero.scm", |shown, said| {
        assert_eq!(shown.contains("warning["), said.contains("warning["), "{said}");
    });
    desk.run("check hero.scm --deny-warnings", 0);
}
