//! Inertial fades between two clips that move at known speeds.

use crate::{clip, placed, sample};
use gambol_pose::glam::{Quat, Vec3};
use gambol_pose::*;

/// Over a second, clip 0 slides from 0 to 1 and clip 1 from 2 to 0, each turning as it goes.
fn rig(names: &[&str]) -> Rig {
    let joints = names.iter().map(|name| Joint::new(*name, None, Transform::IDENTITY));
    let mut parts = RigParts::new(Skeleton::new(joints.collect(), vec![]).unwrap());
    for (from, to, axis) in [(0.0, 1.0, Vec3::Y), (2.0, 0.0, Vec3::X)] {
        let frames = (0..=16).map(|frame| from + (to - from) * frame as f32 / 16.0);
        let poses = frames
            .flat_map(|x| vec![placed(Vec3::X * x, Quat::from_axis_angle(axis, x)); names.len()]);
        parts.clips.push(clip(&parts.skeleton, &poses.collect::<Vec<_>>(), None));
    }
    parts.inertial_slots = 1;
    Rig::new(parts).unwrap()
}

struct Player {
    rig: Rig,
    history: History,
    plan: Plan,
    now: f32,
    clip: u16,
    fade: (u16, f32, f32),
}

impl Player {
    /// Has played clip 0 for 0.2 s.
    fn new(dt: f32) -> Self {
        let rig = rig(&["hips"]);
        let mut player = Self {
            history: History::new(&rig),
            rig,
            plan: Plan::default(),
            now: 0.2 - 3.0 * dt,
            clip: 0,
            fade: (0, 0.0, 0.0),
        };
        (0..3).for_each(|_| _ = player.step(dt));
        player
    }

    /// Starts a fade to the other clip, `delay` into the next step.
    fn switch(&mut self, delay: f32, duration: f32) {
        (self.clip, self.fade) = (1 - self.clip, (self.fade.0 + 1, self.now + delay, duration));
    }

    fn step(&mut self, dt: f32) -> Transform {
        self.now += dt;
        let (fade, start, duration) = self.fade;
        let inertial = Op::Inertial { slot: 0, fade, elapsed: self.now - start, duration };
        self.plan = Plan {
            ops: vec![sample(self.clip, self.now, 1.0), inertial],
            dt,
            serial: self.plan.serial + 1,
            ..Plan::default()
        };
        self.repeat()
    }

    fn repeat(&mut self) -> Transform {
        let mut pose = Pose::new(&self.rig);
        VectorBackend::new(&self.rig)
            .evaluate(&self.rig, &self.plan, &mut self.history, &mut pose, Output::Local)
            .unwrap();
        pose.local(JointIndex(0))
    }

    fn target(&self) -> f32 {
        [self.now, 2.0 - 2.0 * self.now][usize::from(self.clip)]
    }
}

/// The greatest change of velocity from one step to the next, sliding or turning.
fn greatest_jerk(poses: &[Transform], dt: f32) -> f32 {
    let velocities = poses.windows(2).map(|pair| {
        let turn = pair[1].rotation * pair[0].rotation.inverse();
        [(pair[1].translation - pair[0].translation) / dt, turn.xyz() * turn.w.signum() * 2.0 / dt]
    });
    let velocities: Vec<_> = velocities.collect();
    velocities
        .windows(2)
        .flat_map(|pair| [0, 1].map(|i| pair[0][i].distance(pair[1][i])))
        .fold(0.0, f32::max)
}

#[test]
fn pose_and_velocity_are_continuous_however_often_fades_interrupt() {
    const DT: f32 = 0.001;
    for (every, delay) in
        [(1000, 0.0), (1000, 0.6 * DT), (130, 0.3 * DT), (2, 0.0), (1, 0.0), (1, 0.5 * DT)]
    {
        let mut player = Player::new(DT);
        let mut poses = vec![player.step(DT), player.step(DT)];
        for frame in 0..600 {
            if frame % every == 0 {
                player.switch(delay, 0.5);
            }
            poses.push(player.step(DT));
        }
        // The clips' velocities differ by 2 or more, and a jump of the pose would show as 1,000.
        let jerk = greatest_jerk(&poses, DT);
        assert!(jerk < 0.12, "every {every} frames: {jerk}");
    }
}

#[test]
fn a_long_first_step_lands_on_the_decayed_offset_and_the_end_on_the_target() {
    let mut player = Player::new(0.01);
    player.switch(0.0, 0.6);
    let halfway = player.step(0.3).translation.x;
    assert!((halfway - (player.target() + 0.5 * (0.2 - player.target()))).abs() < 1e-4);
    assert!((player.step(0.001).translation.x - halfway).abs() < 0.005);
    assert!((player.step(0.3).translation.x - player.target()).abs() < 1e-6);
}

#[test]
fn a_long_fade_does_not_overshoot_further() {
    let mut player = Player::new(0.01);
    player.switch(0.0, 20.0);
    for _ in 0..2000 {
        let offset = player.step(0.01).translation.x - player.target().max(0.0);
        assert!((-1.41..=1e-6).contains(&offset), "{offset}");
    }
}

#[test]
fn empty_steps_repeats_and_snapshots_change_nothing() {
    let (mut plain, mut halting) = (Player::new(0.01), Player::new(0.01));
    let before = halting.step(0.0);
    plain.switch(0.0, 0.3);
    halting.switch(0.0, 0.3);
    assert!(halting.step(0.0).to_matrix().abs_diff_eq(before.to_matrix(), 1e-5));
    for _ in 0..40 {
        let pose = halting.step(0.01);
        assert!(pose.to_matrix().abs_diff_eq(plain.step(0.01).to_matrix(), 2e-3));
        halting.history = borsh::from_slice(&borsh::to_vec(&halting.history).unwrap()).unwrap();
        assert_eq!((halting.repeat(), halting.step(0.0)), (pose, pose));
    }
}

#[test]
fn a_skipped_plan_ends_the_fade() {
    let mut player = Player::new(0.01);
    player.switch(0.0, 0.5);
    player.step(0.01);
    player.plan.serial += 1;
    assert!((player.step(0.01).translation.x - player.target()).abs() < 1e-6);
}

#[test]
fn a_fade_goes_on_across_a_reload() {
    let [mut kept, mut reloaded] = [(); 2].map(|()| Player::new(0.01));
    for player in [&mut kept, &mut reloaded] {
        player.switch(0.0, 0.5);
        player.step(0.01);
    }
    let wider = rig(&["a", "b", "c", "d", "e", "f", "g", "h", "i", "hips"]);
    reloaded.history =
        reloaded.history.carried_over(&reloaded.rig, &wider).carried_over(&wider, &reloaded.rig);
    assert_eq!(reloaded.step(0.01), kept.step(0.01));
}
