use crate::support::*;
use gambol_runtime::*;

fn clip(options: &str) -> Actor {
    Actor::new(&format!(
        r#"(define-param r :float 1) (define-clip "c" :duration 1)
           (define-state complex :name "s" :tree (clip "c" {options}) :transitions ((transition-end "done" :if (> r 5))))
           {}"#,
        states(&["done"])
    ))
}

fn times(options: &str, steps: &[f64]) -> Vec<f64> {
    let mut hero = clip(options);
    steps.iter().map(|&dt| (hero.step(dt).time("c") * 1e6).round() / 1e6).collect()
}

#[test]
fn a_one_shot_holds_its_last_pose() {
    assert_eq!(times("", &[0.5, 0.5, 9.0]), [0.5, 1.0, 1.0]);
}

#[test]
fn a_loop_count_plays_that_often() {
    assert_eq!(times(":loop 3", &[1.25, 1.5, 0.5]), [0.25, 0.75, 1.0]);
    assert_eq!(times(":loop 3 :rate -1", &[1.25, 1.5, 0.5]), [0.75, 0.25, 0.0]);
}

#[test]
fn ping_pong_goes_there_and_back() {
    assert_eq!(times(":loop ping-pong", &[0.75, 0.5, 1.0, 20.0]), [0.75, 0.75, 0.25, 0.25]);
}

#[test]
fn a_negative_rate_plays_from_the_end() {
    assert_eq!(times(":rate -0.5", &[0.0, 0.5, 5.0]), [1.0, 0.75, 0.0]);
    assert_eq!(times(":rate -1 :loop #t :start 0.25", &[0.0, 0.5]), [0.25, 0.75]);
}

#[test]
fn a_rate_that_changes_sign_turns_round_in_place() {
    let mut hero = clip(":rate r");
    near(hero.step(2.0).set("r", -1.0).step(0.25).time("c"), 0.75, 1e-9);
}

#[test]
fn sixty_f32_steps_end_a_clip_of_one_second() {
    for (duration, rate) in [(1.0, 1.0), (0.7, 0.7), (0.3, 0.3), (3.0, 3.0)] {
        let mut hero = Actor::new(&format!(
            r#"(define-clip "c" :duration {duration})
               (define-state complex :name "s" :tree (clip "c" :rate {rate}) :transitions ((transition-end "done"))) {}"#,
            states(&["done"])
        ));
        for step in 1..=60 {
            hero.instance.update(1.0 / 60.0, &mut hero.frame).unwrap();
            assert_eq!(hero.state() == "done", step == 60, "rate {rate}, step {step}");
        }
    }
}

#[test]
fn a_week_of_uptime_loses_nothing() {
    let mut hero = clip(":loop #t");
    near(hero.step(604_800.0).wait(0.25).time("c"), 0.25, 1e-9);
}

#[test]
fn characters_on_the_global_clock_agree() {
    let program = program(&format!(
        r#"{} (define-clip "flag" :duration 2 :loop #t) (define-state complex :name "wave" :tree (clip "flag" :clock global))
           (define-transitions (trans :from "*" :to "*" :type immediate))"#,
        states(&["idle"])
    ));
    let (mut early, mut late) = (Actor::of(&program), Actor::of(&program));
    early.goto("wave").step(3.5);
    late.instance.set_global_time(3.0).unwrap();
    late.step(0.25).goto("wave").step(0.25);
    near(early.time("flag"), 1.5, 1e-9);
    near(late.time("flag"), 1.5, 1e-9);
    early.instance.set_global_time(100.25).unwrap();
    near(early.step(0.0).time("flag"), 0.25, 1e-9);
}

#[test]
fn correcting_the_global_clock_neither_drops_nor_doubles_an_event() {
    let mut hero = Actor::new(
        r#"(define-clip "c" :duration 1 :loop #t :events ((0 sfx "a") (0.5 sfx "b")))
           (define-state complex :name "s" :tree (clip "c" :clock global))"#,
    );
    hero.step(1.0 / 60.0);
    for frame in 1..170 {
        let drift = if frame % 2 == 0 { 0.012 } else { -0.012 };
        hero.instance.set_global_time(f64::from(frame) / 60.0 + drift).unwrap();
        hero.step(1.0 / 60.0);
    }
    assert_eq!(hero.events.iter().map(|(name, _)| name.as_str()).collect::<String>(), "ababab");
}

#[test]
fn a_bad_step_is_refused_and_changes_nothing() {
    let mut hero = clip("");
    hero.step(0.5);
    for dt in [-0.1, f32::NAN, f32::INFINITY, 1e9] {
        assert!(hero.instance.update(dt, &mut hero.frame).is_err(), "{dt}");
    }
    near(hero.time("c"), 0.5, 0.0);
}

#[test]
fn setters_clamp_and_refuse() {
    let mut hero = Actor::new(&format!(
        "(define-param v :float 1 :range (0 2) :smooth 0.5) (define-param w :enum (a b)) {}",
        states(&["s"])
    ));
    let (v, w) = (hero.program.param("v").unwrap(), hero.program.param("w").unwrap());
    assert_eq!(hero.instance.set(v, f32::NAN), Err(SetError::NotFinite));
    assert_eq!(hero.instance.set(v, true), Err(SetError::WrongType));
    assert_eq!(hero.instance.set(w, ParamValue::Enum(2)), Err(SetError::NoSuchMember));
    assert_eq!(hero.instance.set(ParamId::from_index(9), 1.0), Err(SetError::NoSuchParam));
    hero.set("v", 7.0).step(0.5);
    assert_eq!(hero.instance.get_raw(v), Some(ParamValue::Float(2.0)));
    assert_eq!(hero.instance.get(v), Some(ParamValue::Float(1.5)));
}

#[test]
fn parameters_set_before_the_first_update_reach_the_initial_state() {
    let mut hero = clip(":rate (on-entry r)");
    near(hero.set("r", 0.5).step(0.5).set("r", 2.0).step(0.5).time("c"), 0.5, 1e-9);
}
