//! A joint's place relative to its parent.

use crate::math;
use borsh::io::{Read, Result, Write};
use borsh::{BorshDeserialize, BorshSerialize};
use glam::{Mat4, Quat, Vec3};

/// Scales, then rotates, then translates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// In the parent's space.
    pub translation: Vec3,
    /// Of unit length.
    pub rotation: Quat,
    /// Along the joint's own axes.
    pub scale: Vec3,
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self =
        Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    /// The difference between two equal transforms. Scales subtract, so its scale is 0.
    pub const NO_DIFFERENCE: Self = Self { scale: Vec3::ZERO, ..Self::IDENTITY };

    /// The same as an affine matrix, with the same bits on every target.
    pub fn to_matrix(&self) -> Mat4 {
        Mat4::from_cols_array_2d(&self.columns())
    }

    /// From `self` at 0 to `to` at 1, as a clip goes between frames: by lines and the shorter arc.
    pub fn interpolate(&self, to: &Self, along: f32) -> Self {
        let (start, end) = (self.rotation.to_array(), to.rotation.to_array());
        let end = math::scale4(end, if math::dot4(start, end) < 0.0 { -1.0 } else { 1.0 });
        Self {
            translation: self.translation + (to.translation - self.translation) * along,
            rotation: Quat::from_array(math::along_arc(start, end, along)),
            scale: self.scale + (to.scale - self.scale) * along,
        }
    }

    pub(crate) fn columns(&self) -> [[f32; 4]; 4] {
        let axes = math::rotation_matrix(self.rotation.to_array(), 1.0);
        let axis = |i: usize| Vec3::from(math::scale3(axes[i], self.scale[i])).extend(0.0).into();
        [axis(0), axis(1), axis(2), self.translation.extend(1.0).into()]
    }

    /// Whether every number is finite and the rotation is about unit length.
    pub(crate) fn is_valid(&self) -> bool {
        let rotation = self.rotation.to_array();
        self.translation.is_finite()
            && self.scale.is_finite()
            && (math::dot4(rotation, rotation) - 1.0).abs() < 0.01
    }

    /// Leaves a rotation that is unit to within rounding alone, so that doing it twice is harmless.
    pub(crate) fn normalized(mut self) -> Self {
        let rotation = self.rotation.to_array();
        if (math::dot4(rotation, rotation) - 1.0).abs() > 1e-6 {
            self.rotation = Quat::from_array(math::normalize(rotation));
        }
        self
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl BorshSerialize for Transform {
    fn serialize<W: Write>(&self, writer: &mut W) -> Result<()> {
        (self.translation.to_array(), self.rotation.to_array(), self.scale.to_array())
            .serialize(writer)
    }
}

impl BorshDeserialize for Transform {
    fn deserialize_reader<R: Read>(reader: &mut R) -> Result<Self> {
        let (translation, rotation, scale) = BorshDeserialize::deserialize_reader(reader)?;
        Ok(Self {
            translation: Vec3::from_array(translation),
            rotation: Quat::from_array(rotation),
            scale: Vec3::from_array(scale),
        })
    }
}
