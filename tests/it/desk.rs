//! A scratch folder with the probe rig, in which the command runs.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use gambol_tests::probe;
use serde_json::Value;
use tempfile::TempDir;

/// A small graph with a little of everything, and a scenario that passes.
pub const FIGHTER: &str = r#"(define-rig "probe.gltf" :root "root")
(define-param speed :float 0 :range (0 2))
(define-clip "slide" :loop #t :markers ((0 "L") (0.5 "R")) :events ((0.5 footstep "left")))
(define-clip "bend" :events (((range 0.2 0.8) hitbox "fist" :damage 5)))
(define-clip "travel" :root-motion #t)
(define-state complex :name "move" :tree (blend-1d speed (0 "at-0") (2 "slide"))
  :transitions ((transition "punch" "punch" :fade-time 0.1)
                (transition "bow" "bow")))
(define-state simple :name "punch" :clip "bend"
  :transitions ((transition "dash" "dash" (range 0.5 -) :buffer 0.3) (transition-end "move")))
(define-state simple :name "dash" :clip "travel" :transitions ((transition-end "move")))
(define-state complex :name "bow" :tree (seq "slide" (hold 0.5) "rise")
  :transitions ((transition-end "move")))
(define-scenario "punch and dash"
  (set speed 2) (wait 0.6) (expect-event footstep "left")
  (request "punch") (request "dash") (expect-refused outside-window)
  (wait 0.3) (request "dash") (wait 1.5) (expect-state "move"))
"#;

pub struct Desk(TempDir);

pub struct Outcome {
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Desk {
    /// With [`FIGHTER`] as `fighter.scm`.
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        probe::files().into_iter().for_each(|(name, bytes)| desk.write(name, bytes));
        desk.write("fighter.scm", FIGHTER);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The command, with its cache in the folder `cache`.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gambol-under-test"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("GAMBOL_CACHE_DIR", self.path("cache"));
        command.env_remove("GAMBOL_NO_CACHE").env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs the command with these words, and asserts its exit code.
    #[track_caller]
    pub fn run(&self, words: &str, code: i32) -> Outcome {
        self.run_with(&words.split_whitespace().collect::<Vec<_>>(), code)
    }

    #[track_caller]
    pub fn run_with(&self, arguments: &[&str], code: i32) -> Outcome {
        let done = self.command(arguments).output().unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(done.status.code(), Some(code), "gambol {arguments:?}\n{out}{err}");
        Outcome { out, err }
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
