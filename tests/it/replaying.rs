//! `gambol run` on recordings, and where the scenario player puts a character.

use gambol_format::recording::Contents;
use gambol_runtime::pose::glam::{Mat4, Vec3};
use gambol_runtime::pose::{History, Output, Pose, PoseBackend, VectorBackend};
use gambol_runtime::{Frame, Input, Instance, Program, Recorder, Recording, RootMotion};
use gambol_scenario::{PlayOptions, Player, Script};
use gambol_tests::in_workspace;

use crate::desk::{Desk, assert_has};

/// The demo character with a swinging scarf and an inertial fade, so that poses have a history.
fn hero(desk: &Desk) -> Program {
    desk.write("hero.glb", std::fs::read(in_workspace("assets/hero.glb")).unwrap());
    desk.write(
        "hero.scm",
        r#"(define-rig "hero.glb" :root "root")
           (define-param pace :float 1)
           (define-clip "idle" :loop #t)
           (define-clip "roll" :root-motion xz)
           (define-state simple :name "idle" :clip "idle"
             :transitions ((transition "roll" "roll" :type inertial :fade-time 0.3)))
           (define-state simple :name "roll" :clip "roll" :rate pace
             :transitions ((transition-end "idle" :type inertial :fade-time 0.3)))
           (define-post (spring "scarf.1" "scarf.2" "scarf.3"))
           (define-scenario "roll" (request "roll") (wait 0.5))"#,
    );
    desk.run("build hero.scm -o hero.gambol", 0);
    Program::load(&desk.read("hero.gambol")).unwrap()
}

/// Plays a game at an uneven rate for longer than the recorder holds, and gives its poses.
fn play(program: &Program, placed_from: u32) -> (Recording, Vec<Pose>) {
    let rig = program.rig().unwrap();
    let (mut instance, mut frame) = (Instance::new(program), Frame::new(program));
    let (mut history, mut pose) = (History::new(rig), Pose::new(rig));
    let (mut backend, mut recorder) =
        (VectorBackend::new(rig), Recorder::new(&instance, &history, 64));
    let (pace, roll) = (program.param("pace").unwrap(), program.request("roll").unwrap());
    let poses = (0..170u32).map(|nth| {
        let inputs = [
            (nth % 25 == 20).then(|| Input::request(roll)),
            Some(Input::set(pace, if nth == 160 { f32::NAN } else { 0.8 + nth as f32 / 400.0 })),
            (nth == 161).then_some(Input::Update(-1.0)),
            Some(Input::Update(0.011 + 0.0013 * (nth % 7) as f32)),
        ];
        for input in inputs.into_iter().flatten() {
            recorder.apply(input, &mut instance, &history, &mut frame);
        }
        if nth >= placed_from {
            let placement = Mat4::from_translation(Vec3::new(40.0 + 0.05 * nth as f32, 0.0, 0.0));
            pose.set_placement(placement);
            recorder.set_placement(placement);
        }
        backend.evaluate(rig, frame.plan(), &mut history, &mut pose, Output::Palette).unwrap();
        pose.clone()
    });
    let poses = poses.collect();
    (recorder.recording(), poses)
}

#[test]
fn run_replays_a_recording_to_the_bit() {
    let desk = Desk::new();
    let program = hero(&desk);
    let skeleton = program.rig().unwrap().skeleton();
    for placed_from in [0, 150, u32::MAX] {
        let (recording, poses) = play(&program, placed_from);
        desk.write("bug.rec", recording.to_bytes());
        let ticks = desk.run("run bug.rec --json --pose", 0).json_lines();
        assert!((64..100).contains(&ticks.len()));
        for (tick, pose) in ticks.iter().rev().zip(poses.iter().rev()) {
            for (joint, name) in skeleton.joints().zip(skeleton.names()) {
                let found = [0, 1, 2].map(|at| tick["joints"][name][at].as_f64().unwrap() as f32);
                assert_eq!(found, pose.position(joint).to_array(), "{name} at {}", tick["tick"]);
            }
        }
    }
}

#[test]
fn a_replay_tells_of_refusals_and_starts_where_the_recording_does() {
    let desk = Desk::new();
    desk.write("bug.rec", play(&hero(&desk), 0).0.to_bytes());
    let told = desk.run("run bug.rec", 0).out;
    assert_has(&told, "recorded from 1.");
    assert_has(&told, "start    roll");
    assert_has(&told, "refused: no-such-transition");
    assert_has(&told, "pace = NaN, rejected: the value is NaN");
    assert_has(&told, "-1 s, rejected: a time must be");
}

#[test]
fn a_recording_without_its_pack_needs_that_very_graph() {
    let desk = Desk::new();
    let recording = play(&hero(&desk), 0).0;
    desk.write("whole.rec", recording.to_bytes());
    desk.write("bare.rec", recording.to_bytes_without_pack());
    let whole = desk.run("run whole.rec --json", 0).out;
    assert_eq!(desk.run("run hero.scm --script bare.rec --json", 0).out, whole);
    assert_eq!(desk.run("run hero.gambol --script whole.rec --json", 0).out, whole);
    for command in ["run", "test", "inspect", "check", "graph", "explain", "bench"] {
        let said = desk.run(&format!("{command} bare.rec"), 1).err;
        assert_has(&said, "`gambol run GRAPH --script bare.rec`");
    }
    for (file, stands_alone) in [("bare.rec", false), ("whole.rec", true)] {
        let said = desk.run(&format!("run fighter.scm --script {file}"), 1).err;
        assert_has(&said, "another program");
        assert_eq!(said.contains("the recording alone"), stands_alone);
    }
    for words in
        ["test whole.rec", "test hero.scm --script bare.rec", "build whole.rec -o a.gambol"]
    {
        assert_has(&desk.run(words, 1).err, ".rec is a recording");
    }
    assert_has(&desk.run("run hero.scm --script hero.gambol", 1).err, "holds no scenarios");
    desk.run("run whole.rec --scenario roll", 2);
    desk.write("cut.rec", &desk.read("whole.rec")[..900]);
    assert_has(&desk.run("run cut.rec", 1).err, "cut.rec: the recording is damaged");
}

#[test]
fn a_replay_that_drifts_fails() {
    let desk = Desk::new();
    let bytes = play(&hero(&desk), 0).0.to_bytes();
    let mut contents = Contents::from_bytes(&bytes).unwrap();
    contents.end ^= 1;
    let (earlier, bytes) =
        (Contents { rules: 1, ..contents.clone() }.to_bytes(), contents.to_bytes());
    let script = Script::replay(Recording::load(&bytes, None).unwrap());
    assert!(Player::new(&script, PlayOptions::default()).last().unwrap().is_err());
    desk.write("drift.rec", bytes);
    assert_has(&desk.run("run drift.rec", 1).err, "does not end as the recorded character did");

    // Under the defaults of an earlier release, the same inputs may rightly have ended otherwise.
    desk.write("earlier.rec", earlier);
    assert_has(&desk.run("run earlier.rec", 0).err, "recorded by another release");
}

#[test]
fn springs_feel_root_motion_in_a_scenario() {
    let desk = Desk::new();
    let program = hero(&desk);
    let rig = program.rig().unwrap();
    let tip = rig.skeleton().find("scarf.3").unwrap();
    let by_hand = |placed: bool| {
        let (mut instance, mut frame) = (Instance::new(&program), Frame::new(&program));
        let (mut history, mut pose) = (History::new(rig), Pose::new(rig));
        let (mut backend, mut root) = (VectorBackend::new(rig), RootMotion::IDENTITY);
        instance.request(program.request("roll").unwrap());
        for _ in 0..30 {
            instance.update(1.0 / 60.0, &mut frame).unwrap();
            root = root.then(frame.root_motion());
            pose.set_placement(if placed { root.to_matrix() } else { Mat4::IDENTITY });
            backend.evaluate(rig, frame.plan(), &mut history, &mut pose, Output::Model).unwrap();
        }
        pose.position(tip)
    };
    let ticks = desk.run("run hero.scm --json --pose", 0).json_lines();
    let found = [0, 1, 2].map(|at| ticks[29]["joints"]["scarf.3"][at].as_f64().unwrap() as f32);
    // The instance sums its root motion in double precision.
    assert!(Vec3::from(found).abs_diff_eq(by_hand(true), 1e-6), "{found:?}");
    assert!(by_hand(true).distance(by_hand(false)) > 0.01);
}
