use crate::support::*;

const CLIPS: &str = r#"(define-clip "rise" :duration 1 :curves (("lean" (0 0) (1 1))))
    (define-clip "two" :duration 1 :curves (("lean" (0 2)))) (define-clip "plain" :duration 1)"#;

fn lean(tree: &str, extra: &str, seconds: f64) -> f64 {
    Actor::new(&format!(r#"{CLIPS} (define-state complex :name "s" :tree {tree}) {extra}"#))
        .step(seconds)
        .curve("lean")
}

#[test]
fn curves_blend_like_joints() {
    near(lean(r#""rise""#, "", 0.25), 0.25, 1e-6);
    near(lean(r#"(average (1 "rise") (1 "two") (2 "plain"))"#, "", 0.5), 0.625, 1e-6);
    near(lean(r#"(additive "two" "rise" :weight 0.5)"#, "", 0.5), 2.25, 1e-6);
    let layer = |clip| {
        format!(r#"(define-layer "l" :weight 0.25 (define-state complex :name "t" :tree {clip}))"#)
    };
    near(lean(r#""two""#, &layer(r#""plain""#), 0.5), 1.5, 1e-6);
    near(lean(r#""two""#, &layer("(empty)"), 0.5), 2.0, 1e-6);
}

#[test]
fn a_masked_layer_leaves_alone_the_curves_that_it_does_not_animate() {
    let smile = |base, over| {
        Actor::new(&format!(
            r#"{HERO_RIG} (define-mask "upper" ("chest" 1)) (define-state simple :name "s" :clip "{base}")
               (define-layer "l" :mask "upper" (define-state simple :name "t" :clip "{over}"))"#
        ))
        .step(0.8)
        .curve("smile")
    };
    assert!(smile("wave", "wave") > 0.5);
    near(smile("walk", "wave"), smile("wave", "wave"), 1e-6);
}

#[test]
fn a_condition_reads_a_curve_as_of_the_last_update() {
    let mut hero = Actor::new(&format!(
        r#"{CLIPS} (define-state simple :name "s" :clip "rise" :transitions ((auto "done" :when (> (curve "lean") 0.5)))) {}"#,
        states(&["done"])
    ));
    assert_eq!(hero.step(0.6).state(), "s");
    assert_eq!(hero.step(0.0).state(), "done");
}

#[test]
fn an_inertial_fade_eases_curves_out() {
    let mut hero = Actor::new(&format!(
        r#"{CLIPS} (define-state simple :name "s" :clip "two") (define-state simple :name "t" :clip "plain")
           (define-transitions (trans :from "*" :to "*" :type inertial :duration 1))"#
    ));
    near(hero.wait(0.1).goto("t").step(0.0).curve("lean"), 2.0, 1e-6);
    near(hero.step(0.5).curve("lean"), 1.0, 1e-6);
    near(hero.step(0.5).curve("lean"), 0.0, 1e-6);
}
