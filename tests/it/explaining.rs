//! `gambol explain` on graphs, and `gambol graph`.

use insta::assert_snapshot;

use crate::desk::{Desk, assert_has};

const GUARD: &str = r#"(define-param alert :bool #f)
(define calm (not alert))
(define-clip "c" :duration 1)
(define-transition-group "moves" (transition "rest" "prone" :via "lie-down" :if calm))
(define-state simple :name "idle" :clip "c"
  :transitions ((transition "go" "run" (range 25% -) :curve ease-in :priority 2) (transition-group "moves")))
(define-state complex :name "run" :transitions ((transition-group "moves"))
  :tree (machine
    (define-state simple :name "start" :clip "c" :transitions ((transition-end "loop")))
    (define-state simple :name "loop" :clip "c" :transitions ((auto "idle" :when calm)))))
(define-state simple :name "lie-down" :clip "c" :transitional #t)
(define-state simple :name "prone" :clip "c" :transitions ((transition "go" "idle")))
(define-transitions
  (trans :from "*" :to "*" :type frozen :duration 0.3)
  (trans :from "idle" :to "r*" :duration 6f)
  (trans :from "*" :to "run" :name "go")
  (trans :from "run" :to "prone" :type forbidden))
(define-layer "face" (define-state complex :name "idle" :tree (slot "s" (empty))))
(define-montage "wink" :slot "s" (section "shut" "c" :next "open") (section "open" "c"))
"#;

fn guard() -> Desk {
    let desk = Desk::new();
    desk.write("a.scm", GUARD);
    desk
}

#[test]
fn a_pair_shows_its_rules_and_where_each_option_comes_from() {
    let desk = guard();
    let pairs = ["idle run", "prone run", "run/loop prone", "idle lie-down", "idle idle"];
    let said = pairs.map(|pair| desk.run(&format!("explain a.scm {pair}"), 0).out);
    assert_snapshot!(said.join("\n────\n"));
}

#[test]
fn the_matrix_is_the_same_from_a_source_and_its_pack() {
    let desk = guard();
    desk.run("build a.scm -o a.gambol", 0);
    let matrix = desk.run("explain a.scm", 0).out;
    assert_eq!(desk.run("explain a.gambol", 0).out, matrix);
    assert_snapshot!(matrix);
    assert_has(&desk.run("explain a.gambol idle run", 0).out, "\"go\"  frozen 0.2 s");
    assert_has(&desk.run("explain a.scm pr* idle", 0).out, "idle\n  prone  0.3f R\n");
}

#[test]
fn the_matrix_says_what_the_runtime_does() {
    let graph = gambol_tests::Graph::new(GUARD);
    let (desk, states) = (guard(), ["idle", "run/start", "run/loop", "prone"]);
    for (from, to) in states.iter().flat_map(|from| states.map(|to| (from, to))) {
        let steps =
            format!(r#"(set alert #t) (force "{from}") (goto "{to}" :layer "base") (step 0)"#);
        let is_taken = graph.play(&steps)[0].requests[0].result == "taken";
        let row = desk.run(&format!("explain a.scm {from} {to}* --layer base"), 0).out;
        let cell = row.lines().nth(2).unwrap().split_whitespace().nth(1).unwrap();
        assert_eq!(cell.starts_with('0'), is_taken, "{row}");
    }
}

#[test]
fn a_large_matrix_puts_like_states_together() {
    let desk = Desk::new();
    let states = (0..500).map(|n| format!("(define-state simple :name \"s{n}\" :clip \"later\")"));
    let rules = r#"(define-transitions (trans :from "*" :to "*") (trans :from "s7" :to "*" :type forbidden))"#;
    desk.write("a.scm", states.collect::<String>() + rules);
    assert_has(&desk.run("explain a.scm", 0).out, "s0 +499\n  s0 +498  0.2\n  s7       x\n");
}

#[test]
fn wrong_names_get_suggestions() {
    let desk = guard();
    for (words, code, part) in [
        ("explain a.scm idel run", 1, "did you mean \"idle\"?"),
        ("explain a.scm --layer fac", 1, "did you mean \"face\"?"),
        ("explain w_dead_edn", 1, "did you mean \"W_DEAD_END\"?"),
        ("explain W_DEAD_END idle", 2, "a code takes no states"),
        ("explain b.scm", 1, "E_FILE"),
        ("graph a.scm -o a.png", 2, "Graphviz makes pictures"),
        ("graph a.scm --format dot -o a.scm", 1, "is an input of the graph"),
    ] {
        assert_has(&desk.run(words, code).err, part);
    }
    assert_eq!(desk.text("a.scm"), GUARD);
}

#[test]
fn a_drawing_in_both_languages() {
    let desk = guard();
    desk.run("graph a.scm -o a.mmd", 0);
    assert_snapshot!(desk.run("graph a.scm", 0).out + "\n" + &desk.text("a.mmd"));
    desk.run("build a.scm -o a.gambol", 0);
    let packed = desk.run("graph a.gambol --layer base", 0).out;
    assert!(packed.contains("by its condition") && !packed.contains("wink"), "{packed}");
}

#[test]
fn a_group_that_many_states_have_is_drawn_once() {
    let desk = Desk::new();
    let state = |n| {
        format!(
            r#"(define-state simple :name "s{n}" :clip "c" :transitions ((transition-group "g")))"#
        )
    };
    let group = r#"(define-transition-group "g" (transition "home" "s0"))"#;
    desk.write("a.scm", (0..5).map(state).collect::<String>() + group);
    let dot = desk.run("graph a.scm", 0).out;
    assert_eq!((dot.matches("home").count(), dot.matches("dotted").count()), (1, 5), "{dot}");
}

#[test]
fn names_stay_text_in_a_drawing() {
    let desk = Desk::new();
    let names = [r#"a\"]; x -> y"#, r"\\N &amp; <b>", "`*é*` %%{init}%% fa:fa-x $$", r"1. a\nend"];
    let state = |name| {
        let exit = format!(r#"(transition "{name}" "{name}")"#);
        format!(r#"(define-state simple :name "{name}" :clip "c" :transitions ({exit}))"#)
    };
    desk.write("a.scm", names.map(state).concat());
    let [dot, mermaid] =
        ["dot", "mermaid"].map(|it| desk.run(&format!("graph a.scm --format {it}"), 0));
    assert_snapshot!(dot.out + "\n" + &mermaid.out);
}
