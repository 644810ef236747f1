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
