//! Clips stand in for others while an enum has a member.

use crate::support::*;
use gambol_runtime::pose::glam::Vec3;
use gambol_runtime::*;

const FISTS: ParamValue = ParamValue::Enum(0);
const SWORD: ParamValue = ParamValue::Enum(1);

fn armed(clips: &str, pairs: &str, tree: &str) -> Actor {
    Actor::new(&format!(
        r#"(define-param weapon :enum (fists sword bow)) {clips} (define-clip-set weapon (sword {pairs}))
        (define-state complex :name "s" :tree {tree})"#
    ))
}

#[test]
fn a_tree_plays_as_if_the_stand_ins_were_written_into_it() {
    let definitions = r#"(define-rig "hero.glb" :root "root") (define-param weapon :enum (fists sword)) (define-param x :float 0.4)
        (define-clip "walk" :loop #t :markers ((0 "L") (50% "R")) :events ((0 step "w")))
        (define-clip "walk-back" :loop #t :markers ((20% "R") (60% "L")) :events ((0.3 step "b")))
        (define-clip "run" :loop #t :markers ((10% "L") (60% "R")))
        (define-clip "attack-1" :root-motion #f :events (((range 0.1 0.4) hit "fist")))
        (define-clip "roll" :root-motion #t :events (((range 0.5 0.9) hit "roll")))
        (define-montage "m" :slot "arms" (section "one" "<attack-1>") (section "two" "hit"))"#;
    for tree in [
        r#""<attack-1>""#,
        r#"(clip "<walk>" :rate -2 :start 0.2)"#,
        r#"(blend-1d x (0 "<walk>") (1 (lerp "run" "<attack-1>")))"#,
        r#"(seq "<attack-1>" (hold 0.2) (stack "wave" (at 0.3 "<attack-1>")) :overlap 0.1)"#,
        r#"(additive (mirror (sync "g" "<walk>")) "<attack-1>")"#,
        r#"(locomotion "idle" "<walk>" "run" :velocity (0 0 1))"#,
        r#"(machine (define-state simple :name "a" :clip "<attack-1>" :transitions ((transition-end "b"))) (define-state simple :name "b" :clip "<walk>"))"#,
    ] {
        let source =
            format!(r#"{definitions} (define-state complex :name "s" :tree (slot "arms" {tree}))"#);
        let with =
            |walk: &str, attack: &str| source.replace("<walk>", walk).replace("<attack-1>", attack);
        let set = r#"(define-clip-set weapon (sword ("walk" "walk-back") ("attack-1" "roll")))"#;
        let swapped = program(&(with("walk", "attack-1") + set));
        for (member, written) in
            [(FISTS, with("walk", "attack-1")), (SWORD, with("walk-back", "roll"))]
        {
            let mut both = [&swapped, &program(&written)].map(Posed::new);
            for tick in 0..70 {
                let [a, b] = both.each_mut().map(|it| {
                    let (program, instance) =
                        (it.hero.instance.program().clone(), &mut it.hero.instance);
                    instance.set(program.param("weapon").unwrap(), member).unwrap();
                    instance.carry(Vec3::Z, 0.0).unwrap();
                    // The edges of a timeline that does not show are eased too, which shows in a fade.
                    if tick == 35 && !tree.starts_with("(seq") {
                        instance.play(program.find::<MontageId>("m").unwrap()).unwrap();
                    }
                    it.step(0.05);
                    let frame = it.animator.frame();
                    let events: Vec<_> = frame.events().map(|it| (label(&it), it.at())).collect();
                    (
                        events,
                        frame.root_motion(),
                        it.hero.instance.current(LayerId::BASE).map(|it| (it.time, it.length)),
                    )
                });
                assert_eq!((a.0, a.2), (b.0, b.2), "{tree} at {tick}");
                // The other variant's events split a step, which a fade then sums a little otherwise.
                assert!(a.1.translation.distance(b.1.translation) < 1e-3, "{tree} at {tick}");
                assert!(apart(&both[0].hero.pose, &both[1].hero.pose) < 2e-3, "{tree} at {tick}");
            }
        }
    }
}

#[test]
fn a_change_keeps_the_phase_at_any_frame_rate_and_hands_over_open_ranges() {
    let clips = r#"(define-clip "a" :duration 1 :loop #t :events (((range 0.4 0.9) guard "low") (0.5 hit "fist")))
        (define-clip "b" :duration 2 :events (((range 1 1.4) guard "high") (1.5 hit "blade")))"#;
    for updates in [1, 7, 60] {
        let mut it = armed(clips, r#"("a" "b")"#, r#""a""#);
        let wait = |it: &mut Actor, seconds: f64| {
            (0..updates).for_each(|_| _ = it.step(seconds / f64::from(updates)))
        };
        wait(&mut it, 0.6);
        wait(it.set("weapon", SWORD), 1.0);
        // It loops, as the clip that it stands in for does.
        near(it.time("b"), 0.2, 1e-6);
        wait(it.set("weapon", ParamValue::Enum(2)), 0.2);
        near(it.time("a"), 0.3, 1e-6);
        assert_eq!(it.log(), "low+@0.4 fist@0.5 low!@0.6 high+@0.6 high-@0.8 blade@0.9");
    }
}

#[test]
fn loops_keep_their_place_between_markers_and_other_clips_their_share() {
    for (looping, wanted) in [("#t", 1.6), ("#f", 0.5)] {
        let clips = format!(
            r#"(define-clip "a" :duration 1 :loop {looping} :markers ((0 "L") (0.5 "R")))
            (define-clip "b" :duration 2 :markers ((0.2 "R") (1 "L") (1.1 "extra")))"#
        );
        let mut it = armed(&clips, r#"("a" "b")"#, r#""a""#);
        near(it.step(0.25).set("weapon", SWORD).step(0.0).time("b"), wanted, 1e-6);
        near(it.set("weapon", FISTS).step(0.0).time("a"), 0.25, 1e-6);
    }
}

#[test]
fn a_state_ends_and_opens_its_windows_by_the_clip_that_plays() {
    let mut it = Actor::new(&format!(
        r#"(define-param weapon :enum (fists sword)) {}
        (define-clip "a" :duration 1 :events (((range 0.1 0.2) window "combo")))
        (define-clip "b" :duration 4 :events (((range 2.5 3) window "combo")))
        (define-clip-set weapon (sword ("a" "b")))
        (define-state simple :name "s" :clip "a" :initial #t :transitions ((transition "on" "on" :during "combo") (transition-end "off")))"#,
        states(&["on", "off"])
    ));
    it.step(0.5).set("weapon", SWORD).step(0.25);
    assert!(!it.request("on").is_taken());
    let mut later = it.step(0.5).instance.clone();
    assert!(later.request(it.program.request("on").unwrap()).is_taken());
    assert_eq!(it.step(2.0).transitions, [("off".to_owned(), 2.5)]);
}

#[test]
fn sets_apply_in_order_and_several_forms_make_one() {
    let clips =
        ["a", "b", "c", "d", "e"].map(|it| format!(r#"(define-clip "{it}" :duration 1)"#)).concat();
    let mut it = Actor::new(&format!(
        r#"{clips} (define-param weapon :enum (fists sword bow)) (define-param health :enum (well hurt))
        (define-clip-set weapon (sword ("a" "b"))) (define-clip-set health (hurt ("a" "c") ("b" "d")))
        (define-clip-set weapon (bow ("a" "e"))) (define-state simple :name "s" :clip "a")"#
    ));
    for (nth, clip) in ["a", "c", "b", "d", "e", "e"].into_iter().enumerate() {
        it.set("weapon", ParamValue::Enum(nth as u32 / 2))
            .set("health", ParamValue::Enum(nth as u32 % 2));
        near(it.step(0.1).time(clip), 0.1 * (nth + 1) as f64, 1e-6);
    }
}

#[test]
fn a_blend_space_with_a_machine_swaps_its_clips_too() {
    let clips = r#"(define-clip "a" :duration 1 :loop #t) (define-clip "b" :duration 2) (define-clip "c" :duration 1)"#;
    let mut it = armed(
        clips,
        r#"("a" "b")"#,
        r#"(lerp "a" (machine (define-state simple :name "c" :clip "c")))"#,
    );
    near(it.step(0.25).set("weapon", SWORD).step(0.5).time("b"), 1.0, 1e-6);
}

#[test]
fn a_random_in_a_blend_space_draws_at_the_wrap_of_the_variant_that_plays() {
    let clips = [("a", 1), ("b", 1), ("c", 1), ("A", 3), ("B", 3), ("C", 3)];
    let clips = clips
        .map(|(it, length)| format!(r#"(define-clip "{it}" :duration {length} :loop #t)"#))
        .concat();
    let mut it =
        armed(&clips, r#"("a" "A") ("b" "B") ("c" "C")"#, r#"(lerp (random (1 "a") (1 "b")) "c")"#);
    it.set("weapon", SWORD).step(0.5);
    let shown: Vec<_> = (0..60).map(|_| (it.weight("A") > 0.0, it.step(1.0)).0).collect();
    assert!(shown.chunks(3).all(|cycle| cycle == [cycle[0]; 3]), "{shown:?}");
    assert!(shown.contains(&true) && shown.contains(&false));
}

#[test]
fn a_change_makes_no_pop_in_pose_or_travel_and_replays_from_a_snapshot() {
    let program = program(
        r#"(define-rig "hero.glb" :root "root") (define-param weapon :enum (fists sword))
        (define-clip "roll" :root-motion #t) (define-clip-set weapon (sword ("roll" "wave")))
        (define-state simple :name "s" :clip "roll")"#,
    );
    let (mut it, weapon) = (Posed::new(&program), program.param("weapon").unwrap());
    (0..400).for_each(|_| _ = it.step(1.0 / 960.0));
    let (speed, mut saved) = (it.animator.frame().root_motion().translation.z, Vec::new());
    it.hero.instance.set(weapon, SWORD).unwrap();
    it.hero.instance.save(&it.hero.history, &mut saved);
    let mut again = Posed::new(&program);
    again.hero.instance.restore(&saved, &mut again.hero.history).unwrap();
    for tick in 0..300 {
        let moved = it.step(1.0 / 960.0);
        assert!(moved < 0.03, "a joint moved {moved} at {tick}");
        again.step(1.0 / 960.0);
        assert_eq!(it.hero.pose, again.hero.pose);
        if tick == 0 {
            near((it.animator.frame().root_motion().translation.z / speed).into(), 1.0, 0.02);
        }
    }
}

#[test]
fn mistakes_in_a_set_are_named() {
    let said = compiled(
        r#"(define-rig "hero.glb") (define-param weapon :enum (fists sword)) (define-param n :int 0)
(define-clip "more" :source "hit" :additive #t)
(define-clip-set wepon (sword ("idle" "aim")))
(define-clip-set n (sword ("idle" "aim")))
(define-clip-set weapon (swrod ("idle" "aim")) (sword ("idle" "amin") ("walk" "run") ("walk" "aim") ("wave" "more")))
(define-clip-set weapon (fists "idle" "aim"))
(define-state simple :name "s" :clip "wave")"#,
    );
    let codes: Vec<_> = said.diagnostics.iter().map(|it| it.code).collect();
    let wanted = [
        "E_UNKNOWN_PARAM",
        "E_CLIP_SET",
        "E_UNKNOWN_MEMBER",
        "E_UNKNOWN_CLIP",
        "E_DUPLICATE",
        "E_WRONG_TYPE",
        "E_DIFFERENCE_AS_POSE",
    ];
    assert_eq!(codes, wanted, "{}", said.render_diagnostics(false));
}
