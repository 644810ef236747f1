//! What compiling and loading cost: `cargo bench -p gambol-bench --bench build`.

use divan::Bencher;
use divan::counter::BytesCount;
use gambol_bench::{Subject, Workload, many_states, playable};
use gambol_compiler::{MemoryCache, Options, compile};
use gambol_runtime::Program;
use std::sync::LazyLock;

static SUBJECT: LazyLock<Subject> = LazyLock::new(Subject::knight_or_demo);

fn main() {
    divan::main();
}

fn build(bencher: Bencher, source: &str, options: &Options) {
    let files = SUBJECT.files(source);
    let build = || compile("graph.scm", &files, options).pack.unwrap().to_bytes();
    build();
    bencher.bench_local(build);
}

#[divan::bench(sample_count = 10)]
fn compile_cold(bencher: Bencher) {
    build(bencher, &playable(&SUBJECT), &Options::build());
}

/// With its clips in the cache, and this many more states.
#[divan::bench(args = [0, 1000, 10_000], sample_count = 10)]
fn compile_again(bencher: Bencher, more_states: usize) {
    let cache = MemoryCache::default();
    build(bencher, &many_states(&SUBJECT, more_states), &Options::build().with_cache(&cache));
}

#[divan::bench(args = ["playable", "448-clips", "10000-states"])]
fn load(bencher: Bencher, pack: &str) {
    let program = match pack {
        "playable" => SUBJECT.program(&playable(&SUBJECT)),
        "448-clips" => Workload::W5.compile(&SUBJECT),
        _ => SUBJECT.program(&many_states(&SUBJECT, 10_000)),
    };
    let bytes = program.pack().to_bytes();
    bencher.counter(BytesCount::of_slice(&bytes)).bench_local(|| Program::load(&bytes).unwrap());
}
