//! Names that cross libraries, patterns and extensions.

use crate::editor::{Editor, NONE};
use crate::navigation::places;
use crate::rename::{assert_renames, rename};

const TEAM: &[(&str, &str)] = &[
    (
        "hero.scm",
        r#"(define-rig "héros.glb")
(define-state simple :name "idle" :clip "idle" :transitions ((transition "go" "axe-chop" :if (> axe-heat 0))))
(define-layer "arms" (define-state complex :name "off" :tree (empty)))
(include "melee.scm" :prefix "axe-" :with ((quick 0.2)))
(include "melee.scm" :prefix "club/")
(include "more/*")
(axe-strike "extra" :lag 0.3)
(define-scenario "duel" (character "foe") (character "door" :graph "door.scm")
  (as "foe" (force "club/chop")) (as "door" (expect-state "off")) (expect-distance "foe" 0))"#,
    ),
    (
        "melee.scm",
        r#"(define quick 0.1)
(define-param heat :float 0)
(define-macro (strike title :lag quick)
  (define-state simple :name title :clip "wave" :transitions ((transition-end "idle" :fade-time lag))))
(strike "chop")
(extend-state "idle" :transitions ((auto "chop" :when (> heat 1))))"#,
    ),
    (
        "more/a.ron",
        r#"[ExtendLayer(name: "arms", definitions: [State(name: "on", clip: "wave")]), AxeStrike(title: "x", lag: 1)]"#,
    ),
    (
        "more/b.ron",
        r#"[ExtendState(name: "off", layer: "arms", transitions: [Transition(name: "up", to: "on")]), AxeStrike("y", {"lag": 1})]"#,
    ),
    ("door.scm", r#"(define-state complex :name "off" :tree (rest))"#),
];

#[test]
fn a_name_leads_to_its_definition_through_a_prefix() {
    let mut editor = Editor::on(TEAM);
    assert_eq!(editor.errors(), NONE);
    for (file, place, wanted) in [
        ("hero.scm", "\"axe-¦chop", &["melee.scm:5 \"chop\""][..]),
        ("hero.scm", "\"club/¦chop", &["melee.scm:5 \"chop\""]),
        ("hero.scm", "axe-¦heat", &["melee.scm:2 heat"]),
        ("hero.scm", "(¦axe-strike", &["melee.scm:3 strike"]),
        ("hero.scm", ":¦lag", &["melee.scm:3 :lag"]),
        ("hero.scm", "((¦quick", &["melee.scm:1 quick", "hero.scm:4 quick"]),
        ("hero.scm", "\"¦more/*", &["more/a.ron:1 ", "more/b.ron:1 "]),
        ("hero.scm", "(as \"¦foe", &["hero.scm:8 \"foe\""]),
        ("melee.scm", "extend-state \"¦idle", &["hero.scm:2 \"idle\""]),
        ("melee.scm", ":fade-time ¦lag", &["melee.scm:3 :lag"]),
        ("more/a.ron", "\"¦arms", &["hero.scm:3 \"arms\""]),
        ("more/b.ron", "\"¦off", &["hero.scm:3 \"off\""]),
    ] {
        editor.open(file);
        assert_eq!(places(&mut editor, "definition", place), wanted, "{place}");
    }
}

#[test]
fn a_rename_keeps_each_prefix() {
    let mut editor = Editor::on(TEAM);
    assert_renames(&mut editor, "\"axe-¦chop", "axe-hew", ("chop", "hew"));
    assert!(rename(&mut editor, "\"axe-¦hew", "hack").unwrap_err().contains("\"axe-\""));
    assert_renames(&mut editor, "((¦quick", "brisk", ("quick", "brisk"));
    assert_renames(&mut editor, ":¦lag", "delay", ("lag", "delay"));
    assert_renames(&mut editor, "\"¦arms", "hands", ("arms", "hands"));
    assert_renames(&mut editor, "\"¦foe", "rival", ("foe", "rival"));
    editor.open("melee.scm");
    assert_renames(&mut editor, "\"¦hew", "cut", ("hew", "cut"));
    assert_renames(&mut editor, "¦heat", "fury", ("heat", "fury"));
    assert_renames(&mut editor, "¦title", "label", ("title", "label"));
    rename(&mut editor, "(¦strike \"", "blow").unwrap();
    assert!(
        editor.texts["hero.scm"].contains("(axe-blow ")
            && editor.texts["more/a.ron"].contains("AxeBlow(")
    );

    // The door has a state of the same name.
    editor.open("hero.scm");
    rename(&mut editor, ":name \"¦off", "down").unwrap();
    assert!(
        editor.texts["more/b.ron"].contains("\"down\"")
            && editor.texts["hero.scm"].contains("state \"off\"")
    );
}

#[test]
fn a_mistake_in_a_library_is_shown_once_with_its_include() {
    let mut editor = Editor::on(TEAM);
    editor.open("melee.scm");
    editor.replace("extend-state \"idle\"", "extend-state \"idel\"");
    assert_eq!(editor.errors(), ["E_UNKNOWN_STATE \"idel\""]);
    let error = editor.findings().into_iter().find(|it| it["severity"] == 1).unwrap();
    assert!(
        editor.show(&error["relatedInformation"][0]["location"]).starts_with("hero.scm:4 (include")
    );
}

#[test]
fn names_are_offered_as_each_file_writes_them() {
    let mut editor = Editor::on(TEAM);
    for (file, place, wanted) in [
        ("hero.scm", "\"go\" \"¦axe", &["axe-chop", "club/chop", "extra", "idle", "x", "y"][..]),
        ("melee.scm", "(auto \"¦chop", &["chop", "extra", "idle", "x", "y"]),
        ("hero.scm", "\"extra\" :¦lag", &[":lag"]),
    ] {
        editor.open(file);
        let items = editor.ask_at("completion", place, serde_json::json!({})).unwrap();
        let labels = items.as_array().unwrap().iter().map(|it| it["label"].as_str().unwrap());
        let mut labels: Vec<_> = labels.collect();
        labels.sort_unstable();
        assert_eq!(labels, wanted);
    }
}
