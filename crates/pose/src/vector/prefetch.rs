//! Asks the processor for a character's memory shortly before it is needed.

use crate::{Job, Op, Output, Rig};
use fearless_simd::Level;

const LINE_BYTES: usize = 64;
/// More than this would push out what the present character is using.
const MOST_BYTES: usize = 4096;

#[inline]
pub fn job(level: Level, rig: &Rig, job: &Job<'_>, output: Output) {
    for op in &job.plan.ops {
        if let Op::Sample { clip, seconds, .. } = *op
            && let Some(clip) = rig.clips().get(usize::from(clip.0))
        {
            let cursor = clip.seek(seconds);
            fetch(
                level,
                clip.keys.get(cursor.from..2 * cursor.to - cursor.from).unwrap_or_default(),
            );
            fetch(level, bytemuck::cast_slice(&clip.rows));
        }
    }
    fetch(level, bytemuck::cast_slice(&job.pose.local));
    if output >= Output::Model {
        fetch(level, bytemuck::cast_slice(&job.pose.model));
    }
}

#[inline(always)]
fn fetch(level: Level, bytes: &[u8]) {
    for byte in bytes[..bytes.len().min(MOST_BYTES)].iter().step_by(LINE_BYTES).chain(bytes.last())
    {
        line(level, byte);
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
