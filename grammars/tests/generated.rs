//! The parsers in `src/generated` are what pest makes of the grammars.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_parsers_are_current() {
    for (name, parser) in [("scheme", "Scheme"), ("ron", "Ron")] {
        let input = format!("#[grammar = \"{name}.pest\"] pub struct {parser};");
        let code = pest_generator::derive_parser(input.parse().unwrap(), false).to_string();
        let code = code.replace(" pub fn ", "\npub fn ");
        let code = format!("// @generated from {name}.pest by tests/generated.rs\n{code}\n");
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/generated/{name}.rs"));
        if env::var_os("GAMBOL_WRITE").is_some() {
            fs::write(&path, &code).unwrap();
        }
        let is_current = fs::read_to_string(path).unwrap().replace('\r', "") == code;
        assert!(is_current, "run `GAMBOL_WRITE=1 cargo test -p gambol-grammars`");
    }
}
