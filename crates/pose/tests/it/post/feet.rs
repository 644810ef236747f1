use super::*;

fn level(left: f32, right: f32) -> [f32; 8] {
    [left, 0.0, 1.0, 0.0, right, 0.0, 1.0, 0.0]
}

fn rise(figure: &Figure, joint: JointIndex) -> Vec3 {
    figure.at(joint) - figure.at_rest(joint)
}

#[test]
fn level_ground_at_zero_changes_nothing() {
    let mut figure = Figure::new(plant());
    figure.run(&level(0.0, 0.0), 1.0);
    assert!(figure.is_at_rest());
}

#[test]
fn the_pelvis_follows_the_lower_foot_and_the_soles_stay_level() {
    let turned = Transform { rotation: Quat::from_rotation_y(1.0), ..Transform::IDENTITY };
    let mirrored = ancestors()[3];
    for top in [Transform::IDENTITY, Transform { scale: Vec3::splat(2.0), ..turned }, mirrored] {
        for (left, right, weight) in [(0.1, -0.2, 1.0), (0.25, 0.1, 1.0), (0.1, -0.2, 0.5)] {
            let mut figure = Figure::under(top, plant());
            figure.run(&level(left, right), weight);
            near(rise(&figure, PELVIS), Vec3::Y * right * weight, 1e-5);
            near(rise(&figure, LEGS[0][2]), Vec3::Y * left * weight, 1e-5);
            near(rise(&figure, LEGS[1][2]), Vec3::Y * right * weight, 1e-5);
            near(figure.facing(LEGS[0][2], Vec3::Y), Vec3::Y, 1e-5);
            assert!(rise(&figure, LEGS[0][1]).dot(figure.facing(PELVIS, Vec3::Z)) > 0.05, "knee");
        }
    }
}

#[test]
fn the_pelvis_drops_no_further_than_its_limit() {
    let mut figure = Figure::new(plant());
    figure.run(&level(0.0, -5.0), 1.0);
    near(rise(&figure, PELVIS), Vec3::Y * -0.3, 1e-5);
    near(rise(&figure, LEGS[0][2]), Vec3::ZERO, 1e-5);
}

#[test]
fn a_sole_lies_on_a_slope_but_not_on_a_wall() {
    let (mut figure, normal) = (Figure::new(plant()), Vec3::new(0.0, 0.8, -0.6));
    figure.run(&[0.1, 0.0, 1.6, -1.2, 0.0, 1.0, 0.0, 0.0], 1.0);
    near(figure.facing(LEGS[0][2], Vec3::Y), normal, 1e-5);
    let above_the_slope = (figure.at(LEGS[0][2]) - Vec3::new(0.1, 0.1, 0.0)).dot(normal);
    assert!((above_the_slope - 0.1).abs() < 1e-5);
    assert!((degrees(figure.facing(LEGS[1][2], Vec3::Y), Vec3::Y) - 45.0).abs() < 0.01);
}
