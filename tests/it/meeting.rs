//! Scenarios with several characters.

use gambol_tests::in_workspace;

use crate::desk::{Desk, assert_has};

const HERO: &str = r#"(define-rig "hero.glb" :root "root")
(define-clip "idle" :loop #t) (define-clip "roll" :root-motion #t)
(define-state simple :name "idle" :clip "idle" :transitions ((transition "roll" "roll")))
(define-state simple :name "roll" :clip "roll" :transitions ((transition-end "idle")))"#;

const DUMMY: &str = r#"(define-clip "fall" :duration 0.2 :events ((0.1 thud)))
(define-state complex :name "up" :tree (rest) :transitions ((transition "hit" "dead")))
(define-state simple :name "dead" :clip "fall")"#;

fn desk_with(steps: &str) -> Desk {
    let desk = Desk::new();
    desk.write("hero.glb", std::fs::read(in_workspace("assets/hero.glb")).unwrap());
    desk.write("foes/dummy.scm", DUMMY);
    desk.write("hero.scm", format!("{HERO}\n(define-scenario \"duel\" :fps 10\n{steps})"));
    desk
}

#[test]
fn each_character_takes_its_own_steps_on_one_clock() {
    let desk = desk_with(
        r#"(character "dummy" :graph "foes/dummy.scm" :at (0 0 2) :facing 180)
           (teleport (1 0 2) :facing -90) (expect-relative "dummy" (0 0 1) :facing -90)
           (as "dummy" (expect-relative "main" (-1 0 0) :facing 90))
           (save) (wait 0.1) (as "dummy" (request "hit") (move (0 0 1))) (wait 0.2)
           (as "dummy" (expect-event thud) (expect-state "dead")) (expect-state "idle")
           (expect-relative "dummy" (-0.2 0 1))
           (restore) (expect-distance "dummy" 1) (as "dummy" (expect-state "up"))"#,
    );
    insta::assert_snapshot!(desk.run("run hero.scm", 0).out);
    let ticks = desk.run("run hero.scm --json", 0).json_lines();
    assert_eq!(ticks[1]["others"]["dummy"]["layers"][0]["state"], "dead");
    assert_eq!(ticks[1]["layers"][0]["state"], "idle");
    desk.run("check hero.scm", 0);
}

#[test]
fn joints_are_compared_in_the_world_and_root_motion_carries_both() {
    let desk = desk_with(
        r#"(character "twin" :at (3 0 0))
           (expect-distance "twin" 3 :from "head" :to "head" :within 0.001)
           (as "twin" (request "roll")) (request "roll") (wait 0.5)
           (expect-distance "twin" 3 :from "head" :to "head" :within 0.001)
           (expect-relative "twin" (3 0 0) :facing 0)"#,
    );
    assert_has(&desk.run("test hero.scm", 0).out, "1 passed");
    let alone = desk_with(
        r#"(character "twin") (as "twin" (request "roll")) (wait 2) (expect-distance "twin" 0)"#,
    );
    let said = alone.run("test hero.scm --coverage", 1).out;
    assert_has(&said, "expected \"twin\" at a distance of 0 from \"main\", but it is");
    assert_has(&said, "2 of 2");
}

#[test]
fn mistakes_name_the_character() {
    for (steps, said) in [
        (r#"(character "a") (as "a" (expect-state "roll"))"#, "\"a\": expected state \"roll\""),
        (
            r#"(character "a" :facing 10) (expect-relative "a" (0 0 0) :facing 350)"#,
            "it faces 10°, which is 20 off",
        ),
        (r#"(character "abc") (as "abd" (reset))"#, "did you mean \"abc\"?"),
        (r#"(character "a" :body "ogre")"#, "E_UNKNOWN_BODY"),
        (r#"(character "main")"#, "has a character \"main\" already"),
        (r#"(expect-distance "main" 0)"#, "with itself"),
        (r#"(character "a") (as "a" (wait 1))"#, "not for one character alone"),
        (r#"(character "a") (expect-distance "a" 0 :to "haed")"#, "\"a\" has no joint \"haed\""),
        (
            r#"(character "a" :graph "foes/dummy.scm") (expect-distance "a" 0 :to "head")"#,
            "logic only",
        ),
        (
            r#"(character "a" :graph "foes/dummy.scm") (as "a" (request "roll"))"#,
            "no transition \"roll\"",
        ),
        (r#"(character "a" :graph "gone.scm")"#, "the graph \"gone.scm\" cannot be played"),
    ] {
        let outcome = desk_with(steps).run("test hero.scm", 1);
        assert_has(&(outcome.out + &outcome.err), said);
    }
}
