use crate::support::*;
use gambol_runtime::*;

/// A graph that has one of everything, whose names end in `suffix`.
fn graph(suffix: &str) -> String {
    r#"(define-param speed@ :float 1)
       (define-clip "c@" :duration 1 :curves (("lean@" (0 1) (1 1))))
       (define-state simple :name "idle" :clip "c@" :transitions ((transition "go@" "run@")))
       (define-state simple :name "run@" :clip "c@" :flags (anim-state-flag fast@))
       (define-transitions (trans :from "*" :to "*"))
       (define-layer "arms@" :mode override (define-state complex :name "open" :tree (slot "s" (empty))))
       (define-montage "combo@" :slot "s" (section "one" "c@"))"#
        .replace('@', suffix)
}

fn snapshot(instance: &Instance) -> Vec<u8> {
    let mut bytes = Vec::new();
    instance.save(&pose::History::default(), &mut bytes);
    bytes
}

#[test]
fn a_handle_of_another_program_is_refused_though_its_place_is_taken() {
    let (own, other) = (program(&graph("")), program(&graph("2")));
    let (mut hero, mut frame) = (Instance::new(&own), Frame::new(&own));
    hero.force(own.state("run").unwrap()).unwrap();
    hero.play(own.find::<MontageId>("combo").unwrap()).unwrap();
    hero.update(0.1, &mut frame).unwrap();
    let before = snapshot(&hero);

    let (speed, go) = (other.param("speed2").unwrap(), other.request("go2").unwrap());
    let (run, open) = (other.state("run2").unwrap(), other.state("open").unwrap());
    let (arms, combo): (LayerId, MontageId) =
        (other.find("arms2").unwrap(), other.find("combo2").unwrap());
    let one = other.section(combo, "one").unwrap();
    let refused = Answer::Refused(Refusal::ForeignHandle);
    assert_eq!(hero.set(speed, 2.0), Err(SetError::NoSuchParam));
    assert_eq!([hero.request(go), hero.goto(run), hero.goto(open)], [refused; 3]);
    assert_eq!(hero.request_with(own.request("go").unwrap(), Ask::default().layer(arms)), refused);
    assert!(hero.force(run).is_err() && hero.play(combo).is_err() && hero.play_from(one).is_err());
    assert!(!hero.jump_to(one) && !hero.link(one, None) && !hero.stop(combo));
    assert!(!hero.link(own.find::<SectionId>("one").unwrap(), Some(one)));
    for input in [Input::set(speed, 2.0), Input::request(go), Input::Force(run), Input::Stop(combo)]
    {
        assert!(matches!(input.apply(&mut hero, &mut frame), Outcome::BadHandle(_)), "{input:?}");
    }
    assert!(hero.force(StateId::from_index(70_000)).is_err());
    assert!(snapshot(&hero) == before);

    assert_eq!((hero.get(speed), hero.current(arms), hero.section(combo)), (None, None, None));
    assert!(!hero.is_in(run) && hero.state() != run && own.name(run).is_empty());
    assert!(!hero.has_flag(other.find::<FlagId>("fast2").unwrap()));
    assert_eq!(hero.curve(other.find::<CurveId>("lean2").unwrap()), 0.0);
}

#[test]
fn a_handle_outlasts_a_reload_unless_its_name_has_moved() {
    let old = program(&graph(""));
    let new = program(&graph("").replace(
        r#"(define-state simple :name "run""#,
        r#"(define-state simple :name "walk" :clip "c") (define-state simple :name "run""#,
    ));
    let mut hero = Instance::new(&old);
    hero.reload(&new, &mut pose::History::default());
    hero.set(old.param("speed").unwrap(), 2.0).unwrap();
    assert!(hero.force(old.state("run").unwrap()).is_err());
    assert!(hero.request(old.request("go").unwrap()).is_taken());
    assert_eq!(new.name(hero.state()), "run");
}
