//! Copying out a character's pose, and what the engine supplies to it.

use std::ffi::c_char;

use gambol_runtime::pose::glam::{Mat4, Quat};
use gambol_runtime::pose::{ExternalPose, JointIndex, Output, Pose, Rig};

use crate::pointers::{floats, given, put, put_all, text};
use crate::status::{Result, bad_value, failure, guard};
use crate::{
    GAMBOL_ERROR_NOT_FOUND, GAMBOL_ERROR_NOT_READY, GAMBOL_KIND_JOINT, GAMBOL_KIND_SKIN,
    GAMBOL_KIND_SOCKET, GambolInstance, GambolStatus,
};

/// Scales, then rotates, then translates. It comes in arrays, and will not grow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GambolTransform {
    /// In the parent's space.
    pub translation: [f32; 3],
    /// Of unit length.
    pub rotation: [f32; 4],
    /// Along the joint's own axes.
    pub scale: [f32; 3],
}

/// An affine matrix. It comes in arrays, and will not grow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GambolMatrix {
    /// Column by column, so the translation is at 12, 13 and 14.
    pub m: [f32; 16],
}

fn matrix(matrix: &Mat4) -> GambolMatrix {
    GambolMatrix { m: matrix.to_cols_array() }
}

impl GambolInstance {
    pub(crate) fn pose_mut(&mut self, rig: &Rig) -> &mut Pose {
        if self.character.pose.joint_count() == 0 {
            self.character.pose = Pose::new(rig);
        }
        &mut self.character.pose
    }

    fn pose(&self, needed: Output) -> Result<&Pose> {
        self.program.rig()?;
        (self.output >= Some(needed)).then_some(&self.character.pose).ok_or_else(|| {
            let output = format!("{needed:?}").to_uppercase();
            let message = format!("call gambol_evaluate with GAMBOL_OUTPUT_{output} first");
            failure(GAMBOL_ERROR_NOT_READY, message)
        })
    }

    fn external(&mut self, name: &str) -> Result<&mut ExternalPose> {
        let program = self.program.clone();
        let rig = program.rig()?;
        self.pose_mut(rig).external_mut(rig, name).ok_or_else(|| {
            failure(GAMBOL_ERROR_NOT_FOUND, format_args!("there is no external pose {name:?}"))
        })
    }
}

/// Every joint's transform relative to its parent, as last evaluated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_local_pose(
    instance: Option<&GambolInstance>,
    out: *mut GambolTransform,
    capacity: usize,
) -> GambolStatus {
    guard(|| {
        let pose = given(instance, "instance")?.pose(Output::Local)?;
        let locals = pose.locals().map(|local| GambolTransform {
            translation: local.translation.to_array(),
            rotation: local.rotation.to_array(),
            scale: local.scale.to_array(),
        });
        unsafe { put_all(out, capacity, locals) }
    })
}

/// Every joint's matrix in model space, as last evaluated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_model_pose(
    instance: Option<&GambolInstance>,
    out: *mut GambolMatrix,
    capacity: usize,
) -> GambolStatus {
    guard(|| {
        let pose = given(instance, "instance")?.pose(Output::Model)?;
        unsafe { put_all(out, capacity, pose.model().iter().map(matrix)) }
    })
}

/// A skin's matrices from bind space to model space, in the skin's joint order, as last evaluated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_palette(
    instance: Option<&GambolInstance>,
    skin: u32,
    out: *mut GambolMatrix,
    capacity: usize,
) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let palette =
            this.pose(Output::Palette)?.palette(this.program.index(GAMBOL_KIND_SKIN, skin)?);
        unsafe { put_all(out, capacity, palette.iter().map(matrix)) }
    })
}

/// A socket's matrix in model space, as last evaluated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_socket(
    instance: Option<&GambolInstance>,
    socket: u32,
    out: *mut GambolMatrix,
) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let socket =
            &this.program.rig()?.sockets()[this.program.index(GAMBOL_KIND_SOCKET, socket)?];
        unsafe { put(out, matrix(&this.pose(Output::Model)?.socket(socket))) }
    })
}

/// Makes springs and eases forget earlier poses, as after a teleport.
#[unsafe(no_mangle)]
pub extern "C" fn gambol_clear_history(instance: Option<&mut GambolInstance>) -> GambolStatus {
    guard(|| given(instance, "instance").map(|this| this.character.history.clear()))
}

/// Sets a joint of the pose that the graph's `external` steps of this name blend in, such as a
/// ragdoll's. `position` is 3 floats and `rotation` 4, both in model space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_set_external(
    instance: Option<&mut GambolInstance>,
    name: *const c_char,
    joint: u32,
    position: *const f32,
    rotation: *const f32,
) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let position = unsafe { floats::<3>(position, "position") }?;
        let rotation = Quat::from_array(unsafe { floats(rotation, "rotation") }?);
        if rotation.length_squared() == 0.0 {
            return Err(bad_value("`rotation` has length 0"));
        }
        let joint = JointIndex(this.program.index(GAMBOL_KIND_JOINT, joint)? as u16);
        this.external(unsafe { text(name) }?)?.set_model(joint, position.into(), rotation);
        Ok(())
    })
}

/// Unsets every joint of an external pose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_clear_external(
    instance: Option<&mut GambolInstance>,
    name: *const c_char,
) -> GambolStatus {
    guard(|| given(instance, "instance")?.external(unsafe { text(name) }?).map(ExternalPose::clear))
}
