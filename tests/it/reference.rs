//! The language reference: it names every form, and its examples compile.

use gambol_compiler::source::MemoryFiles;
use gambol_compiler::syntax::Signature;
use gambol_compiler::{Options, compile};
use gambol_runtime::Program;
use gambol_scenario::{PlayOptions, Player, Script};
use gambol_tests::in_workspace;

use crate::manual::blocks;

fn pages() -> Vec<String> {
    let parts = std::fs::read_dir(in_workspace("docs/language")).unwrap();
    let parts =
        parts.map(|entry| format!("docs/language/{}", entry.unwrap().file_name().display()));
    parts.chain(["docs/language.md".to_owned()]).collect()
}

fn examples(page: &str, language: &str) -> Vec<String> {
    blocks(page).into_iter().filter(|block| block.0 == language).map(|block| block.1).collect()
}

/// The pack of an example that has no findings, and whose scenarios pass.
fn pack(name: &str, text: &str) -> Vec<u8> {
    let rig = std::fs::read(in_workspace("assets/hero.glb")).unwrap();
    let files = MemoryFiles::new().with(name, text).with("hero.glb", rig);
    let compiled = compile(name, &files, &Options::build().with_analysis(true));
    assert_eq!(compiled.render_diagnostics(false), "", "{text}");
    let bytes = compiled.pack.unwrap().to_bytes();
    for scenario in &compiled.scenarios {
        let script = Script::resolve(scenario, &Program::load(&bytes).unwrap()).unwrap();
        assert!(Player::new(&script, PlayOptions::default()).all(|tick| tick.is_ok()), "{text}");
    }
    bytes
}

#[test]
fn each_example_is_given_in_both_syntaxes_and_compiles_to_one_pack() {
    for page in pages() {
        let (scheme, ron) = (examples(&page, "scheme"), examples(&page, "ron"));
        assert!(!scheme.is_empty() && scheme.len() == ron.len(), "{page}");
        for (scheme, ron) in scheme.iter().zip(&ron) {
            assert!(pack("a.scm", scheme) == pack("a.ron", ron), "{scheme}\n{ron}");
        }
    }
}

#[test]
fn every_form_is_named_in_both_syntaxes_with_its_options() {
    let text: String =
        pages().iter().flat_map(|page| std::fs::read_to_string(in_workspace(page))).collect();
    let in_code = text.split('`').skip(1).step_by(2);
    let words: Vec<_> = in_code.flat_map(|code| code.split([' ', '\n', '(', ')', '['])).collect();
    let mut missing = Vec::new();
    for form in Signature::all() {
        let options = form.options().map(|option| format!(":{}", option.name));
        let wanted = options.chain([form.head, form.ron].map(str::to_owned));
        missing.extend(wanted.filter(|word| !words.contains(&word.as_str())));
    }
    assert_eq!(missing, [""; 0]);
}
