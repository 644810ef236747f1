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
fn a_morph_target_follows_masks_at_the_weight_of_its_joint() {
    let curves = |joints: &str, above: &str| {
        let mut hero = Actor::new(&format!(
            r#"{HERO_RIG} (define-mask "m" {joints}) (define-state simple :name "s" :clip "walk")
               (define-clip "grin" :source "walk" :curves (("smile" (0 1)) ("lean" (0 1))))
               (define-clip "more" :source "walk" :additive rest :curves (("smile" (0 1)) ("lean" (0 1))))
               {above}"#
        ));
        ["smile", "lean"].map(|curve| hero.step(0.1).curve(curve))
    };
    for (mode, clip) in [("override", "grin"), ("additive", "more")] {
        let layer = format!(
            r#"(define-layer "l" :mode {mode} :mask "m" (define-state simple :name "t" :clip "{clip}"))"#
        );
        assert_eq!(curves(r#"("upperarm.l" 1)"#, &layer), [0.0, 1.0]);
        assert_eq!(curves(r#"("chest" 1) ("head" 0.25)"#, &layer), [0.25, 1.0]);
        assert_eq!(curves(r#"("chest" 1)"#, &layer), [1.0, 1.0]);
    }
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

const FACE: &str = r#"(define-param on :bool #f) (define-clip "other" :duration 1 :curves (("blink_R" (0 4))))
    (define-clip "wink" :duration 1 :curves (("blink_L" (0 1)) ("jaw" (0 2)) ("port" (0 3))))"#;

fn face(tree: &str, extra: &str) -> Actor {
    Actor::new(&format!(r#"{FACE} (define-state complex :name "s" :tree {tree}) {extra}"#))
}

fn blinks(actor: &mut Actor) -> [f64; 2] {
    ["blink_L", "blink_R"].map(|name| actor.step(0.0).curve(name))
}

#[test]
fn a_mirror_swaps_left_and_right_curves() {
    let mut actor = face(r#"(mirror "wink" :when on)"#, "");
    assert_eq!(blinks(&mut actor), [1.0, 0.0]);
    assert_eq!(blinks(actor.set("on", true).step(0.1)), [0.5, 0.5], "halfway through the ease");
    assert_eq!(blinks(actor.step(0.1)), [0.0, 1.0]);
    assert_eq!([actor.curve("jaw"), actor.curve("port")], [2.0, 3.0]);
    let listing = gambol_format::disassemble(actor.program.pack());
    assert!(listing.contains(r#"rest 0 mirrors "blink_R""#), "{listing}");

    assert_eq!(blinks(&mut face(r#"(mirror (mirror "wink"))"#, "")), [1.0, 0.0]);
    assert_eq!(blinks(&mut face(r#"(lerp "other" (mirror "wink"))"#, "")), [0.0, 2.5]);
    assert_eq!(blinks(&mut face(r#"(lerp (mirror "other") "wink")"#, "")), [2.5, 0.0]);
    let nested = r#"(mirror (machine (define-state simple :name "in" :clip "wink")))"#;
    assert_eq!(blinks(&mut face(nested, "")), [0.0, 1.0]);
    let difference =
        r#"(define-clip "more" :duration 1 :additive rest :curves (("blink_L" (0 8))))"#;
    assert_eq!(blinks(&mut face(r#"(additive "wink" (mirror "more"))"#, difference)), [1.0, 8.0]);
}

#[test]
fn define_mirror_pairs_curves_or_keeps_one_in_place() {
    let pairs = r#"(define-mirror ("port" "starboard") ("blink_L" "blink_L"))"#;
    let mut actor = face(r#"(lerp (mirror "wink") "other" :weight 0)"#, pairs);
    assert_eq!(blinks(&mut actor), [1.0, 0.0]);
    assert_eq!([actor.curve("port"), actor.curve("starboard")], [0.0, 3.0]);
}

#[test]
fn a_pack_whose_curves_do_not_pair_off_is_refused() {
    let source = format!(r#"{FACE} (define-state complex :name "s" :tree (mirror "wink"))"#);
    for partner in [1, 99] {
        let mut pack = compiled(&source).pack.unwrap();
        pack.graph.curves[gambol_format::Id::new(0)].partner = gambol_format::Id::new(partner);
        let error = gambol_runtime::Program::load(&pack.to_bytes()).unwrap_err();
        assert!(error.to_string().starts_with("the pack is invalid: curve 0"), "{error}");
    }
}
