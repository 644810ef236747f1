//! The search of motion matching finds what a plain loop does, on every instruction set.

use fastrand::Rng;
use gambol_pose::InstructionSet;
use gambol_pose::nearest::{Found, Index, Row};

fn by_loop(rows: &[Row], query: &Row, below: u32, allowed: impl Fn(u32) -> bool) -> Option<Found> {
    let cost =
        |row: &Row| row.iter().zip(query).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum();
    let all = rows.iter().zip(0..).map(|(row, name)| Found { cost: cost(row), name });
    all.filter(|found| found.cost < below && allowed(found.name)).min()
}

#[test]
fn it_is_exact_with_ties_bounds_and_bars() {
    let mut random = Rng::with_seed(19);
    for count in [0, 1, 15, 16, 17, 255, 256, 257, 4097] {
        // Rows that are all alike, that often tie, that wander as takes do, and that are anywhere.
        for (step, wanders) in [(0, false), (1, false), (6, true), (127, false)] {
            let mut row: Row = [0; _];
            let mut next = || {
                row = row
                    .map(|it| if wanders { it } else { 0 }.saturating_add(random.i8(-step..=step)));
                row
            };
            let rows: Vec<_> = (0..count).map(|_| next()).collect();
            let queries = [
                next(),
                next(),
                [i8::MIN; _],
                [i8::MAX; _],
                rows.get(count / 2).copied().unwrap_or_default(),
            ];
            let index = Index::new(rows.iter().copied().zip(0..).collect());
            for query in &queries {
                let best = by_loop(&rows, query, u32::MAX, |_| true).map_or(0, |found| found.cost);
                for (below, every) in [(u32::MAX, 1), (u32::MAX, 7), (best, 1), (best + 1, 1)] {
                    let allowed = |name: u32| name.is_multiple_of(every);
                    let wanted = by_loop(&rows, query, below, allowed);
                    for set in InstructionSet::available() {
                        let index = index.clone().with_instruction_set(set).unwrap();
                        let found = [Index::nearest, Index::scan]
                            .map(|find| find(&index, query, below, &allowed));
                        assert_eq!(found, [wanted; 2], "{count} rows of step {step} on {set}");
                    }
                }
            }
        }
    }
}
