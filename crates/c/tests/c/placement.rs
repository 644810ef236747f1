//! Moving a character about.

use gambol_runtime::pose::glam::{Mat4, Quat, Vec3};

use crate::*;

const GAITS: &str =
    r#"(define-rig "hero.glb") (define-state complex :name "s" :tree (locomotion "idle" "walk"))"#;
const AHEAD: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

fn placement(hero: &Hero) -> GambolPlacement {
    got_sized(|out, size| unsafe { gambol_placement(hero.get(), out, size) })
}

#[test]
fn each_way_of_moving_gives_the_same_walk() {
    let pack = compile(GAITS);
    let [mut placed, mut carried, mut scaled] = [(); 3].map(|()| Hero::of(&pack));
    let (turn, mut last) = (Quat::from_rotation_y(1.0), Vec::new());
    for frame in 0..40 {
        let position = [0.0, 0.0, 1.25 * DT * frame as f32];
        ok(unsafe { gambol_place(placed.edit(), position.as_ptr(), AHEAD.as_ptr()) });
        // Twice the size, in a mirror and turned.
        let world = Mat4::from_quat(turn) * Mat4::from_scale(Vec3::new(-2.0, 2.0, 2.0));
        let m = (world * Mat4::from_translation(position.into())).to_cols_array();
        ok(unsafe { gambol_set_placement(scaled.edit(), &GambolMatrix { m }) });
        last = [&mut placed, &mut carried, &mut scaled].map(Hero::step).into();
        ok(unsafe { gambol_carry(carried.edit(), [0.0, 0.0, 1.25].as_ptr(), 0.0) });
    }
    let toe = placed.find(GAMBOL_KIND_JOINT, c"toe.l") as usize;
    for (hero, pose) in [&placed, &carried, &scaled].into_iter().zip(&last) {
        assert!(Vec3::from(placement(hero).velocity).abs_diff_eq(Vec3::Z * 1.25, 1e-3));
        assert!((pose[toe].m[14] - last[0][toe].m[14]).abs() < 2e-3);
    }

    ok(gambol_set_foot_locking(carried.edit(), false));
    let apart = (0..60).map(|_| {
        ok(unsafe { gambol_carry(placed.edit(), [0.0, 0.0, 1.25].as_ptr(), 0.0) });
        (placed.step()[toe].m[14] - carried.step()[toe].m[14]).abs()
    });
    assert!(apart.fold(0.0, f32::max) > 0.01);
}

#[test]
fn a_teleport_gives_no_velocity_and_a_bad_placement_changes_nothing() {
    let mut door = Hero::of(&compile(DOOR));
    let (far, nan) = ([9.0, 0.0, 0.0], [f32::NAN; 3]);
    ok(unsafe { gambol_place(door.edit(), [0.0; 3].as_ptr(), AHEAD.as_ptr()) });
    ok(unsafe { gambol_teleport(door.edit(), far.as_ptr(), AHEAD.as_ptr()) });
    unsafe {
        assert_eq!(gambol_place(door.edit(), nan.as_ptr(), AHEAD.as_ptr()), GAMBOL_ERROR_VALUE);
        assert_eq!(
            gambol_teleport(door.edit(), far.as_ptr(), [0.0; 4].as_ptr()),
            GAMBOL_ERROR_VALUE
        );
        assert_eq!(gambol_carry(door.edit(), far.as_ptr(), f32::NAN), GAMBOL_ERROR_VALUE);
        assert_eq!(gambol_carry(door.edit(), std::ptr::null(), 0.0), GAMBOL_ERROR_NULL);
    }
    door.update(DT);
    assert_eq!((placement(&door).position, placement(&door).velocity), (far, [0.0; 3]));
    assert_eq!(gambol_set_foot_locking(door.edit(), false), GAMBOL_ERROR_NO_RIG);
}
