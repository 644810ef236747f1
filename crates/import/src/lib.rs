//! Reads rigs and clips for Gambol, and compresses them.

mod raw;

pub use raw::{Interpolation, JointTracks, Keyable, RawClip, RawCurve, Track};
