//! The manual's large project, made from the text of its page.

use gambol_tests::in_workspace;

use crate::desk::{Desk, assert_has};
use crate::manual::blocks;

#[test]
fn the_manuals_project_has_no_warning_and_passes() {
    let desk = Desk::new();
    desk.write("hero.glb", std::fs::read(in_workspace("assets/hero.glb")).unwrap());
    for (_, text) in blocks("docs/large-projects.md") {
        desk.write(text.lines().next().unwrap().strip_prefix(";; ").unwrap(), &text);
    }
    desk.run("check hero.scm --deny-warnings", 0);
    assert_has(&desk.run("test hero.scm", 0).out, "1 passed");
}
