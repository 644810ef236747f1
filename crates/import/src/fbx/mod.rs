//! Reads FBX through ufbx, converted to metres with Y up.

mod meshes;
mod text;

use gambol_pose::{Skin, Transform};
use glam::{DMat4, DVec3, DVec4, Mat4, Quat, Vec3};

use crate::contents::{ClipInfo, Contents, MAX_KEYS, MorphTarget, Reader, SideFiles, name_curves};
use crate::error::{ImportError, Result, within_limit};
use crate::hierarchy::{Hierarchy, Node};
use crate::mesh::Mesh;
use crate::names::{make_unique, normal};
use crate::raw::{Keyable, RawClip, RawCurve, Track};

/// The most that ufbx may allocate for one result, so that a false size fails instead.
const MEMORY_LIMIT: usize = 1 << 31;
/// Curves with few keys are followed by this many straight pieces a frame.
const PIECES_PER_FRAME: f64 = 4.0;

struct Fbx {
    scene: ufbx::SceneRoot,
    hierarchy: Hierarchy,
    /// The animation stack behind each clip.
    stacks: Vec<usize>,
    morph_targets: Vec<MorphTarget>,
    /// The node and the blend channel behind each morph target.
    channels: Vec<(usize, usize)>,
}

fn limited() -> ufbx::AllocatorOpts {
    ufbx::AllocatorOpts { memory_limit: MEMORY_LIMIT, ..Default::default() }
}

fn load(bytes: &[u8]) -> Result<ufbx::SceneRoot> {
    // Blender scales its top nodes by 100 and writes metres below them; other tools write
    // centimetres throughout. Either way the joints are to end up in metres, unscaled.
    let by_blender = bytes[..bytes.len().min(4096)].windows(9).any(|word| word == b"Blender (");
    let options = ufbx::LoadOpts {
        temp_allocator: limited(),
        result_allocator: limited(),
        file_format: ufbx::FileFormat::Fbx,
        target_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        space_conversion: match by_blender {
            true => ufbx::SpaceConversion::AdjustTransforms,
            false => ufbx::SpaceConversion::ModifyGeometry,
        },
        inherit_mode_handling: ufbx::InheritModeHandling::Compensate,
        scale_helper_name: "scale-helper".into(),
        generate_missing_normals: true,
        path_separator: b'/',
        ..Default::default()
    };
    ufbx::load_memory(bytes, options).map_err(|error| match error.type_ {
        ufbx::ErrorType::TruncatedFile => {
            ImportError::Truncated { cause: "its FBX data ends early".into() }
        }
        ufbx::ErrorType::OutOfMemory | ufbx::ErrorType::MemoryLimit => {
            ImportError::malformed("the FBX data claims a size that does not fit in memory")
        }
        _ => ImportError::malformed(format!(
            "the FBX data is damaged or cut short: {}",
            describe(&error)
        )),
    })
}

fn describe(error: &ufbx::Error) -> String {
    format!("{} {}", &*error.description, error.info()).trim().to_lowercase()
}

fn vector(vector: ufbx::Vec3) -> Vec3 {
    DVec3::new(vector.x, vector.y, vector.z).as_vec3()
}

fn rotation(rotation: ufbx::Quat) -> Quat {
    let components = DVec4::new(rotation.x, rotation.y, rotation.z, rotation.w);
    Quat::from_vec4((components / components.length()).as_vec4())
}

fn matrix(m: &ufbx::Matrix) -> Mat4 {
    let rows = [
        [m.m00, m.m01, m.m02, m.m03],
        [m.m10, m.m11, m.m12, m.m13],
        [m.m20, m.m21, m.m22, m.m23],
        [0.0, 0.0, 0.0, 1.0],
    ];
    DMat4::from_cols_array_2d(&rows).transpose().as_mat4()
}

fn index(element: &ufbx::Element) -> usize {
    element.typed_id as usize
}

pub(crate) fn open(bytes: &[u8]) -> Result<Contents> {
    let (scene, is_lossy) = if bytes.starts_with(b"Kaydara FBX Binary") {
        (load(bytes)?, false)
    } else {
        let decoded = crate::text::decode(bytes);
        text::refuse_decimal_commas(&decoded.text)?;
        (load(decoded.text.as_bytes())?, decoded.is_lossy)
    };
    let hierarchy = hierarchy(&scene)?;
    let skin = |skin: &ufbx::Ref<ufbx::SkinDeformer>| {
        let bones = skin.clusters.iter().filter_map(|cluster| {
            let joint = hierarchy.joint_of_node[index(&cluster.bone_node.as_ref()?.element)]?;
            Some((joint, matrix(&cluster.geometry_to_bone)))
        });
        let (joints, inverse_binds) = bones.unzip();
        Skin { name: format!("skin-{}", index(&skin.element)), joints, inverse_binds }
    };
    let skins = scene.skin_deformers.iter().map(skin).collect();

    let (mut morph_targets, mut channels) = (Vec::new(), Vec::new());
    for (node, mesh) in scene.nodes.iter().map(|node| node.mesh.as_ref()).enumerate() {
        let deformers = mesh.into_iter().flat_map(|mesh| mesh.blend_deformers.iter());
        for (at, channel) in deformers.flat_map(|deformer| deformer.channels.iter()).enumerate() {
            let (curve, default) = (channel.element.name.to_string(), channel.weight as f32);
            morph_targets.push(MorphTarget {
                curve,
                node: hierarchy.name(node),
                index: at,
                default,
            });
            channels.push((node, index(&channel.element)));
        }
    }
    name_curves(&mut morph_targets);

    let clips = scene.anim_stacks.iter().enumerate();
    let clips = clips.filter_map(|(at, stack)| Some((at, clip_info(&scene, stack)?)));
    let (stacks, mut clips): (Vec<usize>, Vec<ClipInfo>) = clips.unzip();
    let mut names: Vec<String> = clips.iter().map(|clip| clip.name.clone()).collect();
    make_unique(&mut names, 0..clips.len());
    clips.iter_mut().zip(names).for_each(|(clip, name)| clip.name = name);
    Ok(Contents {
        joints: hierarchy.joints.clone(),
        skins,
        morph_targets: morph_targets.clone(),
        clips,
        is_lossy,
        reader: Box::new(Fbx { scene, hierarchy, stacks, morph_targets, channels }),
    })
}

fn hierarchy(scene: &ufbx::Scene) -> Result<Hierarchy> {
    let node = |node: &ufbx::Ref<ufbx::Node>| Node {
        name: node.element.name.to_string(),
        parent: node.parent.as_ref().filter(|parent| !parent.is_root).map(|at| index(&at.element)),
        rest: Transform {
            translation: vector(node.local_transform.translation),
            rotation: rotation(node.local_transform.rotation),
            scale: vector(node.local_transform.scale),
        },
    };
    let bones = scene.skin_clusters.iter().filter_map(|cluster| cluster.bone_node.as_ref());
    let mut skinned: Vec<usize> = bones.map(|bone| index(&bone.element)).collect();
    if skinned.is_empty() {
        let bones = scene.nodes.iter().filter(|node| node.bone.is_some());
        skinned.extend(bones.map(|bone| index(&bone.element)));
    }
    let animated = scene.anim_layers.iter().flat_map(|layer| layer.anim_props.iter());
    let animated = animated.filter(|property| {
        property.element.type_ == ufbx::ElementType::Node && property.prop_name.starts_with("Lcl ")
    });
    let mut animated: Vec<usize> = animated.map(|property| index(&property.element)).collect();
    let morphs = |node: &&ufbx::Ref<ufbx::Node>| {
        node.mesh.as_ref().is_some_and(|m| !m.blend_deformers.is_empty())
    };
    if skinned.is_empty() {
        animated.extend(scene.nodes.iter().filter(morphs).map(|node| index(&node.element)));
    }
    Hierarchy::new(scene.nodes.iter().map(node).collect(), &skinned, &animated)
}

/// Nothing for a stack without keys, which many exporters add.
fn clip_info(scene: &ufbx::Scene, stack: &ufbx::AnimStack) -> Option<ClipInfo> {
    let values = stack.layers.iter().flat_map(|layer| layer.anim_values.iter());
    let curves = values.flat_map(|value| value.curves.iter().flatten());
    let spans = curves
        .filter_map(|curve| Some((curve.keyframes.first()?.time, curve.keyframes.last()?.time)));
    let (mut first, mut last) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    // Several takes may be windows on one long timeline.
    if first.max(stack.time_begin) < last.min(stack.time_end) {
        (first, last) = (first.max(stack.time_begin), last.min(stack.time_end));
    }
    let rate = Some(scene.settings.frames_per_second).filter(|rate| (1.0..=1000.0).contains(rate));
    let name = match &*stack.element.name {
        "" => format!("animation-{}", index(&stack.element)),
        name => normal(name),
    };
    let duration = on_frame(last - first, rate);
    Some(ClipInfo { name, duration, offset: on_frame(first, rate), key_rate: rate })
}

fn on_frame(seconds: f64, rate: Option<f64>) -> f64 {
    let frame = rate.map(|rate| (seconds * rate).round() / rate);
    frame.filter(|frame| (frame - seconds).abs() < 1e-5).unwrap_or(seconds)
}

impl Reader for Fbx {
    fn decode(&self, at: usize, clip: &mut RawClip) -> Result<()> {
        let options = ufbx::BakeOpts {
            temp_allocator: limited(),
            result_allocator: limited(),
            resample_rate: clip.key_rate.unwrap_or(30.0) * PIECES_PER_FRAME,
            max_keyframe_segments: 512,
            step_handling: ufbx::BakeStepHandling::IdenticalTime,
            ..Default::default()
        };
        let baked =
            ufbx::bake_anim(&self.scene, &self.scene.anim_stacks[self.stacks[at]].anim, options)
                .map_err(|error| ImportError::bad_clip(&clip.name, None, describe(&error)))?;
        let keys =
            baked.nodes.iter().map(|node| node.rotation_keys.len() + node.translation_keys.len());
        within_limit("keys", keys.sum(), MAX_KEYS)?;

        let mut whole = clip.clone();
        for node in baked.nodes.iter() {
            let Some(joint) = self.hierarchy.joint_of_node[node.typed_id as usize] else {
                continue;
            };
            let name = &self.hierarchy.joints[joint.index()].name;
            let vectors = |keys: &[ufbx::BakedVec3]| {
                track(clip, name, keys.iter().map(|key| (key.time, vector(key.value))))
            };
            let rotations = node.rotation_keys.iter().map(|key| (key.time, rotation(key.value)));
            let tracks = &mut whole.joints[joint.index()];
            tracks.translation = vectors(&node.translation_keys)?;
            tracks.rotation = track(clip, name, rotations)?;
            tracks.scale = vectors(&node.scale_keys)?;
        }
        for (target, &(_, channel)) in self.morph_targets.iter().zip(&self.channels) {
            let id = self.scene.blend_channels[channel].element.element_id;
            let element = baked.elements.iter().find(|element| element.element_id == id);
            let mut properties = element.into_iter().flat_map(|element| element.props.iter());
            let Some(weight) = properties.find(|it| &*it.name == "DeformPercent") else { continue };
            let keys = weight.keys.iter().map(|key| (key.time, (key.value.x / 100.0) as f32));
            let curve = |track| RawCurve { name: target.curve.clone(), track };
            whole.curves.extend(track(clip, &target.node, keys)?.map(curve));
        }
        *clip = whole.cut(0.0, clip.duration);
        Ok(())
    }

    fn meshes(&self, side_files: SideFiles) -> Result<Vec<Mesh>> {
        meshes::read(self, side_files)
    }

    fn textures(&self, side_files: SideFiles) {
        self.scene.textures.iter().for_each(|texture| drop(meshes::image(texture, side_files)));
    }
}

/// Its times count from the start of `clip`, but may lie outside it.
fn track<T: Keyable>(
    clip: &RawClip,
    joint: &str,
    keys: impl Iterator<Item = (f64, T)>,
) -> Result<Option<Track<T>>> {
    let keys = keys.map(|(time, value)| (on_frame(time - clip.offset, clip.key_rate), value));
    let (times, values): (Vec<f64>, Vec<T>) = keys.unzip();
    let cause = if let Some(key) = values.iter().position(|value| !value.widen().is_finite()) {
        format!("the key at {:.3} s is not a number", times[key])
    } else if !times.is_sorted() {
        "key times go backwards".into()
    } else {
        return Ok((!times.is_empty()).then(|| Track::linear(times, values)));
    };
    Err(ImportError::bad_clip(&clip.name, Some(joint), cause))
}
