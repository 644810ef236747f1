//! Rigid motions in `f64`. The arithmetic is spelled out, so that every machine does it alike.

use gambol_format::RootKey;
use gambol_pose::Transform;
use gambol_pose::glam::{DQuat, DVec3, Mat4, Quat, Vec3};

/// How far the character moved and turned, in its own frame at the start of the move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RootMotion {
    /// In the rig's units.
    pub translation: Vec3,
    /// Of unit length.
    pub rotation: Quat,
}

impl RootMotion {
    /// No motion.
    pub const IDENTITY: Self = Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY };

    /// This motion and then `next`, with the same bits on every machine.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let widen = |motion: Self| Rigid {
            translation: motion.translation.to_array().map(f64::from),
            rotation: normalised(motion.rotation.to_array().map(f64::from)),
        };
        widen(self).then(&widen(next)).into()
    }

    /// The matrix from the frame at its end to that at its start.
    pub fn to_matrix(self) -> Mat4 {
        let Self { translation, rotation } = self;
        Transform { translation, rotation, ..Transform::IDENTITY }.to_matrix()
    }
}

impl Default for RootMotion {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl From<Rigid> for RootMotion {
    fn from(rigid: Rigid) -> Self {
        let narrow =
            |value: f64| Some(value as f32).filter(|value| value.is_finite()).unwrap_or(0.0);
        Self {
            translation: Vec3::from_array(rigid.translation.map(narrow)),
            rotation: Quat::from_array(normalised(rigid.rotation).map(narrow)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rigid {
    translation: [f64; 3],
    rotation: [f64; 4],
}

/// The place of the height in a translation.
pub(crate) const UP: usize = 1;

const NO_TURN: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

fn cross(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn dot(a: [f64; 4], b: [f64; 4]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
}

fn normalised(rotation: [f64; 4]) -> [f64; 4] {
    let length = libm::sqrt(dot(rotation, rotation));
    if length.is_normal() { rotation.map(|part| part / length) } else { NO_TURN }
}

fn rotate([x, y, z, w]: [f64; 4], point: [f64; 3]) -> [f64; 3] {
    let twice = cross([x, y, z], point).map(|part| 2.0 * part);
    let again = cross([x, y, z], twice);
    core::array::from_fn(|i| point[i] + w * twice[i] + again[i])
}

impl Rigid {
    pub const IDENTITY: Self = Self { translation: [0.0; 3], rotation: NO_TURN };

    pub fn straight(translation: [f64; 3]) -> Self {
        Self { translation, rotation: NO_TURN }
    }

    pub fn new(translation: DVec3, rotation: DQuat) -> Self {
        Self { translation: translation.into(), rotation: normalised(rotation.to_array()) }
    }

    pub fn is_finite(&self) -> bool {
        self.translation.iter().chain(&self.rotation).all(|part| part.is_finite())
    }

    pub fn split(&self) -> (DVec3, DQuat) {
        (self.translation.into(), DQuat::from_array(self.rotation))
    }

    pub fn between(a: &RootKey, b: &RootKey, share: f64) -> Self {
        let (from, to) = (a.rotation.map(f64::from), b.rotation.map(f64::from));
        let sign = if dot(from, to) < 0.0 { -1.0 } else { 1.0 };
        let lerp = |a: f64, b: f64| a + (b - a) * share;
        Self {
            translation: core::array::from_fn(|i| {
                lerp(a.translation[i].into(), b.translation[i].into())
            }),
            rotation: normalised(core::array::from_fn(|i| lerp(from[i], sign * to[i]))),
        }
    }

    /// From a translation, and the axis of a turn times half its angle.
    pub fn from_parts([x, y, z, i, j, k]: [f64; 6]) -> Self {
        let half = libm::sqrt(i * i + j * j + k * k);
        let scale = if half > 0.0 { libm::sin(half) / half } else { 0.0 };
        Self {
            translation: [x, y, z],
            rotation: [i * scale, j * scale, k * scale, libm::cos(half)],
        }
    }

    pub fn height(&self) -> f64 {
        self.translation[UP]
    }

    pub fn scaled(self, by: f64) -> Self {
        Self { translation: self.translation.map(|part| part * by), ..self }
    }

    pub fn at_height(mut self, height: f64) -> Self {
        self.translation[UP] = height;
        self
    }

    pub fn then(&self, next: &Self) -> Self {
        let moved = rotate(self.rotation, next.translation);
        let ([ax, ay, az, aw], [bx, by, bz, bw]) = (self.rotation, next.rotation);
        let [x, y, z] = cross([ax, ay, az], [bx, by, bz]);
        Self {
            translation: core::array::from_fn(|i| self.translation[i] + moved[i]),
            rotation: [
                aw * bx + bw * ax + x,
                aw * by + bw * ay + y,
                aw * bz + bw * az + z,
                aw * bw - (ax * bx + ay * by + az * bz),
            ],
        }
    }

    pub fn inverse(&self) -> Self {
        let [x, y, z, w] = self.rotation;
        let rotation = [-x, -y, -z, w];
        Self { translation: rotate(rotation, self.translation.map(|part| -part)), rotation }
    }

    pub fn repeat(mut self, mut times: u64) -> Self {
        let mut result = Self::IDENTITY;
        while times > 0 {
            if times & 1 == 1 {
                result = result.then(&self);
            }
            self = self.then(&self);
            self.rotation = normalised(self.rotation);
            times >>= 1;
        }
        result
    }

    pub fn mirror(mut self, axis: u8) -> Self {
        for i in 0..3 {
            let part = if i == usize::from(axis) {
                &mut self.translation[i]
            } else {
                &mut self.rotation[i]
            };
            *part = -*part;
        }
        self
    }
}

/// A weighted sum of motions. Whatever weight is missing stands still.
#[derive(Clone, Copy, Default)]
pub(crate) struct Blend {
    /// The translation, then the rotation's difference from no turn.
    sum: [f64; 7],
    weight: f64,
}

impl Blend {
    pub fn is_empty(&self) -> bool {
        self.weight == 0.0
    }

    pub fn add(&mut self, motion: &Rigid, weight: f64) {
        let sign = if motion.rotation[3] < 0.0 { -1.0 } else { 1.0 };
        let ([x, y, z], [i, j, k, w]) =
            (motion.translation, motion.rotation.map(|part| sign * part));
        self.add_blend(&Self { sum: [x, y, z, i, j, k, w - 1.0], weight: 1.0 }, weight);
    }

    pub fn add_blend(&mut self, other: &Self, weight: f64) {
        self.sum.iter_mut().zip(other.sum).for_each(|(sum, part)| *sum += weight * part);
        self.weight += weight * other.weight;
    }

    /// The weight of the clips that move the root.
    pub fn weight(&self) -> f64 {
        self.weight
    }

    /// What [`Rigid::from_parts`] takes, if the turn is small.
    pub fn parts(&self) -> [f64; 6] {
        core::array::from_fn(|at| self.sum[at])
    }

    pub fn finish(&self) -> Rigid {
        let [x, y, z, i, j, k, w] = self.sum;
        Rigid { translation: [x, y, z], rotation: normalised([i, j, k, w + 1.0]) }
    }
}
