//! Plays a pack with seeded input and prints hashes of all that comes out. `.ci/portable` builds
//! it for several targets and compares what they print.

mod digest;
mod input;
mod play;
#[cfg(target_family = "wasm")]
mod wasm;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: gambol-portable PACK")?;
    print!("{}", play::report(&std::fs::read(path)?)?);
    Ok(())
}
