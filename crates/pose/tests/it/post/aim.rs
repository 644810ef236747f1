use super::*;
use crate::random;

#[test]
fn the_axis_points_at_the_target_under_any_ancestor() {
    let mut rng = fastrand::Rng::with_seed(2);
    for top in ancestors() {
        let mut figure = Figure::under(top, look(180.0));
        for _ in 0..100 {
            let target = figure.point(random::vector(&mut rng, 5.0).into());
            figure.run(&target.to_array(), 1.0);
            assert!(degrees(figure.facing(HEAD, Vec3::Z), target - figure.at(HEAD)) < 0.01);
        }
    }
}

#[test]
fn joints_take_their_shares_within_the_limit_and_the_weight() {
    for (limit, weight, turned) in [(180.0, 1.0, 90.0), (60.0, 1.0, 60.0), (60.0, 0.5, 30.0)] {
        let mut figure = Figure::new(look(limit));
        figure.run(&[5.0, 1.7, 0.0], weight);
        let toward = |degrees: f32| Quat::from_rotation_y(degrees.to_radians()) * Vec3::Z;
        near(figure.facing(HEAD, Vec3::Z), toward(turned), 1e-4);
        near(figure.facing(CHEST, Vec3::Z), toward(turned / 4.0), 1e-4);
        near(figure.facing(PELVIS, Vec3::Z), Vec3::Z, 0.0);
    }
}

#[test]
fn a_target_straight_behind_is_turned_to_about_the_vertical() {
    let mut figure = Figure::new(look(180.0));
    figure.run(&[0.0, 1.7, -5.0], 1.0);
    near(figure.facing(HEAD, Vec3::Z), Vec3::NEG_Z, 1e-4);
    near(figure.facing(HEAD, Vec3::Y), Vec3::Y, 1e-4);
}

#[test]
fn a_target_inside_the_last_joint_turns_nothing() {
    let mut figure = Figure::new(look(180.0));
    figure.run(&figure.at_rest(HEAD).to_array(), 1.0);
    assert!(figure.is_at_rest());
}

#[test]
fn a_limited_chain_looks_over_its_shoulder_and_not_over_its_head() {
    for side in [-1.0_f32, 1.0] {
        let mut figure = Figure::new(look(60.0));
        figure.run(&[0.01 * side, 2.0, -5.0], 1.0);
        let facing = figure.facing(HEAD, Vec3::Z).normalize();
        assert!((degrees(facing, Vec3::Z) - 60.0).abs() < 0.01);
        assert!(facing.x * side > 0.85 && (0.0..0.1).contains(&facing.y), "{facing}");
    }
}

fn sight(yaw: f32, pitch: f32) -> Vec3 {
    Quat::from_rotation_y(yaw.to_radians()) * Quat::from_rotation_x(-pitch.to_radians()) * Vec3::Z
}

#[test]
fn no_joint_of_the_chain_rolls() {
    let leaning = Transform { rotation: Quat::from_rotation_x(0.5), ..Transform::IDENTITY };
    for top in [Transform::IDENTITY, leaning, ancestors()[3]] {
        for (yaw, pitch) in [(60.0, 30.0), (-70.0, -30.0), (170.0, 10.0), (180.0, 40.0)] {
            for (limit, weight) in [(180.0, 1.0), (50.0, 1.0), (90.0, 0.5)] {
                let mut figure = Figure::under(top, look(limit));
                let target = figure.at_rest(HEAD) + 100.0 * sight(yaw, pitch);
                figure.run(&target.to_array(), weight);
                for joint in [CHEST, HEAD] {
                    let tilt = figure.facing(joint, Vec3::X).y;
                    assert!(tilt.abs() < 1e-4, "{joint:?} at {yaw}, {pitch} tilts by {tilt}");
                }
            }
        }
    }
}

#[test]
fn a_roll_that_is_animated_is_kept() {
    let mut figure = Figure::with(look(180.0), |joints| {
        joints[HEAD.index()].rest.rotation = Quat::from_rotation_z(0.3);
    });
    figure.run(&(1000.0 * sight(70.0, 40.0)).to_array(), 1.0);
    let level = Vec3::Y.cross(figure.facing(HEAD, Vec3::Z));
    assert!((degrees(figure.facing(HEAD, Vec3::X), level) - 0.3_f32.to_degrees()).abs() < 0.01);
}

#[test]
fn a_target_that_passes_overhead_does_not_spin_the_head() {
    let mut figure = Figure::new(look(180.0));
    let mut ear = |x: f32| {
        figure.run(&[x, 100.0, 0.01], 1.0);
        figure.facing(HEAD, Vec3::X)
    };
    for step in -100..100_i8 {
        assert!(degrees(ear(step.into()), ear((step + 1).into())) < 3.0, "at {step}");
    }
}

#[test]
fn an_axis_that_is_upright_at_rest_leans_without_a_twist() {
    let step = Step::Aim {
        joints: vec![(CHEST, 1.0)],
        axis: [0.0, 1.0, 0.0],
        limit_radians: 3.0,
        anchor: None,
    };
    let mut figure =
        Figure::with(step, |joints| joints[0].rest.rotation = Quat::from_rotation_x(0.3));
    let (up, wanted) = (figure.facing(CHEST, Vec3::Y), sight(90.0, 30.0));
    figure.run(&(figure.at_rest(CHEST) + wanted).to_array(), 1.0);
    near(figure.facing(CHEST, Vec3::X), Quat::from_rotation_arc(up, wanted) * Vec3::X, 1e-5);
}
