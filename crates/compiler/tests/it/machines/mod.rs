//! Parameters, expressions, states, transitions, rules, layers and montages.

mod diagnostics;
mod examples;
mod expressions;
mod layers;
mod play;
mod rules;
mod transitions;

use gambol_compiler::source::MemoryFiles;
use gambol_compiler::{Compilation, Options, Pack};
use play::{Play, near};

fn run(source: &str, options: &Options<'_>) -> Compilation {
    gambol_compiler::compile("hero.scm", &MemoryFiles::new().with("hero.scm", source), options)
}

fn check(source: &str) -> Compilation {
    run(source, &Options::check().with_analysis(false))
}

fn compile(source: &str) -> Compilation {
    run(source, &Options::build())
}

/// The pack of a graph that has no findings.
#[track_caller]
fn build(source: &str) -> Pack {
    let compiled = compile(source);
    assert!(compiled.diagnostics.is_empty(), "{}", compiled.render_diagnostics(false));
    compiled.pack.unwrap()
}

/// A state for each name, which loops a clip of that name every ten seconds.
fn states(names: &[&str]) -> String {
    let state = |name| {
        format!(
            "(define-clip {name:?} :duration 10 :loop #t) \
             (define-state simple :name {name:?} :clip {name:?})\n"
        )
    };
    names.iter().map(state).collect()
}
