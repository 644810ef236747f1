//! Where a character is in the world.

use gambol_runtime::pose::glam::{Mat4, Quat, Vec3};

use crate::pointers::{Growing, floats, given, put_sized};
use crate::status::{Result, bad_value, guard};
use crate::{GambolInstance, GambolMatrix, GambolStatus};

/// Where a character is, in the rig's units and with Y up.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GambolPlacement {
    /// In the world.
    pub position: [f32; 3],
    /// Of unit length.
    pub rotation: [f32; 4],
    /// What `(velocity)` gave in the last update: over the ground, in its own frame.
    pub velocity: [f32; 3],
}

impl Growing for GambolPlacement {
    const FIRST_SIZE: usize = 40;
}

unsafe fn rigid(position: *const f32, rotation: *const f32) -> Result<(Vec3, Quat)> {
    let position = unsafe { floats::<3>(position, "position") }?;
    Ok((position.into(), Quat::from_array(unsafe { floats(rotation, "rotation") }?)))
}

/// Says where the game has moved the character to: `position` is 3 floats and `rotation` 4. Call it
/// before each update. `locomotion`, locked feet and springs follow. The first call is a teleport.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_place(
    instance: Option<&mut GambolInstance>,
    position: *const f32,
    rotation: *const f32,
) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let (position, rotation) = unsafe { rigid(position, rotation) }?;
        this.character.instance.set_placement(position, rotation).map_err(bad_value)?;
        this.matrix = None;
        Ok(())
    })
}

/// `gambol_place` without having gone there: it gives no velocity, and the feet come along.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_teleport(
    instance: Option<&mut GambolInstance>,
    position: *const f32,
    rotation: *const f32,
) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let (position, rotation) = unsafe { rigid(position, rotation) }?;
        this.character.instance.teleport(position, rotation).map_err(bad_value)?;
        this.matrix = None;
        Ok(())
    })
}

/// Has updates move the character at `velocity`, 3 floats in its own frame, turning `degrees` a
/// second from +Z toward +X, until the next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_carry(
    instance: Option<&mut GambolInstance>,
    velocity: *const f32,
    degrees: f32,
) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let velocity = unsafe { floats::<3>(velocity, "velocity") }?;
        this.character.instance.carry(velocity.into(), degrees).map_err(bad_value)?;
        this.matrix = None;
        Ok(())
    })
}

/// `gambol_place` by a matrix, which may scale or mirror. Springs feel all of it. The placement's
/// position is the matrix's divided by its scale, and a change of scale is a teleport.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_set_placement(
    instance: Option<&mut GambolInstance>,
    model_to_world: *const GambolMatrix,
) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let numbers = unsafe { floats(model_to_world.cast(), "model_to_world") }?;
        let matrix = Mat4::from_cols_array(&numbers);
        this.program.rig()?;
        // One that is scaled to nothing is nowhere, and that is no error.
        let _ = this.character.instance.follow_matrix(this.matrix.replace(matrix), matrix);
        Ok(())
    })
}

/// Where the game and root motion have brought the character, and how fast it goes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_placement(
    instance: Option<&GambolInstance>,
    out: *mut GambolPlacement,
    size: usize,
) -> GambolStatus {
    guard(|| {
        let instance = &given(instance, "instance")?.character.instance;
        let placement = GambolPlacement {
            position: instance.placement().position.as_vec3().into(),
            rotation: instance.placement().rotation.as_quat().into(),
            velocity: instance.velocity().into(),
        };
        unsafe { put_sized(out, size, placement) }
    })
}

/// With `false`, a far-away character gradually stops locking its feet, which then costs nothing.
#[unsafe(no_mangle)]
pub extern "C" fn gambol_set_foot_locking(
    instance: Option<&mut GambolInstance>,
    locks: bool,
) -> GambolStatus {
    guard(|| {
        given(instance, "instance")?.posed()?.1.set_foot_locking(locks);
        Ok(())
    })
}
