//! fyrox-animation's sampling and blending. It has no hierarchy, so a plain loop stands in for one.

use crate::Crowd;
use crate::scene::{Scene, keys};
use fyrox_animation::container::{TrackDataContainer, TrackValueKind};
use fyrox_animation::core::math::curve::{Curve, CurveKey, CurveKeyKind};
use fyrox_animation::core::pool::ErasedHandle;
use fyrox_animation::track::{Track, TrackBinding};
use fyrox_animation::value::{TrackValue, ValueBinding};
use fyrox_animation::{Animation, AnimationPose};
use gambol_bench::FRAME;
use gambol_import::RawClip;
use gambol_runtime::pose::Skeleton;
use gambol_runtime::pose::glam::{Mat4, Quat, Vec3};

pub struct Fyrox {
    skeleton: Skeleton,
    blend: AnimationPose<ErasedHandle>,
    characters: Vec<Character>,
}

struct Character {
    /// Each with its weight.
    animations: Vec<(Animation<ErasedHandle>, f32)>,
    model: Vec<Mat4>,
}

impl Fyrox {
    pub fn new(scene: &Scene) -> Self {
        let clips: Vec<_> = scene.clips.iter().map(animation).collect();
        let characters = scene.characters.iter().map(|playbacks| {
            let animations = playbacks.iter().map(|each| {
                let mut animation = clips[each.clip].clone();
                // A tick gives the pose from before its step.
                animation.set_speed(each.rate).set_time_position(each.seconds + each.rate * FRAME);
                (animation, each.weight)
            });
            let model = vec![Mat4::IDENTITY; scene.skeleton().len()];
            Character { animations: animations.collect(), model }
        });
        let (skeleton, blend) = (scene.skeleton().clone(), AnimationPose::default());
        Self { skeleton, blend, characters: characters.collect() }
    }
}

impl Crowd for Fyrox {
    fn frame(&mut self) {
        for Character { animations, model } in &mut self.characters {
            for (animation, _) in &mut *animations {
                animation.tick(FRAME);
            }
            let (mut pose, mut total) = (animations[0].0.pose(), animations[0].1);
            if animations.len() > 1 {
                pose.clone_into(&mut self.blend);
                for (animation, weight) in &animations[1..] {
                    total += weight;
                    self.blend.blend_with(animation.pose(), weight / total);
                }
                pose = &self.blend;
            }
            to_model(&self.skeleton, pose, model);
        }
    }

    fn position(&self, character: usize, joint: usize) -> [f32; 3] {
        self.characters[character].model[joint].w_axis.truncate().to_array()
    }
}

fn handle(joint: usize) -> ErasedHandle {
    ErasedHandle::new(joint as u32, 1)
}

fn to_model(skeleton: &Skeleton, pose: &AnimationPose<ErasedHandle>, model: &mut [Mat4]) {
    for (joint, (rest, parent)) in skeleton.rest().iter().zip(skeleton.parents()).enumerate() {
        let (mut scale, mut rotation, mut place) = (rest.scale, rest.rotation, rest.translation);
        for bound in pose.poses().get(&handle(joint)).iter().flat_map(|node| &node.values.values) {
            match (&bound.binding, &bound.value) {
                (ValueBinding::Scale, TrackValue::Vector3(v)) => scale = Vec3::new(v.x, v.y, v.z),
                (_, TrackValue::Vector3(v)) => place = Vec3::new(v.x, v.y, v.z),
                (_, TrackValue::UnitQuaternion(q)) => {
                    rotation = Quat::from_xyzw(q.i, q.j, q.k, q.w)
                }
                _ => {}
            }
        }
        let local = Mat4::from_scale_rotation_translation(scale, rotation, place);
        model[joint] = parent.map_or(local, |parent| model[parent.index()] * local);
    }
}

fn animation(raw: &RawClip) -> Animation<ErasedHandle> {
    let mut animation = Animation::default();
    for (joint, tracks) in raw.joints.iter().enumerate() {
        let mut add = |kind, binding, keys: Vec<(f32, [f32; 4])>| {
            let mut container = TrackDataContainer::new(kind);
            for (axis, curve) in container.curves_mut().iter_mut().enumerate() {
                let key = |&(time, value): &(f32, [f32; 4])| {
                    CurveKey::new(time, value[axis], CurveKeyKind::Linear)
                };
                *curve = Curve::from(keys.iter().map(key).collect::<Vec<_>>());
            }
            let track = Track::new(container, binding);
            animation.add_track_with_binding(TrackBinding::new(handle(joint)), track);
        };
        let vectors =
            [(&tracks.translation, ValueBinding::Position), (&tracks.scale, ValueBinding::Scale)];
        for (track, binding) in vectors {
            if let Some(track) = track {
                let keys = keys(track).map(|(time, key)| (time, key.extend(0.0).to_array()));
                add(TrackValueKind::Vector3, binding, keys.collect());
            }
        }
        if let Some(track) = &tracks.rotation {
            // Components are interpolated one by one, so neighbours must be in one hemisphere.
            let keys = keys(track).scan(Quat::IDENTITY, |last, (time, key)| {
                *last = if last.dot(key) < 0.0 { -key } else { key };
                Some((time, last.to_array()))
            });
            add(TrackValueKind::UnitQuaternion, ValueBinding::Rotation, keys.collect());
        }
    }
    animation.set_time_slice(0.0..raw.duration as f32);
    animation.set_loop(true).set_enabled(true);
    animation
}
