//! Measuring contacts and ground velocity, and closing seams.

use gambol_import::{Asset, guess_legs};
use gambol_pose::Footfalls;
use glam::{DVec3, Vec2};

use crate::support::*;

fn measured(asset: &Asset, name: &str, loops: bool) -> Footfalls {
    let skeleton = asset.skeleton();
    clip(asset, name).footfalls(skeleton, &guess_legs(skeleton).unwrap(), loops)
}

/// The share of the clip for which each foot is down, and how often it lands.
fn duties(footfalls: &Footfalls) -> Vec<(f32, usize)> {
    let down = |spans: &[[f32; 2]]| spans.iter().map(|[from, to]| to - from).sum::<f32>();
    footfalls.feet.iter().map(|it| (down(&it.spans) / footfalls.seconds, it.spans.len())).collect()
}

#[test]
fn gaits_on_the_spot_have_the_speed_of_their_planted_feet() {
    let Some(asset) = shared(QUATERNIUS) else { return };
    let gaits = [
        ("Walk_Loop", 1.07, 0.48..0.62),
        ("Jog_Fwd_Loop", 5.8, 0.14..0.2),
        ("Sprint_Loop", 8.2, 0.14..0.24),
    ];
    for (name, speed, duty) in gaits {
        let found = measured(&asset, name, true);
        let off = Vec2::from(found.ground_velocity).distance(Vec2::Y * speed);
        assert!(off < 0.06 * speed, "{name}: {found:?}");
        assert!(
            duties(&found).iter().all(|it| duty.contains(&it.0) && it.1 == 1),
            "{name}: {found:?}"
        );
    }
}

#[test]
fn an_idle_stands_and_a_fall_touches_nothing() {
    let Some(asset) = shared(QUATERNIUS) else { return };
    let idle = measured(&asset, "Idle_Loop", true);
    assert_eq!((idle.ground_velocity, duties(&idle)), ([0.0; 2], vec![(1.0, 1); 2]));
    assert!(idle.airtime(0, 0.0) < -100.0 && idle.airtime(1, idle.seconds) < -100.0);
    let pose = measured(&shared(KNIGHT).unwrap(), "T-Pose", true);
    assert!(pose.airtime(0, 0.0) < 0.0, "{pose:?}");
    let swim = measured(&asset, "Swim_Fwd_Loop", true);
    assert_eq!((swim.ground_velocity, swim.airtime(0, 0.3)), ([0.0; 2], f32::INFINITY));
}

#[test]
fn directions_are_those_of_the_feet_and_not_of_the_name() {
    let Some(asset) = shared(KNIGHT) else { return };
    for (name, degrees) in [
        ("Running_Strafe_Left", 60.0),
        ("Running_Strafe_Right", -60.0),
        ("Walking_Backwards", 180.0f32),
    ] {
        let [x, z] = measured(&asset, name, true).ground_velocity;
        assert!((x.atan2(z) - degrees.to_radians()).cos() > 0.998, "{name}: {x} {z}");
    }
}

#[test]
fn a_capture_has_the_same_speed_travelling_and_held_in_place() {
    let Some(asset) = shared("bvh-accad/Male1_C03_Run.bvh") else { return };
    let (skeleton, run) = (asset.skeleton(), asset.clip(0).unwrap());
    let legs = guess_legs(skeleton).unwrap();
    let [travelling, held] =
        [run.clone(), run.closed()].map(|it| it.footfalls(skeleton, &legs, false));
    let [travelling, held] = [travelling, held].map(|it| Vec2::from(it.ground_velocity));
    assert!(travelling.length() > 2.0 * legs.length, "{travelling}");
    assert!(
        (held.length() - travelling.length()).abs() < 0.1 * travelling.length(),
        "{held} {travelling}"
    );
}

#[test]
fn a_contact_across_the_seam_is_one() {
    let Some(asset) = shared(QUATERNIUS) else { return };
    let walk = measured(&asset, "Crouch_Fwd_Loop", true);
    let [from, to] = walk.feet[1].spans[0];
    assert!(to > walk.seconds, "{walk:?}");
    let after = to - walk.seconds;
    assert!(
        (walk.airtime(1, 0.0) + after).abs() < 1e-5
            && (walk.airtime(1, walk.seconds) + after).abs() < 1e-5
    );
    assert!((walk.airtime(1, from - 0.1) - 0.1).abs() < 1e-5);
}

#[test]
fn a_closed_clip_ends_as_it_starts_and_changes_little() {
    let Some(asset) = shared(QUATERNIUS) else { return };
    let (skeleton, jog) = (asset.skeleton(), clip(&asset, "Jog_Fwd_Loop"));
    let closed = jog.clone().closed();
    let apart = |a: Vec<glam::DAffine3>, b: Vec<glam::DAffine3>| {
        a.iter()
            .zip(&b)
            .map(|(a, b)| DVec3::distance(a.translation, b.translation))
            .fold(0.0, f64::max)
    };
    let seam = apart(jog.scene_pose(skeleton, 0.0), jog.scene_pose(skeleton, jog.duration));
    assert!(seam > 0.02, "{seam}");
    assert!(
        apart(closed.scene_pose(skeleton, 0.0), closed.scene_pose(skeleton, jog.duration)) < 1e-5
    );
    for at in times(&jog, 20) {
        assert!(
            apart(jog.scene_pose(skeleton, at), closed.scene_pose(skeleton, at)) < 1.5 * seam,
            "at {at}"
        );
    }
}

#[test]
fn a_rig_that_does_not_stand_at_rest_finds_the_floor_in_its_clips() {
    let Some(asset) = shared(MANNEQUINY) else { return };
    let run = measured(&asset, "run", true);
    assert!(duties(&run).iter().all(|it| (0.2..0.4).contains(&it.0) && it.1 == 1), "{run:?}");
    let walk = measured(&shared(CMU_WALK).unwrap(), "walk", false);
    assert!(duties(&walk).iter().all(|it| it.0 > 0.4 && it.1 >= 2), "{walk:?}");
}

#[test]
fn feet_that_shuffle_in_an_action_go_nowhere() {
    let Some(asset) = shared(KNIGHT) else { return };
    for name in ["1H_Melee_Attack_Stab", "Hit_A", "Throw"] {
        assert_eq!(measured(&asset, name, false).ground_velocity, [0.0; 2], "{name}");
    }
}
