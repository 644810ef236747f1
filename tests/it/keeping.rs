//! No output replaces an input, or a file of another kind.

use serde_json::{Value, json};

use crate::desk::{Desk, FIGHTER, assert_has};

const SMALL: &str = "--frames 1 --size 16";

#[track_caller]
fn assert_keeps(desk: &Desk, file: &str, words: &str) {
    let old = desk.read(file);
    assert_has(&desk.run(words, 1).err, &format!("{file} is "));
    assert!(desk.read(file) == old, "{words}");
}

#[test]
fn each_output_replaces_its_own_kind_and_no_other() {
    let desk = Desk::new();
    let commands = [
        ("build fighter.scm -o", "out.pack"),
        ("build fighter.scm -o any.gambol --depfile", "out.d"),
        ("convert fighter.scm -o", "out.ron"),
        ("graph fighter.scm -o", "out.dot"),
        (&format!("render fighter.scm {SMALL} -o"), "out.png"),
        ("render fighter.scm --to 0.1 --size 16 -o", "out.gif"),
        ("render fighter.scm --to 0.1 -o", "out.wav"),
    ];
    let results = commands.map(|(words, file)| {
        desk.write(file, "");
        (0..2).for_each(|_| drop(desk.run(&format!("{words} {file}"), 0)));
        desk.read(file)
    });
    let foreign = [
        &desk.read("probe.gltf")[..],
        &desk.read("probe.bin"),
        b"To do: the boss\n",
        b"all: game\n\tcc game.c\ngame:\n",
        b"// Items\n[Item(name: \"sword\")]",
    ]
    .map(<[u8]>::to_vec);
    for ((words, file), own) in commands.iter().zip(&results) {
        for other in results.iter().chain(&foreign).filter(|other| *other != own) {
            desk.write(file, other);
            assert_keeps(&desk, file, &format!("{words} {file}"));
        }
    }
}

#[test]
fn a_damaged_pack_is_built_again_but_a_rig_of_its_name_is_kept() {
    let desk = Desk::new();
    desk.write("out.gambol", [0; 40]);
    desk.run("build fighter.scm -o out.gambol", 0);
    desk.run("check out.gambol", 0);
    desk.write("out.gambol", desk.read("probe.gltf"));
    assert_keeps(&desk, "out.gambol", "build fighter.scm -o out.gambol");
    desk.run("build fighter.scm -o new.scm", 2);
}

#[test]
fn convert_keeps_what_its_source_includes_at_any_depth() {
    let desk = Desk::new();
    desk.write("deep.ron", r#"[Include("fighter.scm")]"#);
    desk.write("middle.scm", r#"(include "deep.ron")"#);
    desk.write("top.scm", r#"(include "middle.scm")"#);
    assert_keeps(&desk, "./deep.ron", "convert top.scm -o ./deep.ron");
}

#[test]
fn render_keeps_every_texture_of_its_rig() {
    let desk = Desk::new();
    desk.run("build fighter.scm -o fighter.gambol", 0);
    desk.run(&format!("render fighter.scm {SMALL} -o bumps#1.png"), 0);
    let mut rig: Value = serde_json::from_slice(&desk.read("probe.gltf")).unwrap();
    rig["images"] = json!([{"uri": "bumps%231.png"}]);
    desk.write("probe.gltf", rig.to_string());
    for graph in ["fighter.scm", "fighter.gambol --rig probe.gltf"] {
        assert_keeps(&desk, "bumps#1.png", &format!("render {graph} {SMALL} -o bumps#1.png"));
    }
}

#[test]
fn render_keeps_the_sounds_that_its_scenario_does_not_play() {
    let desk = Desk::new();
    let unplayed = r#"(define-clip "cry" :source "bend" :events ((0.5 sound "cry.wav")))
        (define-state complex :name "talk" :tree (seq (sound "line.wav" :duration 1) "cry"))"#;
    desk.write("talk.scm", format!("{FIGHTER}{unplayed}"));
    for sound in ["line.wav", "cry.wav"] {
        desk.run(&format!("render fighter.scm --to 0.1 -o {sound}"), 0);
        assert_keeps(&desk, sound, &format!("render talk.scm -o {sound}"));
    }
}

#[test]
fn fmt_leaves_alone_what_is_no_source() {
    let desk = Desk::new();
    desk.write("Makefile", "all:\n\techo   hello\n");
    assert_keeps(&desk, "Makefile", "fmt Makefile");
    desk.write("part.inc", "(include   \"fighter.scm\")");
    assert_has(&desk.run("fmt part.inc", 0).out, "formatted");
}
