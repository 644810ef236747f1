//! What the reader of any format gives.

use std::collections::HashSet;
use std::io;

use gambol_pose::{Joint, JointIndex, Skin};

use crate::error::Result;
use crate::mesh::Mesh;
use crate::names::{make_unique, normal};
use crate::raw::RawClip;

/// The most keys in one clip, over all its tracks.
pub(crate) const MAX_KEYS: usize = 1 << 25;

pub(crate) type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;
/// VRM 1.0's name for a part of the body, and the joint that is that part.
pub(crate) type HumanBone = (String, JointIndex);
pub(crate) type SideFiles<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

/// What is known of a clip without decoding it. The fields are those of [`RawClip`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClipInfo {
    /// Unique within the file.
    pub name: String,
    /// Seconds from the first key to the last.
    pub duration: f64,
    /// The time of the first key in the file, in seconds.
    pub offset: f64,
    /// Keys a second, if they lie on a grid.
    pub key_rate: Option<f64>,
}

/// A morph target of one mesh node, and the curve that weighs it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MorphTarget {
    /// Unique within the file: the target's name or else its index, behind `<node>/` if another
    /// node's target already has that.
    pub curve: String,
    /// The name of the mesh's node.
    pub node: String,
    /// The target's place among those of its mesh.
    pub index: usize,
    /// Its weight while no clip has the curve.
    pub default: f32,
}

/// Turns the targets' own names, which may be empty or shared, into the names of their curves.
pub(crate) fn name_curves(targets: &mut [MorphTarget]) {
    let mut taken = HashSet::new();
    let name = |MorphTarget { curve, node, index, .. }: &MorphTarget| {
        let name = if curve.is_empty() { index.to_string() } else { normal(curve) };
        if taken.insert(name.clone()) { name } else { format!("{node}/{name}") }
    };
    let mut curves: Vec<String> = targets.iter().map(name).collect();
    make_unique(&mut curves, 0..targets.len());
    targets.iter_mut().zip(curves).for_each(|(target, curve)| target.curve = curve);
}

/// The part of a file that is read on demand.
pub(crate) trait Reader: Send + Sync {
    /// Fills in the tracks and curves of a clip that has its timing and one entry a joint.
    fn decode(&self, index: usize, clip: &mut RawClip) -> Result<()>;

    fn meshes(&self, side_files: SideFiles) -> Result<Vec<Mesh>>;

    /// Asks for every picture that the file names.
    fn textures(&self, _: SideFiles) {}

    /// The parts of the body that the file itself declares.
    fn human_bones(&self) -> &[HumanBone] {
        &[]
    }
}

/// What opening a file of any format gives.
pub(crate) struct Contents {
    pub joints: Vec<Joint>,
    pub skins: Vec<Skin>,
    pub morph_targets: Vec<MorphTarget>,
    pub clips: Vec<ClipInfo>,
    /// Whether it is text with some bytes in another encoding.
    pub is_lossy: bool,
    pub reader: Box<dyn Reader>,
}
