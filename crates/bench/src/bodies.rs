//! The workloads, played on another body than the rig's own.

use crate::subject::program_of;
use crate::{Subject, Workload};
use gambol_runtime::Program;

/// The skeleton on which a workload is posed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// The rig's own.
    Own,
    /// A smaller copy of it, so that all that the cost gains is the mapping.
    Twin,
    /// The demo character's.
    Demo,
}

impl Played {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Own, Self::Twin, Self::Demo];

    /// A workload's program, on this body.
    pub fn compile(self, workload: Workload, subject: &Subject) -> Program {
        let body = match self {
            Self::Own => return workload.compile(subject),
            Self::Twin => r#"(define-body "b" "rig.glb" :scale 0.8)"#,
            Self::Demo => r#"(define-body "b" "demo.glb")"#,
        };
        let files = subject.files(&(workload.source(subject) + body));
        let program = program_of(&files.with("demo.glb", Subject::demo().rig));
        program.with_body("b").expect("the graph defines it")
    }
}
