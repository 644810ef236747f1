//! Choosing the instructions that the kernels run on.

use core::fmt;
use fearless_simd::{Level, prelude::*};

/// A processor's vector instructions. All of them give the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InstructionSet {
    /// No vector instructions.
    Scalar,
    /// Every x86-64 processor has these.
    Sse2,
    /// x86-64-v2.
    Sse4_2,
    /// x86-64-v3.
    Avx2,
    /// AVX-512, as of Ice Lake and Zen 4.
    Avx512,
    /// Every 64-bit Arm processor has these.
    Neon,
    /// WebAssembly's 128-bit vectors, if they were enabled when building.
    Wasm,
}

impl InstructionSet {
    /// Those that this processor has, the best last.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Scalar, Self::Sse2, Self::Sse4_2, Self::Avx2, Self::Avx512, Self::Neon, Self::Wasm]
            .into_iter()
            .filter(|set| set.level().is_some())
    }

    pub(crate) fn level(self) -> Option<Level> {
        let best = best_level();
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2 => best.as_sse2().map(Level::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse4_2 => best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => best.as_avx2().map(Level::Avx2),
            _ => (Self::of(best) == self).then_some(best),
        }
    }

    pub(super) fn of(level: Level) -> Self {
        match level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => Self::Sse2,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => Self::Sse4_2,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => Self::Avx2,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => Self::Avx512,
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => Self::Neon,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => Self::Wasm,
            _ => Self::Scalar,
        }
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Scalar => "scalar",
            Self::Sse2 => "SSE2",
            Self::Sse4_2 => "SSE4.2",
            Self::Avx2 => "AVX2",
            Self::Avx512 => "AVX-512",
            Self::Neon => "NEON",
            Self::Wasm => "wasm SIMD",
        })
    }
}

/// Without `std` nothing can be detected, so it is what the build targets.
pub(super) fn best_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Whether one register holds sixteen numbers.
#[inline(always)]
pub(super) const fn is_wide<S: Simd>() -> bool {
    S::f32s::LEN >= 16
}
