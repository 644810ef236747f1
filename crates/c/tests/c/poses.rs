//! Poses, alone and in batches.

use gambol_runtime::pose::glam::{Mat4, Quat, Vec3};
use gambol_runtime::pose::{History, Output, Pose, PoseBackend, VectorBackend};
use gambol_runtime::{Frame, Instance, Program};

use crate::*;

#[test]
fn poses_are_those_of_the_runtime() {
    let program = Program::load(&PACK).unwrap();
    let rig = program.rig().unwrap();
    let (mut instance, mut frame) = (Instance::new(&program), Frame::new(&program));
    let (mut history, mut pose) = (History::new(rig), Pose::new(rig));
    let wave = program.state("wave").unwrap();
    instance.force(wave).unwrap();
    instance.update(0.7, &mut frame).unwrap();
    VectorBackend::new(rig)
        .evaluate(rig, frame.plan(), &mut history, &mut pose, Output::Palette)
        .unwrap();

    let mut hero = Hero::new();
    ok(gambol_force(hero.edit(), wave.index() as u32));
    hero.update(0.7);
    let matrices = |all: &[GambolMatrix]| {
        all.iter().map(|it| Mat4::from_cols_array(&it.m)).collect::<Vec<_>>()
    };
    unsafe {
        ok(gambol_evaluate(hero.instance, GAMBOL_OUTPUT_PALETTE));
        assert_eq!(matrices(&hero.model()), pose.model());

        let count = got(|out| gambol_skin_joint_count(hero.program(), 0, out)) as usize;
        let (mut palette, mut joints) = (vec![GambolMatrix::default(); count], vec![0; count]);
        ok(gambol_palette(hero.get(), 0, palette.as_mut_ptr(), count));
        ok(gambol_skin_joints(hero.program(), 0, joints.as_mut_ptr(), count));
        assert_eq!(matrices(&palette), pose.palette(0));
        assert!(
            joints
                .into_iter()
                .eq(rig.skeleton().skins()[0].joints.iter().map(|it| u32::from(it.0)))
        );

        let socket = got(|out| gambol_socket(hero.get(), 0, out));
        assert_eq!(socket.m, pose.socket(&rig.sockets()[0]).to_cols_array());
        let smile =
            got(|out| gambol_curve(hero.get(), hero.find(GAMBOL_KIND_CURVE, c"smile"), out));
        assert!(smile > 0.5, "{smile}");
    }
}

#[test]
fn local_transforms_and_parents_give_the_model_pose() {
    let mut hero = Hero::new();
    let model = hero.step().map(|matrix| Mat4::from_cols_array(&matrix.m));
    let (mut locals, mut parents) = ([GambolTransform::default(); JOINTS], [0; JOINTS]);
    ok(unsafe { gambol_local_pose(hero.get(), locals.as_mut_ptr(), JOINTS) });
    ok(unsafe { gambol_joint_parents(hero.program(), parents.as_mut_ptr(), JOINTS) });
    for ((local, parent), expected) in locals.iter().zip(parents).zip(model) {
        let above = if parent == GAMBOL_NONE { Mat4::IDENTITY } else { model[parent as usize] };
        let rotation = Quat::from_array(local.rotation);
        let own = Mat4::from_scale_rotation_translation(
            local.scale.into(),
            rotation,
            local.translation.into(),
        );
        assert!((above * own).abs_diff_eq(expected, 1e-5));
    }
}

#[test]
fn a_batch_gives_the_poses_of_single_calls() {
    let crowd = || -> Vec<Hero> {
        let character = |place| {
            let mut hero = Hero::new();
            hero.request(c"roll");
            hero.update(place as f32 * 0.05);
            hero
        };
        (0..20).map(character).collect()
    };
    let (batch, singles) = (crowd(), crowd());
    let instances: Vec<_> = batch.iter().map(|hero| hero.instance).collect();
    ok(unsafe { gambol_evaluate_batch(instances.as_ptr(), instances.len(), GAMBOL_OUTPUT_MODEL) });
    for (member, single) in batch.iter().zip(&singles) {
        ok(unsafe { gambol_evaluate(single.instance, GAMBOL_OUTPUT_MODEL) });
        assert_eq!(member.model(), single.model());
    }
    assert_ne!(batch[0].model(), batch[5].model());
}

#[test]
fn a_faulty_batch_is_refused_whole() {
    let [mut hero, mut door, fresh] = [Hero::new(), Hero::of(&compile(DOOR)), Hero::new()];
    hero.update(DT);
    door.update(DT);
    let faults = [
        (hero.instance, GAMBOL_ERROR_VALUE),
        (door.instance, GAMBOL_ERROR_VALUE),
        (fresh.instance, GAMBOL_ERROR_NOT_READY),
        (std::ptr::null_mut(), GAMBOL_ERROR_NULL),
    ];
    let mut locals = [GambolTransform::default(); JOINTS];
    unsafe {
        for (second, status) in faults {
            assert_eq!(
                gambol_evaluate_batch([hero.instance, second].as_ptr(), 2, GAMBOL_OUTPUT_LOCAL),
                status
            );
            assert_eq!(
                gambol_local_pose(hero.get(), locals.as_mut_ptr(), JOINTS),
                GAMBOL_ERROR_NOT_READY
            );
        }
        ok(gambol_evaluate_batch(std::ptr::null(), 0, GAMBOL_OUTPUT_LOCAL));
        ok(gambol_evaluate_batch(&hero.instance, 1, GAMBOL_OUTPUT_LOCAL));
    }
}

#[test]
fn an_external_pose_holds_until_it_is_cleared() {
    let (mut hero, mut plain) = (Hero::new(), Hero::new());
    let (hips, name) = (hero.find(GAMBOL_KIND_JOINT, c"hips"), c"ragdoll".as_ptr());
    let (position, rotation) = ([1.0, 2.0, 3.0], [0.0, 0.0, 0.0, 1.0]);
    ok(unsafe {
        gambol_set_external(hero.edit(), name, hips, position.as_ptr(), rotation.as_ptr())
    });
    plain.step();
    assert!(
        Vec3::from_slice(&hero.step()[hips as usize].m[12..]).abs_diff_eq(position.into(), 1e-5)
    );
    ok(unsafe { gambol_clear_external(hero.edit(), name) });
    assert_eq!(hero.step()[hips as usize], plain.step()[hips as usize]);
}

#[test]
fn springs_feel_the_placement() {
    let (mut moving, mut still) = (Hero::new(), Hero::new());
    for frame in 0..20 {
        let m = Mat4::from_translation(Vec3::X * 0.002 * (frame * frame) as f32).to_cols_array();
        ok(unsafe { gambol_set_placement(moving.edit(), &GambolMatrix { m }) });
        moving.step();
        still.step();
    }
    let tip = moving.find(GAMBOL_KIND_JOINT, c"scarf.4") as usize;
    assert!(moving.model()[tip].m[12] < still.model()[tip].m[12] - 0.01);
}
