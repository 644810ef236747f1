//! `format` and `convert`.

use super::{EVERY_FORM, format, to_ron, to_scheme, try_convert};

#[test]
fn every_form_as_ron() {
    insta::assert_snapshot!(to_ron(EVERY_FORM));
}

#[test]
fn tidy_scheme_is_left_alone() {
    assert_eq!(format("hero.scm", EVERY_FORM).unwrap(), EVERY_FORM);
}

#[test]
fn scheme_keeps_its_lines_comments_and_columns() {
    let messy = r#"

  ;; Clips
(define-clip "idle"   :loop #t)   (define-clip   "x"   )


(define-clip "walk" :source "W"  :loop #t) ; slow
(define-clip "run"  :source "Ru" :loop #t) ; fast
( define-state simple
	:name
	"a" :clip "a"
 :transitions (
      (auto "b" :when (and x
   y))  ; last
   )
)"#;
    insta::assert_snapshot!(format("hero.scm", messy).unwrap());
}

#[test]
fn ron_keeps_its_spelling_and_comments() {
    let messy = "#![enable(implicit_some)]\n[Clip( \"a\" ,) , // one\n\n\n/* two */ State(name:r\"s\",\n// three\ntree:Lerp(Empty,Rest()))]";
    insta::assert_snapshot!(format("hero.ron", messy).unwrap());
}

#[test]
fn line_endings_stay() {
    assert_eq!(format("a.scm", "; a\r\n(rest  )").unwrap(), "; a\r\n(rest)\r\n");
    assert_eq!(to_scheme("[ // a\r\nRest()]"), ";; a\r\n(rest)\r\n");
}

#[test]
fn broken_text_is_not_rewritten() {
    assert_eq!(format("a.scm", "(define-clip"), None);
    assert_eq!(format("a.ron", "[Clip("), None);
    assert_eq!(
        try_convert("a.ron", r#"[Const(name: Symbol("a b"), value: 1)]"#, "a.scm"),
        Err(vec!["E_CONVERT"])
    );
}

#[test]
fn paths_follow_a_file_to_another_folder() {
    let source = r#"(define-rig "..\rigs\a.glb") (include "b.scm") (import-clips "/abs/*.bvh")"#;
    assert_eq!(
        try_convert("game/graphs/a.scm", source, "out/a.scm").unwrap(),
        "(define-rig \"../game/rigs/a.glb\")\n(include \"../game/graphs/b.scm\")\n(import-clips \"/abs/*.bvh\")\n"
    );
}
