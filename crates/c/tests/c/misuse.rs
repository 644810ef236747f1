//! Null pointers, wrong sizes, wrong indices and calls out of order.

use std::ptr::{null, null_mut};

use crate::*;

/// Checks that each call gives the status.
macro_rules! all_give {
    ($status:expr; $($call:expr,)*) => {$(
        assert_eq!($call, $status, stringify!($call));
    )*};
}

/// Room for any output.
fn scratch<T>(room: &mut [u64; 512]) -> *mut T {
    room.as_mut_ptr().cast()
}

#[test]
fn a_null_program_or_instance_is_an_error() {
    let (hero, room, name) = (Hero::new(), &mut [0; 512], c"idle".as_ptr());
    let numbers = [1.0; 16].as_ptr();
    unsafe {
        all_give! { GAMBOL_ERROR_NULL;
            gambol_program_load(null(), 8, scratch(room)),
            gambol_fingerprint(None, scratch(room)),
            gambol_count(None, 0, scratch(room)),
            gambol_name(None, 0, 0, scratch(room)),
            gambol_find(None, 0, name, scratch(room)),
            gambol_find_state(None, 0, name, scratch(room)),
            gambol_find_section(None, 0, name, scratch(room)),
            gambol_find_member(None, 0, name, scratch(room)),
            gambol_joint_parents(None, scratch(room), JOINTS),
            gambol_skin_joint_count(None, 0, scratch(room)),
            gambol_skin_joints(None, 0, scratch(room), JOINTS),
            gambol_param_type(None, 0, scratch(room)),
            gambol_instance_new(None, 0, scratch(room)),
            gambol_update(None, DT),
            gambol_set_global_time(None, 0.0),
            gambol_save(None, null_mut(), 0, scratch(room)),
            gambol_restore(None, name.cast(), 4),
            gambol_reload(None, hero.program()),
            gambol_set_float(None, 0, 0.0),
            gambol_set_bool(None, 0, true),
            gambol_set_int(None, 0, 0),
            gambol_set_enum(None, 0, 0),
            gambol_set_vec3(None, 0, numbers),
            gambol_set_quat(None, 0, numbers),
            gambol_get_param(None, 0, scratch(room), 4),
            gambol_request(None, 0, 0, 0.0, null_mut()),
            gambol_goto(None, 0, 0.0, null_mut()),
            gambol_force(None, 0),
            gambol_reset(None),
            gambol_montage_play(None, 0, 0),
            gambol_montage_jump(None, 0, null_mut()),
            gambol_montage_link(None, 0, 0),
            gambol_montage_stop(None, 0),
            gambol_montage_section(None, 0, scratch(room)),
            gambol_current(None, 0, scratch(room), 64),
            gambol_is_in(None, 0, scratch(room)),
            gambol_has_flag(None, 0, scratch(room)),
            gambol_results(None, scratch(room), 64),
            gambol_event(None, 0, scratch(room), 64),
            gambol_event_value(None, 0, 0, scratch(room), 64),
            gambol_notice(None, 0, scratch(room), 64),
            gambol_curve(None, 0, scratch(room)),
            gambol_evaluate(null_mut(), 0),
            gambol_evaluate_batch(null(), 1, 0),
            gambol_local_pose(None, scratch(room), JOINTS),
            gambol_model_pose(None, scratch(room), JOINTS),
            gambol_palette(None, 0, scratch(room), JOINTS),
            gambol_socket(None, 0, scratch(room)),
            gambol_set_placement(None, numbers.cast()),
            gambol_clear_history(None),
            gambol_set_external(None, name, 0, numbers, numbers),
            gambol_clear_external(None, name),
        }
        gambol_program_free(null_mut());
        gambol_instance_free(null_mut());
    }
}

#[test]
fn any_other_null_is_an_error() {
    let (mut hero, room) = (Hero::new(), &mut [0; 512]);
    hero.step();
    unsafe {
        all_give! { GAMBOL_ERROR_NULL;
            gambol_program_load(PACK.as_ptr().cast(), PACK.len(), null_mut()),
            gambol_instance_new(hero.program(), 0, null_mut()),
            gambol_count(hero.program(), 0, null_mut()),
            gambol_find(hero.program(), 0, null(), scratch(room)),
            gambol_set_vec3(hero.edit(), 4, null()),
            gambol_results(hero.get(), null_mut(), size_of::<GambolResults>()),
            gambol_model_pose(hero.get(), null_mut(), JOINTS),
            gambol_set_placement(hero.edit(), null()),
            gambol_save(hero.edit(), null_mut(), 1 << 20, scratch(room)),
            gambol_save(hero.edit(), scratch(room), 8, null_mut()),
            gambol_restore(hero.edit(), null(), 8),
            gambol_reload(hero.edit(), None),
        }
    }
}

#[test]
fn a_wrong_size_writes_nothing() {
    let (mut hero, room) = (Hero::new(), &mut [7; 512]);
    hero.step();
    let (negative, mut length) = (-1_isize as usize, 0);
    unsafe {
        all_give! { GAMBOL_ERROR_SIZE;
            gambol_program_load(PACK.as_ptr().cast(), negative, scratch(room)),
            gambol_results(hero.get(), scratch(room), size_of::<*const GambolResults>()),
            gambol_results(hero.get(), scratch(room), negative),
            gambol_get_param(hero.get(), 4, scratch(room), 2),
            gambol_joint_parents(hero.program(), scratch(room), JOINTS - 1),
            gambol_local_pose(hero.get(), scratch(room), JOINTS - 1),
            gambol_model_pose(hero.get(), scratch(room), negative),
            gambol_palette(hero.get(), 0, null_mut(), 0),
            gambol_evaluate_batch(&hero.instance, negative, 0),
            gambol_save(hero.edit(), scratch(room), 8, &mut length),
        }
    }
    assert_eq!((*room, length), ([7; 512], hero.save().len()));
}

#[test]
fn a_longer_struct_gets_zeros_in_its_new_fields() {
    let (hero, room) = (Hero::new(), &mut [7; 512]);
    let words = size_of::<GambolResults>() / 8;
    ok(unsafe { gambol_results(hero.get(), scratch(room), 8 * (words + 2)) });
    assert_eq!(room[words..words + 3], [0, 0, 7]);
}

#[test]
fn wrong_indices_and_values_change_nothing() {
    let (mut hero, room) = (Hero::new(), &mut [0; 512]);
    hero.step();
    let before = hero.save();
    let (zeros, ragdoll) = ([0.0; 4].as_ptr(), c"ragdoll".as_ptr());
    unsafe {
        // 65,536 would be 0 as a joint's or a state's 16 bits.
        for index in [999, 65_536, GAMBOL_NONE - 1] {
            all_give! { GAMBOL_ERROR_INDEX;
                gambol_name(hero.program(), GAMBOL_KIND_JOINT, index, scratch(room)),
                gambol_set_float(hero.edit(), index, 1.0),
                gambol_request(hero.edit(), index, GAMBOL_NONE, 0.0, null_mut()),
                gambol_request(hero.edit(), 0, index, 0.0, null_mut()),
                gambol_goto(hero.edit(), index, 0.0, null_mut()),
                gambol_force(hero.edit(), index),
                gambol_montage_play(hero.edit(), index, GAMBOL_NONE),
                gambol_montage_link(hero.edit(), 0, index),
                gambol_current(hero.get(), index, scratch(room), 64),
                gambol_event(hero.get(), index, scratch(room), 64),
                gambol_notice(hero.get(), index, scratch(room), 64),
                gambol_curve(hero.get(), index, scratch(room)),
                gambol_palette(hero.get(), index, scratch(room), JOINTS),
                gambol_socket(hero.get(), index, scratch(room)),
                gambol_set_external(hero.edit(), ragdoll, index, zeros, [1.0; 4].as_ptr()),
            }
        }
        all_give! { GAMBOL_ERROR_VALUE;
            gambol_count(hero.program(), 99, scratch(room)),
            gambol_find(hero.program(), 0, c"\xff".as_ptr(), scratch(room)),
            gambol_update(hero.edit(), -1.0),
            gambol_update(hero.edit(), f32::NAN),
            gambol_set_global_time(hero.edit(), f64::INFINITY),
            gambol_set_float(hero.edit(), 0, f32::NAN),
            gambol_set_bool(hero.edit(), 0, true),
            gambol_set_enum(hero.edit(), 3, 2),
            gambol_set_quat(hero.edit(), 5, zeros),
            gambol_request(hero.edit(), 0, GAMBOL_NONE, f32::NAN, null_mut()),
            gambol_evaluate(hero.instance, 99),
            gambol_set_external(hero.edit(), ragdoll, 0, zeros, zeros),
        }
    }
    assert_eq!(hero.save(), before);
}

#[test]
fn errors_say_what_is_wrong() {
    let (mut hero, mut door, room) = (Hero::new(), Hero::of(&compile(DOOR)), &mut [0; 512]);
    let said = |status| (status, text(gambol_last_error()));
    unsafe {
        assert_eq!(
            said(gambol_find(hero.program(), GAMBOL_KIND_PARAM, c"sped".as_ptr(), scratch(room))),
            (GAMBOL_ERROR_NOT_FOUND, "there is no parameter \"sped\"".into())
        );
        assert_eq!(
            said(gambol_evaluate(hero.instance, 0)),
            (GAMBOL_ERROR_NOT_READY, "call gambol_update first".into())
        );
        hero.update(DT);
        ok(gambol_evaluate(hero.instance, GAMBOL_OUTPUT_LOCAL));
        assert_eq!(
            said(gambol_palette(hero.get(), 0, scratch(room), JOINTS)),
            (
                GAMBOL_ERROR_NOT_READY,
                "call gambol_evaluate with GAMBOL_OUTPUT_PALETTE first".into()
            )
        );
        door.update(DT);
        assert_eq!(
            said(gambol_evaluate(door.instance, 0)),
            (GAMBOL_ERROR_NO_RIG, "the graph has no rig".into())
        );
        for length in [0, 3, PACK.len() - 1] {
            assert_eq!(
                gambol_program_load(PACK.as_ptr().cast(), length, scratch(room)),
                GAMBOL_ERROR_PACK
            );
        }
    }
}

#[test]
fn each_thread_has_its_own_last_error() {
    gambol_update(None, DT);
    assert_eq!(std::thread::spawn(|| text(gambol_last_error())).join().unwrap(), "");
    assert_eq!(text(gambol_last_error()), "`instance` is null");
}

#[test]
fn objects_may_cross_threads() {
    fn shared<T: Send + Sync>(_: Option<&T>) {}
    let mut hero = Hero::new();
    shared(hero.program());
    shared(hero.get());
    let instance = hero.edit();
    ok(std::thread::scope(|scope| scope.spawn(|| gambol_update(instance, DT)).join().unwrap()));
}

#[test]
fn a_handle_holds_only_where_its_name_has_its_place() {
    let (mut hero, mut other) = (
        Hero::new(),
        Hero::of(&compile(&GRAPH.replace(
            "\"wave\" :clip",
            "\"nod\" :clip \"wave\") (define-state simple :name \"wave\" :clip",
        ))),
    );
    let handle = |name: &CStr| {
        let index = got(|out| unsafe {
            gambol_find(hero.program(), GAMBOL_KIND_STATE, name.as_ptr(), out)
        });
        got(|out| unsafe { gambol_handle(hero.program(), GAMBOL_KIND_STATE, index, out) })
    };
    let (roll, wave) = (handle(c"roll"), handle(c"wave"));
    ok(gambol_force(hero.edit(), wave));
    assert!(got(|out| unsafe { gambol_is_in(hero.get(), wave, out) }));
    assert_eq!(gambol_force(other.edit(), wave), GAMBOL_ERROR_INDEX);
    assert!(text(gambol_last_error()).contains("no state of this program"));
    assert_eq!(gambol_set_bool(hero.edit(), roll, true), GAMBOL_ERROR_INDEX);
    ok(gambol_reload(hero.edit(), other.program()));
    assert_eq!(gambol_force(hero.edit(), wave), GAMBOL_ERROR_INDEX);
    ok(gambol_force(hero.edit(), roll));
}

#[test]
fn a_custom_leaf_gives_no_pose() {
    let graph = r#"(define-rig "hero.glb") (define-state complex :name "s" :tree (custom "bob"))"#;
    let (mut hero, mut pose) = (Hero::of(&compile(graph)), [GambolTransform::default(); JOINTS]);
    ok(gambol_update(hero.edit(), DT));
    assert_eq!(
        unsafe { gambol_evaluate(hero.instance, GAMBOL_OUTPUT_LOCAL) },
        GAMBOL_ERROR_NOT_FOUND
    );
    assert!(text(gambol_last_error()).contains("\"bob\""));
    assert_eq!(
        unsafe { gambol_local_pose(hero.get(), pose.as_mut_ptr(), JOINTS) },
        GAMBOL_ERROR_NOT_READY
    );
}
