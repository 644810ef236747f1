//! The workloads do what they say, and a crowd gives the same bits however it is run.

use gambol_bench::{FRAME, Subject, Workload, playable};
use gambol_runtime::pose::{InstructionSet, Output, PoseBackend, VectorBackend};
use gambol_runtime::*;

const CROWD: usize = 150;

fn poses<T>(crowd: &[Character<T>]) -> Vec<Vec<u32>> {
    let bits = |each: &Character<T>| {
        each.pose.model().iter().flat_map(|m| m.to_cols_array()).map(f32::to_bits).collect()
    };
    crowd.iter().map(bits).collect()
}

#[test]
fn each_workload_samples_its_clips_and_no_two_characters_are_alike() {
    for (workload, clips) in
        Workload::ALL.into_iter().zip([1..=1, 3..=3, 7..=7, 1..=1, 7..=7, 1..=2])
    {
        let program = workload.compile(&Subject::demo());
        let mut crowd = workload.crowd(&program, 20);
        Animator::new(&program, workload.output())
            .unwrap()
            .update(&mut crowd, FRAME, |_, _| {})
            .unwrap();
        assert!(
            crowd.iter().all(|each| clips.contains(&each.instance.clips().count())),
            "{workload:?}"
        );
        assert!(poses(&crowd).windows(2).all(|pair| pair[0] != pair[1]), "{workload:?}");
        assert_eq!(program.rig().unwrap().clips().len() == 448, workload == Workload::W5);
    }
}

#[test]
fn single_calls_batches_instruction_sets_and_threads_give_the_same_bits() {
    let (workload, program) = (Workload::W3, Workload::W3.compile(&Subject::demo()));
    let rig = program.rig().unwrap();
    let (mut alone, mut frame, mut backend) =
        (workload.crowd(&program, CROWD), Frame::new(&program), VectorBackend::new(rig));
    for each in &mut alone {
        each.instance.update(FRAME, &mut frame).unwrap();
        backend
            .evaluate(rig, frame.plan(), &mut each.history, &mut each.pose, Output::Palette)
            .unwrap();
    }
    for set in InstructionSet::available() {
        let backend = Box::new(VectorBackend::with_instruction_set(rig, set).unwrap());
        let mut crowd = workload.crowd(&program, CROWD);
        Animator::with_backend(&program, Output::Palette, backend)
            .update(&mut crowd, FRAME, |_, _| {})
            .unwrap();
        assert!(poses(&crowd) == poses(&alone), "{set}");
    }
    for threads in 1..=3 {
        let mut crowd = workload.crowd(&program, CROWD);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            ParallelAnimator::new(&program, Output::Palette).unwrap().update(
                &mut crowd,
                FRAME,
                |_, _| {},
            )
        })
        .unwrap();
        assert!(poses(&crowd) == poses(&alone), "{threads} threads");
    }
}

#[test]
fn a_lower_pose_rate_is_staggered_and_leaves_logic_alone() {
    let program = Workload::W1.compile(&Subject::demo());
    let mut animator = Animator::new(&program, Output::Model).unwrap();
    let (mut near, mut far) = (Workload::W1.crowd(&program, 40), Workload::W1.crowd(&program, 40));
    far.iter_mut().for_each(|each| each.pose_interval = 4);
    for _ in 0..8 {
        animator.update(&mut near, FRAME, |_, _| {}).unwrap();
        animator.update(&mut far, FRAME, |_, _| {}).unwrap();
        assert_eq!(
            poses(&near).iter().zip(poses(&far)).filter(|(near, far)| *near == far).count(),
            10
        );
        assert!(
            near.iter().zip(&far).all(|(near, far)| near.instance.clips().eq(far.instance.clips()))
        );
    }
}

#[test]
fn a_character_of_another_program_is_named_and_the_rest_go_on() {
    let (program, other) = (
        Workload::W1.compile(&Subject::demo()),
        Subject::demo().program(&playable(&Subject::demo())),
    );
    let mut crowd =
        [&program, &other, &program].map(|each| Character::new(Instance::new(each), ()).unwrap());
    let result = Animator::new(&program, Output::Model).unwrap().update(&mut crowd, 0.5, |_, _| {});
    assert_eq!(result, Err(CrowdError::OtherProgram(1)));
    assert_eq!(crowd.map(|each| each.instance.time()), [0.5, 0.0, 0.5]);
}

#[test]
fn a_matched_crowd_of_one_seed_drifts_apart() {
    let matched = gambol_bench::Matched::demo(&Subject::demo());
    let crowd = matched.crowd(60);
    let mut slots = [0; 10];
    for search in crowd.iter().flat_map(|each| each.instance.searches()) {
        slots[(search.age() * 60.0).round() as usize] += 1;
    }
    assert!(slots[1..=6].iter().all(|count| (3..=20).contains(count)), "{slots:?}");
    let (rows, queries) = matched.searches(2);
    assert_eq!((gambol_bench::more_actors(&rows, 9000).len(), queries.len()), (9000, 2));
}
