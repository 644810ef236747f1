//! What a frame costs: `cargo bench -p gambol-bench --bench frame`. An item is one character.

use divan::Bencher;
use gambol_bench::{FRAME, Subject, Workload, many_states, scatter};
use gambol_runtime::pose::{InstructionSet, JointSet, Output, ReferenceBackend, VectorBackend};
use gambol_runtime::{Animator, Frame, ParallelAnimator, Program};
use std::sync::LazyLock;

static SUBJECT: LazyLock<Subject> = LazyLock::new(Subject::knight_or_demo);
static PROGRAMS: LazyLock<[Program; 6]> =
    LazyLock::new(|| Workload::ALL.map(|each| each.compile(&SUBJECT)));

fn main() {
    divan::main();
}

fn program(workload: Workload) -> &'static Program {
    &PROGRAMS[workload as usize]
}

fn measure(bencher: Bencher, workload: Workload, count: usize, mut animator: Animator) {
    let mut crowd = workload.crowd(program(workload), count);
    bencher
        .counter(count)
        .bench_local(|| animator.update(&mut crowd, FRAME, |each, _| workload.steer(each)));
}

#[divan::bench(args = Workload::ALL, consts = [1, 1000, 10000])]
fn vector<const CHARACTERS: usize>(bencher: Bencher, workload: Workload) {
    measure(
        bencher,
        workload,
        CHARACTERS,
        Animator::new(program(workload), workload.output()).unwrap(),
    );
}

/// The same work, to the palette alone.
#[divan::bench(args = Workload::ALL, consts = [1, 1000, 10000])]
fn palette_only<const CHARACTERS: usize>(bencher: Bencher, workload: Workload) {
    let animator = Animator::new(program(workload), Output::PaletteOnly).unwrap();
    measure(bencher, workload, CHARACTERS, animator);
}

#[divan::bench(args = Workload::ALL, sample_count = 20)]
fn reference(bencher: Bencher, workload: Workload) {
    let backend = Box::new(ReferenceBackend::new(program(workload).rig().unwrap()));
    measure(
        bencher,
        workload,
        1000,
        Animator::with_backend(program(workload), workload.output(), backend),
    );
}

/// W3 with 1,000 characters.
#[divan::bench(args = InstructionSet::available())]
fn instructions(bencher: Bencher, set: InstructionSet) {
    let (workload, program) = (Workload::W3, program(Workload::W3));
    let backend =
        Box::new(VectorBackend::with_instruction_set(program.rig().unwrap(), set).unwrap());
    measure(bencher, workload, 1000, Animator::with_backend(program, workload.output(), backend));
}

/// W6 with 1,000 characters that have dropped the locking.
#[divan::bench]
fn far_away(bencher: Bencher) {
    let (workload, program) = (Workload::W6, program(Workload::W6));
    let mut animator = Animator::new(program, workload.output()).unwrap();
    let mut crowd = workload.crowd(program, 1000);
    crowd.iter_mut().for_each(|each| each.pose.set_foot_locking(false));
    bencher.counter(crowd.len()).bench_local(|| animator.update(&mut crowd, FRAME, |_, _| {}));
}

/// W3 with 10,000 characters.
#[divan::bench(args = [1, 2])]
fn threads(bencher: Bencher, threads: usize) {
    let (workload, pool) =
        (Workload::W3, rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let mut crowd = workload.crowd(program(workload), 10_000);
    let mut animator =
        pool.install(|| ParallelAnimator::new(program(workload), workload.output())).unwrap();
    bencher
        .counter(crowd.len())
        .bench_local(|| pool.install(|| animator.update(&mut crowd, FRAME, |_, _| {})));
}

/// W3 with 1,000 characters. The head is posed as for a socket, with no palette.
#[divan::bench(args = ["whole", "every-fourth-frame", "head-only"])]
fn detail(bencher: Bencher, level: &str) {
    let (workload, rig) = (Workload::W3, program(Workload::W3).rig().unwrap());
    let mut crowd = workload.crowd(program(workload), 1000);
    let head = JointSet::only(rig, rig.skeleton().find("head")).unwrap();
    for character in &mut crowd {
        match level {
            "head-only" => character.pose.set_joint_set(Some(head.clone())),
            "every-fourth-frame" => character.pose_interval = 4,
            _ => {}
        }
    }
    let output = if level == "head-only" { Output::Model } else { workload.output() };
    let mut animator = Animator::new(program(workload), output).unwrap();
    bencher.counter(crowd.len()).bench_local(|| animator.update(&mut crowd, FRAME, |_, _| {}));
}

/// Ten frames of logic alone for 1,000 playable characters, in a graph with this many more states.
/// If they are steered, their speed changes in every frame.
#[divan::bench(args = [0, 10_000], consts = [false, true])]
fn update_alone<const STEERED: bool>(bencher: Bencher, more_states: usize) {
    let program = SUBJECT.program(&many_states(&SUBJECT, more_states));
    let (start, mut frame) = (scatter(&program, 1000), Frame::new(&program));
    let speed = program.param("speed").unwrap();
    bencher.counter(10 * start.len()).with_inputs(|| start.clone()).bench_local_refs(|crowd| {
        for step in 0..10 {
            for instance in crowd.iter_mut() {
                if STEERED {
                    instance.set(speed, 0.4 * step as f32).unwrap();
                }
                instance.update(FRAME, &mut frame).unwrap();
            }
        }
    });
}
