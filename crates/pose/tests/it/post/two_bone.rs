use super::*;
use crate::random;

const SHOULDER: Vec3 = Vec3::new(0.2, 1.4, 0.0);

fn inputs(target: Vec3, pole: Vec3) -> Vec<f32> {
    [target.to_array(), pole.to_array()].concat()
}

#[test]
fn the_end_reaches_and_the_middle_faces_the_pole_under_any_ancestor() {
    let mut rng = fastrand::Rng::with_seed(1);
    for top in ancestors() {
        for _ in 0..100 {
            let turns = [(); 4].map(|()| random::turn(&mut rng, 1.0));
            let mut figure = Figure::with(reach(true), |joints| {
                joints[0].rest = top;
                joints[4..8].iter_mut().zip(turns).for_each(|(it, turn)| it.rest.rotation = turn);
            });
            let way = random::vector(&mut rng, 1.0).normalize();
            let aside = way.cross(random::vector(&mut rng, 1.0)).normalize();
            let target = figure.point((SHOULDER + way * (0.15 + 0.3 * rng.f32())).into());
            figure.run(&inputs(target, figure.point((SHOULDER + way + aside).into())), 1.0);
            near(figure.at(ARM[2]), target, 1e-5 * top.scale.max_element());

            let elbow = top.to_matrix().inverse().transform_point3(figure.at(ARM[1])) - SHOULDER;
            assert!(degrees(elbow.reject_from(way), aside) < 0.05);
            assert_eq!(figure.at(HEAD), figure.at_rest(HEAD));
        }
    }
}

#[test]
fn an_unevenly_scaled_limb_still_reaches() {
    let mut figure = Figure::with(reach(false), |joints| {
        joints[ARM[0].index()].rest.scale = Vec3::new(1.3, 0.8, 0.9);
        joints[ARM[1].index()].rest.scale = Vec3::new(0.9, 1.2, 1.1);
    });
    let target = SHOULDER + Vec3::new(0.2, -0.3, 0.3);
    figure.run(&target.to_array(), 1.0);
    near(figure.at(ARM[2]), target, 1e-5);
}

#[test]
fn a_target_out_of_reach_is_pointed_at_even_straight_behind() {
    for way in [Vec3::X, Vec3::NEG_X, Vec3::NEG_Z, Vec3::Y] {
        for has_pole in [false, true] {
            let mut figure = Figure::new(reach(has_pole));
            figure.run(&inputs(SHOULDER + way * 9.0, SHOULDER + Vec3::Y), 1.0);
            near(figure.at(ARM[1]), SHOULDER + way * 0.3, 1e-5);
            near(figure.at(ARM[2]), SHOULDER + way * 0.6, 1e-5);
        }
    }
}

#[test]
fn a_target_on_the_shoulder_folds_the_arm() {
    let mut figure = Figure::new(reach(false));
    figure.run(&SHOULDER.to_array(), 1.0);
    near(figure.at(ARM[2]), SHOULDER, 1e-4);
}

#[test]
fn a_pole_that_crosses_the_axis_moves_the_elbow_without_a_jump() {
    let (mut figure, target) = (Figure::new(reach(true)), SHOULDER + Vec3::X * 0.4);
    let mut last = None;
    for step in -200..=200 {
        figure.run(&inputs(target, SHOULDER + Vec3::new(1.0, step as f32 * 5e-4, 0.0)), 1.0);
        near(figure.at(ARM[2]), target, 1e-5);
        near(figure.at(ARM[1]), last.replace(figure.at(ARM[1])).unwrap_or(figure.at(ARM[1])), 0.01);
    }
    figure.run(&inputs(target, SHOULDER), 1.0);
    near(figure.at(ARM[2]), target, 1e-5);
}

#[test]
fn a_straightened_or_overstretched_knee_bends_as_it_does_at_rest() {
    let [thigh, shin, foot] = LEGS[0];
    let skeleton = Skeleton::new(joints(), vec![]).unwrap();
    for past_straight in [-0.02, 0.0, 0.02] {
        let mut straight = skeleton.rest().to_vec();
        let bend = 2.0 * (0.05_f32 / 0.45).atan();
        straight[shin.index()].rotation = Quat::from_rotation_x(-bend - past_straight);
        let mut parts = RigParts::new(skeleton.clone());
        parts.clips.push(Clip::pack(&skeleton, &Frames::new(0.0, &straight)).unwrap());
        parts.steps.push(Step::TwoBoneIk {
            joints: [thigh, shin, foot],
            has_pole: false,
            anchor: None,
            has_rotation: false,
        });
        let rig = Rig::new(parts).unwrap();

        let sample = Op::Sample { clip: ClipIndex(0), seconds: 0.0, weight: 1.0 };
        let ops = vec![sample, Op::Post { step: 0, inputs: 0, weight: 1.0 }];
        let plan = Plan { ops, inputs: vec![0.1, 0.4, 0.0], ..Plan::default() };
        for mut backend in crate::backends(&rig) {
            let mut pose = Pose::new(&rig);
            backend
                .evaluate(&rig, &plan, &mut History::new(&rig), &mut pose, Output::Model)
                .unwrap();
            near(pose.position(shin), [0.1, 0.7, 0.339], 1e-3);
        }
    }
}

#[test]
fn weight_moves_the_end_steadily_from_its_place_to_the_target() {
    let (mut figure, target) = (Figure::new(reach(true)), SHOULDER + Vec3::new(0.0, -0.2, 0.3));
    let mut last = figure.at_rest(ARM[2]);
    for step in 1..=100 {
        figure.run(&inputs(target, SHOULDER - Vec3::Y), step as f32 / 100.0);
        near(figure.at(ARM[2]), last, 0.02);
        last = figure.at(ARM[2]);
    }
    near(last, target, 1e-5);
}
