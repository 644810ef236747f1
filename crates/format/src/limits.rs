//! The limits that the verifier enforces, and that the compiler reports in the designer's terms.

/// Layers and slots together.
pub const MAX_LAYERS: usize = 256;
/// States, clips, curves, sync groups or global registers: the runtime indexes them in 16 bits.
pub const MAX_ROWS: usize = 65_535;
/// Playbacks in a layer's pool.
pub const MAX_POOL: usize = 1024;
/// Markers on one clock.
pub const MAX_MARKERS: usize = 1024;
/// Names of markers in one sync group, which the runtime keeps as the bits of a word.
pub const MAX_MARKER_NAMES: usize = 64;
/// Inputs of a blend space that can share one event.
pub const MAX_TWINS: usize = 1024;
/// Points of a directional blend, which compares every pair of them.
pub const MAX_DIRECTIONS: usize = 1024;
/// The largest share of a state's length.
pub const MAX_SHARE: f64 = 1e9;
/// The largest whole number that a register holds exactly.
pub const MAX_INT: i32 = 1 << 24;
