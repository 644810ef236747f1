//! Two parts of a timeline that are written in Rust: a pure function and a simulation.

use std::f32::consts::TAU;

use gambol_runtime::Animator;
use gambol_runtime::pose::glam::Quat;
use gambol_runtime::pose::{JointIndex, Leaves, Output, Simulation, Skeleton, Transform};

gambol_runtime::include_graph!(showman);

/// A fall from one metre, with bounces.
#[derive(Clone)]
struct Fall {
    joint: JointIndex,
    height: f32,
    speed: f32,
}

impl Simulation for Fall {
    fn reset(&mut self) {
        (self.height, self.speed) = (1.0, 0.0);
    }

    fn step(&mut self, seconds: f32) {
        self.speed -= 9.8 * seconds;
        self.height += self.speed * seconds;
        if self.height < 0.0 {
            (self.height, self.speed) = (0.0, -0.6 * self.speed);
        }
    }

    fn pose(&self, _: &Skeleton, pose: &mut [Transform]) {
        pose[self.joint.index()].translation.y += self.height;
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = showman::program();
    let rig = program.rig().ok_or("no rig")?;
    let root = rig.skeleton().find("root").ok_or("no root")?;

    let mut leaves = Leaves::new();
    leaves.pure("pirouette", move |progress, _, pose| {
        pose[root.index()].rotation = Quat::from_rotation_y(TAU * progress);
    });
    leaves.simulation("drop", 1.0 / 120.0, Fall { joint: root, height: 0.0, speed: 0.0 });
    assert!(leaves.missing(rig).is_empty());

    let mut animator = Animator::new(&program, Output::Model).ok_or("no rig")?;
    let mut crowd = [animator.character(())];
    crowd[0].pose.set_leaves(rig, &leaves);

    // Each time is reached from the start in one step. To go back, the simulation is replayed.
    for seconds in [1.125, 1.375, 2.25, 2.75, 3.9, 2.25] {
        crowd[0].instance.request(showman::Request::Again);
        animator.update(&mut crowd, seconds, |_, _| {})?;
        let turn = crowd[0].pose.local(root).rotation.angle_between(Quat::IDENTITY).to_degrees();
        let height = crowd[0].pose.position(root).y;
        println!("{seconds} s: turned {turn:.0}°, {height:.2} m up");
    }
    Ok(())
}
