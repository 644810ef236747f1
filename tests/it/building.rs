//! `gambol check` and `gambol build`.

use serde_json::json;

use crate::desk::{Desk, FIGHTER, assert_has};

const CROSSING_RULES: &str = r#"(define-transitions
  (trans :from "move" :to "*" :duration 0.1) (trans :from "*" :to "dash" :duration 0.4))"#;

#[test]
fn check_reports_on_every_file() {
    let desk = Desk::new();
    desk.write(
        "typo.scm",
        FIGHTER.replace(r#"(transition "bow" "bow")"#, r#"(transition "bow" "bwo")"#),
    );
    let checked = desk.run("check typo.scm fighter.scm", 1);
    assert_has(&checked.out, "typo.scm: 1 error");
    assert!(!checked.out.contains("fighter.scm: 1 error") && checked.out.contains("fighter.scm: "));
    assert_has(&checked.err, "typo.scm:8:35");

    let mut rows = desk.run("check typo.scm --json", 1).json_lines();
    rows.retain(|row| row["severity"] == "error");
    let wanted = json!({
        "severity": "error", "code": "E_UNKNOWN_STATE", "message": rows[0]["message"],
        "file": "typo.scm", "line": 8, "column": 35, "help": "did you mean \"bow\"?",
    });
    assert_eq!(rows, [wanted]);
    assert_eq!(desk.run("check absent.scm --json", 1).json_lines()[0]["code"], "E_FILE");
}

#[test]
fn check_looks_up_the_names_in_scenarios() {
    let desk = Desk::new();
    desk.write("typo.scm", FIGHTER.replace("(set speed 2)", "(set sped 2)"));
    assert_has(&desk.run("check typo.scm", 1).err, "did you mean \"speed\"?");
}

#[test]
fn a_file_of_scenarios_is_checked_for_its_syntax() {
    let desk = Desk::new();
    desk.write("steps.scm", r#"(define-scenario "s" (request "anything"))"#);
    desk.run("check steps.scm", 0);
    desk.write("steps.scm", r#"(define-param stray :bool #f) (define-scenario "s" (wait 1))"#);
    assert_has(&desk.run("run fighter.scm --script steps.scm", 1).err, "steps.scm:1:");
}

#[test]
fn warnings_fail_only_on_request() {
    let desk = Desk::new();
    desk.write("rules.scm", format!("{FIGHTER}{CROSSING_RULES}"));
    assert_has(&desk.run("check rules.scm", 0).err, "W_RULE_AMBIGUOUS");
    desk.run("check rules.scm --deny-warnings", 1);
}

#[test]
fn a_failed_build_leaves_the_old_pack() {
    let desk = Desk::new();
    desk.run("build fighter.scm -o out/fighter.gambol", 0);
    let pack = desk.read("out/fighter.gambol");
    desk.write("fighter.scm", format!("{FIGHTER})"));
    desk.run("build fighter.scm -o out/fighter.gambol", 1);
    assert_eq!(desk.read("out/fighter.gambol"), pack);
    assert_eq!(desk.path("out").read_dir().unwrap().count(), 1);
}

#[test]
fn many_graphs_go_to_a_folder_with_their_dependencies() {
    let desk = Desk::new();
    desk.write("big boss.scm", r#"(include "fighter.scm")"#);
    desk.run_with(
        &["build", "fighter.scm", "big boss.scm", "-o", "packs", "--depfile", "packs.d"],
        0,
    );
    assert_eq!(desk.read("packs/fighter.gambol"), desk.read("packs/big boss.gambol"));
    assert_eq!(
        desk.text("packs.d").replace("packs\\", "packs/"),
        "packs/fighter.gambol: fighter.scm probe.gltf probe.bin\n\
         packs/big\\ boss.gambol: big\\ boss.scm fighter.scm probe.gltf probe.bin\n\
         fighter.scm:\nprobe.gltf:\nprobe.bin:\nbig\\ boss.scm:\n"
    );
    desk.run("build fighter.scm -o same --depfile same", 2);
    desk.write("other/fighter.scm", "");
    assert_has(&desk.run("build fighter.scm other/fighter.scm -o packs", 2).err, "both");
}

#[test]
fn every_clip_of_a_rig_or_a_source_can_be_packed() {
    let desk = Desk::new();
    let clips = |pack: &str| {
        let program = gambol_runtime::Program::load(&desk.read(pack)).unwrap();
        let clips = program.all().map(|clip: gambol_runtime::ClipId| program.name(clip).to_owned());
        clips.collect::<Vec<_>>()
    };
    desk.run("build probe.gltf -o rig.gambol", 1);
    desk.run("build probe.gltf -o rig.gambol --clips", 0);
    let of_rig = clips("rig.gambol");
    assert!(of_rig.len() > 1 && of_rig.contains(&"slide".into()));

    desk.write(
        "clips.scm",
        r#"(define-rig "probe.gltf") (define-clip "again" :source "slide")
           (define-clip "nudge" :source "slide" :additive first-frame)"#,
    );
    desk.run("build clips.scm -o source.gambol", 1);
    desk.run("build clips.scm -o source.gambol --clips", 0);
    assert_eq!(clips("source.gambol"), [vec!["again".to_owned()], of_rig].concat());
}

#[test]
fn the_cache_can_be_moved_or_left_out_and_changes_no_byte() {
    let desk = Desk::new();
    desk.run("build fighter.scm -o none.gambol --no-cache", 0);
    let mut by_variable = desk.command(&["build", "fighter.scm", "-o", "none.gambol"]);
    assert!(by_variable.env("GAMBOL_NO_CACHE", "1").output().unwrap().status.success());
    desk.run("build fighter.scm -o moved.gambol --cache-dir moved", 0);
    assert!(desk.path("moved").is_dir() && !desk.path("cache").exists());
    for pack in ["cold.gambol", "warm.gambol"] {
        desk.run(&format!("build fighter.scm -o {pack}"), 0);
        assert_eq!(desk.read(pack), desk.read("none.gambol"));
    }
    assert!(desk.path("cache").is_dir());
}
