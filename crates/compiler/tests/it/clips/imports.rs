//! `define-rig` and `import-clips`.

use std::path::Path;

use super::*;

#[test]
fn a_shared_name_is_no_mistake_until_it_is_used_and_a_prefix_tells_them_apart() {
    let imports = r#"(import-clips "moves/*.gltf") (import-clips "moves/b.gltf" :prefix "b/")"#;
    let pack = build(imports, r#"(lerp3 "only-a" "only-b" "b/shared")"#);
    for (name, x) in [("only-a", 2.0), ("only-b", 3.0), ("b/shared", 3.0)] {
        near(tail_x(&pack, name, 1.0), x);
    }
}

#[test]
fn a_file_that_is_named_twice_does_not_clash_with_itself() {
    let imports =
        r#"(import-clips "rig.gltf") (import-clips "moves/a.gltf") (import-clips "moves/a*.gltf")"#;
    assert_eq!(build(imports, r#"(lerp "slide" "shared")"#).graph.clips.len(), 2);
}

#[test]
fn an_import_has_its_own_scale_or_else_the_rigs() {
    let pack = build(r#"(import-clips "wag.bvh" :scale 0.01)"#, r#""wag""#);
    near(sample(&pack, "wag", "hips", 0.5).translation.x, 0.5);

    let source = r#"(define-rig "rig.gltf" :scale 2) (import-clips "moves/a.gltf")"#;
    let pack = build_in(&files::all(), &(source.to_owned() + &state(r#"(lerp "slide" "only-a")"#)));
    near(tail_x(&pack, "slide", 1.0), 2.0);
    near(tail_x(&pack, "only-a", 1.0), 4.0);
}

#[test]
fn a_table_retargets_joints_of_other_names() {
    let import =
        r#"(import-clips "alien.bvh" :scale 0.01 :retarget (("pod" "hips") ("stalk" "tail")))"#;
    let turned = sample(&build(import, r#""alien""#), "alien", "tail", 0.5).rotation;
    near(turned.y.abs(), std::f32::consts::FRAC_1_SQRT_2);
}

#[test]
fn an_overriding_rig_replaces_the_first_unread() {
    let source = r#"(define-rig "absent.glb") (define-rig "moves/a.gltf" :override #t)"#;
    let pack = build_in(&files::all(), &(source.to_owned() + &state(r#""shared""#)));
    near(tail_x(&pack, "shared", 1.0), 2.0);
}

#[test]
fn names_match_in_either_unicode_form() {
    let mut files = files::all();
    files::add_gltf(&mut files, "mac", &[("cafe\u{301}", files::slide(1.0))]);
    let source = format!("{RIG}(import-clips \"mac.gltf\"){}", state("\"caf\u{e9}\""));
    assert_eq!(seconds(&build_in(&files, &source), "caf\u{e9}"), 2.0);
}

#[test]
fn side_files_and_searched_folders_are_dependencies() {
    let source = format!("{RIG}(import-clips \"moves/*.gltf\"){}", state("(rest)"));
    let read = run(&files::all(), &source, &Options::check()).dependencies;
    let read: Vec<_> = read.iter().filter(|path| *path != Path::new("hero.scm")).collect();
    let expected = [
        "moves",
        "rig.gltf",
        "rig.bin",
        "moves/a.gltf",
        "moves/a.bin",
        "moves/b.gltf",
        "moves/b.bin",
    ];
    assert_eq!(read.len(), expected.len(), "{read:?}");
    assert!(
        expected.iter().all(|path| read.iter().any(|read| *read == Path::new(path))),
        "{read:?}"
    );
}
