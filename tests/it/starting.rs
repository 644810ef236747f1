//! `gambol new`.

use gambol_tests::shared;
use insta::assert_snapshot;

use crate::desk::{Desk, assert_has};

#[test]
fn the_demo_starter_is_clean_tidy_and_passes() {
    let desk = Desk::new();
    for (words, graph) in [("new game", "game/graph.scm"), ("new other --ron", "other/graph.ron")] {
        assert_eq!(desk.run(words, 0).err, "");
        for check in ["check --deny-warnings", "fmt --check", "test"] {
            desk.run(&format!("{check} {graph}"), 0);
        }
    }
    assert_snapshot!(desk.text("game/graph.scm"));
}

#[test]
fn a_rig_is_named_from_the_new_folder() {
    let desk = Desk::new();
    desk.run("new deep/game --rig probe.gltf", 0);
    assert_has(&desk.text("deep/game/graph.scm"), r#"(define-rig "../../probe.gltf")"#);
    desk.run("test deep/game/graph.scm", 0);
    // None of the probe's clips is a closed loop.
    desk.run("check deep/game/graph.scm --deny-warnings", 0);
}

#[test]
fn nothing_is_overwritten_and_a_failure_writes_nothing() {
    let desk = Desk::new();
    desk.write("game/hero.glb", "mine");
    assert_has(&desk.run("new game", 1).err, "exists already");
    assert!(desk.text("game/hero.glb") == "mine" && !desk.path("game/graph.scm").exists());
    desk.run("new other --rig fighter.scm", 1);
    assert!(!desk.path("other").exists());
}

#[test]
fn every_shared_rig_gets_a_graph_that_passes() {
    let Some(rigs) = shared("rigs") else { return };
    let folders =
        rigs.read_dir().unwrap().filter_map(|entry| entry.unwrap().path().read_dir().ok());
    let mut files: Vec<_> = folders.flatten().map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| {
        ["glb", "gltf", "bvh"].iter().any(|end| path.extension() == Some(end.as_ref()))
    });
    assert!(!files.is_empty());
    for rig in files {
        let desk = Desk::new();
        desk.run_with(&["new", "game", "--rig", rig.to_str().unwrap()], 0);
        for check in ["check --deny-warnings", "fmt --check", "test"] {
            desk.run(&format!("{check} game/graph.scm"), 0);
        }
    }
}

/// The demo's file with some clips renamed, to names of the same length.
fn hero_with(names: &[(&str, &str)]) -> Vec<u8> {
    let mut glb = crate::walking::hero();
    for (old, new) in names.iter().map(|(old, new)| (format!("\"{old}\""), format!("\"{new}\""))) {
        let at = glb.windows(old.len()).position(|it| it == old.as_bytes()).unwrap();
        glb[at..][..old.len()].copy_from_slice(new.as_bytes());
    }
    glb
}

#[test]
fn what_the_rig_lacks_comes_from_files_for_its_skeleton_beside_it() {
    let desk = Desk::new();
    desk.write("art/hero.glb", hero_with(&[("walk", "xxxx"), ("run", "yyy")]));
    desk.write("art/Animations/more.glb", crate::walking::hero());
    desk.write("art/broken.glb", "glTF");
    desk.write("art/walk.gltf", desk.read("probe.gltf"));
    assert_has(&desk.run("new game --rig art/hero.glb", 0).err, "broken.glb");
    let text = desk.text("game/graph.scm");
    assert_has(&text, r#"(import-clips "../art/Animations/more.glb" :prefix "more/")"#);
    assert_has(&text, r#"(locomotion "idle" "more/walk" "more/run")"#);
    assert_eq!(text.matches("import-clips").count(), 1);
    desk.run("test game/graph.scm", 0);
}

#[test]
fn a_jump_lands_whichever_of_its_parts_there_are() {
    for (lacks, last) in [(("fall", "xxxx"), "land"), (("land", "xxxx"), "move")] {
        let desk = Desk::new();
        desk.write("art/hero.glb", hero_with(&[lacks]));
        desk.run("new game --rig art/hero.glb", 0);
        let steps = format!(
            r#"(define-scenario "s" (request "jump") (set grounded #f) (wait 3) (request "jump") (expect-refused)
                 (set grounded #t) (wait 0.1) (expect-state "{last}"))"#
        );
        desk.write("s.scm", steps);
        for check in ["check --deny-warnings game/graph.scm", "test game/graph.scm s.scm"] {
            desk.run(check, 0);
        }
    }
}
