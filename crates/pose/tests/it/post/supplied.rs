use super::*;

fn ragdoll(mask: Option<MaskIndex>) -> Step {
    Step::External { name: "ragdoll".into(), mask }
}

fn bowed() -> Transform {
    let rotation = Quat::from_rotation_x(1.0);
    Transform { translation: Vec3::Y * 0.4, rotation, scale: Vec3::ONE }
}

#[test]
fn what_the_game_does_not_supply_does_nothing() {
    for step in [ragdoll(None), Step::Hook { name: "ragdoll".into() }] {
        let mut figure = Figure::new(step);
        assert!(figure.pose.external_mut(&figure.rig, "other").is_none());
        assert!(!figure.pose.set_hook(&figure.rig, "other", |_, _, _| panic!("called")));
        figure.run(&[], 1.0);
        assert!(figure.is_at_rest());
    }
}

#[test]
fn a_local_pose_blends_by_weight_and_mask_until_it_is_cleared() {
    for (mask, turned) in [(None, 0.5), (Some(MaskIndex(0)), 0.0)] {
        let mut figure = Figure::new(ragdoll(mask));
        let external = figure.pose.external_mut(&figure.rig, "ragdoll").unwrap();
        external.set_local(CHEST, bowed());
        external.set_local(ARM[2], Transform::IDENTITY);
        external.set_local(HEAD, Transform { translation: Vec3::NAN, ..bowed() });
        figure.run(&[], 0.5);
        near(figure.facing(HEAD, Vec3::Y), Quat::from_rotation_x(turned) * Vec3::Y, 1e-5);
        near(figure.pose.local(ARM[2]).translation, [0.05, 0.0, 0.0], 1e-6);

        figure.pose.external_mut(&figure.rig, "ragdoll").unwrap().clear();
        figure.run(&[], 1.0);
        assert!(figure.is_at_rest());
    }
}

#[test]
fn bodies_in_model_space_are_matched_and_bones_keep_their_length() {
    for top in ancestors() {
        let mut fallen = Figure::under(top, ragdoll(None));
        fallen.pose.set_local(CHEST, bowed());
        fallen.pose.set_local(
            ARM[1],
            Transform { rotation: Quat::from_rotation_z(2.0), ..fallen.pose.local(ARM[1]) },
        );
        fallen.pose.refresh_model(fallen.rig.skeleton());

        let mut figure = Figure::under(top, ragdoll(None));
        let external = figure.pose.external_mut(&figure.rig, "ragdoll").unwrap();
        for joint in [CHEST, ARM[1]] {
            let rotation = fallen.pose.rotation(fallen.rig.skeleton(), joint);
            external.set_model(joint, fallen.at(joint), rotation);
        }
        figure.run(&[], 1.0);
        for joint in figure.rig.skeleton().joints() {
            near(figure.at(joint), fallen.at(joint), 1e-5 * top.scale.max_element());
        }
        figure.run(&[], 0.5);
        near(figure.pose.local(ARM[1]).translation, [0.2, 0.0, 0.0], 1e-5);
    }
}

#[test]
fn a_hook_gets_the_weight_and_its_joints_get_their_model_pose() {
    let mut figure = Figure::new(Step::Hook { name: "crouch".into() });
    let crouch = |skeleton: &Skeleton, pose: &mut Pose, weight: f32| {
        let translation = skeleton.rest()[PELVIS.index()].translation * (1.0 - weight);
        pose.set_local(PELVIS, Transform { translation, ..pose.local(PELVIS) });
    };
    assert!(figure.pose.set_hook(&figure.rig, "crouch", crouch));
    figure.run(&[], 0.25);
    near(figure.at(HEAD), [0.0, 1.45, 0.0], 1e-6);
}
