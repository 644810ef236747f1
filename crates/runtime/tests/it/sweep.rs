//! A socket's path between two updates.

use crate::support::*;
use gambol_runtime::pose::Output;
use gambol_runtime::pose::glam::{Mat4, Quat, Vec3};
use gambol_runtime::*;

#[test]
fn a_sweep_is_the_path_of_a_higher_frame_rate_and_allocates_nothing() {
    let program = program(&format!(
        r#"{HERO_RIG} (define-socket "grip" :joint "hand.r" :offset (0.1 0 0)) (define-clip "roll" :root-motion #t)
        (define-state simple :name "a" :clip "attack-1" :transitions ((auto "b" :when (> (state-time) 0.33) :type inertial)))
        (define-state simple :name "b" :clip "roll")"#
    ));
    let (socket, mut sweep) =
        (program.rig().unwrap().socket("grip").unwrap(), Sweep::new(&program, "grip").unwrap());
    assert!(Sweep::new(&program, "blade").is_none());
    let mut animator = Animator::new(&program, Output::Model).unwrap();
    let [mut slow, mut fast] = [(); 2].map(|()| animator.character(()));
    slow.place(RootMotion::IDENTITY);
    let in_world = |it: &Character| it.placement().to_matrix() * it.pose.socket(socket);
    let mut path = [Mat4::IDENTITY; 9];
    for nth in 0..8 {
        let (was, before) = (slow.instance.placement(), in_world(&slow));
        if nth == 7 {
            let moved = slow.placement().translation + Vec3::X;
            slow.instance.set_placement(moved, Quat::from_rotation_y(1.0)).unwrap();
        }
        let counted = allocation_counter::measure(|| {
            sweep.mark(&slow.instance, &slow.history, was);
            animator.apply(&mut slow, Input::Update(0.1)).unwrap();
            sweep.path(&slow.instance, &mut path).unwrap();
        });
        assert_eq!(counted.count_total, 0);
        assert!(nth == 0 || path[0].abs_diff_eq(before, 1e-4), "{nth}");
        assert!(path[8].abs_diff_eq(in_world(&slow), 1e-2), "{nth}");
        for matrix in path[1..].iter().filter(|_| nth < 7) {
            animator.apply(&mut fast, Input::Update(0.0125)).unwrap();
            assert!(matrix.abs_diff_eq(in_world(&fast), 1e-2), "{nth}");
        }
    }
}
