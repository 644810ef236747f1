//! Clips as their files give them: keys at any times, sampled by the file's own rules.

use glam::{DQuat, DVec4, Quat, Vec3};

/// How a track gets from one key to the next, as glTF defines it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpolation {
    /// A key's value holds until the next key.
    Step,
    /// A straight line, or for rotations the shorter arc at constant speed.
    Linear,
    /// A cubic Hermite spline. Rotations are normalised after interpolating.
    CubicSpline,
}

/// What a [`Track`] can hold: `f32`, [`Vec3`] or [`Quat`].
pub trait Keyable: Copy + PartialEq + sealed::Components {}

pub(crate) mod sealed {
    use glam::DVec4;

    /// Interpolation runs on four `f64`s, where glam is scalar and so the same on every target.
    pub trait Components: Sized {
        const IS_ROTATION: bool = false;
        fn widen(self) -> DVec4;
        fn narrow(components: DVec4) -> Self;
    }
}

impl Keyable for f32 {}
impl sealed::Components for f32 {
    fn widen(self) -> DVec4 {
        DVec4::new(self.into(), 0.0, 0.0, 0.0)
    }

    fn narrow(components: DVec4) -> Self {
        components.x as f32
    }
}

impl Keyable for Vec3 {}
impl sealed::Components for Vec3 {
    fn widen(self) -> DVec4 {
        self.as_dvec3().extend(0.0)
    }

    fn narrow(components: DVec4) -> Self {
        components.truncate().as_vec3()
    }
}

impl Keyable for Quat {}
impl sealed::Components for Quat {
    const IS_ROTATION: bool = true;

    fn widen(self) -> DVec4 {
        self.as_dquat().into()
    }

    fn narrow(components: DVec4) -> Self {
        DQuat::from_vec4(components).as_quat()
    }
}

/// One animated value.
///
/// Importers give at least one key, finite values and unit rotations. Only a spline that has
/// been cut has rotations of another length, at its ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Track<T> {
    /// What happens between keys.
    pub interpolation: Interpolation,
    /// Seconds from the start of the clip, never decreasing. Two keys at one time are a jump.
    pub times: Vec<f64>,
    /// One for each time.
    pub values: Vec<T>,
    /// Each key's incoming and outgoing slope, per second. Empty unless the track is a spline.
    pub tangents: Vec<[T; 2]>,
}

impl<T: Keyable> Track<T> {
    /// A track that always has `value`.
    pub fn constant(value: T) -> Self {
        Self::linear(vec![0.0], vec![value])
    }

    /// A track with [`Interpolation::Linear`].
    pub fn linear(times: Vec<f64>, values: Vec<T>) -> Self {
        Self { interpolation: Interpolation::Linear, times, values, tangents: Vec::new() }
    }

    /// The value at `seconds`, which at a jump is the one after it. The end keys hold outside.
    ///
    /// # Panics
    ///
    /// If the track has no key, or its lists differ in length. Imported tracks never do.
    pub fn sample(&self, seconds: f64) -> T {
        self.sample_before_key(self.times.partition_point(|&time| time <= seconds), seconds)
    }

    /// As [`Track::sample`], but at a jump the value before it.
    pub fn sample_before(&self, seconds: f64) -> T {
        self.sample_before_key(self.times.partition_point(|&time| time < seconds), seconds)
    }

    /// Whether every key has the same value, and nothing moves between them.
    pub(crate) fn is_constant(&self) -> bool {
        self.values.windows(2).all(|pair| pair[0] == pair[1])
            && self.tangents.as_flattened().iter().all(|slope| slope.widen() == DVec4::ZERO)
    }

    /// The times at which the value jumps, in order.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = f64> + '_ {
        let steps = self.interpolation == Interpolation::Step;
        (1..self.times.len())
            .filter(move |&key| steps || self.times[key] == self.times[key - 1])
            .filter(|&key| self.values[key] != self.values[key - 1])
            .map(|key| self.times[key])
    }

    fn sample_before_key(&self, next: usize, seconds: f64) -> T {
        let key = next.saturating_sub(1);
        if next == 0 || next == self.times.len() || self.interpolation == Interpolation::Step {
            return self.value(key);
        }
        let span = self.times[next] - self.times[key];
        let u = (seconds - self.times[key]) / span;
        if u <= 0.0 {
            return self.value(key);
        } else if u >= 1.0 {
            return self.value(next);
        }
        let (from, to) = (self.values[key].widen(), self.values[next].widen());
        let value = if self.interpolation == Interpolation::CubicSpline {
            let value = hermite(self.spline_segment(key), u);
            if T::IS_ROTATION { value.try_normalize().unwrap_or(from) } else { value }
        } else if T::IS_ROTATION && from != to {
            slerp(from, to, u)
        } else {
            from + (to - from) * u
        };
        T::narrow(value)
    }

    /// The values and the slopes, which a linear map changes alike.
    pub(crate) fn numbers_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut().chain(self.tangents.as_flattened_mut())
    }

    fn value(&self, key: usize) -> T {
        match self.interpolation {
            Interpolation::CubicSpline if T::IS_ROTATION => {
                T::narrow(self.values[key].widen().normalize_or(DVec4::W))
            }
            _ => self.values[key],
        }
    }

    /// The start, its slope, the end and its slope of the spline after `key`, per unit of span.
    pub(crate) fn spline_segment(&self, key: usize) -> [DVec4; 4] {
        let span = self.times[key + 1] - self.times[key];
        [
            self.values[key].widen(),
            self.tangents[key][1].widen() * span,
            self.values[key + 1].widen(),
            self.tangents[key + 1][0].widen() * span,
        ]
    }
}

pub(crate) fn hermite([from, leaving, to, arriving]: [DVec4; 4], u: f64) -> DVec4 {
    let (u2, u3) = (u * u, u * u * u);
    from * (2.0 * u3 - 3.0 * u2 + 1.0)
        + leaving * (u3 - 2.0 * u2 + u)
        + to * (3.0 * u2 - 2.0 * u3)
        + arriving * (u3 - u2)
}

pub(crate) fn slerp(from: DVec4, to: DVec4, u: f64) -> DVec4 {
    let dot = from.dot(to);
    let (to, cosine) = if dot < 0.0 { (-to, -dot) } else { (to, dot) };
    // Below about a degree the chord and the arc differ by less than an f32 can tell.
    let sum = if cosine > 0.999_97 {
        from + (to - from) * u
    } else {
        let angle = libm::acos(cosine);
        from * libm::sin((1.0 - u) * angle) + to * libm::sin(u * angle)
    };
    sum.try_normalize().unwrap_or(from)
}

/// What a clip does to one joint. Whatever has no track is at rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct JointTracks {
    /// Relative to the joint's parent.
    pub translation: Option<Track<Vec3>>,
    /// Relative to the joint's parent.
    pub rotation: Option<Track<Quat>>,
    /// Along the joint's own axes.
    pub scale: Option<Track<Vec3>>,
}

impl JointTracks {
    /// Whether the joint has no track at all.
    pub fn is_empty(&self) -> bool {
        self.translation.is_none() && self.rotation.is_none() && self.scale.is_none()
    }

    pub(crate) fn moves(&self) -> bool {
        self.translation.iter().chain(&self.scale).any(|track| !track.is_constant())
            || self.rotation.iter().any(|track| !track.is_constant())
    }

    /// The times of all keys of the three tracks, unordered and with repeats.
    pub(crate) fn key_times(&self) -> impl Iterator<Item = f64> + '_ {
        let vectors = self.translation.iter().chain(&self.scale).flat_map(|track| &track.times);
        vectors.chain(self.rotation.iter().flat_map(|track| &track.times)).copied()
    }

    /// The times at which any of the three tracks jumps, unordered and with repeats.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = f64> + '_ {
        let vectors = self.translation.iter().chain(&self.scale).flat_map(Track::jumps);
        vectors.chain(self.rotation.iter().flat_map(Track::jumps))
    }
}

/// A named number that a clip animates: the weight of a morph target.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RawCurve {
    /// Unique within the clip.
    pub name: String,
    /// Its keys.
    pub track: Track<f32>,
}

impl RawCurve {
    /// A curve with these keys.
    pub fn new(name: impl Into<String>, track: Track<f32>) -> Self {
        Self { name: name.into(), track }
    }
}

/// A clip before compression, for one skeleton. To make one, start from the default.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RawClip {
    /// Its name in the file.
    pub name: String,
    /// Seconds from the first key to the last. A pose has 0.
    pub duration: f64,
    /// Where the clip's time 0 lies on the file's own time axis, in seconds.
    pub offset: f64,
    /// Keys a second, if the source's keys lie on a grid that starts at the clip's time 0.
    pub key_rate: Option<f64>,
    /// One entry for each joint of the skeleton, in its order.
    pub joints: Vec<JointTracks>,
    /// The clip's morph-target weights.
    pub curves: Vec<RawCurve>,
}

impl RawClip {
    pub(crate) fn with_joints(&self, joints: Vec<JointTracks>) -> Self {
        Self { name: self.name.clone(), joints, curves: self.curves.clone(), ..*self }
    }

    /// Every time at which some joint has a key, with 0 and the duration, in order, each once.
    pub fn key_times(&self) -> Vec<f64> {
        sorted(self.joints.iter().flat_map(JointTracks::key_times).chain([0.0, self.duration]))
    }

    /// Every time at which some joint jumps, in order, each once.
    pub(crate) fn jumps(&self) -> Vec<f64> {
        sorted(self.joints.iter().flat_map(JointTracks::jumps))
    }
}

pub(crate) fn sorted(times: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times.dedup();
    times
}
