//! Compresses every clip of some files, and prints sizes and errors.
//!
//! `cargo run --release -p gambol-import --example clip_sizes -- FILE…`

use gambol_import::{Asset, CompressOptions, OpenOptions, compress};
use std::{error::Error, fs, path::Path};

/// Ten `f32` for each joint and key.
const RAW_KEY_BYTES: usize = 40;

fn main() -> Result<(), Box<dyn Error>> {
    for file in std::env::args().skip(1) {
        let side_files = |name: &str| fs::read(Path::new(&file).with_file_name(name));
        let asset = Asset::open(fs::read(&file)?, &OpenOptions::new(&file), side_files)?;
        let skeleton = asset.skeleton();
        println!("{file}: {} joints, size {}", skeleton.len(), skeleton.size());
        println!("{:36} {:>9} {:>8} {:>7} {:>9}", "clip", "raw", "packed", "ratio", "error");
        let (mut all_raw, mut all_packed, mut worst) = (0, 0, 0.0f32);
        for index in 0..asset.clips().len() {
            let clip = asset.clip(index)?;
            let compressed = compress(skeleton, &clip, &CompressOptions::default())?;
            let raw = clip.key_times().len() * skeleton.len() * RAW_KEY_BYTES;
            print_row(&clip.name, raw, compressed.clip.byte_size(), compressed.error);
            all_raw += raw;
            all_packed += compressed.clip.byte_size();
            worst = worst.max(compressed.error);
        }
        print_row("all", all_raw, all_packed, worst);
    }
    Ok(())
}

fn print_row(name: &str, raw: usize, packed: usize, error: f32) {
    let ratio = raw as f64 / packed.max(1) as f64;
    println!("{name:36} {raw:9} {packed:8} {ratio:5.1}:1 {error:9.6}");
}
