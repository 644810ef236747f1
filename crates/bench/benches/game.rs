//! What a whole game costs to build and to hold: `cargo bench -p gambol-bench --bench game`.
//!
//! Arguments after `--` are counts of moves. With `GAMBOL_GAME=folder`, the last project stays there.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

use gambol_bench::{Game, Subject};
use gambol_compiler::source::DiskFiles;
use gambol_compiler::{DiskCache, Options, compile};
use gambol_runtime::Program;

const EDITS: usize = 7;

/// As `gambol build` does it. Gives the time that it took, the pack and the banks.
fn build(game: &Game, out: &Path) -> (Duration, Vec<u8>, Vec<Vec<u8>>) {
    let (start, cache) = (Instant::now(), DiskCache::new(out.join("cache")));
    let built = compile(game.root(), &DiskFiles, &Options::build().with_cache(&cache));
    let pack = built.pack.as_ref().unwrap_or_else(|| panic!("{}", built.render_diagnostics(false)));
    let pack = pack.to_bytes();
    fs::write(out.join("game.gambol"), &pack).unwrap();
    let banks = built.banks.into_iter().map(|bank| {
        if !out.join(&bank.name).exists() {
            fs::write(out.join(&bank.name), &bank.bytes).unwrap();
        }
        bank.bytes
    });
    let banks = banks.collect();
    (start.elapsed(), pack, banks)
}

fn megabytes(pack: &[u8], banks: &[Vec<u8>]) -> f64 {
    let mut kept = None;
    let counted = allocation_counter::measure(|| {
        let program = kept.insert(Program::load(pack).unwrap());
        banks.iter().for_each(|bank| _ = program.load_bank(bank).unwrap());
    });
    counted.bytes_current as f64 / 1e6
}

fn main() {
    let subject = Subject::knight_or_demo();
    let mut sizes: Vec<usize> = env::args().filter_map(|word| word.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![Game::MOVES / 10, Game::MOVES];
    }
    println!("  clips   cold, ms   warm, ms   no banks, MB   all banks, MB");
    for (nth, &moves) in sizes.iter().enumerate() {
        let scratch = tempfile::tempdir().unwrap();
        let kept = env::var_os("GAMBOL_GAME").filter(|_| nth + 1 == sizes.len());
        let folder = kept.map_or(scratch.path().join("game"), PathBuf::from);
        let game = Game::write(&subject, moves, &folder).unwrap();
        let (cold, pack, banks) = build(&game, scratch.path());
        let mut warm: [_; EDITS] = std::array::from_fn(|edit| {
            game.write_move(0, 0.2 + edit as f32 / 100.0).unwrap();
            build(&game, scratch.path()).0
        });
        warm.sort();
        let [cold, warm] = [cold, warm[EDITS / 2]].map(|time| time.as_millis());
        let (lean, full) = (megabytes(&pack, &[]), megabytes(&pack, &banks));
        println!("{:7} {cold:10} {warm:10} {lean:14.2} {full:15.2}", 8 * moves);
    }
}
