//! Writes the demo character to the path given, or to `assets/hero.glb`, and its takes beside that.

use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    let path = PathBuf::from(std::env::args_os().nth(1).unwrap_or("assets/hero.glb".into()));
    std::fs::write(path.with_file_name("takes.glb"), gambol_demo::takes_glb())?;
    std::fs::write(path, gambol_demo::hero_glb())
}
