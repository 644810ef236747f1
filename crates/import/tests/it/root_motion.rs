//! Root-motion extraction.

use gambol_import::{Asset, RawClip, RootKey, RootMotion, RootMotionMode, guess_root_joint};
use gambol_pose::Skeleton;
use glam::{DAffine3, DQuat, Quat, Vec3};
use serde_json::{Value, json};

use crate::support::*;

const MODES: [RootMotionMode; 4] =
    [RootMotionMode::Xz, RootMotionMode::Yaw, RootMotionMode::XzYaw, RootMotionMode::Full];

fn travelled(track: &[RootKey], seconds: f64) -> DAffine3 {
    let next = track.partition_point(|key| key.seconds <= seconds);
    let (from, to) = (track[next - 1], track[next.min(track.len() - 1)]);
    let u = if to.seconds > from.seconds {
        (seconds - from.seconds) / (to.seconds - from.seconds)
    } else {
        0.0
    };
    let rotation = from.rotation.as_dquat().lerp(to.rotation.as_dquat(), u);
    DAffine3::from_rotation_translation(
        rotation,
        from.translation.as_dvec3().lerp(to.translation.as_dvec3(), u),
    )
}

/// Extracts, and checks all that is promised for the joints from `root` on.
fn extract(skeleton: &Skeleton, clip: &RawClip, root: &str, mode: RootMotionMode) -> RootMotion {
    let root = joint(skeleton, root);
    let motion = clip.extract_root_motion(skeleton, root, mode);
    let track = &motion.track;
    let RootKey { seconds, translation, rotation, .. } = track[0];
    assert_eq!((seconds, translation, rotation), (0.0, Vec3::ZERO, Quat::IDENTITY));
    assert_eq!(track.last().unwrap().seconds, clip.duration);
    for pair in track.windows(2) {
        assert!(pair[0].seconds <= pair[1].seconds);
        assert!(pair[0].rotation.dot(pair[1].rotation) >= 15_f32.to_radians().cos());
    }
    let size = f64::from(skeleton.size());
    for seconds in times(clip, 211) {
        let (authored, in_place) =
            (clip.scene_pose(skeleton, seconds), motion.in_place.scene_pose(skeleton, seconds));
        for (authored, in_place) in authored.iter().zip(&in_place).skip(root.index()) {
            let found = motion.origin * travelled(track, seconds) * *in_place;
            let off = found.translation.distance(authored.translation) / size;
            assert!(off < 1.5e-4, "{} {mode:?} at {seconds}: {off} of the rig's size", clip.name);
            assert!(found.matrix3.abs_diff_eq(authored.matrix3, 1e-3), "{} {mode:?}", clip.name);
        }
    }
    motion
}

/// Moves `hips`, below `wrapper`, and a prop beside it.
fn wanderer(mut wrapper: Value, interpolation: &str) -> Asset {
    wrapper["children"] = json!([1, 3]);
    let mut file = Gltf::new(json!([
        wrapper,
        {"name": "hips", "translation": [0, 1, 0], "children": [2]},
        {"name": "head", "translation": [0, 1, 0]},
        {"name": "prop"},
    ]));
    let turns =
        [about(Vec3::Y, 20.0), about(Vec3::new(0.6, 0.8, 0.0), 170.0), about(Vec3::Z, 40.0)];
    file.push("skins", json!({"joints": [1, 2]}));
    file.track(1, "rotation", interpolation, &[0.0, 0.4, 1.0], &turns)
        .track(
            1,
            "translation",
            interpolation,
            &[0.0, 0.5, 1.0],
            &[[0.5, 1.0, 0.0], [1.0, 1.5, 1.0], [0.0, 1.0, 2.0]],
        )
        .track(3, "translation", "LINEAR", &[0.0, 1.0], &[[0.0; 3], [1.0; 3]]);
    file.open()
}

#[test]
fn track_and_pose_compose_to_the_source_under_any_wrapper() {
    let wrappers = [
        json!({}),
        json!({"rotation": about(Vec3::X, -90.0), "scale": [0.01, 0.01, 0.01], "translation": [0.01, 0, 0]}),
        json!({"scale": [-1, 1, 1]}),
        json!({"scale": [1, 2, 3], "rotation": about(Vec3::Z, 30.0)}),
    ];
    for (wrapper, interpolation) in wrappers.iter().flat_map(|it| [(it, "LINEAR"), (it, "STEP")]) {
        let asset = wanderer(wrapper.clone(), interpolation);
        for mode in MODES {
            extract(asset.skeleton(), &asset.clip(0).unwrap(), "hips", mode);
        }
    }
}

#[test]
fn each_mode_takes_only_its_part() {
    let asset = wanderer(json!({}), "LINEAR");
    let (skeleton, clip) = (asset.skeleton(), asset.clip(0).unwrap());
    let [xz, yaw, both, full] = MODES.map(|mode| extract(skeleton, &clip, "hips", mode));
    let is_yaw = |key: &RootKey| key.rotation.x == 0.0 && key.rotation.z == 0.0;
    assert!(xz.track.iter().all(|key| key.rotation == Quat::IDENTITY && key.translation.y == 0.0));
    assert!(yaw.track.iter().all(|key| is_yaw(key) && key.translation == Vec3::ZERO));
    assert!(both.track.iter().all(|key| is_yaw(key) && key.translation.y == 0.0));
    for (motion, height) in [(xz, 1.5), (both, 1.5), (full, 1.0)] {
        let hips = position(skeleton, &motion.in_place, "hips", 0.5);
        assert!((hips.y - height).abs() < 1e-4 && hips.with_y(0.0).length() < 0.15, "{hips}");
    }
}

#[test]
fn a_long_straight_journey_needs_no_more_keys() {
    let mut file = slider();
    let asset = file
        .track(0, "translation", "LINEAR", &[0.0, 1.0], &[[0.0; 3], [77_777.7, 0.0, 12_345.6]])
        .open();
    let root = joint(asset.skeleton(), "root");
    let motion =
        asset.clip(0).unwrap().extract_root_motion(asset.skeleton(), root, RootMotionMode::Xz);
    assert_eq!(motion.track.len(), 2);
}

#[test]
fn a_somersault_is_no_turn() {
    let mut file = slider();
    let tilted = Vec3::new(1.0, 0.02, 0.0).normalize();
    let turns = [0.0, 120.0, 240.0, 360.0].map(|degrees| about(tilted, degrees));
    let asset = file.track(1, "rotation", "LINEAR", &[0.0, 0.3, 0.7, 1.0], &turns).open();
    let motion = extract(asset.skeleton(), &asset.clip(0).unwrap(), "hips", RootMotionMode::XzYaw);
    for key in motion.track {
        assert!(degrees_between(key.rotation.as_dquat(), DQuat::IDENTITY) < 5.0, "{key:?}");
    }
}

#[test]
fn real_clips_travel_their_distance_from_the_guessed_joint() {
    let cases = [
        (QUATERNIUS, "Roll_RM", "root", Some([0.0, 0.0, 4.99])),
        (QUATERNIUS, "Walk_Loop", "root", Some([0.0; 3])),
        (KNIGHT, "Dodge_Left", "root", Some([0.5, 0.0, 0.0])),
        (KNIGHT, "2H_Melee_Attack_Spin", "root", Some([0.0; 3])),
        (MANNEQUINY, "dash", "pelvis", Some([0.0, 0.0, 4.0])),
        (CMU_WALK, "walk", "Hips", None),
        ("bvh-cmu/pirouette.bvh", "pirouette", "hip", None),
    ];
    for (file, name, root, travel) in cases {
        let Some(asset) = shared(file) else { return };
        let (skeleton, clip) = (asset.skeleton(), clip(&asset, name));
        assert_eq!(guess_root_joint(skeleton, Some(&clip)), joint(skeleton, root), "{name}");
        let motion = extract(skeleton, &clip, root, RootMotionMode::XzYaw);
        if let Some(travel) = travel {
            assert_near(motion.track.last().unwrap().translation.as_dvec3(), travel, 0.02);
        }
        let sway = f64::from(skeleton.size()) * if root == "root" { 1e-4 } else { 0.06 };
        for seconds in [0.0, clip.duration] {
            assert_near(
                position(skeleton, &motion.in_place, root, seconds).with_y(0.0),
                [0.0; 3],
                sway,
            );
        }
    }
}

#[test]
fn without_telling_names_the_guess_is_the_first_fork() {
    let mut file = Gltf::new(json!([{"children": [1]}, {"children": [2, 3]}, {}, {}]));
    file.push("skins", json!({"joints": [2, 3]}));
    assert_eq!(guess_root_joint(file.open().skeleton(), None).index(), 1);
}
