//! From the local pose to model matrices and palettes.

use super::prefetch::Ahead;
use crate::Skin;
use crate::block::{Block, Matrix, Row, load3, load4, store};
use crate::math::{add3, rotation_matrix, scale3};
use crate::schedule::Link;
use fearless_simd::{f32x4, f32x8, prelude::*, u8x32};

/// The local matrices of a block, transposed so that a joint's lies in three loads.
///
/// Entry `[j % 4][k]` holds row `k` of joint `j`, in its low half if `j` < 4 and else in its high.
pub type LocalMatrices = [[Row; 3]; 4];

/// Writes one block of a covered sum as a local pose, and as `matrices` if they are wanted.
#[inline(always)]
pub fn write_local<S: Simd>(
    simd: S,
    sum: &Block,
    rest: &Block,
    local: &mut Block,
    matrices: Option<&mut LocalMatrices>,
) {
    let rotation = load4(simd, &sum.rotation);
    let translation = add3(load3(simd, &rest.translation), load3(simd, &sum.translation));
    let scale = add3(load3(simd, &rest.scale), load3(simd, &sum.scale));
    store(&mut local.rotation, rotation);
    store(&mut local.translation, translation);
    store(&mut local.scale, scale);
    let Some(joints) = matrices else { return };
    let [x, y, z] = rotation_matrix(rotation, f32x8::splat(simd, 1.0));
    let (x, y, z) = (scale3(x, scale[0]), scale3(y, scale[1]), scale3(z, scale[2]));
    store_row::<S, 0>(joints, [x[0], y[0], z[0], translation[0]]);
    store_row::<S, 1>(joints, [x[1], y[1], z[1], translation[1]]);
    store_row::<S, 2>(joints, [x[2], y[2], z[2], translation[2]]);
}

/// A 4 × 4 transpose in each half.
#[inline(always)]
fn store_row<S: Simd, const ROW: usize>(joints: &mut LocalMatrices, [a, b, c, d]: [f32x8<S>; 4]) {
    let ((ac_low, ac_high), (bd_low, bd_high)) = (zip(a, c), zip(b, d));
    let ((first, second), (third, fourth)) = (zip(ac_low, bd_low), zip(ac_high, bd_high));
    joints[0][ROW].store(first);
    joints[1][ROW].store(second);
    joints[2][ROW].store(third);
    joints[3][ROW].store(fourth);
}

/// Interleaves within each half, which is one instruction for each result.
#[inline(always)]
fn zip<S: Simd>(a: f32x8<S>, b: f32x8<S>) -> (f32x8<S>, f32x8<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        use core::arch::x86_64::{__m256, _mm256_unpackhi_ps, _mm256_unpacklo_ps};
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, a: __m256, b: __m256) -> (__m256, __m256) {
                (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b))
            }
        );
        let (low, high) = unpack(avx2, a.into(), b.into());
        return (low.simd_into(a.simd), high.simd_into(a.simd));
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    (
        a_low.zip_low(b_low).combine(a_high.zip_low(b_high)),
        a_low.zip_high(b_low).combine(a_high.zip_high(b_high)),
    )
}

#[inline(always)]
pub fn to_model<S: Simd>(
    simd: S,
    links: &[Link],
    matrices: &[LocalMatrices],
    model: &mut [Matrix],
    ahead: Ahead,
) {
    let (first, second) = (selector::<S, 0, 1>(simd), selector::<S, 2, 3>(simd));
    let quads: &[[f32; 4]] = bytemuck::cast_slice(matrices);
    for (index, link) in links.iter().enumerate() {
        ahead.fetch_pose(simd, index);
        let joint = usize::from(link.joint);
        let rows = &quads[link.quad as usize..link.quad as usize + 5];
        let rows = [twice(simd, &rows[0]), twice(simd, &rows[2]), twice(simd, &rows[4])];
        let left = [pick(rows[0], first), pick(rows[1], first), pick(rows[2], first)];
        let right = [pick(rows[0], second), pick(rows[1], second), pick(rows[2], second)];
        compose(simd, &model[usize::from(link.parent)], left, right).store(&mut model[joint]);
    }
}

#[inline(always)]
pub fn to_palettes<S: Simd>(
    simd: S,
    skins: &[Skin],
    model: &[Matrix],
    mut palettes: &mut [Matrix],
    ahead: Ahead,
) {
    let (x, y, z) =
        (selector::<S, 0, 0>(simd), selector::<S, 1, 1>(simd), selector::<S, 2, 2>(simd));
    let mut index = 0;
    for skin in skins {
        let (palette, others) = palettes.split_at_mut(skin.joints.len());
        for ((entry, joint), bind) in palette.iter_mut().zip(&skin.joints).zip(&skin.inverse_binds)
        {
            ahead.fetch_palette(simd, index);
            index += 1;
            let [left, right]: &[[f32; 8]; 2] = bytemuck::cast_ref(bind);
            let (left, right) =
                (f32x8::load_array_ref(simd, left), f32x8::load_array_ref(simd, right));
            let left = [pick(left, x), pick(left, y), pick(left, z)];
            let right = [pick(right, x), pick(right, y), pick(right, z)];
            compose(simd, &model[joint.index()], left, right).store(entry);
        }
        palettes = others;
    }
}

/// A matrix as two pairs of columns.
struct Halves<S: Simd>([f32x8<S>; 2]);

impl<S: Simd> Halves<S> {
    #[inline(always)]
    fn store(self, matrix: &mut Matrix) {
        store(bytemuck::cast_mut::<_, [Row; 2]>(matrix), self.0);
    }
}

/// `a` × an affine matrix, given as the rows of its left and its right two columns, with each
/// number four times over.
#[inline(always)]
fn compose<S: Simd>(simd: S, a: &Matrix, left: [f32x8<S>; 3], right: [f32x8<S>; 3]) -> Halves<S> {
    let (x, y, z) = (twice(simd, &a.0[0]), twice(simd, &a.0[1]), twice(simd, &a.0[2]));
    let origin = f32x4::splat(simd, 0.0).combine(f32x4::load_array_ref(simd, &a.0[3]));
    Halves([
        x * left[0] + y * left[1] + z * left[2],
        (x * right[0] + y * right[1]) + (z * right[2] + origin),
    ])
}

#[inline(always)]
fn twice<S: Simd>(simd: S, column: &[f32; 4]) -> f32x8<S> {
    f32x8::block_splat(f32x4::load_array_ref(simd, column))
}

#[inline(always)]
fn pick<S: Simd>(halves: f32x8<S>, selector: u8x32<S>) -> f32x8<S> {
    halves.swizzle_dyn_within_blocks(selector)
}

/// Fills the low half with its component `LOW`, and the high half with its component `HIGH`.
#[inline(always)]
fn selector<S: Simd, const LOW: u8, const HIGH: u8>(simd: S) -> u8x32<S> {
    let bytes = const {
        let (mut bytes, mut byte) = ([0; 32], 0);
        while byte < 32 {
            bytes[byte] = 4 * (if byte < 16 { LOW } else { HIGH }) + byte as u8 % 4;
            byte += 1;
        }
        bytes
    };
    // With wide vectors, LLVM would turn each shuffle that it can see into two slower ones.
    u8x32::load_array(simd, if S::f32s::LEN > 4 { core::hint::black_box(bytes) } else { bytes })
}
