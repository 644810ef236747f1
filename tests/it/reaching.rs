//! Steps that reach for joints and sockets, chains, and colliding springs.

use gambol_runtime::pose::JointSet;
use gambol_runtime::pose::glam::{Quat, Vec3};
use gambol_scenario::Tick;
use gambol_tests::Graph;

use crate::stage::*;

const ARM: &str = r#"two-bone-ik "upperarm.l" "forearm.l" "hand.l""#;
const GRIP: &str =
    r#"(define-socket "grip" :joint "hand.r" :offset (0.1 0 0) :rotation (90 0 90))"#;

fn posed(rig: &str, tree: &str, steps: &str) -> Graph {
    graph(&format!(
        "{rig} {GRIP} (define-param p :vec3 (0 1 0.3) :smooth 0.1) {} (define-post {steps})",
        playing(tree)
    ))
}

#[track_caller]
fn assert_turned(found: Quat, wanted: Quat) {
    assert!(found.dot(wanted).abs() > 0.999_999, "{found} is not {wanted}");
}

const HOLD: &str = r#"(two-bone-ik "upperarm.r" "forearm.r" "hand.r" :target p)"#;

#[test]
fn a_hand_takes_a_socket_where_the_steps_before_have_left_it() {
    for limb in [ARM, r#"chain-ik "upperarm.l" "hand.l""#] {
        let steps = format!(r#"{HOLD} ({limb} :target (socket "grip"))"#);
        for tick in
            posed(HERO, r#""idle""#, &steps).play("(set p (0.05 1.2 0.2)) (wait 0.4)").split_off(15)
        {
            let right = turn_of(&tick, "hand.r");
            assert_at(at(&tick, "hand.l"), at(&tick, "hand.r") + right * Vec3::X * 0.1, 1e-4);
            let quarter = std::f32::consts::FRAC_PI_2;
            assert_turned(
                turn_of(&tick, "hand.l"),
                right * Quat::from_rotation_z(quarter) * Quat::from_rotation_x(quarter),
            );
        }
    }
}

#[test]
fn a_written_rotation_wins_and_a_weight_takes_a_share_of_it() {
    let hand = |options: &str| {
        turn_of(
            &posed(HERO, "(rest)", &format!("({ARM} {options})")).play("(step 0.1)")[0],
            "hand.l",
        )
    };
    assert_turned(
        hand(r#":target (joint "head") :rotation (0 2 0 2)"#),
        Quat::from_rotation_y(90f32.to_radians()),
    );
    assert_turned(
        hand(r#":target (joint "hand.l") :rotation (0 1 0 1) :weight 0.5"#),
        Quat::from_rotation_y(45f32.to_radians()),
    );
    assert_turned(hand(":target p :rotation (0 0 0 0)"), hand(":target p"));
}

#[test]
fn an_aim_looks_at_a_joint_and_a_joint_set_takes_that_in() {
    let graph = posed(HERO, r#""wave""#, r#"(aim ("head" 1) :target (joint "hand.r"))"#);
    let tick = &graph.play("(step 0.8)")[0];
    assert_at(
        turn_of(tick, "head") * Vec3::Z,
        (at(tick, "hand.r") - at(tick, "head")).normalize(),
        1e-4,
    );
    let rig = graph.program.rig().unwrap();
    let [head, hand] = ["head", "hand.r"].map(|name| rig.skeleton().find(name).unwrap());
    assert!(JointSet::only(rig, [head]).unwrap().contains(hand));
}

const SCARF: [&str; 4] = ["scarf.1", "scarf.2", "scarf.3", "scarf.4"];

#[test]
fn a_chain_reaches_on_any_rig_and_points_at_what_is_too_far() {
    for (rig, scale) in [(HERO, Vec3::ONE), (TURNED, Vec3::new(-100.0, 100.0, -100.0))] {
        let graph = posed(rig, "(rest)", r#"(chain-ik "scarf.1" "scarf.4" :target (raw p))"#);
        let rest = &posed(rig, "(rest)", "").play("(step 0.1)")[0];
        let (start, length) = (at(rest, SCARF[0]), at(rest, SCARF[0]).distance(at(rest, SCARF[3])));
        let along = (at(rest, SCARF[3]) - start) / scale;
        for way in [
            along * 0.5,
            along,
            -along * 0.7,
            Vec3::X * 0.4,
            Vec3::ZERO,
            Vec3::new(0.1, 0.1, -0.1),
            Vec3::splat(9.0),
            Vec3::splat(3e36),
        ] {
            let target = start + way * scale;
            let tick = &graph
                .play(&format!("(set p ({} {} {})) (step 0.1)", target.x, target.y, target.z))[0];
            let reached = (way * scale).as_dvec3().clamp_length_max(length.into()).as_vec3();
            assert_at(at(tick, SCARF[3]), start + reached, 1e-3 * length);
            let bone = |tick: &Tick| at(tick, SCARF[1]).distance(at(tick, SCARF[2]));
            assert!((bone(tick) - bone(rest)).abs() < 1e-4 * length);
        }
    }
}

#[test]
fn a_chain_keeps_its_limit_and_never_jumps() {
    // Through its own line, its start, out of reach, and round its back.
    let course = ["(0.2 1.1 -0.2)", "(-0.2 1.1 -0.2)", "(0 1.36 -0.135)", "(0 1 -0.6)"];
    let mut steps: String = course.iter().map(|it| format!("(set p {it}) (wait 0.6)")).collect();
    // It settles first, so as to pass straight behind and not close by.
    steps += "(set p (0.2 1.64 -0.055)) (wait 1.8) (set p (-0.2 1.64 -0.055)) (wait 0.6)";
    for limit in [180.0, 25.0] {
        let graph = posed(
            HERO,
            "(rest)",
            &format!(r#"(chain-ik "scarf.1" "scarf.4" :target p :limit {limit})"#),
        );
        let trace = graph.play(&format!(":fps 960 {steps}"));
        assert!(largest_move(&trace) < 0.04, "{limit}: {}", largest_move(&trace));
        for (tick, pair) in
            trace.iter().flat_map(|tick| SCARF.windows(2).map(move |pair| (tick, pair)))
        {
            let bend = turn_of(tick, pair[0]).angle_between(turn_of(tick, pair[1])).to_degrees();
            assert!(bend < limit + 0.1, "{bend} at {}", tick.time);
        }
    }
}

#[test]
fn a_chain_does_not_whip_round_when_its_target_passes_close_behind() {
    let graph = posed(HERO, "(rest)", r#"(chain-ik "scarf.1" "scarf.4" :target p)"#);
    for z in [-0.07, -0.055, -0.053, -0.045, -0.03, 0.0] {
        let pass = format!("(set p (0.2 1.64 {z})) (wait 2) (set p (-0.2 1.64 {z})) (wait 1)");
        let trace = graph.play(&format!(":fps 120 {pass}")).split_off(235);
        // To roll round in one update is a move of 0.27.
        assert!(largest_move(&trace) < 0.13, "{z}: {}", largest_move(&trace));
        for end in trace.iter().map(|tick| at(tick, "scarf.4")) {
            assert_at(end, Vec3::new(end.x, 1.64, z), 1e-4);
        }
    }
}

/// How far the scarf's bones come into a capsule from the hips to the neck.
fn depth(tick: &Tick, radius: f32) -> f32 {
    let (from, along) = (at(tick, "hips"), at(tick, "neck") - at(tick, "hips"));
    let points = SCARF
        .windows(2)
        .flat_map(|it| (0..=4).map(|nth| at(tick, it[0]).lerp(at(tick, it[1]), nth as f32 / 4.0)));
    let gap = |point: Vec3| {
        point.distance(
            from + along * ((point - from).dot(along) / along.length_squared()).clamp(0.0, 1.0),
        )
    };
    points.map(|point| radius - gap(point)).fold(f32::MIN, f32::max)
}

const SPRING: &str =
    r#"(spring "scarf.1" "scarf.2" "scarf.3" :frequency 1.5 :gravity (0 -9.8 0) :radius 0.02)"#;

#[test]
fn springs_stay_out_of_colliders_without_pops_and_come_to_rest_on_them() {
    let steps = "(move (0 0 3)) (wait 0.6) (move (0 0 -3)) (wait 3)";
    let free = posed(HERO, "(rest)", SPRING).play(steps);
    assert!(free.iter().any(|tick| depth(tick, 0.12) > 0.05));
    let graph = posed(
        &format!(r#"{HERO} (define-collider "hips" :to "neck" :radius 0.1)"#),
        "(rest)",
        SPRING,
    );
    for fps in [30, 480] {
        let trace = graph.play(&format!(":fps {fps} {steps}"));
        let deepest = trace.iter().map(|tick| depth(tick, 0.12)).fold(f32::MIN, f32::max);
        assert!(deepest.abs() < 1e-3, "{deepest} at {fps}");
        assert!(largest_move(&trace) < 20.0 / fps as f32, "{} at {fps}", largest_move(&trace));
        let last = &trace[trace.len() - 3..];
        assert!(
            largest_move(last) < 0.05 / fps as f32,
            "it trembles by {} at {fps}",
            largest_move(last)
        );
    }
    let again = "(move (1 0 -3) :turn 200) (wait 0.5)";
    let trace = graph.play(&format!("(move (0 0 -3)) (wait 0.5) (save) {again} (restore) {again}"));
    assert!(trace[59].joints == trace[89].joints);
}

#[test]
fn springs_feel_the_placement_unasked_but_no_teleport() {
    let graph = posed(HERO, "(rest)", SPRING);
    let tip = |steps: &str| at(&graph.play(&format!("(wait 1) {steps} (wait 0.1)"))[65], "scarf.4");
    assert_at(tip("(teleport (50 0 50))"), tip(""), 1e-4);
    assert!(tip("(move (3 0 0))").x < -0.1);
}

#[test]
fn mistakes_in_reaching_say_what_to_do() {
    for (step, code, advice) in [
        (format!(r#"({ARM} :target (socket "grop"))"#), "E_UNKNOWN_SOCKET", r#""grip""#),
        (
            format!(r#"({ARM} :target (+ (joint "head") (0 1 0)))"#),
            "E_MISPLACED",
            "the whole `:target`",
        ),
        (format!("({ARM} :target (0 1 0) :rotation (0 1 0))"), "E_TYPE", "(x y z w)"),
        (
            r#"(chain-ik "hand.l" "spine" :target (0 1 0))"#.into(),
            "E_POST",
            "from the body outwards",
        ),
    ] {
        assert_refused(
            &format!("{HERO} {GRIP} {} (define-post {step})", playing("(rest)")),
            code,
            advice,
        );
    }
}

#[test]
fn the_new_heads_give_way_to_a_graphs_own_names() {
    let names = "(define-param joint :float 0.3) (define-param socket :float 1.2) (define-param to-model :float 0)
        (define-macro (warp it) (mirror it)) (define-macro (reach chain-ik) (two-bone-ik \"upperarm.l\" \"forearm.l\" \"hand.l\" :target (joint socket chain-ik) :pole (to-model 0 0)))";
    let tick =
        &posed(&format!("{HERO} {names}"), r#"(warp "idle")"#, "(reach 0.2)").play("(step 0.1)")[0];
    assert_at(at(tick, "hand.l"), [0.3, 1.2, 0.2], 1e-4);
}
