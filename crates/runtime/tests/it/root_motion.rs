use crate::support::*;
use gambol_runtime::pose::glam::{Quat, Vec3};

const TURN: &str = r#"(define-rig "turn.bvh" :root "root") (define-clip "turn" :root-motion #t)"#;

fn turning(tree: &str) -> Actor {
    Actor::new(&format!(r#"{TURN} (define-state complex :name "s" :tree {tree})"#))
}

#[track_caller]
fn arrives(hero: &Actor, at: [f32; 3], degrees: f32) {
    assert!(hero.root.translation.distance(Vec3::from(at)) < 2e-3, "{:?}", hero.root);
    assert!(
        hero.root.rotation.angle_between(Quat::from_rotation_y(degrees.to_radians())) < 2e-3,
        "{:?}",
        hero.root
    );
}

#[test]
fn deltas_compose_to_the_authored_path_at_any_step() {
    arrives(turning(r#"(clip "turn" :loop #t)"#).wait(3.0), [1.0, 0.0, -1.0], 270.0);
    arrives(turning(r#"(clip "turn" :loop #t)"#).step(4003.0), [1.0, 0.0, -1.0], 270.0);
    arrives(turning(r#"(clip "turn" :loop 2)"#).step(9.0), [2.0, 0.0, 0.0], 180.0);
}

#[test]
fn playing_backwards_walks_the_path_back() {
    arrives(turning(r#"(clip "turn" :loop #t :rate -1)"#).step(1.0), [1.0, 0.0, -1.0], -90.0);
    arrives(turning(r#"(clip "turn" :loop ping-pong)"#).wait(2.0), [0.0; 3], 0.0);
}

#[test]
fn a_start_offset_and_a_scrub_add_none() {
    arrives(turning(r#"(clip "turn" :start 0.5)"#).step(0.0), [0.0; 3], 0.0);
    arrives(turning(r#"(clip "turn" :phase (state-time))"#).wait(1.0), [0.0; 3], 0.0);
}

#[test]
fn the_parts_of_a_sequence_follow_on() {
    arrives(turning(r#"(seq "turn" (hold 0.3) "turn")"#).step(5.0), [2.0, 0.0, 0.0], 180.0);
}

#[test]
fn a_turning_fade_stays_on_its_circle() {
    let mut hero = Actor::new(&format!(
        r#"{TURN} (define-state complex :name "s" :tree (clip "turn" :loop #t) :transitions ((transition "again" "s" :fade-time 1)))"#
    ));
    hero.wait(0.5).request("again");
    arrives(hero.wait(1.5), [2.0, 0.0, 0.0], 180.0);
}

fn rolled(options: &str, extra: &str) -> f64 {
    let mut hero = Actor::new(&format!(
        r#"{HERO_RIG} (define-clip "roll" :root-motion xz)
           (define-state simple :name "idle" :clip "idle" :transitions ((transition "roll" "roll" :fade-time 0.8 {options})))
           (define-state simple :name "roll" :clip "roll") {extra}"#
    ));
    hero.wait(0.1).request("roll");
    hero.wait(2.0).root.translation.z.into()
}

#[test]
fn root_motion_from_the_target_keeps_a_roll_its_distance() {
    near(rolled(":root-motion target", ""), 2.5, 1e-3);
    assert!(rolled("", "") < 2.0);
}

#[test]
fn a_layer_gives_root_motion_only_when_told_to() {
    let layer = |options| {
        let mut hero = Actor::new(&format!(
            r#"{HERO_RIG} (define-clip "roll" :root-motion xz) (define-state simple :name "idle" :clip "idle")
               (define-layer "l" :weight 0.5 {options} (define-state simple :name "roll" :clip "roll"))"#
        ));
        f64::from(hero.wait(2.0).root.translation.z)
    };
    near(layer(""), 0.0, 0.0);
    near(layer(":root-motion #t"), 1.25, 1e-3);
}
