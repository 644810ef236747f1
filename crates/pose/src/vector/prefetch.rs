//! Asks the processor for the next character's memory while it works on this one.
//!
//! Requests are spread over the loops that do the work, as a burst of them would stall it.

use crate::Pose;
use crate::block::Matrix;
use fearless_simd::{Level, Simd};

/// The next character's pose, as cache lines.
#[derive(Clone, Copy, Default)]
pub struct Ahead<'a> {
    local: &'a [[u8; 64]],
    model: &'a [Matrix],
    palettes: &'a [Matrix],
}

impl<'a> Ahead<'a> {
    #[inline(always)]
    pub fn of(pose: &'a Pose) -> Self {
        Self {
            local: bytemuck::cast_slice(&pose.local),
            model: &pose.model,
            palettes: &pose.palettes,
        }
    }

    /// Called for each joint, this covers the local and the model pose.
    #[inline(always)]
    pub fn fetch_pose<S: Simd>(&self, simd: S, index: usize) {
        if let Some(bytes) = self.local.get(index) {
            line(simd.level(), &bytes[0]);
        }
        if let Some(matrix) = self.model.get(index) {
            line(simd.level(), &bytemuck::bytes_of(matrix)[0]);
        }
    }

    #[inline(always)]
    pub fn fetch_palette<S: Simd>(&self, simd: S, index: usize) {
        if let Some(matrix) = self.palettes.get(index) {
            line(simd.level(), &bytemuck::bytes_of(matrix)[0]);
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn line(level: Level, byte: &u8) {
    use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    fearless_simd::kernel!(
        #[inline(always)]
        fn hint(sse2: Sse2, byte: &u8) {
            _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(byte).cast());
        }
    );
    if let Some(sse2) = level.as_sse2() {
        hint(sse2, byte);
    }
}

/// Stable Rust has no prefetch for other targets.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn line(_: Level, _: &u8) {}
