//! Random input that looks for pops and stuck states.

use gambol_scenario::{ExploreOptions, Finding, FindingKind, explore};
use gambol_tests::Graph;
use insta::assert_snapshot;

use crate::desk::{Desk, assert_has};

fn findings(graph: &Graph) -> Vec<Finding> {
    explore(&graph.program, ExploreOptions::new(1, 8)).findings
}

/// `idle` leads to a one-shot state of this name, with these options.
fn with_one_shot(name: &str, options: &str, more: &str) -> Graph {
    Graph::new(&format!(
        r#"(define-param ammo :int 0 :range (0 9)) (define-clip "c" :duration 1)
           (define-state simple :name "idle" :clip "c" :transitions ((transition "go" "{name}")))
           (define-state simple :name "{name}" :clip "c" {options}) {more}"#
    ))
}

#[test]
fn a_cut_between_poses_pops_and_its_scenario_fails_until_it_is_mended() {
    let graph = |fade: &str| {
        Graph::on_probe(&format!(
            r#"(define-param noise :float 0) (define-param ready :bool #f)
               (define-state simple :name "a" :clip "at-0" :transitions ((transition "near" "b")))
               (define-state simple :name "b" :clip "at-0"
                 :transitions ((transition "far \"away\"" "c" :if ready :fade-time {fade})))
               (define-state simple :name "c" :clip "at-3" :transitions ((transition "back" "a")))"#
        ))
    };
    let (cut, faded) = (graph("0"), graph("0.2"));
    let [found] = &findings(&cut)[..] else { panic!("{:?}", findings(&cut)) };
    assert_eq!(found.kind, FindingKind::Pop);
    assert_snapshot!(format!("{}\n{}", found.message, found.scenario));
    assert_has(&cut.try_scenario(&found.scenario).unwrap_err(), "E_EXPECTATION");
    faded.try_scenario(&found.scenario).unwrap();
    assert_eq!(findings(&faded), []);
}

#[test]
fn fast_motion_and_a_jump_of_a_parameter_are_no_pops() {
    let graph = Graph::on_probe(
        r#"(define-param w :float 0 :range (0 1))
           (define-state complex :name "s" :tree (lerp (clip "bend" :loop ping-pong :rate 10) "at-3" :weight w :sync #f))"#,
    );
    assert_eq!(findings(&graph), []);
}

#[test]
fn a_respawn_may_cut() {
    let graph = Graph::on_probe(
        r#"(define-state simple :name "idle" :clip "at-0" :transitions ((transition "die" "dead")))
           (define-state simple :name "dead" :clip "at-3"
             :transitions ((transition "respawn" "idle" :type immediate)))"#,
    );
    assert_eq!(findings(&graph), []);
}

#[test]
fn a_state_without_a_way_out_is_stuck() {
    let only_death = r#"(define-state simple :name "dead" :clip "c")
        (define-transitions (trans :from "*" :to "dead" :name "die"))"#;
    let never = r#":transitions ((auto "idle" :when (> ammo 9)))"#;
    let missed = r#":transitions ((transition "x" "idle" (range 0.5 0.8)))"#;
    for (options, more) in [("", ""), (never, ""), (missed, ""), ("", only_death)] {
        let graph = with_one_shot("swing", options, more);
        let [found] = &findings(&graph)[..] else {
            panic!("{options} {more}: {:?}", findings(&graph))
        };
        assert_eq!(found.kind, FindingKind::Stuck);
        assert_eq!(
            found.scenario,
            "(define-scenario \"stuck in swing\"\n  (request \"go\") (wait 5)\n  (expect-state \"swing\"))"
        );
        graph.try_scenario(&found.scenario).unwrap();
    }
}

#[test]
fn endings_and_narrow_ways_out_are_not_stuck() {
    let graphs = [
        with_one_shot("dead", "", ""),
        with_one_shot("broken", ":flags (anim-state-flag final)", ""),
        with_one_shot(
            "broken",
            "",
            r#"(define-transitions (trans :from "broken" :to "*" :type forbidden))"#,
        ),
        with_one_shot("swing", "", r#"(define-transitions (trans :from "*" :to "*"))"#),
        with_one_shot(
            "swing",
            r#":transitions ((transition "x" "idle" (range 0.5 0.52) :if (= ammo 7)))"#,
            r#"(define-clip "c" :loop #t :override #t)"#,
        ),
        with_one_shot("swing", r#":transitions ((auto "idle" :when (> (state-time) 300)))"#, ""),
    ];
    for graph in graphs {
        assert_eq!(findings(&graph), []);
    }
}

#[test]
fn the_command_fails_on_a_finding_and_repeats_itself() {
    let desk = Desk::new();
    let first = desk.run("test fighter.scm --explore --runs 2 --seed 3", 1).out;
    assert_has(&first, "the pose pops during \"move\"");
    assert_eq!(first, desk.run("test fighter.scm --explore --runs 2 --seed 3", 1).out);
}
