//! The shape of the tree, for whole text and for broken.

use gambol_syntax::diagnostic::Diagnostics;
use gambol_syntax::{Node, Syntax, Tree};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Each list in `<>`, or with `…` if it is never closed.
fn shape(node: Node<'_>) -> String {
    if !node.is_list() {
        return node.text().to_owned();
    }
    let items: Vec<_> = node.children().map(shape).collect();
    format!("<{}{}", items.join(" "), if node.is_closed() { ">" } else { "…" })
}

fn definitions(text: &str, syntax: Syntax) -> Vec<String> {
    Tree::new(text, syntax).definitions().map(shape).collect()
}

#[test]
fn a_name_belongs_to_its_ron_struct_unless_a_comma_parts_them() {
    assert_eq!(
        definitions("[A /* , */ (b\n: [c, (1..=2)]), d, (e)]", Syntax::Ron),
        ["<A b <c <1..=2>>>", "d", "<e>"]
    );
}

#[test]
fn strings_hide_brackets_and_may_span_lines() {
    let ron = "#![enable(implicit_some)] [r##\"(\"#\n\"##, \"\\\"\n]\", r\"\\\", /* /* ( */ */]";
    let tree = Tree::new(ron, Syntax::Ron);
    let names: Vec<_> = tree.definitions().filter_map(Node::name).collect();
    assert_eq!(names, ["(\"#\n", "\"\n]", "\\"]);
    assert_eq!(tree.comments().len(), 2);
    assert_eq!(definitions("[r#\"a\n/* ( */ b]", Syntax::Ron), ["r#\"a", "b"]);
}

#[test]
fn a_commented_form_is_one_comment_and_no_item() {
    let text = "(a #;#;:b (c ; d\n) e)";
    let tree = Tree::new(text, Syntax::Scheme);
    assert_eq!(definitions(text, Syntax::Scheme), ["<a e>"]);
    let comments: Vec<_> = tree.comments().iter().map(|it| &text[it.range()]).collect();
    assert_eq!(comments, ["#;#;:b (c ; d\n)"]);
    assert_eq!(tree.at(text.find('c').unwrap()).text(), text);
    assert_eq!(tree.root().descendants().count(), 4);
}

#[test]
fn a_missing_or_extra_bracket_spoils_one_definition() {
    assert_eq!(
        definitions("(a (b\n(c)\n(d))\n(e)", Syntax::Scheme),
        ["<a <b……", "<c>", "<d>", "<e>"]
    );
    assert_eq!(definitions("[\n A(B(),\n C(),\n]", Syntax::Ron), ["<A <B>…", "<C>"]);
    assert_eq!(definitions("[\n A()),\n C(),\n]", Syntax::Ron), ["<A>", "<C>"]);
    // Where they balance, the layout has no say.
    assert_eq!(definitions("(a\n(b))", Syntax::Scheme), ["<a <b>>"]);
}

#[test]
fn a_field_is_found_however_it_is_written() {
    for (text, syntax) in [
        (r#"(transition :fade-time 2 "a" "b")"#, Syntax::Scheme),
        (r#"[Transition(to: "b", r#fade_time: Some(2), name: "a")]"#, Syntax::Ron),
        (r#"[Transition("a", "b", {"fade-time": 2})]"#, Syntax::Ron),
    ] {
        let tree = Tree::new(text, syntax);
        let form = tree.definitions().next().unwrap();
        let found = ["to", "fade-time", "window", "via"].map(|it| form.field(it).map(Node::text));
        assert_eq!(found, [Some("\"b\""), Some("2"), None, None], "{text}");
    }
}

#[test]
fn other_ron_does_not_look_like_a_graph() {
    let is_graph = |text| Tree::new(text, Syntax::Ron).looks_like_a_graph();
    assert!(is_graph("#![enable(implicit_some)]\n[Mine(), State(name: "));
    assert!(!is_graph("(doors: [State(1)])") && !is_graph("[Door(1), Wait(2)]"));
}

const PIECES: &[&str] = &[
    "(", "(", "(", ")", ")", ")", "[", "]", "{", "}", "（", " ", "\n", "\r\n", "\n  ", ",", ":",
    "a", "A(", "Some(", "None", "é", "1", "..", "\"", "\"s\"", "r#\"", "\\", "'", ";", "；", "#;",
    "#|", "|#", "//", "/*", "*/", "#!", ":k", "k:",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_has_a_tree_that_accounts_for_every_character(pieces in prop::collection::vec(select(PIECES), 0..24)) {
        for (text, syntax) in [(pieces.concat(), Syntax::Scheme), (format!("[{}]", pieces.concat()), Syntax::Ron)] {
            let tree = Tree::new(&*text, syntax);
            let mut rest = text.clone().into_bytes();
            for node in tree.root().descendants().skip(1) {
                let (own, outer) = (node.range(), node.parent().unwrap().range());
                prop_assert!(outer.start <= own.start && own.end <= outer.end);
                prop_assert_eq!(tree.find(own.clone()).map(Node::range), Some(own.clone()));
                if !node.is_list() {
                    rest[own].fill(b' ');
                }
            }
            tree.comments().iter().for_each(|it| rest[it.range()].fill(b' '));
            let rest = String::from_utf8(rest).unwrap();
            let is_loose = |c: char| !c.is_whitespace() && !"()[]{}（,:#;".contains(c);
            prop_assert!(!rest.contains(is_loose), "{rest:?} of {text:?}");
            (0..=text.len()).for_each(|offset| _ = tree.at(offset).text());

            let mut mistakes = Diagnostics::new();
            prop_assert!(!tree.read(&mut mistakes).lost_forms || mistakes.has_errors());
        }
    }
}
