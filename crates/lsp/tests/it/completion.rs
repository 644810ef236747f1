//! What is offered, in text that is half typed.

use serde_json::{Value, json};

use crate::editor::{Editor, NONE, SCHEME, both};

/// Types a new definition, with the cursor at `¦`, in the middle of the file.
fn offers(editor: &mut Editor, typed: &str) -> Vec<Value> {
    let next = editor.pick("(define-mask", "Mask(name");
    let line = format!("{typed}\n{}{next}", editor.pick("", "    "));
    editor.replace(next, &line.replace('¦', ""));
    let found = editor.ask_at("completion", &line, json!({})).unwrap();
    editor.replace(&line.replace('¦', ""), next);
    found.as_array().cloned().unwrap_or_default()
}

#[test]
fn each_place_offers_what_belongs_there() {
    // Scheme, RON, what is offered in each, and what is in neither.
    let cases = [
        (
            "(define-state simple :name \"n\" :clip \"¦",
            "State(name: \"n\", clip: \"¦",
            "歩く🐾",
            "歩く🐾",
            "spine",
        ),
        (
            "(define-state simple :name \"n\" :clip ¦)",
            "State(name: \"n\", clip: ¦),",
            "death",
            "death",
            ":tree",
        ),
        (
            "(define-clip \"n\" :source \"¦\")",
            "Clip(name: \"n\", source: \"¦\"),",
            "attack-2",
            "attack-2",
            "歩く🐾",
        ),
        (
            "(define-mask \"m\" (\"he¦\" 1))",
            "Mask(name: \"m\", joints: [(\"he¦\", 1)]),",
            "head",
            "head",
            "walk",
        ),
        (
            "(define-post (two-bone-ik \"a\" ¦",
            "Post(steps: [TwoBoneIk(\"a\", ¦",
            "shin.l",
            "shin.l",
            "walk",
        ),
        (
            "(define-transitions (trans :from (\"¦\")))",
            "Transitions(rules: [Rule(from: [\"¦",
            "移動🐾",
            "移動🐾",
            "walk",
        ),
        (
            "(define-state complex :transitions ((auto \"¦",
            "State(transitions: [Auto(to: \"¦",
            "coup-é",
            "coup-é",
            "run",
        ),
        (
            "(define-clip \"n\" :loop #t :¦)",
            "Clip(name: \"n\", loop: true, ¦),",
            ":root-motion",
            "root_motion",
            ":loop",
        ),
        ("(define-clip \"n\" :ma¦", "Clip(name: \"n\", ma¦", ":markers", "markers", "name"),
        (
            "(define-transitions (trans :curve ¦",
            "Transitions(rules: [Rule(curve: ¦",
            "ease-in",
            "EaseIn",
            "smooth",
        ),
        ("(define-clip \"n\" :loop ¦", "Clip(name: \"n\", loop: ¦", "#t", "true", "walk"),
        ("(def¦", "Sta¦", "define-state", "State", "lerp"),
        ("(¦)", "¦", "strike", "Strike", "wait"),
        ("(define-state complex :tree (¦", "State(tree: ¦", "blend-2d", "Blend2d", "hold"),
        (
            "(define-state complex :tree (seq (h¦",
            "State(tree: Seq(items: [H¦",
            "hold",
            "Hold",
            "at",
        ),
        ("(define-state complex :transitions ((¦", "State(transitions: [¦", "auto", "Auto", "lerp"),
        (
            "(define-state complex :tree (lerp :weight (* 2 ¦",
            "State(tree: Lerp(weight: Mul(2, ¦",
            "速さ",
            "速さ",
            "calm",
        ),
        (
            "(define-state simple :rate (if (= mood ¦",
            "State(rate: If(Eq(mood, ¦",
            "fâché",
            "fâché",
            "walk",
        ),
        ("(define-layer \"l\" :mask ¦", "Layer(name: \"l\", mask: ¦", "haut", "haut", "spine"),
        (
            "(define-scenario \"s\" (request \"¦",
            "Scenario(name: \"s\", steps: [Request(\"¦",
            "🐾hit",
            "🐾hit",
            "wave",
        ),
        ("(strike \"s\" \"¦", "Strike(\"s\", \"¦", "attack-3", "attack-3", "coup-é"),
        ("(import-clips \"¦\")", "ImportClips(\"¦\"),", "héros.glb", "héros.glb", "hero.scm"),
    ];
    for mut editor in both() {
        assert_eq!(editor.errors(), NONE);
        for (scheme, ron, in_scheme, in_ron, never) in cases {
            let (typed, wanted) = (editor.pick(scheme, ron), editor.pick(in_scheme, in_ron));
            let found = offers(&mut editor, typed);
            let labels: Vec<_> = found.iter().map(|it| it["label"].as_str().unwrap()).collect();
            assert!(labels.contains(&wanted) && !labels.contains(&never), "{typed}: {labels:?}");
        }
        let comment = editor.pick("; (def¦", "// Sta¦");
        assert!(offers(&mut editor, comment).is_empty());
    }
}

#[test]
fn taking_an_offer_leaves_text_that_compiles() {
    for mut editor in both() {
        let (file, good) = (editor.file.clone(), editor.texts.clone());
        let key = (editor.pick(":fade-time", "fade_time"), editor.pick(":fade¦", "fade¦"));
        for (right, typed, label) in [
            ("\"coup-é\"", "\"c¦🐾\"", "coup-é"),
            ("\"spine\"", " ¦ ", "spine"),
            (key.0, key.1, key.0),
        ] {
            let start = editor.texts[&file].find(right).unwrap();
            let typed = typed.trim();
            editor.replace(right, &typed.replace('¦', ""));
            let offset = start + typed.find('¦').unwrap();
            let found = editor.ask_at_offset("completion", offset, json!({})).unwrap();
            let offer = found.as_array().unwrap().iter().find(|it| it["label"] == label);
            editor.apply(&file, &json!([offer.unwrap_or_else(|| panic!("{typed}"))["textEdit"]]));
            assert_eq!(editor.texts, good);
        }
    }
}

#[test]
fn states_are_those_of_the_layer() {
    let layer = "(define-layer \"arms\" (define-state complex :name \"off\" :tree (empty)))";
    let mut editor = Editor::on(&[("hero.scm", &format!("{SCHEME}{layer}"))]);
    for (typed, wanted) in [
        ("(define-transitions (trans :to ¦", &["移動🐾", "coup-é", "wave", "quick"][..]),
        ("(define-layer \"arms\" (define-transitions (trans :to \"¦", &["off"]),
        ("(define-scenario \"s\" (goto \"¦\" :layer \"arms\"))", &["off"]),
    ] {
        let labels: Vec<_> =
            offers(&mut editor, typed).iter().map(|it| it["label"].clone()).collect();
        assert_eq!(labels, wanted);
    }
}
