//! Footprints, and slides that exploring finds.

use gambol_scenario::{ExploreOptions, FindingKind, Footprint, PlayOptions, Player, explore};
use gambol_tests::Graph;

use crate::desk::{Desk, assert_has};
use crate::walking::{GAITS, PLAIN, hero, on};

fn prints(graph: &Graph, steps: &str) -> Vec<Footprint> {
    let mut player = Player::new(&graph.script(steps), PlayOptions::default().with_poses(true));
    player.by_ref().for_each(|tick| _ = tick.unwrap());
    player.footprints().unwrap().iter().collect()
}

#[test]
fn a_print_is_red_exactly_if_the_check_fails() {
    let (plain, mut verdicts) = (on(hero(), PLAIN), Vec::new());
    for speed in [1.4, 1.42, 1.48, 1.6, 2.5] {
        let steps = format!("(move (0 0 {speed})) (wait 3)");
        let is_red = prints(&plain, &steps).iter().any(|it| it.color()[1] < 100);
        assert_eq!(
            is_red,
            plain.try_play(&format!("{steps} (expect-no-slide)")).is_err(),
            "{speed}"
        );
        verdicts.push(is_red);
    }
    assert!(!verdicts[0] && verdicts[4]);
    let slid = prints(&plain, "(move (0 0 2.4)) (wait 3)")[1].slid;
    assert!((0.4..0.7).contains(&slid.z) && slid.x.abs() < 0.02, "{slid}");
}

#[test]
fn prints_lie_a_stride_apart_on_the_ground_even_if_that_is_a_treadmill() {
    let treadmill = GAITS.replace("\"run\"", "\"run\" :velocity (0 0 1.4)");
    for (graph, steps) in [(GAITS, "(move (0 0 1.4))"), (&treadmill, "")] {
        let all = prints(&on(hero(), graph), &format!("{steps} (wait 20) (expect-no-slide)"));
        assert_eq!(all.len(), 32);
        for pair in all[..15].windows(2) {
            let stride = pair[1].ends[0] - pair[0].ends[0];
            assert!(
                (stride.z - 1.4 * 28.0 / 30.0).abs() < 0.03 && pair[0].ends[0].y.abs() < 1e-4,
                "{stride}"
            );
        }
    }
}

#[test]
fn a_treadmill_runs_on_after_root_motion_has_moved_the_character() {
    let graph = r#"(define-clip "roll" :root-motion xz)
        (define-state simple :name "roll" :clip "roll" :transitions ((transition-end "move")))
        (define-state complex :name "move" :tree (locomotion "idle" "walk" :velocity (0 0 1.4)))"#;
    let all = prints(&on(hero(), graph), "(wait 20)");
    assert!(all.iter().all(|it| it.severity < 1.0) && all[14].ends[0].z - all[13].ends[0].z > 1.2);
}

#[test]
fn exploring_moves_the_character_and_tells_locked_feet_from_loose_ones() {
    let options = ExploreOptions::new(1, 2);
    let fast = r#"(define-state complex :name "slow" :tree (rest) :transitions ((auto "fast" :when (> (length (velocity)) 1))))
        (define-state complex :name "fast" :tree (rest) :transitions ((auto "slow" :when (< (length (velocity)) 1))))"#;
    let found = explore(&on(hero(), fast).program, options);
    assert_eq!((found.states_reached, found.findings, found.loose_feet), (2, vec![], vec![]));

    let found = explore(&on(hero(), PLAIN).program, options);
    assert!(found.findings.is_empty() && found.loose_feet[0].ends_with(r#"a second in "move""#));

    // This step drags a foot after it has been locked.
    let dragged = on(
        hero(),
        &format!(
            r#"{GAITS} (define-post (two-bone-ik "thigh.l" "shin.l" "foot.l" :target (0.1 0.1 0)))"#
        ),
    );
    let found = explore(&dragged.program, options).findings;
    let slide = found.iter().find(|it| it.kind == FindingKind::Slide).unwrap();
    assert_has(&slide.message, r#""foot.l" slid at"#);
    assert_has(&slide.scenario, "(move (");
    assert_has(&dragged.try_scenario(&slide.scenario).unwrap_err(), "expected no slide");
}

#[test]
fn a_picture_shows_prints_unless_told_not_to() {
    let desk = Desk::new();
    desk.write("hero.glb", hero());
    desk.write(
        "a.scm",
        format!(r#"(define-rig "hero.glb") {GAITS} (define-scenario "s" (move (0 0 1)) (wait 2))"#),
    );
    let draw = |more: &str| {
        desk.run(&format!("render a.scm -o a.png --from 2 --size 64 --view top{more}"), 0);
        desk.read("a.png")
    };
    assert!(draw("") != draw(" --no-footprints"));
}
