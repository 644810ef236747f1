//! What a plan says of how the character gets about.

use glam::{DQuat, DVec3};

/// Where a character is in the world: the way from its model space to world space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// In the rig's units.
    pub position: DVec3,
    /// Of unit length.
    pub rotation: DQuat,
    /// Changes whenever the character has been put somewhere without having moved there.
    pub teleports: u16,
}

/// How the gait that is playing must be warped to go as the character does. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stride {
    /// By what share of their length steps are longer.
    pub stretch: f32,
    /// How far the legs are turned from the way that the clips go, from +Z toward +X.
    pub turn_radians: f32,
    /// The x and z at which the ground passes, as on a treadmill, while the game has never said
    /// where the character is. That is on top of how its placement moves.
    pub treadmill: [f32; 2],
}
