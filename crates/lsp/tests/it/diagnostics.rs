//! Findings while typing, and their quick fixes.

use serde_json::json;

use crate::editor::{Editor, FAMILY, NONE, both};

#[test]
fn a_mistake_shows_while_typing_and_its_quick_fix_mends_it() {
    for mut editor in both() {
        assert_eq!(editor.errors(), NONE);
        let good = editor.texts.clone();
        let option = (editor.pick(":fade-time", "fade_time"), editor.pick(":fade-tim", "fade_tim"));
        for (code, (right, wrong)) in [
            ("E_UNKNOWN_STATE", ("\"coup-é\"", "\"coup-e\"")),
            ("E_UNKNOWN_JOINT", ("\"spine\"", "\"spin\"")),
            ("E_UNKNOWN_CLIP", ("\"attack-1\"", "\"atack-1\"")),
            ("E_UNKNOWN_OPTION", option),
        ] {
            editor.replace(right, wrong);
            assert_eq!(editor.errors(), [format!("{code} {wrong}")]);
            let (mut params, found) = (editor.document(), editor.findings());
            let found = found.iter().find(|it| it["code"] == code).unwrap();
            (params["range"], params["context"]) =
                (found["range"].clone(), json!({"diagnostics": [found]}));
            let actions = editor.ask("textDocument/codeAction", params).unwrap();
            editor.apply_all(&actions[0]["edit"]);
            assert_eq!(editor.texts, good);
            assert_eq!(editor.errors(), NONE);
        }
    }
}

#[test]
fn the_names_in_scenarios_are_checked() {
    for mut editor in both() {
        let request = editor.pick("(request \"🐾hit\")", "Request(\"🐾hit\")");
        editor.replace(request, &request.replace("hit", "hat"));
        assert_eq!(editor.errors(), ["E_UNKNOWN_REQUEST \"🐾hat\""]);
    }
}

#[test]
fn a_part_is_checked_within_each_graph_that_includes_it() {
    let mut editor = Editor::on(FAMILY);
    assert_eq!(editor.errors(), NONE);
    editor.replace("TransitionEnd(\"待つ\")", "TransitionEnd(\"flee\")");
    assert_eq!(editor.errors(), ["E_UNKNOWN_STATE \"flee\""]);
    let found = editor.findings().into_iter().find(|it| it["severity"] == 1).unwrap();
    assert!(found["message"].as_str().unwrap().ends_with("as part of hero.scm"), "{found}");
}

#[test]
fn an_edit_shows_in_files_that_are_not_open_until_it_is_dropped() {
    let mut editor = Editor::on(FAMILY);
    let has_errors = |editor: &Editor| {
        let found = editor.diagnostics.get("enemy.scm").and_then(|it| it["diagnostics"].as_array());
        found.is_some_and(|found| found.iter().any(|it| it["code"] == "E_UNKNOWN_STATE"))
    };
    editor.replace("State(name: \"走る\"", "State(name: \"x\"");
    while !has_errors(&editor) {
        editor.receive();
    }
    editor.tell("textDocument/didClose", editor.document());
    while has_errors(&editor) {
        editor.receive();
    }
    assert_eq!(editor.diagnostics["enemy.scm"]["diagnostics"], json!([]));
}

#[test]
fn a_rig_that_changes_on_the_disk_is_read_again() {
    let [mut editor, _] = both();
    assert_eq!(editor.errors(), NONE);
    std::fs::remove_file(editor.root.join("héros.glb")).unwrap();
    editor.receive();
    assert_eq!(editor.errors(), ["E_FILE \"héros.glb\""]);
}

#[test]
fn a_script_is_checked_on_the_graphs_near_it_and_other_ron_is_left_alone() {
    let mut editor = Editor::on(FAMILY);
    editor.open("tests/script.scm");
    assert_eq!(editor.errors(), NONE);
    editor.replace("走る", "flee");
    assert_eq!(editor.errors(), NONE);
    editor.replace("flee", "fly");
    assert_eq!(editor.errors(), ["E_UNKNOWN_STATE \"fly\""]);
    editor.open("level.ron");
    assert!(editor.findings().is_empty());
}

#[test]
fn a_mistake_in_a_macro_points_at_its_use_too() {
    for mut editor in both() {
        editor.replace("\"移動🐾\"", "\"nowhere\"");
        let found = editor.findings().into_iter().find(|it| it["severity"] == 1).unwrap();
        let used = editor.show(&found["relatedInformation"][0]["location"]);
        assert!(used.ends_with("\"attack-1\")"), "{used}");
    }
}
