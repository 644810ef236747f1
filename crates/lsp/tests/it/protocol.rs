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

#[test]
fn a_malformed_message_costs_only_itself() {
    let framed =
        |body: &[u8]| [format!("content-length:{}\n\n", body.len()).as_bytes(), body].concat();
    let mut editor = Editor::on(&[("a.scm", SCHEME)]);
    for bytes in [
        framed(br#"{"jsonrpc": "2.0", "method": "$/setTrace""#),
        framed(b"[1]"),
        framed(b""),
        framed(b"{\"method\": \"caf\xe9\"}"),
        framed(br#"{"id": 7, "result": null}"#),
        b"Content-Length: 2\r\n\r\n{\"longer\": \"than it says\"}".to_vec(),
        b"Content-Length: many\r\nnonsense\r\n\r\n{}".to_vec(),
    ] {
        editor.send_bytes(&bytes);
        let hover = editor.ask_at("hover", "(define-ma¦sk", json!({})).unwrap();
        assert!(hover["contents"]["value"].as_str().unwrap().contains("Weighs joints"));
    }
}

#[test]
fn a_malformed_message_is_answered_with_its_fault() {
    let bodies = ["{", r#"{"id": 3}"#, r#"{"id": 4000000000, "method": "shutdown"}"#];
    let input = bodies.map(|body| format!("Content-Length: {}\r\n\r\n{body}", body.len())).concat();
    let mut output = Vec::new();
    gambol_lsp::serve(std::io::Cursor::new(input), &mut output, None).unwrap_err();
    let output = String::from_utf8(output).unwrap();
    let answers = output.split("Content-Length").skip(1).map(|it| {
        let answer: Value = serde_json::from_str(it.split_once("\r\n\r\n").unwrap().1).unwrap();
        json!([answer["id"], answer["error"]["code"]])
    });
    assert_eq!(
        Value::from_iter(answers),
        json!([[null, -32700], [3, -32600], [4000000000_u32, -32002]])
    );
}

#[test]
fn no_edit_is_offered_for_a_buffer_whose_change_was_lost() {
    let mut editor = Editor::on(&[("a.scm", "(define   a 1)")]);
    let mut change = editor.document();
    change["contentChanges"] = json!([{"range": 3, "text": ""}]);
    editor.tell("textDocument/didChange", change);
    assert_eq!(editor.ask("textDocument/formatting", editor.document()), Ok(Value::Null));
    assert!(editor.messages[0].contains("a.scm again"));
}

#[test]
fn what_the_server_does_not_know_of_an_editor_is_passed_over() {
    let capabilities = json!({
        "general": {"positionEncodings": ["utf-7", 8, "utf-8"]},
        "workspace": {"workspaceEdit": {"resourceOperations": ["copy"], "failureHandling": "retry"}},
        "window": [],
        "textDocument": {"hover": {"contentFormat": ["asciidoc", "plaintext", "markdown"]}},
    });
    let mut editor = Editor::with(&[("a.scm", SCHEME)], capabilities);
    let hover = editor.ask_at("hover", "(blend-1d 速¦さ", json!({})).unwrap();
    let text = "parameter 速さ\n\n;; How fast he goes.\n(define-param 速さ :float 0 :range (0 4))";
    assert_eq!(hover["contents"], json!({"kind": "plaintext", "value": text}));

    editor.replace("\"spine\"", "\"spin\"");
    let mut found = editor.findings();
    found.push(json!({"source": "other", "message": {"kind": "asciidoc"}, "severity": "fatal"}));
    let mut params = editor.document();
    params["context"] = json!({"diagnostics": found});
    let fixes = editor.ask("textDocument/codeAction", params).unwrap();
    assert_eq!(fixes[0]["title"], "Change to \"spine\"");
}

#[test]
fn a_uri_need_not_escape_brackets_or_accents() {
    let mut editor =
        Editor::on(&[("a.scm", ""), ("[old]/é.scm", ""), ("[old]/b.scm", "(define x 1)")]);
    let uri = format!("{}[old]/é.scm", editor.uri(""));
    let text = "(include \"b.scm\")\n(define y x)";
    editor.tell(
        "textDocument/didOpen",
        json!({"textDocument": {"uri": uri, "version": 1, "text": text}}),
    );
    let place = json!({"textDocument": {"uri": uri}, "position": {"line": 1, "character": 10}});
    let found = editor.ask("textDocument/definition", place).unwrap();
    assert_eq!(editor.show(&found[0]), "[old]/b.scm:1 x");
}
