//! Parameters, requests, montages, events, snapshots and reloading.

use crate::*;

#[test]
fn each_type_of_parameter_is_set_and_read() {
    let mut hero = Hero::new();
    let names = [c"speed", c"armed", c"lives", c"mood", c"target", c"lean"];
    let params = names.map(|name| hero.find(GAMBOL_KIND_PARAM, name));
    let [speed, armed, lives, mood, target, lean] = params;
    unsafe {
        let types = params.map(|param| got(|out| gambol_param_type(hero.program(), param, out)));
        assert_eq!(
            types,
            [
                GAMBOL_TYPE_FLOAT,
                GAMBOL_TYPE_BOOL,
                GAMBOL_TYPE_INT,
                GAMBOL_TYPE_ENUM,
                GAMBOL_TYPE_VEC3,
                GAMBOL_TYPE_QUAT
            ]
        );
        let wary = got(|out| gambol_find_member(hero.program(), mood, c"wary".as_ptr(), out));
        ok(gambol_set_float(hero.edit(), speed, 9.0));
        ok(gambol_set_bool(hero.edit(), armed, true));
        ok(gambol_set_int(hero.edit(), lives, -7));
        ok(gambol_set_enum(hero.edit(), mood, wary));
        ok(gambol_set_vec3(hero.edit(), target, [1.0, 2.0, 3.0].as_ptr()));
        ok(gambol_set_quat(hero.edit(), lean, [0.0, 2.0, 0.0, 0.0].as_ptr()));
    }
    let expected: [&[f32]; 6] =
        [&[4.0], &[1.0], &[-7.0], &[1.0], &[1.0, 2.0, 3.0], &[0.0, 1.0, 0.0, 0.0]];
    for (param, expected) in params.into_iter().zip(expected) {
        let mut numbers = vec![f32::NAN; expected.len()];
        ok(unsafe { gambol_get_param(hero.get(), param, numbers.as_mut_ptr(), numbers.len()) });
        assert_eq!(numbers, expected);
    }
}

#[test]
fn every_name_finds_something_of_that_name() {
    let hero = Hero::new();
    for kind in GAMBOL_KIND_PARAM..=GAMBOL_KIND_SOCKET {
        let name = |index| got(|out| unsafe { gambol_name(hero.program(), kind, index, out) });
        let count = got(|out| unsafe { gambol_count(hero.program(), kind, out) });
        assert!(count > 0, "kind {kind}");
        for index in 0..count {
            let found = hero.find(kind, unsafe { CStr::from_ptr(name(index)) });
            assert_eq!(text(name(found)), text(name(index)));
        }
    }
    let open = got(|out| unsafe { gambol_find_state(hero.program(), 1, c"open".as_ptr(), out) });
    assert_eq!(open, hero.find(GAMBOL_KIND_STATE, c"open"));
}

#[test]
fn requests_are_answered() {
    let mut hero = Hero::new();
    let [idle, wave] = [c"idle", c"wave"].map(|name| hero.find(GAMBOL_KIND_STATE, name));
    let low = hero.find(GAMBOL_KIND_FLAG, c"low");
    assert_eq!(hero.request(c"wave"), GAMBOL_REFUSED_CONDITION);
    assert_eq!(hero.request(c"roll"), GAMBOL_TAKEN);
    assert_eq!(hero.request(c"roll"), GAMBOL_REFUSED_NO_SUCH_TRANSITION);
    unsafe {
        assert!(got(|out| gambol_has_flag(hero.get(), low, out)));
        assert_eq!(got(|out| gambol_goto(hero.edit(), idle, 0.0, out)), GAMBOL_REFUSED_NO_RULE);
        assert_eq!(got(|out| gambol_goto(hero.edit(), idle, 0.5, out)), GAMBOL_BUFFERED);
        ok(gambol_force(hero.edit(), wave));
        assert!(got(|out| gambol_is_in(hero.get(), wave, out)));
    }
    ok(gambol_reset(hero.edit()));
    assert_eq!(hero.state(), "idle");
}

#[test]
fn an_update_gives_events_notices_and_root_motion() {
    let mut hero = Hero::new();
    hero.update(0.0);
    hero.request(c"roll");
    let results = hero.update(1.5);
    assert!((results.root_translation[2] - 2.5).abs() < 0.01, "{results:?}");
    assert_eq!(results.event_count, 2);

    let (begin, end) = (hero.event(0), hero.event(1));
    assert_eq!([text(begin.name), text(begin.arg)], ["hitbox", "body"]);
    assert_eq!(
        (begin.edge, end.edge, end.interrupted),
        (GAMBOL_EDGE_BEGIN, GAMBOL_EDGE_END, false)
    );
    assert!((begin.at - 4.0 / 30.0).abs() < 1e-6 && (end.at - 20.0 / 30.0).abs() < 1e-6);
    assert_eq!(begin.clip, hero.find(GAMBOL_KIND_CLIP, c"roll"));
    let values = (0..begin.value_count).map(|index| {
        let value =
            got_sized(|out, size| unsafe { gambol_event_value(hero.get(), 0, index, out, size) });
        (text(value.key), value.value_type, value.number, text(value.text))
    });
    let expected = [
        ("damage".into(), GAMBOL_TYPE_FLOAT, 10.0, "".into()),
        ("loud".into(), GAMBOL_TYPE_BOOL, 1.0, "".into()),
        ("sound".into(), GAMBOL_TYPE_TEXT, 0.0, "thud".into()),
    ];
    assert_eq!(values.collect::<Vec<_>>(), expected);

    let [idle, roll] = [c"idle", c"roll"].map(|name| hero.find(GAMBOL_KIND_STATE, name));
    let transitions: Vec<_> = (0..results.notice_count)
        .map(|index| got_sized(|out, size| unsafe { gambol_notice(hero.get(), index, out, size) }))
        .filter(|notice| notice.what == GAMBOL_NOTICE_TRANSITION)
        .map(|notice| (notice.from, notice.to, notice.cause))
        .collect();
    assert_eq!(transitions, [(idle, roll, GAMBOL_CAUSE_REQUEST), (roll, idle, GAMBOL_CAUSE_END)]);
}

#[test]
fn a_montage_is_played_linked_and_stopped() {
    let mut hero = Hero::new();
    let [combo, ouch] = [c"combo", c"ouch"].map(|name| hero.find(GAMBOL_KIND_MONTAGE, name));
    let [one, two, three] = [c"one", c"two", c"three"].map(|name| {
        got(|out| unsafe { gambol_find_section(hero.program(), combo, name.as_ptr(), out) })
    });
    let section =
        |hero: &Hero| got(|out| unsafe { gambol_montage_section(hero.get(), combo, out) });
    assert_eq!(gambol_montage_play(hero.edit(), ouch, two), GAMBOL_ERROR_VALUE);
    assert!(!got(|out| unsafe { gambol_montage_jump(hero.edit(), two, out) }));

    ok(gambol_montage_play(hero.edit(), combo, GAMBOL_NONE));
    ok(gambol_montage_link(hero.edit(), one, three));
    assert_eq!(section(&hero), one);
    hero.update(1.0);
    assert_eq!(section(&hero), three);
    assert!(got(|out| unsafe { gambol_montage_jump(hero.edit(), two, out) }));
    assert_eq!(section(&hero), two);

    ok(gambol_montage_stop(hero.edit(), combo));
    assert_eq!(section(&hero), GAMBOL_NONE);
    let ended = (0..hero.update(DT).notice_count)
        .map(|index| got_sized(|out, size| unsafe { gambol_notice(hero.get(), index, out, size) }))
        .find(|notice| notice.what == GAMBOL_NOTICE_MONTAGE_ENDED);
    assert_eq!(ended.map(|notice| (notice.montage, notice.interrupted)), Some((combo, true)));
}

#[test]
fn a_snapshot_replays_to_the_same_bits_in_another_instance() {
    let (mut hero, mut other) = (Hero::new(), Hero::new());
    hero.request(c"roll");
    (0..10).for_each(|_| _ = hero.step());
    ok(other.restore(&hero.save()));
    assert_eq!((other.state().as_str(), other.results().event_count), ("roll", 0));
    for _ in 0..60 {
        assert_eq!(hero.step(), other.step());
    }
}

#[test]
fn a_foreign_or_damaged_snapshot_changes_nothing() {
    let mut hero = Hero::new();
    let mut damaged = hero.save();
    damaged[40] ^= 1;
    hero.request(c"roll");
    let before = hero.save();
    for bytes in [&damaged, &before[..30], &[], &Hero::of(&compile(DOOR)).save()] {
        assert_eq!(hero.restore(bytes), GAMBOL_ERROR_SNAPSHOT);
        assert_eq!(hero.save(), before);
    }
}

#[test]
fn reloading_closes_ranges_and_keeps_parameters() {
    let (mut hero, door) = (Hero::new(), Hero::of(&compile(DOOR)));
    ok(gambol_set_float(hero.edit(), 0, 3.0));
    hero.request(c"roll");
    hero.update(0.3);
    ok(gambol_reload(hero.edit(), door.program()));
    unsafe { gambol_program_free(std::mem::take(&mut hero.program)) };

    let end = hero.event(0);
    assert_eq!(
        (text(end.name).as_str(), end.edge, end.interrupted),
        ("hitbox", GAMBOL_EDGE_END, true)
    );
    assert_eq!(got(|out| unsafe { gambol_get_param(hero.get(), 0, out, 1) }), 3.0);
    assert_eq!(hero.update(DT).event_count, 0);
}
