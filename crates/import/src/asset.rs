//! A file of any supported format, opened: its skeleton at once, its clips and meshes on demand.

use std::collections::HashSet;
use std::{fmt, io};

use gambol_pose::{Joint, Skeleton, Skin};

use crate::error::{ImportError, Result};
use crate::hierarchy::make_unique;
use crate::mesh::Mesh;
use crate::raw::{JointTracks, RawClip};

/// The most keys in one clip, over all its tracks.
pub(crate) const MAX_KEYS: usize = 1 << 25;

pub(crate) type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;
pub(crate) type SideFiles<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

/// A file format, as told from a file's contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// glTF, binary or JSON.
    Gltf,
    /// Biovision motion capture.
    Bvh,
    /// FBX, binary or text. Reading it takes the `fbx` feature.
    Fbx,
}

impl Format {
    /// The format of a file that starts with `bytes`. The first kilobyte is enough.
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        let head = crate::text::decode(&bytes[..bytes.len().min(1024)]);
        let head = head.trim_start();
        let starts_with = |word: &str| {
            head.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        if head.starts_with("glTF") || head.starts_with('{') {
            Some(Self::Gltf)
        } else if starts_with("HIERARCHY") {
            Some(Self::Bvh)
        } else if starts_with("Kaydara FBX")
            || starts_with("; FBX")
            || head.lines().any(|line| line.starts_with("FBXHeaderExtension"))
        {
            Some(Self::Fbx)
        } else {
            None
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Gltf => "glTF",
            Self::Bvh => "BVH",
            Self::Fbx => "FBX",
        })
    }
}

/// What [`Asset::open`] needs beside the bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenOptions {
    stem: String,
    scale: f32,
}

impl OpenOptions {
    /// For the file at `path`, with `/` or `\`. Only its stem is used, to name a BVH clip.
    pub fn new(path: &str) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
        Self { stem: stem.unwrap_or(name).to_owned(), scale: 1.0 }
    }

    /// Multiplies every distance in the file: 0.01 turns centimetres into metres.
    #[must_use]
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }
}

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
        let name = if curve.is_empty() { index.to_string() } else { curve.clone() };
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
}

/// What opening a file of any format gives.
pub(crate) struct Contents {
    pub joints: Vec<Joint>,
    pub skins: Vec<Skin>,
    pub morph_targets: Vec<MorphTarget>,
    pub clips: Vec<ClipInfo>,
    pub reader: Box<dyn Reader>,
}

/// An open glTF, BVH or FBX file. Threads may share it to decode clips side by side.
pub struct Asset {
    format: Format,
    scale: f32,
    skeleton: Skeleton,
    morph_targets: Vec<MorphTarget>,
    clips: Vec<ClipInfo>,
    reader: Box<dyn Reader>,
}

impl Asset {
    /// Reads a file's skeleton and lists its clips.
    ///
    /// `side_files` is asked for the files that this one refers to, such as a .gltf's buffers, by
    /// unescaped paths with `/`, relative to its folder.
    ///
    /// # Errors
    ///
    /// Fails if the file is damaged, lacks a side file or has no skeleton. Having no clip is no
    /// error, and a fault in a clip's values shows only when that clip is decoded.
    pub fn open(
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
        options: &OpenOptions,
        mut side_files: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self> {
        Self::open_boxed(Box::new(bytes), options, &mut side_files)
    }

    fn open_boxed(bytes: Bytes, options: &OpenOptions, side_files: SideFiles) -> Result<Self> {
        let scale = options.scale;
        if !(scale.is_finite() && scale > 0.0) {
            return Err(ImportError::BadScale { scale });
        }
        let file = (*bytes).as_ref();
        let format = Format::detect(file).ok_or_else(|| unknown_format(file))?;
        let contents = match format {
            Format::Gltf => crate::gltf::open(bytes, side_files)?,
            Format::Bvh => crate::bvh::open(file, &options.stem)?,
            #[cfg(feature = "fbx")]
            Format::Fbx => crate::fbx::open(file)?,
            #[cfg(not(feature = "fbx"))]
            Format::Fbx => {
                let what = "FBX, in a build without the \"fbx\" feature,".into();
                return Err(ImportError::Unsupported { what });
            }
        };
        let Contents { mut joints, mut skins, morph_targets, clips, reader } = contents;
        joints.iter_mut().for_each(|joint| joint.rest.translation *= scale);
        for matrix in skins.iter_mut().flat_map(|skin| &mut skin.inverse_binds) {
            matrix.w_axis = (matrix.w_axis.truncate() * scale).extend(1.0);
        }
        let skeleton = Skeleton::new(joints, skins)
            .map_err(|error| ImportError::malformed(error.to_string()))?;
        Ok(Self { format, scale, skeleton, morph_targets, clips, reader })
    }

    /// The format that the file turned out to have.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Every skin's joints, every animated node and their ancestors, depth first; and the skins.
    pub fn skeleton(&self) -> &Skeleton {
        &self.skeleton
    }

    /// Those of every mesh node, animated or not.
    pub fn morph_targets(&self) -> &[MorphTarget] {
        &self.morph_targets
    }

    /// In the file's order.
    pub fn clips(&self) -> &[ClipInfo] {
        &self.clips
    }

    /// The place in [`Asset::clips`] of the clip of that name.
    pub fn find_clip(&self, name: &str) -> Option<usize> {
        self.clips().iter().position(|clip| clip.name == name)
    }

    /// Decodes the clip at `index` in [`Asset::clips`], for this file's skeleton.
    ///
    /// # Errors
    ///
    /// Fails if there is no such clip, or its keys are damaged.
    pub fn clip(&self, index: usize) -> Result<RawClip> {
        let info = self.clips().get(index).ok_or_else(|| match self.clips().len() {
            0 => ImportError::NoAnimation,
            count => ImportError::malformed(format!("there is no clip {index} of {count}")),
        })?;
        let mut clip = RawClip {
            name: info.name.clone(),
            duration: info.duration,
            offset: info.offset,
            key_rate: info.key_rate,
            joints: vec![JointTracks::default(); self.skeleton().len()],
            curves: Vec::new(),
        };
        self.reader.decode(index, &mut clip)?;
        for (tracks, joint) in clip.joints.iter_mut().zip(self.skeleton().names()) {
            let Some(track) = &mut tracks.translation else { continue };
            for value in track.numbers_mut() {
                *value *= self.scale;
                if !value.is_finite() {
                    let cause = "a translation is too large";
                    return Err(ImportError::bad_clip(&clip.name, Some(joint), cause));
                }
            }
        }
        Ok(clip)
    }

    /// Reads the triangles of the file's scene. `side_files` is asked for textures, and one that
    /// it cannot give is left out.
    ///
    /// # Errors
    ///
    /// Fails if a mesh is damaged, or compressed with Draco. The skeleton and clips stay usable.
    pub fn meshes(
        &self,
        mut side_files: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Vec<Mesh>> {
        let mut meshes = self.reader.meshes(&mut side_files)?;
        meshes.iter_mut().for_each(|mesh| mesh.scale(self.scale));
        Ok(meshes)
    }
}

impl fmt::Debug for Asset {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Asset")
            .field("format", &self.format)
            .field("joints", &self.skeleton().len())
            .field("clips", &self.clips().len())
            .finish_non_exhaustive()
    }
}

fn unknown_format(file: &[u8]) -> ImportError {
    let hint = if file.is_empty() {
        ": it is empty"
    } else if file.starts_with(b"version https://git-lfs") {
        ": it is a Git LFS pointer, and `git lfs pull` fetches the real file"
    } else if file.starts_with(b"BLENDER") {
        ": it is a Blender project, which must be exported first"
    } else if file.starts_with(b"PK\x03\x04") {
        ": it is a zip archive"
    } else {
        ""
    };
    ImportError::UnknownFormat { hint }
}
