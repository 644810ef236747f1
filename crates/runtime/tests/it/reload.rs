use crate::generate::{poke, smooth_graph};
use crate::support::*;
use fastrand::Rng;
use gambol_runtime::pose::History;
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
