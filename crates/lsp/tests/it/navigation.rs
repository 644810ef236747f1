//! Definitions, references and the outline.

use serde_json::json;

use crate::editor::{Editor, FAMILY, both};

pub fn places(editor: &mut Editor, method: &str, place: &str) -> Vec<String> {
    let found = editor.ask_at(method, place, json!({"context": {"includeDeclaration": true}}));
    found.unwrap().as_array().unwrap().iter().map(|it| editor.show(it)).collect()
}

#[test]
fn each_kind_of_name_leads_to_its_definition() {
    let [mut scheme, mut ron] = both();
    for (in_scheme, scheme_place, in_ron, ron_place) in [
        ("\"🐾hit\" \"cou¦p-é\"", "13 \"coup-é\"", "to: \"cou¦p-é\"", "16 \"coup-é\""),
        ("(4 \"歩く🐾¦\")", "8 \"歩く🐾\"", "(4, \"歩く🐾¦\")", "9 \"歩く🐾\""),
        ("blend-1d 速¦さ", "3 速さ", "by: 速¦さ", "4 速さ"),
        ("(= mood f¦âché)", "4 fâché", "Eq(mood, f¦âché)", "5 fâché"),
        (":fade-time quick¦", "5 quick", "fade_time: quick¦", "6 quick"),
        (":mask \"¦haut", "6 \"haut\"", "mask: \"¦haut", "7 \"haut\""),
        ("(¦strike \"", "9 strike", "¦Strike(", "10 Strike"),
        (":clip clip¦-name", "9 clip-name", "clip: clip¦_name", "10 clip_name"),
        ("(request \"¦🐾", "12 \"🐾hit\"", "Request(\"¦🐾", "14 \"🐾hit\""),
        ("(set mood ¦fâché", "4 fâché", "Set(mood, ¦fâché", "5 fâché"),
        ("\"co¦up*\"", "13 \"coup-é\"", "\"co¦up*\"", "16 \"coup-é\""),
    ] {
        assert_eq!(
            places(&mut scheme, "definition", in_scheme),
            [format!("hero.scm:{scheme_place}")]
        );
        assert_eq!(places(&mut ron, "definition", in_ron), [format!("hero.ron:{ron_place}")]);
    }
}

#[test]
fn references_keep_a_state_apart_from_a_clip_of_its_name() {
    for mut editor in both() {
        let state = editor.pick(":name \"¦wave", "name: \"¦wave");
        assert_eq!(places(&mut editor, "references", state).len(), 1);
        assert_eq!(places(&mut editor, "references", "\"¦移動🐾\"").len(), 3);
        assert_eq!(places(&mut editor, "documentHighlight", "¦速さ").len(), 3);
    }
}

#[test]
fn references_reach_every_graph_and_script() {
    let mut editor = Editor::on(FAMILY);
    let found = places(&mut editor, "references", "to: \"¦走る");
    let files = [
        "enemy.scm:3",
        "hero.scm:3",
        "parts/moves.ron:3",
        "parts/moves.ron:4",
        "tests/script.scm:1",
    ];
    assert_eq!(found, files.map(|file| format!("{file} \"走る\"")));
    let defined = places(&mut editor, "definition", "\"¦rest-clip");
    assert_eq!(defined, ["enemy.scm:2 \"rest-clip\"", "hero.scm:2 \"rest-clip\""]);
    editor.open("enemy.scm");
    assert_eq!(places(&mut editor, "definition", "parts¦"), ["parts/moves.ron:1 "]);
}

#[test]
fn the_outline_lists_definitions_in_order() {
    for mut editor in both() {
        let outline = editor.ask("textDocument/documentSymbol", editor.document()).unwrap();
        let names: Vec<_> = outline.as_array().unwrap().iter().map(|it| &it["name"]).collect();
        let all = [
            "速さ",
            "mood",
            "quick",
            "haut",
            "walk",
            "歩く🐾",
            "strike",
            "移動🐾",
            "coup-é",
            "wave",
            "hits",
        ];
        assert_eq!(names, all);
    }
}
