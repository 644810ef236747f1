//! Asks the processor for the next character's memory while it works on this one.
//!
//! Requests are spread over the loops that do the work, as a burst of them would stall it.

use crate::Pose;
use fearless_simd::{Level, Simd};

const LINE_BYTES: usize = 64;
/// A joint of the local pose, with an allowance for the padding of the last block.
const LOCAL_BYTES: usize = 46;

/// Where the next character's pose lies. The addresses are only hints, and are never read.
#[derive(Clone, Copy)]
pub struct Ahead {
    local: *const u8,
    model: *const u8,
    palettes: *const u8,
}

impl Ahead {
    #[inline(always)]
    pub fn of(pose: &Pose) -> Self {
        Self {
            local: pose.local.as_ptr().cast(),
            model: pose.model.as_ptr().cast(),
            palettes: pose.palettes.as_ptr().cast(),
        }
    }

    /// Called for each joint, this covers the local and the model pose.
    #[inline(always)]
    pub fn fetch_pose<S: Simd>(&self, simd: S, index: usize) {
        line(simd.level(), self.local.wrapping_add(index * LOCAL_BYTES));
        line(simd.level(), self.model.wrapping_add(index * LINE_BYTES));
    }

    #[inline(always)]
    pub fn fetch_palette<S: Simd>(&self, simd: S, index: usize) {
        line(simd.level(), self.palettes.wrapping_add(index * LINE_BYTES));
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn line(level: Level, byte: *const u8) {
    use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    fearless_simd::kernel!(
        #[inline(always)]
        fn hint(sse2: Sse2, byte: *const u8) {
            _mm_prefetch::<_MM_HINT_T0>(byte.cast());
        }
    );
    if let Some(sse2) = level.as_sse2() {
        hint(sse2, byte);
    }
}

/// Stable Rust has no prefetch for other targets.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn line(_: Level, _: *const u8) {}
