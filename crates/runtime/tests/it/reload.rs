use crate::generate::{poke, smooth_graph};
use crate::support::*;
use fastrand::Rng;
use gambol_runtime::pose::{History, Output, Pose};
use gambol_runtime::*;

fn reload(hero: &mut Actor, source: &str) -> Vec<String> {
    hero.program = program(source);
    hero.instance
        .reload(&hero.program, &mut History::default())
        .events()
        .map(|event| label(&event))
        .collect()
}

fn graph(params: &str, length: f64, names: &[&str]) -> String {
    let state = |name| format!(r#"(define-state simple :name "{name}" :clip "c")"#);
    format!(
        r#"{params} (define-clip "c" :duration {length} :loop #t :events (((range 20% 80%) hitbox "h"))) {}
           (define-transitions (trans :from "*" :to "*" :duration 1 :curve ease-in))"#,
        names.iter().map(state).collect::<String>()
    )
}

#[test]
fn parameters_states_fades_and_phases_carry_over_by_name() {
    let mut hero = Actor::new(&graph(
        "(define-param w :enum (a b c)) (define-param v :float 0)",
        1.0,
        &["x", "y"],
    ));
    hero.set("w", ParamValue::Enum(2)).set("v", 5.0).step(0.1).goto("y").step(0.5);
    let params = "(define-param v :float 0 :range (0 3)) (define-param w :enum (c a))";
    assert_eq!(reload(&mut hero, &graph(params, 2.0, &["new", "y", "x"])), ["h!"]);
    let get = |name| hero.instance.get(hero.program.param(name).unwrap()).unwrap();
    assert_eq!([get("v"), get("w")], [ParamValue::Float(3.0), ParamValue::Enum(0)]);
    assert_eq!(hero.step(0.0).state(), "y");
    let playbacks: Vec<_> = hero
        .playbacks("c")
        .iter()
        .map(|row| ((row.time * 1e6).round() / 1e6, row.weight))
        .collect();
    assert_eq!(playbacks, [(1.2, 0.75), (1.0, 0.25)]);
    assert_eq!(hero.log(), "h+@0.3 h+@0.6");
}

#[test]
fn a_vanished_state_becomes_the_initial_one() {
    let mut hero = Actor::new(&graph("", 1.0, &["x", "y"]));
    hero.goto("y").step(0.1);
    reload(&mut hero, &graph("", 1.0, &["z", "x"]));
    assert_eq!((hero.step(0.0).state().to_owned(), hero.weight("c")), ("z".to_owned(), 1.0));
}

#[test]
fn reloading_the_same_graph_changes_no_weight_or_time() {
    for seed in 0..20 {
        let random = &mut Rng::with_seed(seed);
        let graph = smooth_graph(random, false);
        let mut hero = Actor::new(&graph);
        for _ in 0..20 {
            poke(&mut hero.instance, random);
            hero.step(0.11);
        }
        let rows = |hero: &mut Actor| {
            let clips = hero.step(0.0).instance.clips();
            let mut rows: Vec<_> = clips
                .map(|row| {
                    (row.state, row.clip, (row.time * 1e4) as i64, (row.weight * 1e3) as i64)
                })
                .collect();
            rows.sort();
            rows
        };
        let before = rows(&mut hero);
        reload(&mut hero, &graph);
        assert_eq!(rows(&mut hero), before, "seed {seed}\n{graph}");
    }
}

#[test]
fn reloading_any_graph_into_any_other_leaves_a_sound_instance_with_a_pose() {
    let random = &mut Rng::with_seed(7);
    let mut hero = Actor::new(HERO_GRAPH);
    for _ in 0..40 {
        (0..10).for_each(|_| poke(&mut hero.step(0.05).instance, random));
        reload(&mut hero, &smooth_graph(random, true).replace(":max-fades 40", ""));
        let mut bytes = vec![];
        hero.instance.save(&History::default(), &mut bytes);
        assert_eq!(hero.instance.restore(&bytes, &mut History::default()), Ok(()));
        assert!(hero.step(0.0).instance.clips().any(|clip| clip.layer == LayerId::BASE));
    }
}

#[test]
fn a_buffered_request_or_goto_is_still_taken_after_a_reload() {
    let graph = |first: &str| {
        format!(
            r#"(define-clip "c" :duration 1)
               (define-state simple :name "a" :clip "c"
                 :transitions ({first} (transition "go" "b" (range 0.5 -) :buffer 0.5)))
               (define-transitions (trans :from "a" :to "d" :if (> (state-time) 0.5)))
               {}"#,
            states(if first.is_empty() { &["b", "d"] } else { &["new", "d", "b"] })
        )
    };
    for (by_request, wanted) in [(true, "b"), (false, "d")] {
        let mut hero = Actor::new(&graph(""));
        let target = hero.step(0.1).program.state("d").unwrap();
        let answer = match by_request {
            true => hero.request("go"),
            false => hero.instance.goto_with(target, Ask::default().within(1.0)),
        };
        assert_eq!(answer, Answer::Buffered);
        reload(&mut hero, &graph(r#"(transition "other" "new")"#));
        assert_eq!(hero.step(0.1).state(), "a");
        assert_eq!(hero.step(0.4).state(), wanted);
    }
}

#[test]
fn editing_a_running_fade_does_not_cut_it() {
    let mut hero = Actor::new(&graph("", 1.0, &["x", "y"]));
    hero.goto("y").step(0.5);
    reload(
        &mut hero,
        &graph("", 1.0, &["x", "y"]).replace(":duration 1 :curve", ":duration 2 :curve"),
    );
    let weights: Vec<_> = hero.step(0.0).playbacks("c").iter().map(|row| row.weight).collect();
    assert_eq!(weights, [0.75, 0.25]);
}

#[test]
fn a_reloaded_character_never_shows_the_rest_pose_and_keeps_its_hook() {
    let graph = |post: &str| {
        program(&format!(
            r#"{HERO_RIG} (define-state simple :name "s" :clip "run") (define-post {post} (hook "lift"))"#
        ))
    };
    let (old, new) = (graph(""), graph(r#"(hook "other")"#));
    let mut crowd = [Character::new(Instance::new(&old), ()).unwrap()];
    let rig = old.rig().unwrap();
    let root = rig.skeleton().find("root").unwrap();
    crowd[0].pose.set_hook(rig, "lift", move |_, pose, _| {
        let mut local = pose.local(root);
        local.translation.y += 5.0;
        pose.set_local(root, local);
    });
    Animator::new(&old, Output::Palette).unwrap().update(&mut crowd, 0.2, |_, _| {}).unwrap();
    let before = crowd[0].pose.clone();
    assert_eq!(before.position(root).y, 5.0);
    let is_unchanged = |pose: &Pose| {
        pose.palette(0).iter().zip(before.palette(0)).all(|(a, b)| a.abs_diff_eq(*b, 1e-5))
    };

    crowd[0].reload(&new);
    assert!(is_unchanged(&crowd[0].pose));
    Animator::new(&new, Output::Palette).unwrap().update(&mut crowd, 0.0, |_, _| {}).unwrap();
    assert!(is_unchanged(&crowd[0].pose));

    // On another skeleton the hook's joint would mean something else.
    let other = program(
        r#"(define-rig "turn.bvh") (define-state simple :name "s" :clip "turn") (define-post (hook "lift"))"#,
    );
    crowd[0].reload(&other);
    let root = other.rig().unwrap().skeleton().find("root").unwrap();
    assert_eq!(crowd[0].pose.position(root).y, 5.0);
    Animator::new(&other, Output::Palette).unwrap().update(&mut crowd, 0.0, |_, _| {}).unwrap();
    assert_eq!(crowd[0].pose.position(root).y, 0.0);
}
