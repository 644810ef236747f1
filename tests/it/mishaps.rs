//! Closed pipes, full disks and kills.

use std::fs::File;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output, Stdio};

use crate::desk::{Desk, FIGHTER, assert_has};

/// Each prints something, and gives its exit code.
const COMMANDS: &[(&str, i32)] = &[
    ("build fighter.scm -o fighter.gambol", 0),
    ("check fighter.scm", 0),
    ("check absent.scm --json", 1),
    ("run fighter.scm", 0),
    ("run fighter.scm --json --pose", 0),
    ("test fighter.scm", 0),
    ("inspect fighter.scm", 0),
    ("completions bash", 0),
    ("explain", 0),
    ("explain W_DEAD_END", 0),
    ("explain fighter.scm", 0),
    ("graph fighter.scm", 0),
    ("render fighter.scm -o fighter.png --frames 1 --size 16", 0),
    ("bench fighter.scm --characters 1 --seconds 0.001", 0),
    ("fmt --check untidy.scm", 1),
    ("events manifest.json", 0),
    ("--help", 0),
    ("--version", 0),
];

/// With the files that the commands name.
fn stocked_desk() -> Desk {
    let desk = Desk::new();
    desk.write("untidy.scm", FIGHTER.replace("\n  ", "\n"));
    desk.write("manifest.json", r#"{"clips": []}"#);
    desk
}

fn run_into(desk: &Desk, words: &str, out: impl Into<Stdio>, err: impl Into<Stdio>) -> Output {
    let words: Vec<_> = words.split_whitespace().collect();
    desk.command(&words).stdout(out).stderr(err).output().unwrap()
}

fn full_disk() -> File {
    File::options().write(true).open("/dev/full").unwrap()
}

/// Runs the command where no file can grow past 512 bytes. The write that would do so kills it or,
/// if it `survives`, fails.
fn run_cramped(desk: &Desk, words: &str, survives: bool) -> Output {
    let trap = if survives { "trap '' XFSZ;" } else { "" };
    let script = format!(r#"{trap} ulimit -c 0; ulimit -f 1; exec "$0" {words} --cache-dir cache"#);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(desk.command(&[]).get_program());
    shell.current_dir(desk.path("")).output().unwrap()
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let (desk, closed) = (stocked_desk(), || io::pipe().unwrap().1);
    for &(words, code) in COMMANDS.iter().chain(&[
        ("new fresh --rig probe.gltf", 0),
        ("run absent.scm", 1),
        ("--wrong", 2),
    ]) {
        assert_eq!(run_into(&desk, words, closed(), closed()).status.code(), Some(code), "{words}");
    }
    desk.run("check fighter.gambol", 0);
    assert_eq!(run_into(&desk, "run fighter.scm --json", closed(), Stdio::piped()).stderr, b"");
}

#[test]
fn results_that_do_not_fit_on_the_disk_are_reported() {
    let desk = stocked_desk();
    for (words, _) in COMMANDS {
        let done = run_into(&desk, words, full_disk(), Stdio::piped());
        assert_eq!(done.status.code(), Some(1), "{words}");
        assert_has(&String::from_utf8_lossy(&done.stderr), "cannot write the results");
        assert_eq!(run_into(&desk, words, full_disk(), full_disk()).status.code(), Some(1));
    }
}

#[test]
fn a_language_server_that_cannot_answer_says_why_once() {
    let desk = Desk::new();
    let body = r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}"#;
    desk.write("asked", format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    let asked = File::open(desk.path("asked")).unwrap();
    let done = desk.command(&["lsp"]).stdin(asked).stdout(full_disk()).output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert_eq!(
        String::from_utf8_lossy(&done.stderr).lines().next(),
        Some("error: cannot talk to the editor: No space left on device (os error 28)")
    );
}

#[test]
fn a_write_that_fails_or_is_killed_halfway_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("out/untidy.scm", FIGHTER.replace("\n  ", "\n"));
    desk.write("out/old.gambol", "old");
    desk.write("out/old.ron", r#"[Include("old.scm")]"#);
    for (words, file) in [
        ("build fighter.scm -o out/old.gambol", "out/old.gambol"),
        ("convert fighter.scm -o out/old.ron", "out/old.ron"),
        ("fmt out/untidy.scm", "out/untidy.scm"),
    ] {
        let count_files = || desk.path("out").read_dir().unwrap().count();
        let (old, files) = (desk.read(file), count_files());

        let failed = run_cramped(&desk, words, true);
        assert_eq!(failed.status.code(), Some(1), "{words}");
        assert_has(&String::from_utf8_lossy(&failed.stderr), &format!("cannot write {file}"));
        assert!(desk.read(file) == old && count_files() == files, "{words}");

        assert!(run_cramped(&desk, words, false).status.signal().is_some(), "{words}");
        assert!(desk.read(file) == old, "{words}");

        desk.run(words, 0);
        assert!(desk.read(file) != old && count_files() == files, "{words}");
    }
}

#[test]
fn only_the_leavings_of_a_dead_writer_are_cleared() {
    let desk = Desk::new();
    let kept = ["out/.gambol-alive.part", "out/.gambol-config", "out/mine.part"];
    kept.iter().chain(&["out/.gambol-dead.part"]).for_each(|name| desk.write(name, "half"));
    desk.write("out/.gambol-just-made.part", "");
    let alive = File::options().write(true).open(desk.path(kept[0])).unwrap();
    alive.lock().unwrap();
    desk.run("build fighter.scm -o out/fighter.gambol", 0);
    assert!(kept.iter().all(|name| desk.path(name).exists()));
    assert!(desk.path("out/.gambol-just-made.part").exists());
    assert!(!desk.path("out/.gambol-dead.part").exists());
}

#[test]
fn a_kill_while_a_clip_is_cached_spoils_no_later_build() {
    let desk = Desk::new();
    desk.write("hero.glb", std::fs::read(gambol_tests::in_workspace("assets/hero.glb")).unwrap());
    desk.write(
        "hero.scm",
        r#"(define-rig "hero.glb") (define-state simple :name "s" :clip "run")"#,
    );
    assert!(
        run_cramped(&desk, "build hero.scm -o out/hero.gambol", false).status.signal().is_some()
    );
    assert!(desk.path("cache").exists() && !desk.path("out").exists());

    desk.run("build hero.scm -o after.gambol", 0);
    desk.run("build hero.scm -o clean.gambol --no-cache", 0);
    assert!(desk.read("after.gambol") == desk.read("clean.gambol"));
}
