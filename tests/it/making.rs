//! Depfiles, as Make and Ninja themselves read them.

use std::fs;
use std::process::Command;

use crate::desk::Desk;

const SOUND: &str =
    r#"(define-state complex :name "s" :tree (seq (sound "audio/en/a.wav") (hold 1)))"#;
const PATTERN: &str = r#"(include "fighter.scm") (import-clips "*-x.gltf" :prefix "b/")"#;

struct Project {
    desk: Desk,
    tool: &'static str,
}

impl Project {
    /// One for each tool that is installed, which builds `a.gambol` and `b.gambol` from `graph.scm`.
    fn each(graph: &str) -> impl Iterator<Item = Self> {
        let is_installed = |tool: &&str| {
            let found = Command::new(tool).arg("--version").output().is_ok();
            assert!(found || std::env::var_os("GAMBOL_REQUIRE_SHARED").is_none(), "no {tool}");
            found || {
                eprintln!("skipped: {tool} is not installed");
                false
            }
        };
        ["make", "ninja"].into_iter().filter(is_installed).map(move |tool| {
            let desk = Desk::new();
            let gambol = env!("CARGO_BIN_EXE_gambol-under-test");
            let build = |pack: &str| {
                format!("'{gambol}' build graph.scm --no-cache -o {pack} --depfile {pack}.d")
            };
            let (make, ninja) = (build("$@"), build("$out"));
            let rules = "all: a.gambol b.gambol\na.gambol b.gambol:";
            desk.write("Makefile", format!("{rules}\n\t{make}\n-include a.gambol.d b.gambol.d\n"));
            let rule = format!("rule pack\n  command = {ninja}\n  depfile = $out.d");
            let packs = "build a.gambol: pack\nbuild b.gambol: pack";
            desk.write("build.ninja", format!("builddir = log\n{rule}\n{packs}\n"));
            desk.write("graph.scm", graph);
            Self { desk, tool }
        })
    }

    /// Runs the tool, and says whether it built a pack.
    fn builds(&self) -> bool {
        let done = Command::new(self.tool).arg("-j1").current_dir(self.desk.path("")).output();
        let done = done.unwrap();
        assert!(done.status.success(), "{}: {done:?}", self.tool);
        String::from_utf8_lossy(&done.stdout).contains(".gambol: ")
    }

    /// Builds until there is nothing to do. A pack that is written in a searched folder may
    /// outdate the other, once.
    #[track_caller]
    fn settle(&self) {
        assert!(self.builds(), "{} missed a change", self.tool);
        assert!(!(self.builds() && self.builds()), "{} is never done", self.tool);
        self.let_time_pass();
    }

    /// Waits until the file system's clock has left the packs behind.
    fn let_time_pass(&self) {
        let time = |name: &str| fs::metadata(self.desk.path(name)).unwrap().modified().unwrap();
        let clock = tempfile::NamedTempFile::new().unwrap();
        while {
            fs::write(&clock, "now").unwrap();
            time(clock.path().to_str().unwrap()) <= time("a.gambol").max(time("b.gambol"))
        } {}
    }
}

#[test]
fn a_pattern_that_gains_or_loses_a_file_beside_the_packs_builds_them_again() {
    for project in Project::each(PATTERN) {
        let desk = &project.desk;
        let mut rig: serde_json::Value = serde_json::from_slice(&desk.read("probe.gltf")).unwrap();
        desk.write("one-x.gltf", rig.to_string());
        project.settle();
        rig["animations"].as_array_mut().unwrap().truncate(1);
        rig["animations"][0]["name"] = "new".into();
        desk.write("two-x.gltf", rig.to_string());
        project.settle();
        fs::remove_file(desk.path("one-x.gltf")).unwrap();
        project.settle();
    }
}

#[test]
fn a_sound_that_arrives_in_a_new_folder_gets_its_length() {
    for project in Project::each(SOUND) {
        let desk = &project.desk;
        desk.run("render fighter.scm --to 0.5 -o made.wav", 0);
        project.settle();
        let without = desk.read("a.gambol");
        fs::create_dir_all(desk.path("audio/en")).unwrap();
        project.settle();
        // It keeps its old time, as a file from an archive does.
        fs::rename(desk.path("made.wav"), desk.path("audio/en/a.wav")).unwrap();
        project.settle();
        assert!(desk.read("a.gambol") != without);
    }
}

#[test]
fn an_input_may_have_any_name_and_may_be_deleted() {
    let spelt = ["a b", "a:b", "a#b", "a$b", "a%b", "walk (1)", "take[1]", "歩く"];
    let unspelt = ["a=b", "a;b", "a|b", "a'b", "a&b"];
    for name in spelt.into_iter().chain(unspelt) {
        let (file, plain) =
            (format!("{name}.scm"), r#"(define-state complex :name "s" :tree (rest))"#);
        for project in Project::each(&format!("(include \"{file}\")")) {
            let desk = &project.desk;
            for edit in ["", "; more"] {
                desk.write(&file, format!("{plain}{edit}"));
                if project.tool == "make" || spelt.contains(&name) {
                    project.settle();
                } else {
                    assert!(project.builds(), "{name}");
                }
            }
            fs::remove_file(desk.path(&file)).unwrap();
            desk.write("graph.scm", plain);
            project.settle();
        }
    }
}
