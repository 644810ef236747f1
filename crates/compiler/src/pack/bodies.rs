//! Fits the bodies to the steps after blending.

use gambol_import::legs_of_body;
use gambol_pose::{Rig, RigParts, Step};

use crate::ast;
use crate::diagnostic::Diagnostic;
use crate::shared::findings::Findings;

/// Gives each body the legs that are locked.
pub(super) fn give_legs(parts: &mut RigParts) {
    for step in &parts.steps {
        if let Step::LockFeet { legs, .. } = step {
            parts.bodies.iter_mut().for_each(|body| body.legs = legs_of_body(body, legs));
        }
    }
}

/// Warns of the steps that a body has to go without.
pub(super) fn check_steps(rig: &Rig, written: &[ast::Body], findings: &mut Findings) {
    for body in rig.bodies() {
        let Some(name) = written.iter().map(|it| &it.name).rfind(|it| it.value == body.name) else {
            continue;
        };
        for step in rig.steps_lost_on(body).into_iter().map(|at| &rig.steps()[at]) {
            let what = match step {
                Step::LockFeet { .. } => "its feet are not locked",
                _ => "it goes without a step after blending",
            };
            let lacked = step.joints_read().filter(|&joint| body.follower(joint).is_none()).last();
            let why = match lacked.map(|joint| &rig.skeleton().names()[joint.index()]) {
                Some(joint) => format!("has no joint that follows \"{joint}\""),
                None => "has the joints of a limb in another order than the rig".to_owned(),
            };
            let message = format!("the body \"{}\" {why}, so {what}", body.name);
            let help = "pair the joints: `:joints ((\"the rig's\" \"its\") ...)`";
            findings.report(Diagnostic::warning("W_BODY_STEP", message, name.span).with_help(help));
        }
    }
}
