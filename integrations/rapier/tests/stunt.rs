//! Knocks the character down in several ways, and watches it in the world.

use std::process::Command;

use gambol_ragdoll::stuntman::{self, State};
use gambol_ragdoll::{DT, Stunt};
use gambol_runtime::pose::glam::Vec3;

/// Each joint's place in the world.
fn joints(stunt: &Stunt) -> Vec<Vec3> {
    let model = stunt.pose().model().iter();
    model.map(|joint| stunt.placement().transform_point3(joint.w_axis.truncate())).collect()
}

/// How far apart two poses' joints are at most. The first and the last, `root` and `face`, stay at
/// the model's origin and carry no part of the body.
fn farthest(a: &[Vec3], b: &[Vec3]) -> f32 {
    (1..a.len() - 1).map(|at| a[at].distance(b[at])).max_by(f32::total_cmp).unwrap()
}

/// The speed of the fastest joint in one step.
fn step(stunt: &mut Stunt) -> f32 {
    let before = joints(stunt);
    stunt.step().unwrap();
    farthest(&joints(stunt), &before) / DT
}

fn walking() -> Stunt {
    let mut stunt = Stunt::new().unwrap();
    (0..30).for_each(|_| stunt.step().unwrap());
    stunt
}

#[test]
fn it_falls_with_its_bodies_and_gets_up_where_it_lay() {
    let program = stuntman::program();
    let [hips, head] =
        ["hips", "head"].map(|name| program.rig().unwrap().skeleton().find(name).unwrap().index());
    for blow in [[15.0, 0.0, -150.0], [120.0, 0.0, -80.0], [0.0, 0.0, 60.0]] {
        let mut stunt = walking();
        stunt.knock_down(blow.into()).unwrap();
        let mut steps = 0;
        while stunt.state() == Some(State::Limp) {
            let speed = step(&mut stunt);
            let joints = joints(&stunt);
            for (joint, body) in stunt.bodies() {
                assert!(
                    joints[joint.index()].distance(body) < 1e-3 && body.y > 0.0,
                    "{blow:?}: {body}"
                );
            }
            steps += 1;
            assert!(steps < 600, "{blow:?}: it still moves at {speed} m/s");
        }
        let lay = joints(&stunt);
        assert!(lay[hips].y < 0.3 && lay[head].y < 0.4, "{blow:?}");

        for nth in 0..150 {
            let speed = step(&mut stunt);
            assert!(
                speed < if nth == 0 { 1.0 } else { 8.0 },
                "{blow:?}: {speed} m/s in step {nth}"
            );
            assert!(nth > 6 || joints(&stunt)[hips].distance(lay[hips]) < 0.05, "{blow:?}");
        }
        assert_eq!((stunt.state(), stunt.bodies().count()), (Some(State::Standing), 0));
        assert!(joints(&stunt)[head].y > 1.3);
    }
}

#[test]
fn going_limp_keeps_the_pose_and_its_speed() {
    let (mut limp, mut walker) = (walking(), walking());
    limp.knock_down(Vec3::ZERO).unwrap();
    assert!(step(&mut limp) > 1.0 && step(&mut walker) > 1.0);
    let apart = farthest(&joints(&limp), &joints(&walker));
    assert!(apart < 0.02, "{apart}");
}

#[test]
fn it_can_be_knocked_down_while_it_gets_up() {
    let mut stunt = walking();
    stunt.knock_down(Vec3::Z * -150.0).unwrap();
    (0..600).find(|_| step(&mut stunt) >= 0.0 && stunt.state() == Some(State::GettingUp)).unwrap();
    (0..15).for_each(|_| stunt.step().unwrap());
    stunt.knock_down(Vec3::ZERO).unwrap();
    let speed = step(&mut stunt);
    assert!(speed < 3.0 && stunt.state() == Some(State::Limp), "{speed} m/s");
    (0..400).for_each(|_| stunt.step().unwrap());
    assert_eq!(stunt.state(), Some(State::Standing));
}

#[test]
fn the_example_draws_a_picture() {
    let path = format!("{}/stunt.png", env!("CARGO_TARGET_TMPDIR"));
    assert!(
        Command::new(env!("CARGO_BIN_EXE_gambol-ragdoll")).arg(&path).status().unwrap().success()
    );
    assert!(std::fs::read(path).unwrap().starts_with(b"\x89PNG"));
}
