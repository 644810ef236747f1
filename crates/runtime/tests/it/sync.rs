use crate::support::*;

/// Two looping gaits with a footstep on each marker, each a state in one sync group.
fn gaits(roles: [&str; 2], fade: &str) -> Actor {
    Actor::new(&format!(
        r#"(define-clip "walk" :duration 1 :loop #t :markers ((0 "L") (0.5 "R")) :events ((0 footstep "L") (0.5 footstep "R")))
           (define-clip "run" :duration 0.5 :loop #t :markers ((0.1 "R") (0.3 "L")) :events ((0.1 footstep "R") (0.3 footstep "L")))
           (define-state complex :name "walk" :tree (sync "feet" "walk" :role {}))
           (define-state complex :name "run" :tree (sync "feet" "run" :role {}))
           (define-transitions (trans :from "*" :to "*" {fade}))"#,
        roles[0], roles[1]
    ))
}

const EQUALS: [&str; 2] = ["can-lead"; 2];

#[test]
fn a_newcomer_starts_in_step_after_any_kind_of_fade() {
    for kind in ["smooth", "frozen", "inertial", "immediate"] {
        let mut hero = gaits(EQUALS, &format!(":type {kind}"));
        near(hero.step(0.75).goto("run").step(0.05).time("run"), 0.25, 1e-6);
    }
}

#[test]
fn the_current_state_leads_the_one_being_left() {
    let mut hero = gaits(EQUALS, ":duration 1");
    near(hero.step(0.5).goto("run").step(0.1).time("walk"), 0.75, 1e-6);
}

#[test]
fn an_always_leader_leads_while_it_fades_out_and_an_always_follower_never_does() {
    for roles in [["always-leader", "can-lead"], ["can-lead", "always-follower"]] {
        let mut hero = gaits(roles, ":duration 1");
        near(hero.step(0.5).goto("run").step(0.25).time("run"), 0.2, 1e-6);
    }
}

#[test]
fn transition_roles_stay_outside_until_faded_in() {
    for role in ["transition-leader", "transition-follower"] {
        let mut hero = gaits(["always-leader", role], ":duration 1");
        hero.step(0.5).goto("run").step(0.25);
        near(hero.time("run"), 0.25, 1e-6);
        near(hero.time("walk"), 0.75, 1e-6);
    }
}

#[test]
fn a_transition_on_a_footstep_does_not_double_it() {
    let mut hero = gaits(EQUALS, ":duration 0.3");
    assert_eq!(hero.step(0.5).goto("run").step(0.5).log(), "L@0 R@0.5 L@0.7 R@1");
}

#[test]
fn a_change_of_heaviest_neither_drops_nor_doubles_a_footstep() {
    let mut random = fastrand::Rng::with_seed(3);
    for tree in [
        r#"(lerp "walk" "run" :weight w)"#,
        r#"(sync "feet" (average ((- 1 w) "walk") (w "run")))"#,
    ] {
        let mut hero = Actor::new(&format!(
            r#"(define-param w :float 0)
               (define-clip "walk" :duration 1 :loop #t :markers ((0 "L") (0.5 "R")) :events ((0.25 footstep "L") (0.75 footstep "R")))
               (define-clip "run" :duration 0.6 :loop #t :markers ((0 "L") (0.2 "R")) :events ((0.1 footstep "L") (0.4 footstep "R")))
               (define-state complex :name "s" :tree {tree})"#
        ));
        for _ in 0..3000 {
            hero.set("w", [0.0, 0.3, 0.5, 0.7, 1.0][random.usize(..5)]).step(1.0 / 60.0);
        }
        assert!(hero.events.len() > 100);
        assert!(hero.events.windows(2).all(|pair| pair[0].0 != pair[1].0), "{}", hero.log());
    }
}

#[test]
fn groups_reach_across_layers_and_each_layer_fires() {
    let mut hero = Actor::new(
        r#"(define-clip "legs" :duration 1 :loop #t :events ((0.5 footstep "step")))
           (define-clip "arms" :duration 3 :loop #t :events ((1.5 sfx "swish")))
           (define-state complex :name "s" :tree (sync "g" "legs" :role always-leader))
           (define-layer "upper" (define-state complex :name "u" :tree (sync "g" "arms")))"#,
    );
    near(hero.step(0.75).time("arms"), 2.25, 1e-6);
    assert_eq!(hero.log(), "step@0.5 swish@0.5");
}

#[test]
fn only_names_that_all_marked_members_have_count() {
    let mut hero = Actor::new(
        r#"(define-clip "a" :duration 1 :loop #t :markers ((0 "L") (0.1 "toe") (0.5 "R")))
           (define-clip "b" :duration 1 :loop #t :markers ((0 "L") (0.8 "R")))
           (define-clip "plain" :duration 2 :loop #t)
           (define-state complex :name "s" :tree (sync "g" (average (3 "a") (1 "b") (1 "plain"))))"#,
    );
    hero.step(0.25);
    near(hero.time("b"), 0.4, 1e-6);
    near(hero.time("plain"), 0.5, 1e-6);
}

#[test]
fn the_nearest_sync_wins() {
    let mut hero = Actor::new(
        r#"(define-clip "a" :duration 1 :loop #t) (define-clip "b" :duration 2 :loop #t) (define-clip "c" :duration 4 :loop #t)
           (define-state complex :name "s" :tree (sync "outer" (average (3 "a") (1 "b") (1 (sync "inner" "c")))))"#,
    );
    hero.step(0.25);
    near(hero.time("b"), 0.5, 1e-6);
    near(hero.time("c"), 0.25, 1e-6);
}

#[test]
fn a_loop_takes_over_from_a_one_shot_that_ends_after_its_last_marker() {
    let mut hero = Actor::new(
        r#"(define-clip "start" :duration 0.6 :markers ((0.1 "L") (0.5 "R")))
           (define-clip "walk" :duration 1 :loop #t :markers ((0 "L") (0.5 "R")))
           (define-state complex :name "start" :tree (sync "g" "start" :role always-leader) :transitions ((transition-end "walk")))
           (define-state complex :name "walk" :tree (sync "g" "walk"))"#,
    );
    near(hero.step(0.7).time("walk"), 0.7, 1e-6);
}
