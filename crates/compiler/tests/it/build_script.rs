//! What a build script tells Cargo. `examples/tests/bindings.rs` compiles its modules.

use std::fs;
use std::path::PathBuf;

use gambol_compiler::Build;
use tempfile::TempDir;

struct Package(TempDir);

impl Package {
    fn new() -> Self {
        let package = Self(TempDir::new().unwrap());
        fs::create_dir_all(package.path("target/out")).unwrap();
        package
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn graph(&self, name: &str, text: &str) -> Build {
        fs::write(self.path(name), text).unwrap();
        Build::new(self.path(name))
    }

    /// Whether it built, and what Cargo was told.
    fn run(&self, build: Build) -> (bool, String) {
        let mut told = Vec::new();
        let built = build.run_in(self.path("target/out"), &mut told).unwrap();
        let told = String::from_utf8(told).unwrap().replace(self.path("").to_str().unwrap(), "");
        assert!(told.lines().all(|line| line.starts_with("cargo::")));
        assert_eq!(built, !told.contains("cargo::error="));
        (built, told)
    }

    fn module(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path(&format!("target/out/gambol/{name}.rs"))).ok()
    }
}

fn states(names: &[&str]) -> String {
    let state = |name| format!("(define-state complex :name \"{name}\" :tree (rest))\n");
    names.iter().map(state).collect::<String>()
        + r#"(define-transitions (trans :from "*" :to "*"))"#
}

fn watched(told: &str) -> String {
    let mut watched: Vec<_> =
        told.lines().filter_map(|line| line.strip_prefix("cargo::rerun-if-changed=")).collect();
    watched.sort();
    watched.join(", ").replace('\\', "/")
}

#[test]
fn cargo_watches_the_folder_in_which_a_missing_sound_would_arrive() {
    let package = Package::new();
    fs::create_dir(package.path("audio")).unwrap();
    let text = r#"(define-state complex :name "s" :tree (seq (sound "audio/en/a.wav") (hold 1)))"#;
    assert_eq!(watched(&package.run(package.graph("scene.scm", text)).1), "audio, scene.scm");
}

#[test]
fn a_file_that_gambol_did_not_make_is_kept() {
    for name in ["target/out/gambol/hero.rs", "target/out/gambol/hero.gambol"] {
        let package = Package::new();
        let run = || package.run(package.graph("hero.scm", &states(&["walk"])));
        assert!(run().0 && run().0);
        fs::write(package.path(name), "mine").unwrap();
        assert!(run().1.contains("would be lost"));
        assert_eq!(fs::read(package.path(name)).unwrap(), b"mine");
    }
}

#[test]
fn cargo_watches_every_file_and_folder() {
    let package = Package::new();
    fs::create_dir(package.path("more")).unwrap();
    for rig in ["hero.glb", "near.glb", "more/far.glb"] {
        fs::write(package.path(rig), include_bytes!("../../../../assets/hero.glb")).unwrap();
    }
    drop(package.graph("part.scm", &states(&["a"])));
    let text = r#"(include "part.scm") (define-rig "hero.glb")
                  (import-clips "n*.glb" :prefix "n/") (import-clips "more/*.glb" :prefix "m/")"#;
    let (built, told) = package.run(package.graph("Big Boss.scm", text));
    let all = "Big Boss.scm, hero.glb, more, more/far.glb, near.glb, part.scm";
    assert_eq!(watched(&told), format!("{all}, target/out/gambol/always"));
    assert!(told.contains("cargo::warning=every build compiles the graph again"));
    assert!(built && package.module("big_boss").unwrap().contains("\"big_boss.gambol\""));
}

#[test]
fn a_mistake_is_a_cargo_error_and_leaves_the_last_module() {
    let package = Package::new();
    package.run(package.graph("hero.scm", &states(&["walk"])));
    let module = package.module("hero");
    let typo = r#"(define-state complex :name "walk" :tree (rest) :transitions ((transition "go" "wlak")))"#;
    let (built, told) = package.run(package.graph("hero.scm", typo));
    assert!(!built && told.contains("cargo::error=error[E_UNKNOWN_STATE]"), "{told}");
    assert!(told.contains("hero.scm:1:80") && told.contains("did you mean \"walk\"?"), "{told}");
    assert!(module.is_some() && package.module("hero") == module);
    assert!(package.run(Build::new(package.path("absent.scm"))).1.contains("no such file"));
}

#[test]
fn a_warning_fails_only_on_request() {
    let package = Package::new();
    let text = states(&["a"]).replace("(rest)", "(rest) :override #t");
    let (built, told) = package.run(package.graph("hero.scm", &text));
    assert!(built && told.contains("cargo::warning=warning[W_NOTHING_TO_OVERRIDE]"), "{told}");
    assert!(!package.run(package.graph("strict.scm", &text).deny_warnings()).0);
    assert_eq!(package.module("strict"), None);
}

#[test]
fn names_that_collide_are_shown_and_can_be_renamed() {
    let package = Package::new();
    let graph = || package.graph("hero.scm", &states(&["walk-left", "walk left"]));
    insta::assert_snapshot!(package.run(graph()).1);
    assert!(package.run(graph().rename("walk left", "sidle")).0);
    assert!(package.module("hero").unwrap().contains("Sidle = 1"));
    let (_, told) = package.run(graph().rename("walk left", "sidle").rename("run", "jog"));
    assert!(told.contains("there is no name \"run\" to rename"));
    assert!(package.run(graph().omit(gambol_compiler::NameKind::States).without_embedding()).0);
    let module = package.module("hero").unwrap();
    assert!(!module.contains("State") && !module.contains("PACK"));
}

#[test]
fn each_kind_of_collision_is_reported_once() {
    let package = Package::new();
    let layer = format!(r#"(define-layer "aim" {})"#, states(&["up"]));
    for (more, wanted) in [
        (
            "(define-param a-b :float 0) (define-param a_b :float 0)",
            "parameters \"a-b\" and \"a_b\"",
        ),
        ("(define-param w :enum (up UP))", "members \"w/up\" and \"w/UP\""),
        ("(define-param state :enum (a)) (define-param state-value :enum (a))", "`StateValue`"),
        (&layer, "states \"aim-up\" and \"aim/up\""),
    ] {
        let (_, told) = package.run(package.graph("hero.scm", &(states(&["aim-up"]) + more)));
        assert!(told.matches("E_BINDINGS").count() == 1 && told.contains(wanted), "{told}");
    }
}

#[test]
fn two_graphs_cannot_share_a_module() {
    let package = Package::new();
    assert!(package.run(package.graph("a-b.scm", &states(&["a"]))).0);
    let second = package.graph("a_b.scm", &states(&["b"]));
    assert!(package.run(second.clone()).1.contains("would both be the module `a_b`"));
    assert!(package.run(second.module("other")).0);
}
