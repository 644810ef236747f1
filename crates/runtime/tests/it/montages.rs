use crate::support::*;
use gambol_runtime::*;

fn fighter() -> (Actor, MontageId, [SectionId; 3]) {
    let hero = Actor::new(
        r#"(define-clip "idle" :duration 1 :loop #t)
           (define-clip "a" :duration 1 :events (((range 0.2 0.8) hitbox "a"))) (define-clip "b" :duration 1) (define-clip "c" :duration 1)
           (define-state complex :name "s" :tree (slot "body" "idle")) (define-state complex :name "t" :tree (slot "body" "idle"))
           (define-transitions (trans :from "*" :to "*" :type immediate))
           (define-montage "combo" :slot "body" :fade-in 0.2 :fade-out 0.4 (section "a" "a" :next "b") (section "b" "b") (section "c" "c"))"#,
    );
    let combo = hero.program.find("combo").unwrap();
    let sections = ["a", "b", "c"].map(|name| hero.program.section(combo, name).unwrap());
    (hero, combo, sections)
}

fn endings(hero: &Actor) -> Vec<(f64, bool)> {
    let ending = |notice: Notice| match notice.what {
        Happening::MontageEnded { interrupted, .. } => {
            Some(((notice.at * 1e6).round() / 1e6, interrupted))
        }
        _ => None,
    };
    hero.frame.notices().filter_map(ending).collect()
}

#[test]
fn a_montage_fades_in_follows_its_links_and_ends() {
    let (mut hero, combo, [_, b, _]) = fighter();
    hero.instance.play(combo).unwrap();
    near(hero.step(0.1).weight("idle"), 0.5, 1e-6);
    assert_eq!(hero.step(1.0).instance.section(combo), Some(b));
    assert_eq!(endings(hero.step(2.0)), [(0.5, false)]);
    assert_eq!((hero.instance.section(combo), hero.weight("idle")), (None, 1.0));
}

#[test]
fn the_game_relinks_until_the_next_play() {
    let (mut hero, combo, [a, b, c]) = fighter();
    hero.instance.play(combo).unwrap();
    assert!(hero.instance.link(a, Some(c)));
    assert_eq!(hero.step(1.1).instance.section(combo), Some(c));
    hero.instance.play(combo).unwrap();
    assert_eq!(endings(hero.step(1.1)), [(0.0, true)]);
    assert_eq!(hero.instance.section(combo), Some(b));
}

#[test]
fn jumping_and_stopping_close_the_hitbox() {
    let (mut hero, combo, [_, _, c]) = fighter();
    assert!(!hero.instance.jump_to(c));
    hero.instance.play(combo).unwrap();
    assert!(hero.step(0.5).instance.jump_to(c));
    assert_eq!(endings(hero.step(0.1)), []);
    assert!(hero.instance.stop(combo));
    assert_eq!(endings(hero.step(0.1)), [(0.0, true)]);
    assert_eq!(hero.log(), "a+@0.2 a!@0.5");
}

#[test]
fn a_montage_outlasts_a_change_of_state() {
    let (mut hero, combo, _) = fighter();
    hero.instance.play(combo).unwrap();
    near(hero.step(0.3).goto("t").step(0.3).time("a"), 0.6, 1e-9);
}
