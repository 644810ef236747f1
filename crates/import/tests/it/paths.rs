//! Where root motion leaves the body, and what path it takes from hips.

use std::f32::consts::TAU;

use gambol_import::{Asset, RawClip, Retargeter, RootMotion, RootMotionMode, Take};
use glam::{DVec3, Quat, Vec3};
use serde_json::json;

use crate::person::*;
use crate::support::*;

const BOTH: RootMotionMode = RootMotionMode::XzYaw;

/// Goes along +Z at 1.5 a second, while its hips sway by 3 cm and 8° once in 1.1 s.
fn swaying(seconds: f32, phase: f32) -> Asset {
    let times: Vec<f32> =
        (0..=(seconds * 30.0).round() as u16).map(|nth| f32::from(nth) / 30.0).collect();
    let wave = |time: f32, more: f32| (TAU * (time / 1.1 + phase + more)).sin();
    let positions: Vec<_> =
        times.iter().map(|&time| [0.03 * wave(time, 0.0), 1.0, 1.5 * time]).collect();
    let turns = |axis, by: f32| -> Vec<_> {
        times.iter().map(|&time| about(axis, by * wave(time, 0.2))).collect()
    };
    let mut file = person(true);
    file.track(0, "translation", "LINEAR", &times, &positions);
    file.track(0, "rotation", "LINEAR", &times, &turns(Vec3::Y, 8.0));
    file.track(node("leftUpperLeg"), "rotation", "LINEAR", &times, &turns(Vec3::X, 30.0));
    file.open()
}

fn take(asset: &Asset) -> Take {
    Take::new(asset.clip(0).unwrap(), asset.skeleton())
}

fn degrees(rotation: Quat) -> f32 {
    2.0 * (rotation.y / rotation.w).atan().to_degrees()
}

fn end(motion: &RootMotion) -> DVec3 {
    motion.track.last().unwrap().translation.as_dvec3()
}

#[test]
fn sway_stays_in_the_pose_up_to_both_ends() {
    for (seconds, phase) in [(3.0, 0.0), (2.5, 0.3), (1.1, 0.1), (4.0, 0.6)] {
        let asset = swaying(seconds, phase);
        let motion = take(&asset).part_in_place(None, None, BOTH, false);
        for key in &motion.track {
            let on_stage = motion.origin.transform_point3(key.translation.as_dvec3());
            assert!(
                on_stage.x.abs() < 0.006 && degrees(key.rotation).abs() < 2.5,
                "{seconds}: {key:?}"
            );
        }
        assert!((end(&motion).length() - 1.5 * f64::from(seconds)).abs() < 0.002);
        let sway = times(&motion.in_place, 50)
            .map(|at| position(asset.skeleton(), &motion.in_place, "hips", at).x);
        assert!(sway.fold(0.0, f64::max) > 0.024);
    }
}

#[test]
fn a_loop_closes_whether_or_not_it_is_declared() {
    for (seconds, loops) in [(1.1, false), (2.2, false), (1.1, true), (1.3, true)] {
        let asset = swaying(seconds, 0.3);
        let motion = take(&asset).part_in_place(None, None, BOTH, loops);
        let [first, last] =
            [0.0, f64::from(seconds)].map(|at| motion.in_place.pose(asset.skeleton(), at)[0]);
        assert_near(first.translation.as_dvec3(), last.translation.as_dvec3(), 1e-4);
        assert!(degrees_between(first.rotation.as_dquat(), last.rotation.as_dquat()) < 0.01);
    }
}

#[test]
fn a_turn_on_the_spot_turns_by_all_of_its_angle() {
    let mut file = person(true);
    let turns = [0.0, 0.0, 90.0].map(|degrees| about(Vec3::Y, degrees));
    let motion = take(&file.track(0, "rotation", "LINEAR", &[0.0, 0.1, 0.7], &turns).open())
        .part_in_place(None, None, BOTH, false);
    assert!((degrees(motion.track.last().unwrap().rotation) - 90.0).abs() < 0.01);
}

#[test]
fn the_path_stands_while_the_hips_do_and_sets_out_gently() {
    let times: Vec<f32> = (0..=120_u8).map(|frame| f32::from(frame) / 30.0).collect();
    let place = |&time: &f32| {
        [
            0.005 * (5.0 * time).sin(),
            1.0,
            0.5 - 0.5 * (TAU * (time - 1.0).clamp(0.0, 2.0) / 4.0).cos(),
        ]
    };
    let positions: Vec<_> = times.iter().map(place).collect();
    let asset = person(true).track(0, "translation", "LINEAR", &times, &positions).open();
    let motion = take(&asset).part_in_place(None, None, BOTH, false);
    assert_near(end(&motion), [positions[120][0].into(), 0.0, 1.0], 1e-5);
    assert!(motion.track[..30].iter().all(|key| key.translation == Vec3::ZERO));
    assert!(motion.track[91..].iter().all(|key| key.translation.as_dvec3() == end(&motion)));
    for keys in motion.track.windows(3) {
        let [before, after] =
            [0, 1].map(|at| (keys[at + 1].translation - keys[at].translation).z * 30.0);
        assert!(after >= 0.0 && (after - before).abs() < 0.1, "{keys:?}");
    }
}

#[test]
fn hips_that_go_evenly_are_followed_exactly_at_any_speed() {
    for far in [0.1, 3.0] {
        let positions = [[0.0, 1.0, 0.0], [0.0, 1.0, far]];
        let asset = person(true).track(0, "translation", "LINEAR", &[0.0, 1.0], &positions).open();
        for key in take(&asset).part_in_place(None, None, BOTH, false).track {
            assert_near(key.translation.as_dvec3(), DVec3::Z * key.seconds * f64::from(far), 1e-5);
        }
    }
}

#[test]
fn the_place_and_direction_of_a_capture_make_no_difference() {
    let asset = swaying(2.0, 0.0);
    let (skeleton, clip) = (asset.skeleton(), asset.clip(0).unwrap());
    let elsewhere = |degrees: f32, shift| {
        placed(skeleton, &clip, Quat::from_rotation_y(degrees.to_radians()), shift)
    };
    for mode in [BOTH, RootMotionMode::Xz, RootMotionMode::Yaw, RootMotionMode::Full] {
        let split =
            |clip: RawClip| Take::new(clip, skeleton).part_in_place(None, None, mode, false);
        let plain = split(elsewhere(0.0, Vec3::X));
        assert_near(position(skeleton, &plain.in_place, "hips", 0.0), DVec3::Y, 0.04);
        for (degrees, shift) in [(50.0, Vec3::new(3.0, 0.0, -2.0)), (-170.0, Vec3::ZERO)] {
            let other = split(elsewhere(degrees, shift));
            assert!(apart(skeleton, &plain.in_place, &other.in_place) < 1e-3, "{mode:?}");
            assert_near(end(&other), end(&plain), 1e-3);
        }
    }
}

#[test]
fn a_strafe_that_is_laid_out_from_the_origin_keeps_its_facing() {
    for (mode, [x, z], is_kept) in [
        (BOTH, [2.0, 0.0], true),
        (BOTH, [2.0, 2.0], false),
        (RootMotionMode::Xz, [2.0, 2.0], true),
        (RootMotionMode::Xz, [2.0, 1.0], false),
    ] {
        let mut file = person(true);
        file.track(0, "rotation", "LINEAR", &[0.0], &[about(Vec3::Y, 50.0)]);
        file.track(0, "translation", "LINEAR", &[0.0, 1.0], &[[0.0, 1.0, 0.0], [x, 1.0, z]]);
        let motion = take(&file.open()).part_in_place(None, None, mode, true);
        let turn = Quat::from_rotation_y(if is_kept { 0.0 } else { -50_f32.to_radians() });
        assert_near(end(&motion), (turn * Vec3::new(x, 0.0, z)).as_dvec3(), 1e-4);
    }
}

#[test]
fn a_root_joint_keeps_its_turn_at_the_origin_and_is_brought_there_from_elsewhere() {
    for (start, travel, hand) in
        [(0.0, [2.0, 0.0, 0.0], [0.0, 1.4, -0.8]), (3.0, [0.0, 0.0, 2.0], [0.8, 1.4, 0.0])]
    {
        let mut file = person(true);
        let root = file.push("nodes", json!({"name": "root", "children": [0]}));
        file.track(root, "rotation", "LINEAR", &[0.0], &[about(Vec3::Y, 90.0)]);
        let positions = [0.0, 1.9, 2.0].map(|x| [start + x, 0.0, start]);
        let asset = file.track(root, "translation", "LINEAR", &[0.0, 0.2, 1.0], &positions).open();
        let motion = take(&asset).part_in_place(None, None, BOTH, false);
        assert_eq!(motion.track.len(), 3);
        assert_near(end(&motion), travel, 1e-4);
        assert_near(position(asset.skeleton(), &motion.in_place, "leftHand", 0.5), hand, 1e-4);
    }
}

#[test]
fn a_body_that_stands_somewhere_in_the_room_is_brought_to_the_origin() {
    let mut file = person(true);
    file.push("nodes", json!({"name": "root", "children": [0]}));
    let asset = file.track(0, "translation", "LINEAR", &[0.0, 1.0], &[[3.0, 1.0, 2.0]; 2]).open();
    let motion = take(&asset).part_in_place(None, None, BOTH, false);
    assert_near(position(asset.skeleton(), &motion.in_place, "hips", 0.5), DVec3::Y, 1e-4);
    assert!(motion.track.iter().all(|key| key.translation == Vec3::ZERO));
}

fn on_rig(source: &Asset, rig: &Asset) -> Take {
    Take::retargeted(source.clip(0).unwrap(), Retargeter::between(source, rig, &[]).unwrap())
}

#[test]
fn captured_turns_stay_over_the_origin_and_face_forward() {
    let Some(rig) = shared(QUATERNIUS) else { return };
    let (skeleton, mut worst) = (rig.skeleton(), (0_f64, 0_f64));
    for source in captures(".bvh") {
        let clip =
            on_rig(&source, &rig).part_in_place(None, skeleton.find("root"), BOTH, false).in_place;
        for seconds in times(&clip, 100) {
            let [root, hips, left, right] = ["root", "DEF-hips", "DEF-thigh.L", "DEF-thigh.R"]
                .map(|name| position(skeleton, &clip, name, seconds).with_y(0.0));
            let (far, turned) =
                (hips.length(), (left - right).angle_between(DVec3::X).to_degrees());
            assert!(
                root == DVec3::ZERO && far < 0.22 && turned < 25.0,
                "{}: {far}, {turned}",
                clip.name
            );
            worst = (worst.0.max(far), worst.1.max(turned));
        }
    }
    println!("the hips stay within {:.3} m of the origin and {:.1}° of +Z", worst.0, worst.1);
}

#[test]
fn a_part_of_a_take_is_as_it_is_in_the_whole() {
    let Some(rig) = shared(QUATERNIUS) else { return };
    let (skeleton, take) = (rig.skeleton(), on_rig(&captures("TurnLeft90")[0], &rig));
    let (whole, in_place) = (take.part(None), take.part_in_place(None, None, BOTH, false).in_place);
    for [start, end] in [[0.0, 0.5], [2.0, 2.3], [2.51, 4.0]] {
        assert!(apart(skeleton, &take.part(Some(start..end)), &whole.cut(start, end)) < 1e-3);
        let part = take.part_in_place(Some(start..end), None, BOTH, false).in_place;
        let off = apart(skeleton, &part, &in_place.cut(start, end));
        assert!(off < 5e-3, "from {start}: {off}");
    }
}
