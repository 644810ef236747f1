//! `gambol render`

use gambol_tests::in_workspace;

use crate::desk::{Desk, assert_has};

/// A PNG's width and height.
fn size(png: &[u8]) -> [u32; 2] {
    assert!(png.starts_with(b"\x89PNG"));
    [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()))
}

/// A mono file of 16 bits at 100 samples a second.
fn wav(samples: &[i16]) -> Vec<u8> {
    let data: Vec<_> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let [whole, length] = [36 + data.len(), data.len()].map(|n| (n as u32).to_le_bytes());
    let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x64\0\0\0\xc8\0\0\0\x02\0\x10\0data";
    [&b"RIFF"[..], &whole, format, &length, &data].concat()
}

/// Each run of equal samples, with its length.
fn runs(wav: &[u8]) -> Vec<(i16, usize)> {
    let samples: Vec<_> = wav[44..].as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
    samples.chunk_by(i16::eq).map(|run| (run[0], run.len())).collect()
}

#[test]
fn a_sheet_shows_the_updates_nearest_its_instants() {
    let desk = Desk::new();
    let draw = |options: &str| {
        desk.run(
            &format!("render fighter.scm -o out/a.PNG --size 40x30 --no-captions {options}"),
            0,
        );
        desk.read("out/a.PNG")
    };
    assert_eq!(size(&draw("--frames 6 --columns 2")), [82, 94]);
    assert_eq!(size(&draw("--from 1 --to 1.05 --columns 9")), [4 * 42 - 2, 30]);
    assert!(draw("--from 0.5 --frames 1") == draw("--from 0.505 --to 0.505"));
    assert!(draw("--from 0.5 --frames 1") != draw("--from 0.9 --frames 1"));
    assert!(draw("--frames 1 --view left") == draw("--frames 1 --view 90,8"));
}

#[test]
fn a_gif_lasts_as_long_as_its_scenario() {
    let desk = Desk::new();
    let said = desk.run("render fighter.scm -o a.gif --size 32 --fps 10", 0).out;
    assert_has(&said, "wrote a.gif: 24 frames in 2.4 s");
    let gif = desk.read("a.gif");
    let delays = gif.windows(6).filter(|at| at[..3] == [0x21, 0xf9, 4]).map(|at| at[4]);
    assert_eq!(delays.collect::<Vec<_>>(), [10; 24]);
}

#[test]
fn a_pack_with_its_rig_looks_like_its_source() {
    let desk = Desk::new();
    desk.write("hero.glb", std::fs::read(in_workspace("assets/hero.glb")).unwrap());
    desk.write("a.scm", r#"(define-rig "hero.glb") (define-state simple :name "s" :clip "wave")"#);
    desk.run("build a.scm -o a.gambol", 0);
    let draw = |what: &str| {
        let said = desk.run(&format!("render {what} -o a.png --size 64 --frames 2"), 0).err;
        (desk.read("a.png"), said)
    };
    let ((source, note), (bones, bare)) = (draw("a.scm"), draw("a.gambol"));
    assert_has(&note, "there is no scenario");
    assert_has(&bare, "a pack has no meshes");
    assert!(source == draw("a.gambol --rig hero.glb").0 && source != bones);
    let wrong = desk.run("render a.gambol --rig probe.gltf -o a.png", 1).err;
    assert_has(&wrong, "probe.gltf does not have the joints");
}

#[test]
fn a_failing_scenario_is_drawn_up_to_its_check() {
    let desk = Desk::new();
    desk.write("s.scm", r#"(define-scenario "s" (wait 0.5) (expect-state "bow") (wait 9))"#);
    let done = desk.run("render fighter.scm --script s.scm -o a.png --size 32", 1);
    assert_has(&done.err, "E_EXPECTATION");
    assert_has(&done.out, "in 0.5 s, as far as the check that failed");
}

#[test]
fn what_cannot_be_rendered_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("a.png", b"\x89PNG old");
    desk.write("logic.scm", r#"(define-state complex :name "s" :tree (rest))"#);
    desk.write("empty.scm", r#"(define-scenario "s")"#);
    for (words, code, part) in [
        ("fighter.scm -o a.jpg", 2, "must end in .png, .gif or .wav"),
        ("fighter.scm -o a.png --size 8", 2, "from 16 to 2048"),
        ("fighter.scm -o a.png --view under", 2, "three-quarter"),
        ("fighter.scm -o a.png --from NaN", 2, "seconds"),
        ("fighter.scm -o a.png --from 2 --to 1", 2, "before --from"),
        ("fighter.scm -o a.png --from 9", 1, "after the scenario's end, at 2.4 s"),
        ("fighter.scm -o a.png --script empty.scm", 1, "makes no update"),
        ("logic.scm -o a.png", 1, "no `define-rig`"),
    ] {
        assert_has(&desk.run(&format!("render {words}"), code).err, part);
    }
    assert_eq!(desk.read("a.png"), b"\x89PNG old");
}

const CUTSCENE: &str = r#"
(define-clip "beat" :duration 1 :events ((0.9 sound "parts/hum.wav")))
(define-state complex :name "quiet" :tree (rest) :transitions ((transition "go" "scene")))
(define-scenario "whole" (wait 0.5) (request "go") (wait 1.5))
(define-scenario "cut" (request "go") (wait 0.3) (force "quiet") (wait 0.7))
(include "parts/scene.scm")"#;

fn cutscene() -> Desk {
    let desk = Desk::new();
    desk.write("a.scm", CUTSCENE);
    desk.write(
        "parts/scene.scm",
        r#"(define-state complex :name "scene" :tree (stack "beat" (at 0.2 (sound "hum.wav" :gain 0.5))))"#,
    );
    desk.write("parts/hum.wav", wav(&[1000; 40]));
    desk
}

#[test]
fn sounds_are_mixed_at_their_instants() {
    let desk = cutscene();
    let mix = |options: &str| {
        desk.run(&format!("render a.scm -o a.wav {options}"), 0);
        runs(&desk.read("a.wav"))
    };
    assert_eq!(mix(""), [(0, 70), (500, 40), (0, 30), (1000, 40), (0, 20)]);
    assert_eq!(mix("--from 1 --to 1.3"), [(500, 10), (0, 20)]);
    assert_eq!(mix("--scenario cut"), [(0, 20), (500, 10), (0, 70)]);
    assert_has(&desk.run("render a.scm -o parts/hum.wav", 1).err, "is an input of the graph");
    assert_has(&desk.run("render fighter.scm -o a.wav", 0).err, "the file is silent");
}

#[test]
fn sounds_are_read_as_audio_tools_write_them() {
    let (desk, plain) = (cutscene(), wav(&[1000; 40]));
    let (format, samples) = (&plain[8..36], &plain[44..]);
    for bytes in [
        [&plain[..36], b"bext\x03\0\0\0abc\0", &plain[36..], b"id3 \x02\0\0\0ab"].concat(),
        [b"RIFF\xff\xff\xff\xff", format, b"data\xff\xff\xff\xff", samples].concat(),
        [b"RIFF\x24\0\0\0", format, b"data\0\0\0\0", samples].concat(),
    ] {
        desk.write("parts/hum.wav", bytes);
        assert_eq!(desk.run("render a.scm -o a.wav --to 1.3", 0).err, "");
        assert_eq!(runs(&desk.read("a.wav")), [(0, 70), (500, 40), (0, 20)]);
    }
}

#[test]
fn an_unreadable_sound_is_named_with_its_cause() {
    let (desk, whole) = (cutscene(), wav(&[1000; 40]));
    let mut compressed = whole.clone();
    compressed[20] = 2;
    for (bytes, cause) in [
        (&whole[..60], "the file is cut short"),
        (&whole[..20], "the file is cut short"),
        (&wav(&[]), "it has no samples"),
        (b"OggS and more", "it is not a WAV file"),
        (&compressed, "its samples are compressed"),
    ] {
        desk.write("parts/hum.wav", bytes);
        let said = desk.run("render a.scm -o a.wav", 1).err;
        assert_has(
            &said,
            &format!("[W_SOUND_LENGTH]: the sound \"hum.wav\" gets no length: {cause}"),
        );
        assert_has(&said, "cannot mix parts");
    }
    std::fs::rename(desk.path("parts/hum.wav"), desk.path("parts/humm.wav")).unwrap();
    assert_has(&desk.run("check a.scm", 0).err, "did you mean \"humm.wav\"?");
}
