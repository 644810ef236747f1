//! Vector and quaternion arithmetic in a fixed order, so that every target gives the same bits.
//!
//! The generic functions serve one joint (`f32`) and a row of joints alike. Quaternions are
//! `[x, y, z, w]`, and matrices are lists of columns.

use core::ops::{Add, Mul, Neg, Sub};

pub(crate) const IDENTITY: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

/// One number, or one for each joint of a block.
pub(crate) trait Number:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Neg<Output = Self>
{
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Neg<Output = T>> Number for T {}

#[inline(always)]
pub(crate) fn dot3<T: Number>(a: [T; 3], b: [T; 3]) -> T {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline(always)]
pub(crate) fn dot4<T: Number>(a: [T; 4], b: [T; 4]) -> T {
    (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3])
}

#[inline(always)]
pub(crate) fn add3<T: Number>(a: [T; 3], b: [T; 3]) -> [T; 3] {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

#[inline(always)]
pub(crate) fn sub3<T: Number>(a: [T; 3], b: [T; 3]) -> [T; 3] {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

#[inline(always)]
pub(crate) fn scale3<T: Number>(a: [T; 3], by: T) -> [T; 3] {
    [a[0] * by, a[1] * by, a[2] * by]
}

#[inline(always)]
pub(crate) fn add4<T: Number>(a: [T; 4], b: [T; 4]) -> [T; 4] {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
}

#[inline(always)]
pub(crate) fn scale4<T: Number>(a: [T; 4], by: T) -> [T; 4] {
    [a[0] * by, a[1] * by, a[2] * by, a[3] * by]
}

#[inline(always)]
pub(crate) fn cross<T: Number>(a: [T; 3], b: [T; 3]) -> [T; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

#[inline(always)]
pub(crate) fn conjugate<T: Number>([x, y, z, w]: [T; 4]) -> [T; 4] {
    [-x, -y, -z, w]
}

/// The rotation `b`, then `a`.
#[inline(always)]
pub(crate) fn multiply<T: Number>([ax, ay, az, aw]: [T; 4], [bx, by, bz, bw]: [T; 4]) -> [T; 4] {
    [
        (aw * bx + ax * bw) + (ay * bz - az * by),
        (aw * by + ay * bw) + (az * bx - ax * bz),
        (aw * bz + az * bw) + (ax * by - ay * bx),
        (aw * bw - ax * bx) - (ay * by + az * bz),
    ]
}

#[inline(always)]
pub(crate) fn rotate<T: Number>([x, y, z, w]: [T; 4], vector: [T; 3]) -> [T; 3] {
    let half = cross([x, y, z], vector);
    let twice = add3(half, half);
    add3(add3(vector, scale3(twice, w)), cross([x, y, z], twice))
}

/// The matrix of a unit quaternion.
#[inline(always)]
pub(crate) fn rotation_matrix<T: Number>(rotation: [T; 4], one: T) -> [[T; 3]; 3] {
    scaled_rotation_matrix(rotation, one + one, one)
}

/// `scale` × the matrix of any quaternion, where `by` is 2 × `scale` ÷ its squared length.
#[inline(always)]
pub(crate) fn scaled_rotation_matrix<T: Number>(
    [x, y, z, w]: [T; 4],
    by: T,
    scale: T,
) -> [[T; 3]; 3] {
    let (x2, y2, z2) = (x * by, y * by, z * by);
    let (xx, yy, zz) = (x * x2, y * y2, z * z2);
    let (xy, xz, yz) = (x * y2, x * z2, y * z2);
    let (wx, wy, wz) = (w * x2, w * y2, w * z2);
    [
        [scale - (yy + zz), xy + wz, xz - wy],
        [xy - wz, scale - (xx + zz), yz + wx],
        [xz + wy, yz - wx, scale - (xx + yy)],
    ]
}

#[inline(always)]
pub(crate) fn apply3<T: Number>([x, y, z]: [[T; 3]; 3], vector: [T; 3]) -> [T; 3] {
    add3(add3(scale3(x, vector[0]), scale3(y, vector[1])), scale3(z, vector[2]))
}

/// `a` × `b`, where `b` is affine.
pub(crate) fn compose(a: &[[f32; 4]; 4], b: &[[f32; 4]; 4]) -> [[f32; 4]; 4] {
    let column = |c: [f32; 4], shift| {
        add4(add4(scale4(a[0], c[0]), scale4(a[1], c[1])), add4(scale4(a[2], c[2]), shift))
    };
    [column(b[0], [-0.0; 4]), column(b[1], [-0.0; 4]), column(b[2], [-0.0; 4]), column(b[3], a[3])]
}

/// `rotation` at unit length, or the identity if it has none.
pub(crate) fn normalize(rotation: [f32; 4]) -> [f32; 4] {
    let squared = dot4(rotation, rotation);
    if squared.is_normal() { scale4(rotation, 1.0 / libm::sqrtf(squared)) } else { IDENTITY }
}

/// Clears the components that vanish beside the largest, as exporters' rounding leaves them.
///
/// Their products would be subnormal, which most processors compute many times more slowly.
pub(crate) fn without_noise<const N: usize>(vector: [f32; N]) -> [f32; N] {
    let largest = vector.iter().fold(0.0, |largest, x| x.abs().max(largest));
    vector.map(|x| if x.abs() < largest * (0.5 * f32::EPSILON) { 0.0 } else { x })
}

/// `sum` + `weight` × `rotation`, the latter flipped into the hemisphere of the former.
pub(crate) fn add_aligned(sum: [f32; 4], rotation: [f32; 4], weight: f32) -> [f32; 4] {
    add4(sum, scale4(rotation, if dot4(sum, rotation) < 0.0 { -weight } else { weight }))
}

/// `amount` of a rotation: a normalised lerp from the identity up to 1, a multiple of the angle above.
pub(crate) fn portion(rotation: [f32; 4], amount: f32) -> [f32; 4] {
    if amount <= 1.0 {
        return normalize(add_aligned([0.0, 0.0, 0.0, 1.0 - amount], shorter(rotation), amount));
    }
    let [x, y, z, w] = shorter(rotation);
    let sine = libm::sqrtf(dot3([x, y, z], [x, y, z]));
    if sine < 1e-12 {
        return IDENTITY;
    }
    let (new_sine, w) = libm::sincosf(libm::atan2f(sine, w) * amount);
    let [x, y, z] = scale3([x, y, z], new_sine / sine);
    [x, y, z, w]
}

/// Terms that make a normalised lerp follow the arc at constant speed.
///
/// With e = 1 − the two rotations' dot product, lerp by `along` + e × (first + e × second).
#[inline(always)]
pub(crate) fn arc_terms(along: f32) -> (f32, f32) {
    let centred = 2.0 * along - 1.0;
    let squared = centred * centred;
    let bend = centred * (squared - 1.0);
    (bend * (1.0 / 12.0), bend * (1.0 + squared) * (1.0 / 60.0))
}

/// Very nearly a slerp, between rotations in one hemisphere.
pub(crate) fn along_arc(from: [f32; 4], to: [f32; 4], along: f32) -> [f32; 4] {
    let change = add4(to, scale4(from, -1.0));
    let apart = 0.5 * dot4(change, change);
    let (first, second) = arc_terms(along);
    normalize(add4(from, scale4(change, along + apart * (first + apart * second))))
}

fn shorter(rotation: [f32; 4]) -> [f32; 4] {
    if rotation[3] < 0.0 { scale4(rotation, -1.0) } else { rotation }
}
