//! Generates Gambol's demo character: a skinned, low-poly swordsman with twenty clips.
//!
//! The character is in metres, Y up, facing +Z with its left at +X, and rests in a T-pose.
//! Clips are keyed at 30 frames a second and play in place, except `roll`, which travels on `root`.
//!
//! ```
//! let glb = gambol_demo::hero_glb();
//! assert!(glb.starts_with(b"glTF"));
//! ```

mod body;
mod clips;
mod face;
mod glb;
mod keys;
mod math;
mod mesh;
mod scarf;
mod skeleton;
mod solve;
mod stance;

/// The character as a glTF binary. The bytes are the same on every machine.
pub fn hero_glb() -> Vec<u8> {
    let body = body::build();
    glb::write(&body, &clips::bake_all(&body))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    #[test]
    fn the_committed_character_is_up_to_date_and_small() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/hero.glb");
        let committed = std::fs::read(path).unwrap();
        assert!(committed == super::hero_glb(), "run `cargo run -p gambol-demo`");
        assert!(committed.len() < 500_000);
    }
}
