//! `gambol convert` and `gambol fmt`.

use crate::desk::{Desk, FIGHTER, assert_has};

const UNTIDY: &str = "; 待机\r\n(define-state complex :name \"s\"\r\n:tree (rest)  )\r\n";

#[test]
fn converting_there_and_back_keeps_the_pack() {
    let desk = Desk::new();
    desk.run("convert fighter.scm -o ron/there.ron", 0);
    desk.run("convert ron/there.ron -o back.scm", 0);
    desk.run("build fighter.scm ron/there.ron back.scm -o packs", 0);
    for pack in ["packs/there.gambol", "packs/back.gambol"] {
        assert_eq!(desk.read(pack), desk.read("packs/fighter.gambol"));
    }
}

#[test]
fn converting_refuses_what_would_lose_text() {
    let desk = Desk::new();
    desk.run("convert fighter.scm -o fighter.txt", 2);
    desk.run("convert fighter.scm -o ./fighter.scm", 2);
    desk.write("broken.ron", "[State(");
    desk.run("convert broken.ron -o fighter.scm", 1);
    assert_eq!(desk.text("fighter.scm"), FIGHTER);
}

#[test]
fn fmt_checks_mends_and_settles() {
    let desk = Desk::new();
    desk.write("untidy.scm", UNTIDY);
    desk.write("broken.scm", "(define-state");
    assert_eq!(desk.run("fmt --check untidy.scm", 1).out, "untidy.scm:3: not formatted\n");
    assert_eq!(desk.text("untidy.scm"), UNTIDY);
    assert_eq!(desk.run("fmt broken.scm untidy.scm", 1).out, "untidy.scm: formatted\n");
    assert_eq!(desk.text("broken.scm"), "(define-state");
    assert_has(&desk.text("untidy.scm"), "; 待机\r\n");
    desk.run("fmt --check untidy.scm", 0);
}

#[test]
fn fmt_keeps_the_encoding() {
    let desk = Desk::new();
    let marked = |text: &str| format!("\u{feff}{text}");
    let utf16 =
        |text: &str| marked(text).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    desk.write("plain.scm", UNTIDY);
    desk.write("marked.scm", marked(UNTIDY));
    desk.write("wide.scm", utf16(UNTIDY));
    desk.run("fmt plain.scm marked.scm wide.scm", 0);
    let tidy = desk.text("plain.scm");
    assert_eq!((desk.text("marked.scm"), desk.read("wide.scm")), (marked(&tidy), utf16(&tidy)));
}
