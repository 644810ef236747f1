use crate::support::*;
use gambol_runtime::*;

const ANY: &str = r#"(define-transitions (trans :from "*" :to "*" :duration 0.5))"#;

fn playing(events: &str, options: &str) -> Actor {
    Actor::new(&format!(
        r#"(define-param r :float 1) (define-clip "c" :duration 1 :events ({events}))
           (define-state complex :name "s" :tree (clip "c" {options})) {} {ANY}"#,
        states(&["other"])
    ))
}

const POINTS: &str = r#"(0 sfx "a") (0.25 sfx "b") (1 sfx "z")"#;
const RANGE: &str = r#"((range 0.2 0.6) hitbox "h" :damage 20)"#;

#[test]
fn a_long_step_fires_every_cycle_in_order() {
    assert_eq!(playing(POINTS, ":loop #t").step(2.1).log(), "a@0 b@0.25 z@1 a@1 b@1.25 z@2 a@2");
    assert_eq!(playing(POINTS, ":loop 2").step(9.0).log(), "a@0 b@0.25 z@1 a@1 b@1.25 z@2");
}

#[test]
fn events_fire_backwards_too() {
    assert_eq!(playing(POINTS, ":rate -1 :loop #t").step(1.5).log(), "z@0 b@0.75 a@1 z@1");
    assert_eq!(playing(RANGE, ":rate -1").step(1.0).log(), "h+@0.4 h-@0.8");
}

#[test]
fn ping_pong_fires_its_turning_points_once() {
    assert_eq!(
        playing(POINTS, ":loop ping-pong").step(2.5).log(),
        "a@0 b@0.25 z@1 b@1.75 a@2 b@2.25"
    );
}

#[test]
fn nothing_fires_again_while_time_stands_still_or_turns_round() {
    let mut hero = playing(POINTS, ":rate r");
    hero.step(0.25).step(0.0).set("r", 0.0).step(1.0).set("r", -1.0).step(0.1);
    assert_eq!(hero.log(), "a@0 b@0.25");
    assert_eq!(hero.set("r", 1.0).step(0.2).log(), "a@0 b@0.25 b@1.45");
}

#[test]
fn scrubbing_fires_what_it_passes() {
    let mut hero = playing(POINTS, ":phase r");
    hero.set("r", 0.1).step(1.0).set("r", 0.5).step(1.0).step(1.0).set("r", 0.2).step(1.0);
    assert_eq!(hero.log(), "b@1 b@3");
}

#[test]
fn starting_inside_a_range_begins_it_late() {
    let mut hero = playing(RANGE, ":start 0.5");
    let begin = hero.step(0.0).frame.events().next().unwrap();
    near(begin.offset(), 0.3, 1e-9);
    assert_eq!(begin.value("damage"), Some(EventValue::Number(20.0)));
    assert_eq!(hero.step(1.0).log(), "h+@0 h-@0.1");
}

#[test]
fn a_range_is_interrupted_by_leaving_forcing_and_resetting() {
    let ways: [fn(&mut Actor); 3] = [
        |hero| _ = hero.goto("other"),
        |hero| hero.instance.force(hero.program.state("other").unwrap()).unwrap(),
        |hero| hero.instance.reset(),
    ];
    for leave in ways {
        let mut hero = playing(RANGE, "");
        assert_eq!(hero.step(0.3).instance.open_ranges().count(), 1);
        leave(&mut hero);
        assert_eq!(hero.instance.open_ranges().count(), 0);
        assert_eq!(hero.step(0.1).log(), "h+@0.2 h!@0.3");
    }
}

#[test]
fn a_state_fires_while_fading_in_but_not_while_fading_out() {
    let mut hero = playing(POINTS, "");
    hero.step(0.1).goto("other").step(1.0).goto("s").step(0.3);
    assert_eq!(hero.log(), "a@0 a@1.1 b@1.35");
}

#[test]
fn a_loop_that_ends_at_its_wrap_does_not_fire_the_next_cycle() {
    let mut hero = Actor::new(&format!(
        r#"(define-clip "c" :duration 1 :loop #t :events ({POINTS}))
           (define-state simple :name "s" :clip "c" :transitions ((transition-end "s")))"#
    ));
    assert_eq!(hero.step(1.1).log(), "a@0 b@0.25 z@1 a@1");
}

#[test]
fn state_exit_goes_at_its_instant() {
    let mut hero = playing(r#"(0.4 stateExit "other")"#, "");
    hero.step(0.5);
    assert_eq!(hero.state(), "other");
    near(hero.time("other"), 0.1, 1e-9);
}

#[test]
fn clips_give_windows() {
    let graph = |window: &str| {
        Actor::new(&format!(
            r#"(define-clip "c" :duration 1 :loop #t :markers ((0.2 "L") (0.7 "R")) :events (((range 0.3 0.5) window "cancel")))
               (define-state simple :name "s" :clip "c" :transitions ((transition "go" "other" {window}))) {}"#,
            states(&["other"])
        ))
    };
    let open = |window, at| graph(window).step(at).request("go").is_taken();
    assert_eq!(
        [0.2, 0.3, 0.5, 0.6, 1.4].map(|at| open(r#":during "cancel""#, at)),
        [false, true, true, false, true]
    );
    assert_eq!([0.1, 0.5, 0.8].map(|at| open(r#":between ("R" "L")"#, at)), [true, false, true]);
}

#[test]
fn notices_nest_and_say_why() {
    let mut hero = Actor::new(&format!(
        r#"(define-state complex :name "outer" :tree (machine {})) {} {ANY}"#,
        r#"(define-state simple :name "inner" :clip "other")"#,
        states(&["other"])
    ));
    let program = hero.program.clone();
    hero.goto("other").step(0.1);
    let said = hero.frame.notices().map(|notice| match notice.what {
        Happening::Entered(state) => format!("+{}", program.name(state)),
        Happening::Exited(state) => format!("-{}", program.name(state)),
        Happening::Transition { cause, .. } => format!("{cause:?}"),
        other => format!("{other:?}"),
    });
    assert_eq!(
        said.collect::<Vec<_>>(),
        ["+outer", "+outer/inner", "-outer/inner", "-outer", "Goto", "+other"]
    );
}
