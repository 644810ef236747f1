//! Recordings that a game saved, and the link to one that is running.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::time::{Duration, Instant};

use gambol_runtime::pose::History;
use gambol_runtime::pose::glam::{Mat4, Quat, Vec3};
use gambol_runtime::{Frame, Input, Instance, Program, Recorder, Recording, StudioLink};
use gambol_studio::{Options, StartError, Studio};

use crate::support::{FIGHTER, Folder, PATIENCE, Page, assert_near, assert_says, connect, number};

const OTHER: &str = r#"(define-state complex :name "shut" :tree (rest))"#;

/// Two seconds at 50 Hz, with an attack after one. The game is in centimetres, with z up, and
/// moves the character forward by a metre a second.
fn record(program: &Program) -> Recording {
    let (mut instance, mut frame) = (Instance::new(program), Frame::new(program));
    let history = History::default();
    let mut recorder = Recorder::new(&instance, &history, 200);
    let z_up = Quat::from_rotation_x(90f32.to_radians());
    let world = Mat4::from_scale_rotation_translation(Vec3::splat(100.0), z_up, Vec3::splat(900.0));
    for nth in 0..100 {
        let attack = program.request("attack").filter(|_| nth == 50).map(Input::request);
        for input in attack.into_iter().chain([Input::Update(0.02)]) {
            recorder.apply(input, &mut instance, &history, &mut frame);
        }
        recorder.set_placement(world * Mat4::from_translation(Vec3::Z * 0.02 * nth as f32));
    }
    recorder.recording()
}

fn assert_shows_the_attack(page: &mut Page) {
    page.seek(1.19);
    assert_eq!(page.frame["source"]["kind"], "recording");
    assert_eq!(page.state(), "slash");
    assert_near(page.time("last"), 2.0);
    assert_near(number(&page.entries("transition")[0]["at"]), 1.0);
    assert_near(number(&page.frame["readout"]["root"][2]), 1.18);
}

#[test]
fn a_recording_opens_alone_with_the_graph_or_from_the_page() {
    let folder = Folder::with(FIGHTER);
    let recording = record(&folder.program());
    folder.write("whole.rec", recording.to_bytes());
    assert_shows_the_attack(&mut Page::open(&folder.serve("whole.rec")));

    folder.write("bare.rec", recording.to_bytes_without_pack());
    let start = |graph| {
        let mut options = Options::default().with_port(0);
        options.recording = Some(folder.path("bare.rec"));
        Studio::start(&folder.path(graph), options)
    };
    assert_shows_the_attack(&mut Page::open(&start("graph.scm").unwrap()));
    folder.write("other.scm", OTHER);
    assert!(matches!(start("other.scm"), Err(StartError::Recording { .. })));

    let (_studio, mut page) = folder.open();
    page.upload(&recording.to_bytes());
    assert_shows_the_attack(&mut page);
}

#[test]
fn a_recording_plays_on_the_graph_that_mends_its_bug() {
    let folder = Folder::with(FIGHTER);
    let recording = record(&folder.program());
    folder.edit("graph.scm", ":if armed", ":if (not armed)");
    let (_studio, mut page) = folder.open();
    page.upload(&recording.to_bytes());
    assert_says(page.notice(), "another build");
    page.press("pause");
    assert_eq!(page.entries("input")[0]["answer"], "condition");
}

fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(5));
    }
}

struct Game {
    link: StudioLink,
    hero: Instance,
}

impl Game {
    fn join(studio: &Studio, program: &Program) -> Self {
        let link = StudioLink::new(studio.port()).unwrap();
        until(|| link.is_connected().then_some(()));
        Self { link, hero: Instance::new(program) }
    }

    fn play(&mut self, updates: usize) {
        let mut frame = Frame::new(self.hero.program());
        for _ in 0..updates {
            self.link.tell(&self.hero, Input::Update(0.02));
            self.hero.update(0.02, &mut frame).unwrap();
        }
    }
}

#[test]
fn a_running_game_is_followed_and_takes_each_edit() {
    let folder = Folder::with(FIGHTER);
    let ((studio, mut page), program) = (folder.open(), folder.program());
    let (mut game, attack) = (Game::join(&studio, &program), program.request("attack").unwrap());
    game.play(10);
    // The studio is told of neither, and works them out.
    game.hero.set(program.param("speed").unwrap(), 2.0).unwrap();
    game.hero.request(attack);
    game.play(5);
    game.link.tell(&game.hero, Input::request(attack));
    game.hero.request(attack);
    game.play(5);
    page.look_until(|page| page.time("last") > 0.39);
    assert_eq!(page.frame["source"]["kind"], "game");
    assert_eq!((page.state(), number(&page.frame["readout"]["params"][0])), ("slash", 2.0));
    let answers: Vec<_> = page.entries("input").iter().map(|it| &it["answer"]).collect();
    assert_eq!(answers, ["taken", "no-such-transition"]);
    assert!(game.link.take_program().is_none());

    folder.edit("graph.scm", ":duration 0.5", ":duration 3");
    let edited = until(|| game.link.take_program());
    assert_eq!(edited.fingerprint(), folder.program().fingerprint());
    game.hero.reload(&edited, &mut History::default());
    game.play(50);
    page.look_until(|page| page.time("last") > 1.39);
    assert_eq!(page.state(), "slash");

    drop(game);
    page.look_until(|page| page.frame["hasGame"] == false);
    page.seek(0.1);
    assert_eq!(page.state(), "move");
}

#[test]
fn a_game_that_plays_another_graph_or_talks_nonsense_is_turned_away() {
    let folder = Folder::with(FIGHTER);
    let (studio, mut page) = folder.open();
    let mut stream = connect(&studio);
    let (host, upgrade) = (format!("Host: 127.0.0.1:{}", studio.port()), "Upgrade: gambol-link/1");
    write!(stream, "GET /game HTTP/1.1\r\n{host}\r\n{upgrade}\r\n\r\n\x07\0\0\0\0").unwrap();
    assert_says(page.notice(), "its messages make no sense");

    let mut game = Game::join(&studio, &Folder::with(OTHER).program());
    game.play(1);
    assert_says(page.notice(), "it plays another graph");
    assert!(game.link.take_program().is_none());
}

#[test]
fn a_link_keeps_trying_while_what_answers_is_no_studio() {
    let other = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let link = StudioLink::new(other.local_addr().unwrap().port()).unwrap();
    let mut game = Game { link, hero: Instance::new(&Folder::with(OTHER).program()) };
    for mut stream in other.incoming().take(2).map(Result::unwrap) {
        stream.write_all(b"HTTP/1.1 404 Not Found\r\n\r\n").unwrap();
        game.play(1000);
        let mut heard = String::new();
        stream.read_to_string(&mut heard).unwrap();
        assert!(heard.ends_with("gambol-link/1\r\n\r\n"), "more than the request: {heard}");
        assert!(!game.link.is_connected());
    }
}
