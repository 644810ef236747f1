//! Asks the processor for later characters' memory while it works on the present ones.
//!
//! Requests are spread over the loops that do the work, as a burst of them would stall it.
//! They go to the second cache, which can wait for more lines at once than the first.

use crate::data::block::Block;
use crate::data::clip::Cursor;
use crate::{Clip, History, Pose};
use fearless_simd::{Level, Simd};

const LINE_BYTES: usize = 64;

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

    #[inline(always)]
    pub fn fetch_local<S: Simd>(&self, simd: S, block: usize) {
        for byte in (0..size_of::<Block>()).step_by(LINE_BYTES) {
            line(simd.level(), self.local.wrapping_add(block * size_of::<Block>() + byte));
        }
    }

    #[inline(always)]
    pub fn fetch_model<S: Simd>(&self, simd: S, index: usize) {
        line(simd.level(), self.model.wrapping_add(index * LINE_BYTES));
    }

    #[inline(always)]
    pub fn fetch_palette<S: Simd>(&self, simd: S, index: usize) {
        line(simd.level(), self.palettes.wrapping_add(index * LINE_BYTES));
    }
}

/// Asks for where a character's plan is to be copied.
#[inline(always)]
pub fn fetch_last_plan(level: Level, history: &History) {
    line(level, history.last.ops.as_ptr().cast());
    line(level, history.last.rates.as_ptr().cast());
}

/// Asks for what sampling a clip reads, or in a large one for the start of that.
#[inline(always)]
pub fn fetch_clip<S: Simd>(simd: S, clip: &Clip, cursor: Cursor) {
    let level = simd.level();
    line(level, clip.rotations.as_ptr().cast());
    line(level, clip.offsets.as_ptr().cast());
    line(level, clip.placements.as_ptr().cast());
    line(level, clip.targets.as_ptr().cast());
    for byte in (0..4).map(|nth| nth * LINE_BYTES) {
        line(level, clip.keys.as_ptr().wrapping_add(cursor.from + byte));
    }
    for pair in 0..16 {
        line(level, clip.pairs.as_ptr().wrapping_add(pair).cast());
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn line(level: Level, byte: *const u8) {
    use core::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    fearless_simd::kernel!(
        #[inline(always)]
        fn hint(sse2: Sse2, byte: *const u8) {
            _mm_prefetch::<_MM_HINT_T1>(byte.cast());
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
