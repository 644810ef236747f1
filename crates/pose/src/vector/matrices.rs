//! From the local pose to model matrices and palettes.

use crate::Skin;
use crate::block::{Block, LANES, Matrix, Row, load3, load4, store};
use crate::math::{rotation_matrix, scale3};
use crate::skeleton::Link;
use fearless_simd::{f32x4, f32x8, prelude::*};

/// The local matrices of a block: four columns of three rows.
pub type LocalMatrices = [[Row; 3]; 4];

#[inline(always)]
pub fn from_local<S: Simd>(simd: S, local: &[Block], matrices: &mut [LocalMatrices]) {
    for (block, columns) in local.iter().zip(matrices) {
        let axes = rotation_matrix(load4(simd, &block.rotation), f32x8::splat(simd, 1.0));
        for i in 0..3 {
            store(&mut columns[i], scale3(axes[i], block.scale[i].load(simd)));
        }
        store(&mut columns[3], load3(simd, &block.translation));
    }
}

#[inline(always)]
pub fn to_model<S: Simd>(
    simd: S,
    links: &[Link],
    matrices: &[LocalMatrices],
    model: &mut [Matrix],
) {
    for link in links {
        let joint = usize::from(link.joint);
        let (local, lane) = (&matrices[joint / LANES], joint % LANES);
        let parent = &model[usize::from(link.parent)].0;
        let [x, y, z, origin] = [0, 1, 2, 3].map(|i| f32x4::load_array_ref(simd, &parent[i]));
        let mut columns = [origin; 4];
        for (column, [a, b, c]) in columns.iter_mut().zip(local) {
            *column = x * a.0[lane] + y * b.0[lane] + z * c.0[lane];
        }
        columns[3] += origin;
        for (column, place) in columns.into_iter().zip(&mut model[joint].0) {
            column.store_array(place);
        }
    }
}

#[inline(always)]
pub fn to_palettes<S: Simd>(
    simd: S,
    skins: &[Skin],
    model: &[Matrix],
    mut palettes: &mut [Matrix],
) {
    for skin in skins {
        let (palette, others) = palettes.split_at_mut(skin.joints.len());
        for ((entry, joint), bind) in palette.iter_mut().zip(&skin.joints).zip(&skin.inverse_binds)
        {
            compose(simd, &model[joint.index()], bytemuck::cast_ref(bind)).store(entry);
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

/// `a` × `b`, where `b` is affine.
#[inline(always)]
fn compose<S: Simd>(simd: S, a: &Matrix, b: &[[f32; 8]; 2]) -> Halves<S> {
    let (left, right) = (f32x8::load_array_ref(simd, &b[0]), f32x8::load_array_ref(simd, &b[1]));
    let (x, y, z) = (twice(simd, &a.0[0]), twice(simd, &a.0[1]), twice(simd, &a.0[2]));
    let origin = f32x4::splat(simd, 0.0).combine(f32x4::load_array_ref(simd, &a.0[3]));
    Halves([
        x * spread::<S, 0>(left) + y * spread::<S, 1>(left) + z * spread::<S, 2>(left),
        x * spread::<S, 0>(right) + y * spread::<S, 1>(right) + z * spread::<S, 2>(right) + origin,
    ])
}

#[inline(always)]
fn twice<S: Simd>(simd: S, column: &[f32; 4]) -> f32x8<S> {
    f32x8::block_splat(f32x4::load_array_ref(simd, column))
}

/// Fills each of two columns with its own component `I`.
#[inline(always)]
fn spread<S: Simd, const I: usize>(columns: f32x8<S>) -> f32x8<S> {
    let (a, b) = (columns[I], columns[4 + I]);
    f32x8::load_array(columns.simd, [a, a, a, a, b, b, b, b])
}
