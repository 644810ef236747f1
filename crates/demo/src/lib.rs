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

/// The same character with raw takes for motion matching in place of its clips. They travel on the hips.
pub fn takes_glb() -> Vec<u8> {
    let body = body::build();
    glb::write(&body, &clips::takes::bake_all(&body))
}
