use crate::generate::smooth_graph;
use crate::support::*;
use fastrand::Rng;
use gambol_runtime::pose::glam::{Mat4, Quat, Vec3};
use gambol_runtime::pose::{History, Output, Pose, PoseBackend, VectorBackend};
use gambol_runtime::*;

struct Game {
    program: Program,
    instance: Instance,
    frame: Frame,
    history: History,
    pose: Pose,
    backend: VectorBackend,
    recorder: Recorder,
}

impl Game {
    fn new(source: &str, updates: usize) -> Self {
        let program = program(source);
        let rig = program.rig().unwrap();
        let (instance, history) = (Instance::new(&program), History::new(rig));
        Self {
            recorder: Recorder::new(&instance, &history, updates),
            frame: Frame::new(&program),
            pose: Pose::new(rig),
            backend: VectorBackend::new(rig),
            program,
            instance,
            history,
        }
    }

    fn give(&mut self, input: Input) -> Outcome {
        self.recorder.apply(input, &mut self.instance, &self.history, &mut self.frame)
    }

    /// One frame, with random input before it.
    fn step(&mut self, random: &mut Rng) {
        let index = random.usize(..8);
        self.give(match random.u8(..12) {
            0 => Input::request(RequestId::from_index(index)),
            1 => Input::goto(StateId::from_index(index)),
            2 => Input::Play(MontageId::from_index(0)),
            _ => Input::set(ParamId::from_index(index % 3), random.f32()),
        });
        self.give(Input::Update(0.03 * random.f32()));
        let placement = Mat4::from_translation(Vec3::X * (self.instance.time() as f32).powi(2));
        self.pose.set_placement(placement);
        self.recorder.set_placement(placement);
        let (rig, plan) = (self.program.rig().unwrap(), self.frame.plan());
        self.backend.evaluate(rig, plan, &mut self.history, &mut self.pose, Output::Model).unwrap();
    }

    fn rewind(&mut self, update: u64) -> Result<(), NotRecorded> {
        let Self { program, instance, frame, history, pose, backend, recorder } = self;
        recorder.rewind(update, instance, history, frame, |frame, history, placement| {
            pose.set_placement(placement.unwrap());
            backend
                .evaluate(program.rig().unwrap(), frame.plan(), history, pose, Output::Model)
                .unwrap();
        })
    }

    fn state(&self) -> (Vec<u8>, Pose) {
        let mut bytes = Vec::new();
        self.instance.save(&self.history, &mut bytes);
        (bytes, self.pose.clone())
    }

    /// Whether its recording, saved and loaded, leads to where it stands.
    fn replays(&self) -> bool {
        let recording = Recording::load(&self.recorder.recording().to_bytes(), None).unwrap();
        let (mut instance, mut frame) = (recording.start().0, Frame::new(recording.program()));
        recording.inputs().iter().for_each(|input| _ = input.apply(&mut instance, &mut frame));
        recording.ends_as(&instance) && recording.ends_as(&self.instance)
    }
}

const SCARF: &str = r#"(define-post (spring "scarf.1" "scarf.2" "scarf.3"))"#;

#[test]
fn every_held_update_is_reached_to_the_bit_in_any_order() {
    for seed in 0..4 {
        let random = &mut Rng::with_seed(seed);
        let mut game = Game::new(&(smooth_graph(random, false) + SCARF), 70);
        let states: Vec<_> = (0..300 + 9 * seed)
            .map(|_| {
                game.step(random);
                game.state()
            })
            .collect();
        let held = game.recorder.updates();
        assert!(held.end == states.len() as u64 + 1 && held.end - held.start >= 70);
        assert!(game.rewind(held.start - 1).is_err() && game.rewind(held.end).is_err());
        assert!(game.state() == states[states.len() - 1]);
        let mut order: Vec<_> = held.collect();
        random.shuffle(&mut order);
        for update in order {
            game.rewind(update).unwrap();
            assert!(game.state() == states[update as usize - 1], "seed {seed}, update {update}");
        }
    }
}

#[test]
fn playing_on_after_a_rewind_replaces_the_future() {
    let random = &mut Rng::with_seed(1);
    let mut game = Game::new(&format!("{HERO_GRAPH} {SCARF}"), 64);
    let mut states = Vec::new();
    for _ in 0..30 {
        for _ in 0..random.u8(1..50) {
            game.step(random);
            states.push(game.state());
        }
        assert_eq!(game.recorder.updates().end, states.len() as u64 + 1);
        let update = random.u64(game.recorder.updates());
        game.rewind(update).unwrap();
        states.truncate(update as usize);
        assert!(game.state() == states[states.len() - 1] && game.replays());
    }
    assert_eq!(game.recorder.restarts(), 0);
}

#[test]
fn the_log_gives_refusals_and_transitions_with_their_reasons() {
    let mut game = Game::new(HERO_GRAPH, 60);
    let program = game.program.clone();
    let roll = Input::request(program.request("roll").unwrap());
    let unchanged = Input::set(program.param("speed").unwrap(), 0.0);
    for input in [unchanged, roll, Input::Update(0.1), roll, Input::Update(2.0)] {
        game.give(input);
    }
    let lines = game.recorder.entries().filter_map(|entry| {
        let what = match entry.what {
            Logged::Input(input, outcome) if !input.is_update() => format!("{outcome:?}"),
            Logged::Notice(Notice { what: Happening::Transition { to, cause, .. }, .. }) => {
                format!("{} by {cause:?}", program.name(to))
            }
            _ => return None,
        };
        Some(format!("{} {:.2} {what}", entry.update, entry.time))
    });
    let wanted = [
        "1 0.00 Answered(Taken)",
        "1 0.00 roll by Request",
        "2 0.10 Answered(Refused(OutsideWindow))",
        "2 1.07 idle by End",
    ];
    assert_eq!(lines.collect::<Vec<_>>(), wanted);
}

#[test]
fn a_flood_of_input_a_direct_call_or_a_reload_never_spoils_the_recording() {
    let random = &mut Rng::with_seed(2);
    let mut game = Game::new(HERO_GRAPH, 40);
    let speed = game.program.param("speed").unwrap();
    for round in 0..12 {
        match round % 3 {
            0 => (0..3000).for_each(|_| _ = game.give(Input::set(speed, random.f32()))),
            1 => game.instance.set(speed, 3.5).unwrap(),
            _ => drop(game.instance.reload(&program(HERO_GRAPH), &mut game.history)),
        }
        for _ in 0..random.u8(1..80) {
            game.step(random);
        }
        assert!(game.replays() && !game.recorder.updates().is_empty(), "round {round}");
        let before = game.state();
        game.rewind(game.recorder.updates().start).unwrap();
        game.rewind(game.recorder.updates().end - 1).unwrap();
        assert!(game.state() == before, "round {round}");
    }
    assert_eq!(game.recorder.restarts(), 8);
}

#[test]
fn recording_and_rewinding_allocate_nothing() {
    let (mut game, random) =
        (Game::new(&format!("{HERO_GRAPH} {SCARF}"), 100), &mut Rng::with_seed(3));
    game.step(random);
    let allocations = allocation_counter::measure(|| {
        for step in 1..1500 {
            game.step(random);
            if step % 97 == 0 {
                game.rewind(game.recorder.position() - 8).unwrap();
            }
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_damaged_file_is_refused_or_plays_without_a_panic() {
    let random = &mut Rng::with_seed(4);
    let mut game = Game::new(HERO_GRAPH, 10);
    (0..20).for_each(|_| game.step(random));
    let bytes = game.recorder.recording().to_bytes_without_pack();
    let load = |bytes: &[u8]| Recording::load(bytes, Some(&game.program));
    assert_eq!(load(b"hello").unwrap_err(), RecordingError::NotARecording);
    assert_eq!(Recording::load(&bytes, None).unwrap_err(), RecordingError::NoPack);
    let other = Recording::load(&bytes, Some(&program(&states(&["a"]))));
    assert_eq!(other.unwrap_err(), RecordingError::OtherProgram);
    let mut played = 0;
    for at in gambol_format::file::HEADER_LEN..bytes.len() {
        assert_eq!(load(&bytes[..at]).unwrap_err(), RecordingError::Damaged);
        let mut bytes = bytes.clone();
        bytes[at] ^= random.u8(1..);
        assert_eq!(load(&bytes).unwrap_err(), RecordingError::Damaged);
        gambol_format::file::seal(&mut bytes);
        if let Ok(recording) = load(&bytes) {
            let mut instance = recording.start().0;
            recording
                .inputs()
                .iter()
                .for_each(|input| _ = input.apply(&mut instance, &mut game.frame));
            played += 1;
        }
    }
    assert!(played > 100);
}

#[test]
fn every_input_survives_as_bytes() {
    let (param, state) = (ParamId::from_index(3), StateId::from_index(4));
    let (montage, section) = (MontageId::from_index(5), SectionId::from_index(6));
    let ask = Ask::default().layer(LayerId::BASE).within(0.5);
    let inputs = [
        Input::set(param, 1.5),
        Input::set(param, true),
        Input::set(param, -7),
        Input::set(param, ParamValue::Enum(2)),
        Input::set(param, [1.0, 2.0, 3.0]),
        Input::set(param, Quat::from_xyzw(1.0, 2.0, 3.0, 4.0)),
        Input::Request(RequestId::from_index(1), ask),
        Input::goto(state),
        Input::Force(state),
        Input::Reset,
        Input::Play(montage),
        Input::PlayFrom(section),
        Input::JumpTo(section),
        Input::Link(section, None),
        Input::Link(section, Some(section)),
        Input::Stop(montage),
        Input::SetGlobalTime(1e9 + 0.1),
        Input::Update(0.1),
        Input::UpdateTicks(1 << 40),
    ];
    for input in inputs {
        let mut bytes = Vec::new();
        input.write(&mut bytes);
        assert_eq!(Input::read(&mut &bytes[..bytes.len() - 1]), None);
        let mut rest = &bytes[..];
        assert_eq!((Input::read(&mut rest), rest.len()), (Some(input), 0));
    }
}
