//! Which changes are eased and which stay cuts, for a whole character.

use crate::support::*;
use gambol_runtime::pose::Output;
use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::*;

const DT: f32 = 1.0 / 960.0;
/// No joint of the demo character moves further in one such update, unless it jumps.
const SMOOTH: f32 = 0.02;

struct Stage {
    program: Program,
    animator: Animator,
    crowd: [Character; 1],
}

impl Stage {
    /// Has played for a moment.
    fn new(graph: &str) -> Self {
        let program = program(&format!("{HERO_RIG} (define-param on :bool #f) {graph}"));
        let animator = Animator::new(&program, Output::Model).unwrap();
        let mut stage = Self { crowd: [animator.character(())], program, animator };
        stage.play(20);
        stage
    }

    fn of_tree(tree: &str) -> Self {
        Self::new(&format!(r#"(define-state complex :name "s" :tree {tree})"#))
    }

    fn switch_on(&mut self) -> &mut Self {
        self.crowd[0].instance.set(self.program.param("on").unwrap(), true).unwrap();
        self
    }

    fn places(&self) -> Vec<Vec3> {
        self.crowd[0].pose.model().iter().map(|joint| joint.w_axis.truncate()).collect()
    }

    /// Gives the largest move of a joint in one of the updates.
    fn play(&mut self, updates: u32) -> f32 {
        let update = |_| {
            let before = self.places();
            self.animator.update(&mut self.crowd, DT, |_, _| {}).unwrap();
            farthest(&before, &self.places())
        };
        (0..updates).map(update).fold(0.0, f32::max)
    }
}

fn farthest(a: &[Vec3], b: &[Vec3]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a.distance(*b)).fold(0.0, f32::max)
}

const SELECT: &str = r#"(select on (#f "idle") (#t "aim"))"#;

#[test]
fn a_change_is_eased_unless_its_fade_is_written_as_nothing() {
    let timed = r#"(timed "idle" :duration 0.1) "aim""#;
    for (eased, cut) in [
        (SELECT.to_owned(), r#"(select on (#f "idle") (#t "aim") :fade-time 0)"#.to_owned()),
        (format!("(seq {timed})"), format!("(seq {timed} :overlap 0)")),
    ] {
        let [mut eased, mut cut] = [eased, cut].map(|tree| Stage::of_tree(&tree));
        assert!(eased.switch_on().play(300) < SMOOTH);
        assert!(cut.switch_on().play(300) > 0.3);
        assert_eq!(eased.places(), cut.places(), "once the ease is over");
    }
}

#[test]
fn a_forced_state_shows_at_once_even_during_an_ease() {
    let graph = format!(
        r#"(define-state complex :name "s" :tree {SELECT}) (define-state simple :name "t" :clip "aim")"#
    );
    let [mut easing, mut calm] = [(); 2].map(|()| Stage::new(&graph));
    easing.switch_on().play(10);
    for stage in [&mut easing, &mut calm] {
        stage.crowd[0].instance.force(stage.program.state("t").unwrap()).unwrap();
        stage.play(1);
    }
    assert_eq!(easing.places(), calm.places());
}

#[test]
fn a_character_that_is_posed_less_often_gets_the_same_poses() {
    let [mut every, mut third] = [(); 2].map(|()| Stage::of_tree(SELECT));
    third.crowd[0].pose_interval = 3;
    let mut posed = 0;
    for _ in 0..120 {
        every.switch_on().play(1);
        if third.switch_on().play(1) > 0.0 {
            assert!(farthest(&every.places(), &third.places()) < 1e-4);
            posed += 1;
        }
    }
    assert_eq!(posed, 40);
}

#[test]
fn a_reload_that_swaps_a_clip_is_eased() {
    let (mut stage, mut edited) = (Stage::of_tree(r#""idle""#), Stage::of_tree(r#""aim""#));
    stage.crowd[0].reload(&edited.program);
    let before = stage.places();
    edited.crowd = stage.crowd;
    assert!(edited.play(200) < SMOOTH);
    assert!(farthest(&before, &edited.places()) > 0.3);
}

#[test]
fn a_snapshot_replays_an_ease_to_the_bit_and_keeps_its_length() {
    let (mut stage, mut lengths) = (Stage::of_tree(SELECT), Vec::new());
    // Before the cut has been posed, during its ease, and after.
    for wait in [0, 30, 200] {
        stage.switch_on().play(wait);
        let (mut bytes, mut other) = (Vec::new(), Stage::of_tree(SELECT));
        stage.crowd[0].instance.save(&stage.crowd[0].history, &mut bytes);
        let [Character { instance, history, .. }] = &mut other.crowd;
        instance.restore(&bytes, history).unwrap();
        [&mut stage, &mut other].into_iter().for_each(|stage| _ = stage.play(5));
        assert_eq!(stage.places(), other.places());
        lengths.push(bytes.len());
    }
    assert_eq!(lengths, [lengths[0]; 3]);
}

#[test]
fn steps_do_not_jump_where_a_roll_takes_them_through_a_half_turn() {
    for step in [
        r#"(two-bone-ik "upperarm.l" "forearm.l" "hand.l" :target (0.3 1 0.3) :pole (0 1.5 2) :weight 0.5)"#,
        r#"(aim ("chest" 0.3) ("head" 1) :target (0 1.5 2) :limit 70)"#,
    ] {
        let graph = format!(r#"(define-state simple :name "s" :clip "roll") (define-post {step})"#);
        let most = Stage::new(&graph).play(960);
        assert!(most < 2.0 * SMOOTH, "{most} under {step}");
    }
}
