use crate::support::*;
use gambol_runtime::*;

#[test]
fn an_update_stops_at_64_transitions_and_says_so() {
    let mut hero = Actor::new(
        r#"(define-clip "c" :duration 0.01)
           (define-state simple :name "s" :clip "c" :transitions ((transition-end "s" :fade-time 0)))"#,
    );
    assert!(!hero.step(0.5).frame.hit_limit());
    assert!(hero.step(5.0).frame.hit_limit());
    assert_eq!(hero.transitions.len(), 50 + 64);
}

#[test]
fn past_1024_events_a_range_still_gets_its_one_end() {
    let mut hero = Actor::new(
        r#"(define-clip "c" :duration 1 :loop #t :events ((0 sfx "a") ((range 0.1 0.9) hitbox "h") (0.5 sfx "b") (0.6 sfx "c")))
           (define-state simple :name "s" :clip "c")"#,
    );
    assert!(hero.step(1e6).frame.hit_limit());
    assert_eq!(hero.events.len(), 1024);
    near(hero.step(0.95).time("c"), 0.95, 1e-9);
    let count = |edge: &str| hero.events.iter().filter(|event| event.0 == edge).count();
    assert_eq!(count("h+"), count("h-"));
}

#[test]
fn a_cycle_of_conditions_moves_once_an_update() {
    let mut hero = Actor::new(
        r#"(define-param go :bool #t) (define-clip "c" :duration 1 :loop #t)
           (define-state simple :name "a" :clip "c" :transitions ((auto "b" :when go :fade-time 0)))
           (define-state simple :name "b" :clip "c" :transitions ((auto "a" :when go :fade-time 0)))"#,
    );
    assert_eq!([(); 3].map(|()| hero.step(0.1).state().to_owned()), ["b", "a", "b"]);
}

#[test]
fn a_full_pool_loses_its_lightest_outgoing_state() {
    let mut hero = Actor::new(&format!(
        r#"(define-layer "base" :max-fades 3) {} (define-transitions (trans :from "*" :to "*" :duration 1))"#,
        states(&["a", "b", "c", "d"])
    ));
    hero.step(1.0).goto("b").step(0.01).goto("c").step(0.4);
    let before = [hero.weight("a"), hero.weight("b"), hero.weight("c")];
    hero.goto("d").step(0.0);
    assert_eq!(hero.weight("b"), 0.0);
    near(hero.weight("a"), before[0] + before[1], 1e-6);
    near(hero.weight("c"), before[2], 1e-6);
}

#[test]
fn a_large_program_finds_each_name_in_its_layer() {
    let state = |n| format!(r#"(define-state complex :name "s{n}" :tree (rest))"#);
    let [low, high] = [0..100, 50..150].map(|numbers| numbers.map(state).collect::<String>());
    let program = program(&format!(r#"{low} (define-layer "top" {high})"#));
    let top = program.find("top").unwrap();
    for n in 0..151 {
        let name = format!("s{n}");
        let first = (n < 150).then_some(if n < 100 { n } else { n + 50 });
        assert_eq!(program.state(&name).map(StateId::index), first);
        assert_eq!(program.find(&name).map(StateId::index), first);
        let on_top = (50..150).contains(&n).then_some(n + 50);
        assert_eq!(program.state_in(top, &name).map(StateId::index), on_top);
    }
}

#[test]
fn the_most_layers_all_report_their_first_states() {
    let layer =
        |n| format!(r#"(define-layer "l{n}" (define-state complex :name "s" :tree (rest)))"#);
    let mut hero = Actor::new(&(0..256).map(layer).collect::<String>());
    assert!(!hero.step(0.0).frame.hit_limit());
    assert_eq!(hero.frame.notices().count(), 256);
}

#[test]
fn a_huge_additive_weight_still_gives_a_pose_and_finite_travel() {
    let program = program(
        r#"(define-rig "turn.bvh" :root "root") (define-param w :float 1)
           (define-clip "turn" :root-motion #t)
           (define-state complex :name "s" :tree (additive "turn" "turn" :weight w))
           (define-layer "l" :mode additive :weight w (define-state simple :name "t" :clip "turn"))"#,
    );
    let (mut hero, rig) = (Actor::of(&program), program.rig().unwrap());
    let (mut history, mut posed) = (pose::History::new(rig), pose::Pose::new(rig));
    for weight in [1e7, f32::MAX] {
        let plan = hero.set("w", weight).step(0.2).frame.plan();
        let backend: &mut dyn pose::PoseBackend = &mut pose::VectorBackend::new(rig);
        backend.evaluate(rig, plan, &mut history, &mut posed, pose::Output::Model).unwrap();
        assert!(posed.model().iter().all(|joint| joint.is_finite()));
        assert!(hero.root.translation.length().is_finite());
    }
}
