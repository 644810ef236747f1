//! What another body adds to a frame: `cargo bench -p gambol-bench --bench bodies`. An item is one
//! character of 1,000.

use divan::Bencher;
use gambol_bench::{FRAME, Played, Subject, Workload};
use gambol_runtime::Animator;
use std::sync::LazyLock;

static SUBJECT: LazyLock<Subject> = LazyLock::new(Subject::knight_or_demo);

fn main() {
    divan::main();
}

#[divan::bench(args = Played::ALL, consts = [1, 2, 3, 6])]
fn workload<const W: usize>(bencher: Bencher, played: Played) {
    let workload = Workload::ALL[W - 1];
    let program = played.compile(workload, &SUBJECT);
    let mut animator = Animator::new(&program, workload.output()).unwrap();
    let mut crowd = workload.crowd(&program, 1000);
    bencher.counter(crowd.len()).bench_local(|| animator.update(&mut crowd, FRAME, |_, _| {}));
}
