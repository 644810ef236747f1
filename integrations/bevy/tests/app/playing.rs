//! Joints, morph weights, messages, root motion and crowds.

use std::f32::consts::FRAC_PI_2;

use bevy_gambol::runtime::pose::{History, Output, Pose, PoseBackend, ReferenceBackend};
use bevy_gambol::runtime::{Answer, Cause, Edge, Frame, Instance, Refusal, SetError};

use crate::*;

#[test]
fn joints_and_morph_weights_are_where_the_runtime_puts_them() {
    let mut game = Game::new(&[]);
    let hero = game.hero();
    assert_eq!(game.character(hero).request("wave"), Ok(Answer::Taken));
    game.step(48);

    let program = Program::load(&game.pack("graph.scm")).unwrap();
    let (rig, mut instance, mut frame) =
        (program.rig().unwrap(), Instance::new(&program), Frame::new(&program));
    instance.request(program.request("wave").unwrap());
    instance.update(0.75, &mut frame).unwrap();
    let mut pose = Pose::new(rig);
    ReferenceBackend::new(rig)
        .evaluate(rig, frame.plan(), &mut History::new(rig), &mut pose, Output::Model)
        .unwrap();
    for (name, model) in rig.skeleton().names().iter().zip(pose.model()) {
        let global = game.get::<GlobalTransform>(game.joint(hero, name)).to_matrix();
        assert!(global.abs_diff_eq(Mat4::from_cols_array(&model.to_cols_array()), 1e-4), "{name}");
    }
    let smile = instance.curve(program.find::<runtime::CurveId>("smile").unwrap());
    assert!(smile > 0.5);
    assert!(game.get::<MorphWeights>(game.joint(hero, "face")).weights().contains(&smile));
}

#[test]
fn events_and_notices_become_messages() {
    let mut game = Game::new(&[]);
    let hero = game.hero();
    game.listen::<GambolEvent>();
    game.listen::<GambolNotice>();
    game.character(hero).request("roll").unwrap();
    game.step(100);

    let events = game.heard::<GambolEvent>();
    let told: Vec<_> = events.iter().map(|it| (it.entity, &*it.kind, &*it.arg, it.edge)).collect();
    let edges = [Edge::Begin, Edge::End { interrupted: false }];
    assert_eq!(told, edges.map(|edge| (hero, "hitbox", "body", edge)));
    assert_eq!(events[0].value("damage"), Some(&Value::Number(10.0)));
    let transitions = game.heard::<GambolNotice>().iter().filter_map(|notice| match &notice.what {
        Change::Transition { from, to, cause, .. } => Some((&**from, &**to, *cause)),
        _ => None,
    });
    let expected = [("idle", "roll", Cause::Request), ("roll", "idle", Cause::End)];
    assert_eq!(transitions.collect::<Vec<_>>(), expected);
}

#[test]
fn root_motion_follows_the_entity_or_is_left_to_the_game() {
    let mut game = Game::new(&[]);
    let (moved, left) = (game.hero(), game.hero());
    let start = Transform::from_xyz(1.0, 0.0, 0.0).with_rotation(Quat::from_rotation_y(FRAC_PI_2));
    game.app.world_mut().entity_mut(moved).insert(start.with_scale(Vec3::splat(2.0)));
    game.player(left).root_motion = false;
    for hero in [moved, left] {
        game.character(hero).request("roll").unwrap();
    }
    let mut reported = Isometry3d::IDENTITY;
    for _ in 0..100 {
        game.step(1);
        reported = reported * game.character(left).root_motion();
    }
    assert_near(game.get::<Transform>(moved).translation, Vec3::new(6.0, 0.0, 0.0));
    assert_eq!(*game.get::<Transform>(left), Transform::IDENTITY);
    assert_near(reported.translation.into(), Vec3::Z * 2.5);
}

#[test]
fn a_crowd_plays_as_each_would_alone_and_in_a_steady_order() {
    let mut game = Game::new(&[]);
    let crowd: Vec<_> = (0..60).map(|_| game.hero()).collect();
    game.listen::<GambolEvent>();
    for (place, &hero) in crowd.iter().enumerate() {
        game.player(hero).speed = [1.0, 0.5, 0.0][place % 3];
        game.character(hero).request("roll").unwrap();
    }
    game.step(12);
    let early = game.arm(crowd[0]);
    game.step(12);
    for group in crowd.chunks(3) {
        assert_eq!(game.arm(group[0]), game.arm(crowd[0]));
        assert_eq!(game.arm(group[1]), early);
        assert_eq!(game.arm(group[2]), game.arm(crowd[2]));
    }
    assert!(early != game.arm(crowd[0]) && early != game.arm(crowd[2]));
    let expected = crowd.iter().step_by(3).chain(crowd.iter().skip(1).step_by(3));
    assert!(game.heard::<GambolEvent>().iter().map(|event| &event.entity).eq(expected));
}

#[test]
fn an_unposed_character_keeps_its_joints_and_its_logic_goes_on() {
    let mut game = Game::new(&[]);
    let hero = game.hero();
    let before = game.arm(hero);
    game.player(hero).posed = false;
    game.character(hero).request("roll").unwrap();
    game.step(30);
    assert_eq!(game.arm(hero), before);
    assert!(game.get::<Transform>(hero).translation.z > 0.5);
    game.player(hero).posed = true;
    game.step(1);
    assert_ne!(game.arm(hero), before);
}

#[test]
fn an_impossible_speed_stops_only_that_character() {
    let mut game = Game::new(&[]);
    let crowd = [f32::NAN, -1.0, f32::INFINITY, 1.0].map(|speed| (game.hero(), speed));
    crowd.iter().for_each(|&(hero, speed)| game.player(hero).speed = speed);
    game.step(64);
    assert_eq!(crowd.map(|(hero, _)| game.character(hero).instance().time()), [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_fixed_schedule_takes_fixed_steps() {
    let mut game = Game::with(GambolPlugin::in_schedule(FixedPostUpdate), &[]);
    game.app.insert_resource(Time::<Fixed>::from_duration(STEP * 8));
    let hero = game.hero();
    let rest = game.arm(hero);
    game.character(hero).request("wave").unwrap();
    game.step(39);
    assert_eq!(game.character(hero).instance().time(), 0.5);
    assert_ne!(game.arm(hero), rest);
}

#[test]
fn a_snapshot_replays_to_the_same_pose() {
    let mut game = Game::new(&[]);
    let (hero, mut bytes) = (game.hero(), Vec::new());
    game.character(hero).request("roll").unwrap();
    game.character(hero).save(&mut bytes);
    game.step(8);
    let first = game.arm(hero);
    game.step(8);
    game.character(hero).restore(&bytes).unwrap();
    game.step(8);
    assert_eq!(game.arm(hero), first);
}

#[test]
fn calls_by_name_work_or_say_why_not() {
    let extra = r#"
        (define-param mood :enum (calm wary))
        (define-param lean :quat (0 0 0 1))
        (define-montage "ouch" :slot "action" (section "one" "hit"))
        (define-layer "top" :mode override (define-state complex :name "open" :tree (slot "action" (empty))))"#;
    let mut game = Game::new(&[("graph.scm", (GRAPH.to_owned() + extra).as_bytes())]);
    let hero = game.hero();
    let mut hero = game.character(hero);
    hero.set_member("mood", "wary").unwrap();
    hero.set_rotation("lean", Quat::from_xyzw(0.0, 1.0, 0.0, 0.0)).unwrap();
    let get =
        |name| format!("{:?}", hero.instance().get(hero.instance().program().param(name).unwrap()));
    assert_eq!(
        [get("mood"), get("lean")],
        ["Some(Enum(1))", "Some(Quat(Quat(0.0, 1.0, 0.0, 0.0)))"]
    );
    hero.play("ouch").unwrap();
    assert_eq!([hero.stop("ouch"), hero.stop("ouch")], [Ok(true), Ok(false)]);
    assert_eq!(hero.goto("wave"), Ok(Answer::Refused(Refusal::NoRule)));

    assert_eq!(
        hero.set("sped", 1.0).unwrap_err().to_string(),
        "the graph has no parameter \"sped\""
    );
    assert_eq!(
        hero.set("speed", true),
        Err(CharacterError::Value("speed".into(), SetError::WrongType))
    );
    assert_eq!(
        hero.set_member("mood", "sad"),
        Err(CharacterError::Unknown("member", "sad".into()))
    );
    assert!(hero.request("fly").is_err() && hero.has_flag("flying").is_err());
}

#[test]
fn springs_feel_the_entity_move() {
    let graph = GRAPH.to_owned() + r#"(define-post (spring "scarf.1" "scarf.2" "scarf.3"))"#;
    let mut game = Game::new(&[("graph.scm", graph.as_bytes())]);
    let (pushed, still) = (game.hero(), game.hero());
    for frame in 0..20 {
        game.app.world_mut().entity_mut(pushed).insert(Transform::from_xyz(
            0.002 * (frame * frame) as f32,
            0.0,
            0.0,
        ));
        game.step(1);
    }
    let [pushed, still] = [pushed, still].map(|hero| {
        let tip = game.get::<GlobalTransform>(game.joint(hero, "scarf.4"));
        tip.reparented_to(game.get(hero)).translation.x
    });
    assert!(pushed < still - 0.01, "{pushed} {still}");
}

#[test]
fn removing_the_player_lets_the_joints_go() {
    let mut game = Game::new(&[]);
    let hero = game.hero();
    let arm = game.joint(hero, "upperarm.r");
    game.app.world_mut().entity_mut(hero).remove::<GambolPlayer>();
    game.app.world_mut().entity_mut(arm).insert(Transform::IDENTITY);
    game.step(2);
    assert!(game.app.world().get::<Character>(hero).is_none());
    assert_eq!(*game.get::<Transform>(arm), Transform::IDENTITY);

    let other = game.hero();
    game.app.world_mut().despawn(other);
    game.step(2);
}
