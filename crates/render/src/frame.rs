//! One instant to draw.

use gambol_pose::Pose;
use glam::{Affine3A, Mat4, Vec3};

use crate::{Mark, RenderError};

/// A pose, and what goes with it in the picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Each joint in model space.
    pub joints: Vec<Mat4>,
    /// From model space to the world: all root motion so far.
    pub root: Mat4,
    /// Curves by name. They weigh the morph targets of those names; other targets keep their defaults.
    pub curves: Vec<(String, f32)>,
    /// Points in model space to mark, such as IK targets. They show through the character.
    pub markers: Vec<Vec3>,
    /// What lies on the ground, such as footprints.
    pub marks: Vec<Mark>,
    /// How far the floor is raised, and the camera with it, for a character that climbs.
    pub floor: f32,
    /// Written under the picture, wrapped to at most six lines. The font has Latin letters only.
    pub caption: String,
}

impl Frame {
    /// Copies the model pose out of `pose`.
    pub fn new(pose: &Pose) -> Self {
        Self::from_joints(pose.model().to_vec())
    }

    /// A frame of joints in model space, at the origin and with nothing else in it.
    pub fn from_joints(joints: Vec<Mat4>) -> Self {
        let (curves, markers, marks, caption) = Default::default();
        Self { joints, root: Mat4::IDENTITY, curves, markers, marks, floor: 0.0, caption }
    }

    pub(crate) fn joint(&self, joint: usize) -> Affine3A {
        Affine3A::from_mat4(self.joints[joint])
    }

    pub(crate) fn world(&self) -> Affine3A {
        Affine3A::from_mat4(self.root)
    }

    pub(crate) fn check(&self, frame: usize, expected: usize) -> Result<(), RenderError> {
        if self.joints.len() != expected {
            return Err(RenderError::JointCount { frame, found: self.joints.len(), expected });
        }
        let finite = self.joints.iter().chain([&self.root]).all(Mat4::is_finite)
            && self.curves.iter().all(|(_, value)| value.is_finite())
            && self.markers.iter().all(|marker| marker.is_finite())
            && self.floor.is_finite();
        if finite { Ok(()) } else { Err(RenderError::NotFinite { frame }) }
    }
}
