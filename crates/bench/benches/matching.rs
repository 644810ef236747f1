//! What motion matching costs: `cargo bench -p gambol-bench --bench matching`.
//!
//! Each time is the least of several runs of the very same work, with the two sides taking turns.

use gambol_bench::{FRAME, Matched, Subject, Workload, more_actors};
use gambol_runtime::Animator;
use gambol_runtime::pose::InstructionSet;
use gambol_runtime::pose::nearest::{Index, Row};
use std::hint::black_box;
use std::time::Instant;

const CHARACTERS: usize = 1000;
const FRAMES: usize = 120;
const RUNS: usize = 5;

fn main() {
    let subject = Subject::knight_or_demo();
    let matched = Matched::captures_or_demo(&subject);
    crowd(&subject, &matched);
    let (rows, queries) = matched.searches(CHARACTERS);
    search(&rows, &queries);
    search(&more_actors(&rows, 200_000), &queries);
}

/// Lowers `least` to the nanoseconds that `work` takes for each of `count` items.
fn time(least: &mut f64, count: usize, work: impl FnOnce()) {
    let start = Instant::now();
    work();
    *least = least.min(start.elapsed().as_secs_f64() * 1e9 / count as f64);
}

/// Against W3, and to the palette as that is.
fn crowd(subject: &Subject, matched: &Matched) {
    let (other, output) = (Workload::W3.compile(subject), Workload::W3.output());
    let starts = [matched.crowd(CHARACTERS), Workload::W3.crowd(&other, CHARACTERS)];
    let mut animators = [&matched.program, &other].map(|it| Animator::new(it, output).unwrap());
    let mut times = [[f64::INFINITY; FRAMES]; 2];
    for _ in 0..RUNS {
        for (side, animator) in animators.iter_mut().enumerate() {
            let mut crowd = starts[side].clone();
            let mut frame = || {
                let steered = animator.update(&mut crowd, FRAME, |each, _| {
                    if side == 0 {
                        matched.steer(each);
                    }
                });
                steered.unwrap();
            };
            // Until then, fewer characters are being eased than will be.
            (0..15).for_each(|_| frame());
            times[side].iter_mut().for_each(|least| time(least, CHARACTERS, &mut frame));
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    let ([own, other], slowest) = (times.map(|it| it[FRAMES / 2]), times[0][FRAMES - 1]);
    println!("{CHARACTERS} characters: {own:.0} ns each, {:.2} times W3's {other:.0}", own / other);
    println!("the slowest of {FRAMES} frames: {:.2} times the median", slowest / own);
}

/// With no frame to beat, as at the end of a take. Other searches are quicker.
fn search(rows: &[Row], queries: &[Row]) {
    let index = Index::new(rows.iter().copied().zip(0..).collect());
    for set in InstructionSet::available() {
        let (index, mut times) =
            (index.clone().with_instruction_set(set).unwrap(), [f64::INFINITY; 2]);
        for _ in 0..RUNS {
            for (least, find) in times.iter_mut().zip([Index::nearest, Index::scan]) {
                time(least, queries.len(), || {
                    queries
                        .iter()
                        .for_each(|it| _ = black_box(find(&index, it, u32::MAX, &|_| true)));
                });
            }
        }
        let ([own, scan], frames) = (times, rows.len());
        println!(
            "{frames} frames, {set}: {own:.0} ns, {:.1} times as fast as a scan's {scan:.0}",
            scan / own
        );
    }
}
