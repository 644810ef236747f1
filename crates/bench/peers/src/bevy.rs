//! bevy_animation in an app that only animates and propagates transforms.

use crate::Crowd;
use crate::scene::{Scene, keys};
use bevy_animation::prelude::*;
use bevy_animation::{AnimatedBy, AnimationTargetId, animated_field};
use bevy_app::{App, TaskPoolPlugin};
use bevy_asset::{AssetPlugin, Assets};
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_time::Time;
use bevy_transform::prelude::*;
use gambol_bench::FRAME;
use gambol_import::RawClip;
use std::time::Duration;

pub struct Bevy {
    app: App,
    /// Each character's joints.
    joints: Vec<Vec<Entity>>,
}

impl Bevy {
    pub fn new(scene: &Scene) -> Self {
        let mut app = App::new();
        let plugins = (AssetPlugin::default(), TransformPlugin, AnimationPlugin);
        app.add_plugins((TaskPoolPlugin::default(), plugins)).init_resource::<Time>();
        let world = app.world_mut();
        let mut clips = world.resource_mut::<Assets<AnimationClip>>();
        let (graph, nodes) =
            AnimationGraph::from_clips(scene.clips.iter().map(|raw| clips.add(clip(raw))));
        let graph = world.resource_mut::<Assets<AnimationGraph>>().add(graph);
        let mut joints = Vec::new();
        for playbacks in &scene.characters {
            let mut player = AnimationPlayer::default();
            for each in playbacks {
                let active = player.play(nodes[each.clip]).repeat();
                active.set_weight(each.weight).set_speed(each.rate).set_seek_time(each.seconds);
            }
            let root = (player, AnimationGraphHandle(graph.clone()), Transform::IDENTITY);
            let root = world.spawn(root).id();
            joints.push(spawn_joints(world, scene, root));
        }
        // The graph is ready only after its asset event has been read. No time passes in these.
        (0..3).for_each(|_| app.update());
        Self { app, joints }
    }
}

impl Crowd for Bevy {
    fn frame(&mut self) {
        self.app.world_mut().resource_mut::<Time>().advance_by(Duration::from_secs_f32(FRAME));
        self.app.update();
    }

    fn position(&self, character: usize, joint: usize) -> [f32; 3] {
        let global = self.app.world().get::<GlobalTransform>(self.joints[character][joint]);
        global.expect("a joint has a transform").translation().to_array()
    }
}

fn target(joint: usize) -> AnimationTargetId {
    AnimationTargetId::from_name(&Name::new(joint.to_string()))
}

fn spawn_joints(world: &mut World, scene: &Scene, root: Entity) -> Vec<Entity> {
    let (skeleton, mut joints) = (scene.skeleton(), Vec::new());
    for (joint, (rest, parent)) in skeleton.rest().iter().zip(skeleton.parents()).enumerate() {
        let rest = Transform {
            translation: rest.translation.to_array().into(),
            rotation: Quat::from_array(rest.rotation.to_array()),
            scale: rest.scale.to_array().into(),
        };
        let parent = ChildOf(parent.map_or(root, |parent| joints[parent.index()]));
        joints.push(world.spawn((rest, parent, target(joint), AnimatedBy(root))).id());
    }
    joints
}

fn clip(raw: &RawClip) -> AnimationClip {
    let mut clip = AnimationClip::default();
    for (joint, tracks) in raw.joints.iter().enumerate() {
        macro_rules! add {
            ($field:ident, $type:ident) => {
                if let Some(track) = &tracks.$field {
                    let keys = keys(track).map(|(time, key)| (time, $type::from_array(key.into())));
                    let curve = AnimatableKeyframeCurve::new(keys).expect("there are two keys");
                    let curve = AnimatableCurve::new(animated_field!(Transform::$field), curve);
                    clip.add_curve_to_target(target(joint), curve);
                }
            };
        }
        add!(translation, Vec3);
        add!(rotation, Quat);
        add!(scale, Vec3);
    }
    clip
}
