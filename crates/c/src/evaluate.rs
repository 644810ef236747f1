//! Computing poses, for one character or for a crowd.

use gambol_runtime::pose::{Output, PoseBackend, PoseError, VectorBackend};

use crate::instance::Latest;
use crate::pointers::{given, items};
use crate::status::{Result, bad_value, failure, guard};
use crate::{
    GAMBOL_ERROR_INTERNAL, GAMBOL_ERROR_NOT_FOUND, GAMBOL_ERROR_NOT_READY, GambolInstance,
    GambolStatus,
};

/// One of `GAMBOL_OUTPUT_*`: how much of a pose to compute.
pub type GambolOutput = u32;
/// The local pose only, for an engine that has its own transform hierarchy.
pub const GAMBOL_OUTPUT_LOCAL: GambolOutput = 0;
/// The local and the model pose, and so sockets.
pub const GAMBOL_OUTPUT_MODEL: GambolOutput = 1;
/// Those, and each skin's palette.
pub const GAMBOL_OUTPUT_PALETTE: GambolOutput = 2;

/// Computes the pose as of the last update. Skip it for a character that nobody sees.
///
/// While a `custom` leaf plays, which only Rust can supply, it fails and there is no pose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_evaluate(
    instance: *mut GambolInstance,
    output: GambolOutput,
) -> GambolStatus {
    guard(|| unsafe { evaluate(&[instance], output) })
}

/// Does `gambol_evaluate` for each of several different instances of one pack, with the same
/// results, in less time and memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_evaluate_batch(
    instances: *const *mut GambolInstance,
    count: usize,
    output: GambolOutput,
) -> GambolStatus {
    guard(|| unsafe { evaluate(items(instances, count, "instances")?, output) })
}

unsafe fn evaluate(instances: &[*mut GambolInstance], output: GambolOutput) -> Result {
    let output = match output {
        GAMBOL_OUTPUT_LOCAL => Output::Local,
        GAMBOL_OUTPUT_MODEL => Output::Model,
        GAMBOL_OUTPUT_PALETTE => Output::Palette,
        _ => return Err(bad_value(format_args!("{output} is no output"))),
    };
    let Some(&first) = instances.first() else { return Ok(()) };
    let program = given(unsafe { first.as_ref() }, "instance")?.program.clone();
    let rig = program.rig()?;
    unsafe { check(instances, program.program.fingerprint()) }?;

    // The pointers are now known to differ, so each may become a reference of its own.
    let backend = unsafe { (*first).backend.take() };
    let mut backend = backend.unwrap_or_else(|| VectorBackend::new(rig));
    let mut jobs = instances.iter().map(|&instance| {
        let this = unsafe { &mut *instance };
        // A pose that has once been given a matrix no longer follows the instance by itself.
        let own = this.character.pose.placement().map(|_| this.character.placement().to_matrix());
        let matrix = this.matrix.or(own);
        let pose = this.pose_mut(rig);
        matrix.into_iter().for_each(|matrix| pose.set_placement(matrix));
        this.output = Some(output);
        this.character.job(this.frame.plan())
    });
    let result = backend.evaluate_batch(rig, &mut jobs, output);
    unsafe { (*first).backend = Some(backend) };
    result.map_err(|error| {
        instances.iter().for_each(|&instance| unsafe { (*instance).output = None });
        match error {
            PoseError::UnregisteredLeaf(_) => failure(GAMBOL_ERROR_NOT_FOUND, error),
            _ => failure(GAMBOL_ERROR_INTERNAL, error),
        }
    })
}

unsafe fn check(instances: &[*mut GambolInstance], fingerprint: u64) -> Result {
    let result = instances.iter().enumerate().try_for_each(|(place, instance)| {
        let this = given(unsafe { instance.as_mut() }, "instance")?;
        if std::mem::replace(&mut this.listed, true) {
            Err(bad_value(format_args!("instance {place} is in the batch twice")))
        } else if this.program.program.fingerprint() != fingerprint {
            Err(bad_value(format_args!("instance {place} plays another pack than the first")))
        } else if !matches!(this.latest, Latest::Update) {
            Err(failure(GAMBOL_ERROR_NOT_READY, "call gambol_update first"))
        } else {
            Ok(())
        }
    });
    for instance in instances.iter().filter_map(|instance| unsafe { instance.as_mut() }) {
        instance.listed = false;
    }
    result
}
