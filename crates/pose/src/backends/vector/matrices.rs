//! From local matrices to model matrices and palettes, a whole matrix at a time.

use super::instruction_set::is_wide;
use super::local::LocalMatrices;
use super::prefetch::Ahead;
use crate::Skin;
use crate::data::block::{Matrix, Pair};
use crate::data::schedule::Link;
use core::hint::black_box;
use fearless_simd::{f32x4, f32x16, i32x16, mask32x16, prelude::*, u8x64};

/// For `N` characters in step.
#[inline(always)]
pub fn to_model<S: Simd, const N: usize>(
    simd: S,
    links: &[Link],
    locals: [&[LocalMatrices]; N],
    models: [&mut [Matrix]; N],
    ahead: [Ahead; N],
) {
    let (columns, last) =
        (selector(simd, &const { selector_bytes([0, 1, 2, 3]) }), last_column(simd));
    for (index, &Link { joint, parent, quad }) in links.iter().enumerate() {
        for nth in 0..N {
            ahead[nth].fetch_model(simd, index);
            let quads: &[[f32; 4]] = bytemuck::must_cast_slice(locals[nth]);
            let local = &quads[quad as usize..quad as usize + 9];
            let rows = [
                spread(simd, &local[0], columns),
                spread(simd, &local[4], columns),
                spread(simd, &local[8], columns),
            ];
            let matrix = compose(simd, &models[nth][usize::from(parent)], rows, last);
            as_pair(&mut models[nth][usize::from(joint)]).store(matrix);
        }
    }
}

/// For `N` characters in step.
#[inline(always)]
pub fn to_palettes<S: Simd, const N: usize>(
    simd: S,
    skins: &[Skin],
    models: [&[Matrix]; N],
    palettes: [&mut [Matrix]; N],
    ahead: [Ahead; N],
) {
    let x = selector(simd, &const { selector_bytes([0; 4]) });
    let y = selector(simd, &const { selector_bytes([1; 4]) });
    let z = selector(simd, &const { selector_bytes([2; 4]) });
    let (last, mut index) = (last_column(simd), 0);
    for skin in skins {
        for (joint, bind) in skin.joints.iter().zip(&skin.inverse_binds) {
            let bind = f32x16::load_array_ref(simd, bind.as_ref());
            let rows = [
                bind.swizzle_dyn_within_blocks(x),
                bind.swizzle_dyn_within_blocks(y),
                bind.swizzle_dyn_within_blocks(z),
            ];
            for nth in 0..N {
                ahead[nth].fetch_palette(simd, index);
                let matrix = compose(simd, &models[nth][joint.index()], rows, last);
                as_pair(&mut palettes[nth][index]).store(matrix);
            }
            index += 1;
        }
    }
}

/// `a` × an affine matrix, given as its three rows with each number four times over.
#[inline(always)]
fn compose<S: Simd>(
    simd: S,
    Matrix(a): &Matrix,
    rows: [f32x16<S>; 3],
    last: mask32x16<S>,
) -> f32x16<S> {
    let z = everywhere(simd, &a[2]) * rows[2];
    (everywhere(simd, &a[0]) * rows[0] + everywhere(simd, &a[1]) * rows[1])
        + last.select(z + everywhere(simd, &a[3]), z)
}

#[inline(always)]
fn last_column<S: Simd>(simd: S) -> mask32x16<S> {
    const LANES: &[i32; 16] = &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1];
    // AVX-512 has a masked add, which LLVM uses only for a mask that it cannot see.
    i32x16::load_array_ref(simd, if is_wide::<S>() { black_box(LANES) } else { LANES }).simd_eq(1)
}

/// Each of a row's numbers, four times over.
#[inline(always)]
fn spread<S: Simd>(simd: S, row: &[f32; 4], columns: u8x64<S>) -> f32x16<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        use core::arch::x86_64::*;
        fearless_simd::kernel!(
            #[inline(always)]
            fn permute(avx512: Avx512, row: __m128, bytes: __m512i) -> __m512 {
                _mm512_permutexvar_ps(
                    _mm512_and_si512(_mm512_srli_epi32::<2>(bytes), _mm512_set1_epi32(3)),
                    _mm512_zextps128_ps512(row),
                )
            }
        );
        return permute(avx512, f32x4::load_array_ref(simd, row).into(), columns.into())
            .simd_into(simd);
    }
    everywhere(simd, row).swizzle_dyn_within_blocks(columns)
}

#[inline(always)]
fn as_pair(matrix: &mut Matrix) -> &mut Pair {
    bytemuck::must_cast_mut(matrix)
}

#[inline(always)]
fn everywhere<S: Simd>(simd: S, column: &[f32; 4]) -> f32x16<S> {
    f32x16::block_splat(f32x4::load_array_ref(simd, column))
}

/// The shuffle that fills each quarter with one of its components.
const fn selector_bytes(components: [u8; 4]) -> [u8; 64] {
    let (mut bytes, mut byte) = ([0; 64], 0);
    while byte < 64 {
        bytes[byte] = 4 * components[byte / 16] + byte as u8 % 4;
        byte += 1;
    }
    bytes
}

#[inline(always)]
fn selector<S: Simd>(simd: S, bytes: &'static [u8; 64]) -> u8x64<S> {
    // With wide vectors, LLVM would turn each shuffle that it can see into two slower ones.
    u8x64::load_array_ref(simd, if S::f32s::LEN > 4 { black_box(bytes) } else { bytes })
}
