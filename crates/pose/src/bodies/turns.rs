//! Maps rotations, without going through model space.
//!
//! A joint and its parent are each anchored to one of the rig's. So its local rotation is the product
//! of the rig's on the way from the one leader to the other, between two constants. That way is
//! nearly always one joint long, and the constants make a matrix.

use super::axes::{Pairing, Signs, signed};
use crate::JointIndex;
use crate::data::block::{Block, LANES, Row, blocks_for, lane, load4, set_lane, store};
use crate::math::{self, add4, conjugate, multiply};
use alloc::{vec, vec::Vec};
use fearless_simd::Simd;

/// A joint of the rig on a way. Going up, its signs invert it too.
type Factor = (JointIndex, Signs);

#[derive(Debug, PartialEq)]
pub(super) struct Turns {
    /// Each joint of the body whose way is one joint long, and that joint.
    plain: Vec<[JointIndex; 2]>,
    /// The other joints that have a driver.
    products: Vec<(JointIndex, Vec<Factor>)>,
    /// Each block with such joints, and their matrices by columns. Other joints have the identity.
    matrices: Vec<(usize, [[Row; 4]; 4])>,
}

const AXES: [[f32; 4]; 4] = glam::Mat4::IDENTITY.to_cols_array_2d();

impl Turns {
    pub fn new(pairing: &Pairing<'_>) -> Self {
        let (mut plain, mut products) = (Vec::new(), Vec::new());
        let mut matrices = vec![None; blocks_for(pairing.body.skeleton.len())];
        for (joint, driver) in pairing.body.skeleton.joints().zip(&pairing.body.drivers) {
            let Some(driver) = driver else { continue };
            let parent = pairing.to.parent(joint);
            let (above, own) = (pairing.leader(parent), pairing.leader(Some(joint)));
            let way = way(pairing, above.joint, driver.joint);
            let signs = if let [(only, signs)] = way[..] {
                plain.push([joint, only]);
                signs
            } else {
                products.push((joint, way));
                [1.0; 4]
            };
            let identity = || AXES.map(|axis| axis.map(|number| Row([number; LANES])));
            let matrix = matrices[joint.index() / LANES].get_or_insert_with(identity);
            for (column, axis) in matrix.iter_mut().zip(AXES) {
                let turned =
                    multiply(conjugate(above.turn), multiply(signed(axis, signs), own.turn));
                let turned = math::without_noise(signed(turned, pairing.to.sense(parent)));
                set_lane(column, joint.index(), turned);
            }
        }
        let matrices = matrices.into_iter().enumerate().filter_map(|(at, it)| Some((at, it?)));
        Self { plain, products, matrices: matrices.collect() }
    }

    /// Gives each joint that has a driver the product of its way.
    #[inline(always)]
    pub fn gather(&self, pose: &[Block], out: &mut [Block]) {
        let get = |joint: JointIndex| lane(&pose[joint.index() / LANES].rotation, joint.index());
        let mut set = |joint: JointIndex, rotation| {
            set_lane(&mut out[joint.index() / LANES].rotation, joint.index(), rotation);
        };
        for (joint, way) in &self.products {
            let factors = way.iter().map(|&(joint, signs)| signed(get(joint), signs));
            set(*joint, factors.reduce(multiply).unwrap_or(math::IDENTITY));
        }
        for &[joint, driver] in &self.plain {
            set(joint, get(driver));
        }
    }

    /// Puts what was gathered between its constants.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, out: &mut [Block]) {
        for (block, matrix) in &self.matrices {
            let rows = &mut out[*block].rotation;
            let [x, y, z, w] = load4(simd, rows);
            let low = add4(
                math::scale4(load4(simd, &matrix[0]), x),
                math::scale4(load4(simd, &matrix[1]), y),
            );
            let high = add4(
                math::scale4(load4(simd, &matrix[2]), z),
                math::scale4(load4(simd, &matrix[3]), w),
            );
            store(rows, add4(low, high));
        }
    }
}

/// From one joint of the rig, or from model space, up to where they meet and down to another.
fn way(pairing: &Pairing<'_>, from: Option<JointIndex>, to: JointIndex) -> Vec<Factor> {
    let rig = &pairing.from;
    let [mut up, mut down] = [from, Some(to)].map(|end| rig.lineage(end).collect::<Vec<_>>());
    while !up.is_empty() && up.last() == down.last() {
        up.pop();
        down.pop();
    }
    let sense = |joint| rig.sense(rig.parent(joint));
    let up = up.into_iter().map(|joint| (joint, conjugate(sense(joint))));
    up.chain(down.into_iter().rev().map(|joint| (joint, sense(joint)))).collect()
}
