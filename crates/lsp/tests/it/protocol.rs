//! The session itself, positions, formatting, and text in any state.

use serde_json::{Value, json};

use crate::editor::{Editor, NONE, RON, SCHEME, both};

#[test]
fn a_session_starts_and_ends_in_order() {
    let mut editor = Editor::unstarted(&[]);
    assert!(editor.ask("textDocument/hover", json!({})).unwrap_err().starts_with("-32002"));
    let answer = editor.ask("initialize", json!({"capabilities": {}})).unwrap();
    assert_eq!(answer["capabilities"]["positionEncoding"], "utf-16");
    assert!(editor.ask("textDocument/moniker", json!({})).unwrap_err().starts_with("-32601"));
    assert!(editor.ask("textDocument/hover", json!(3)).unwrap_err().starts_with("-32602"));
    editor.tell("textDocument/didOpen", json!("nonsense"));
    assert_eq!(editor.ask("shutdown", Value::Null), Ok(Value::Null));
    assert!(editor.ask("textDocument/hover", json!({})).unwrap_err().starts_with("-32600"));
    editor.exit().unwrap();
    assert!(matches!(Editor::unstarted(&[]).exit(), Err(gambol_lsp::Error::NoShutdown)));
}

#[test]
fn columns_count_what_was_agreed_whatever_the_line_endings_and_mark() {
    for capabilities in [json!({}), json!({"general": {"positionEncodings": ["utf-8", "utf-16"]}})]
    {
        for (name, text) in [("a.scm", SCHEME), ("A.RON", RON)] {
            let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            let mut editor = Editor::with(&[(name, &text)], capabilities.clone());
            editor.replace("\"root\"", "\"roof\"");
            editor.replace("\"coup-é\"", "\"coup-🐾\"");
            assert_eq!(
                editor.errors(),
                ["E_UNKNOWN_JOINT \"roof\"", "E_UNKNOWN_STATE \"coup-🐾\""]
            );
        }
    }
}

#[test]
fn formatting_tidies_once_and_keeps_comments() {
    for mut editor in both() {
        let mut params = editor.document();
        params["options"] = json!({"tabSize": 8, "insertSpaces": false});
        let format =
            |editor: &mut Editor| editor.ask("textDocument/formatting", params.clone()).unwrap();
        let (file, edits) = (editor.file.clone(), format(&mut editor));
        editor.apply(&file, &edits);
        let tidy = editor.texts[&file].clone();
        assert!(tidy.contains("How fast he goes."));
        assert_eq!(format(&mut editor), json!([]));

        let line = editor.pick("(define-mask", "Mask(");
        editor.replace(line, &format!("   {line}"));
        let edits = format(&mut editor);
        editor.apply(&file, &edits);
        assert_eq!(editor.texts[&file], tidy);
        assert_eq!(editor.errors(), NONE);

        editor.replace("\"haut\"", "(\"haut\"");
        assert_eq!(format(&mut editor), Value::Null);
    }
}

#[test]
fn a_buffer_that_was_never_saved_is_checked() {
    let mut editor = Editor::on(&[("hero.scm", SCHEME)]);
    let file = json!({"uri": "untitled:Untitled-1", "languageId": "gambol", "version": 1, "text": "(define-stat)"});
    editor.tell("textDocument/didOpen", json!({"textDocument": file}));
    while !editor.diagnostics.contains_key("untitled:Untitled-1") {
        editor.receive();
    }
    assert_eq!(
        editor.diagnostics["untitled:Untitled-1"]["diagnostics"][0]["code"],
        "E_UNKNOWN_FORM"
    );
}

#[test]
fn every_feature_answers_while_a_file_is_typed() {
    for (name, whole) in [("a.scm", SCHEME), ("a.ron", RON)] {
        let mut editor = Editor::on(&[(name, "")]);
        let whole = whole.replace("héros.glb", "none.glb");
        for (end, _) in whole.char_indices().step_by(17) {
            let typed = editor.texts[name].clone();
            editor.replace(&typed, &whole[..end]);
            for offset in [end, whole.floor_char_boundary(end * 7 / 11)] {
                for method in ["completion", "hover", "definition", "documentHighlight"] {
                    let answer = editor.ask_at_offset(method, offset, json!({}));
                    assert!(answer.is_ok(), "{method} at {offset} of {}", &whole[..end]);
                }
            }
        }
    }
}

#[test]
fn brackets_of_any_depth_are_refused_and_the_server_goes_on() {
    for (name, text) in
        [("a.scm", "(".repeat(50_000)), ("a.ron", format!("[{}", "Clip(".repeat(50_000)))]
    {
        let mut editor = Editor::on(&[(name, &text)]);
        assert!(editor.errors()[0].starts_with("E_LIMIT"));
        assert!(editor.ask_at_offset("completion", text.len(), json!({})).is_ok());
    }
}
