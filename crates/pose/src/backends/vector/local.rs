//! From the finished sum to the local pose, and to each joint's local matrix.

use super::instruction_set::is_wide;
use super::prefetch::Ahead;
use super::rotations::normalized_rows;
use crate::data::block::{Block, LANES, Pair, Row};
use crate::math::{rotation_matrix, scale3};
use fearless_simd::{f32x8, f32x16, prelude::*};

/// The local matrices of two blocks, transposed so that a joint's lies in three loads.
///
/// Entry `[j % 4][k]` holds row `k` of joint `j`, in its quarter `j / 4`.
pub type LocalMatrices = [[Pair; 3]; 4];

const ROWS: usize = size_of::<Block>() / size_of::<Row>();

/// A covered sum, on its way out.
#[derive(Clone, Copy)]
pub struct Finished<'a> {
    pub blocks: &'a [Block],
    pub rest: &'a [Block],
    /// Whether its rotations have yet to be normalised.
    pub unscaled: bool,
    /// Whether local matrices are wanted.
    pub to_matrices: bool,
}

#[inline(always)]
pub fn write_local<S: Simd>(
    simd: S,
    sum: Finished<'_>,
    local: &mut [Block],
    matrices: &mut [LocalMatrices],
    ahead: Ahead,
) {
    let mut done = 0;
    if is_wide::<S>() {
        let inputs = sum.blocks.as_chunks::<2>().0.iter().zip(sum.rest.as_chunks().0);
        let outputs = local.as_chunks_mut().0.iter_mut().zip(&mut *matrices);
        for ((blocks, rest), (local, matrices)) in inputs.zip(outputs) {
            ahead.fetch_local(simd, done);
            ahead.fetch_local(simd, done + 1);
            write::<S, f32x16<S>, 2>(simd, sum, (blocks, rest), local, matrices, 0);
            done += 2;
        }
    }
    let inputs = sum.blocks.as_chunks::<1>().0.iter().zip(sum.rest.as_chunks().0);
    for (index, (input, local)) in inputs.zip(local.as_chunks_mut().0).enumerate().skip(done) {
        ahead.fetch_local(simd, index);
        write::<S, f32x8<S>, 1>(simd, sum, input, local, &mut matrices[index / 2], index % 2);
    }
}

/// Writes `N` blocks, which start at `half` of `matrices`.
#[inline(always)]
fn write<S: Simd, V: Across<S, N>, const N: usize>(
    simd: S,
    sum: Finished<'_>,
    (blocks, rest): (&[Block; N], &[Block; N]),
    local: &mut [Block; N],
    matrices: &mut LocalMatrices,
    half: usize,
) {
    let mut rows = [V::splat(simd, 0.0); ROWS];
    for (row, value) in rows.iter_mut().enumerate() {
        *value = V::gather(simd, blocks, row);
        if row >= 4 {
            *value += V::gather(simd, rest, row);
        }
    }
    if sum.unscaled {
        [rows[0], rows[1], rows[2], rows[3]] =
            normalized_rows([rows[0], rows[1], rows[2], rows[3]]);
    }
    for (row, value) in rows.into_iter().enumerate() {
        value.scatter(local, row);
    }
    if sum.to_matrices {
        let [qx, qy, qz, qw, tx, ty, tz, sx, sy, sz] = rows;
        let [x, y, z] = rotation_matrix([qx, qy, qz, qw], V::splat(simd, 1.0));
        let (x, y, z) = (scale3(x, sx), scale3(y, sy), scale3(z, sz));
        transpose([x[0], y[0], z[0], tx], matrices, 0, half);
        transpose([x[1], y[1], z[1], ty], matrices, 1, half);
        transpose([x[2], y[2], z[2], tz], matrices, 2, half);
    }
}

/// A 4 × 4 transpose in each four lanes.
#[inline(always)]
fn transpose<S: Simd, V: Across<S, N>, const N: usize>(
    [a, b, c, d]: [V; 4],
    joints: &mut LocalMatrices,
    row: usize,
    half: usize,
) {
    let ((ac_low, ac_high), (bd_low, bd_high)) = (a.zip(c), b.zip(d));
    let ((first, second), (third, fourth)) = (ac_low.zip(bd_low), ac_high.zip(bd_high));
    let lanes = half * LANES..(half + N) * LANES;
    first.store_slice(&mut joints[0][row].0[lanes.clone()]);
    second.store_slice(&mut joints[1][row].0[lanes.clone()]);
    third.store_slice(&mut joints[2][row].0[lanes.clone()]);
    fourth.store_slice(&mut joints[3][row].0[lanes]);
}

/// One row of each of `N` blocks.
trait Across<S: Simd, const N: usize>: SimdFloat<S, Element = f32> {
    fn gather(simd: S, blocks: &[Block; N], row: usize) -> Self;

    fn scatter(self, blocks: &mut [Block; N], row: usize);

    /// Interleaves within each four lanes, which is one instruction for each result.
    fn zip(self, other: Self) -> (Self, Self);
}

impl<S: Simd> Across<S, 1> for f32x8<S> {
    #[inline(always)]
    fn gather(simd: S, [block]: &[Block; 1], row: usize) -> Self {
        bytemuck::must_cast_ref::<_, [Row; ROWS]>(block)[row].load(simd)
    }

    #[inline(always)]
    fn scatter(self, [block]: &mut [Block; 1], row: usize) {
        bytemuck::must_cast_mut::<_, [Row; ROWS]>(block)[row].store(self);
    }

    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.simd.level().as_avx2() {
            use core::arch::x86_64::{__m256, _mm256_unpackhi_ps, _mm256_unpacklo_ps};
            fearless_simd::kernel!(
                #[inline(always)]
                fn unpack(avx2: Avx2, a: __m256, b: __m256) -> (__m256, __m256) {
                    (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b))
                }
            );
            let (low, high) = unpack(avx2, self.into(), other.into());
            return (low.simd_into(self.simd), high.simd_into(self.simd));
        }
        let ((a_low, a_high), (b_low, b_high)) = (self.split(), other.split());
        (
            a_low.zip_low(b_low).combine(a_high.zip_low(b_high)),
            a_low.zip_high(b_low).combine(a_high.zip_high(b_high)),
        )
    }
}

impl<S: Simd> Across<S, 2> for f32x16<S> {
    #[inline(always)]
    fn gather(simd: S, [low, high]: &[Block; 2], row: usize) -> Self {
        let (low, high) = (core::array::from_ref(low), core::array::from_ref(high));
        f32x8::gather(simd, low, row).combine(f32x8::gather(simd, high, row))
    }

    #[inline(always)]
    fn scatter(self, [low, high]: &mut [Block; 2], row: usize) {
        let halves = self.split();
        halves.0.scatter(core::array::from_mut(low), row);
        halves.1.scatter(core::array::from_mut(high), row);
    }

    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.simd.level().as_avx512() {
            use core::arch::x86_64::{__m512, _mm512_unpackhi_ps, _mm512_unpacklo_ps};
            fearless_simd::kernel!(
                #[inline(always)]
                fn unpack(avx512: Avx512, a: __m512, b: __m512) -> (__m512, __m512) {
                    (_mm512_unpacklo_ps(a, b), _mm512_unpackhi_ps(a, b))
                }
            );
            let (low, high) = unpack(avx512, self.into(), other.into());
            return (low.simd_into(self.simd), high.simd_into(self.simd));
        }
        let ((a_low, a_high), (b_low, b_high)) = (self.split(), other.split());
        let (low, high) = (a_low.zip(b_low), a_high.zip(b_high));
        (low.0.combine(high.0), low.1.combine(high.1))
    }
}
