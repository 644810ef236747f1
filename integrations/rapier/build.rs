//! Compiles the graph.

fn main() {
    gambol_compiler::Build::new("stuntman.scm").deny_warnings().run();
}
