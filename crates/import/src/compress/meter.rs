//! Measures a candidate against the source, in model space.

use super::CompressError;
use super::kinks::{self, Kinks};
use super::precision::Budget;
use super::source::{Moment, Placed, Source};
use gambol_pose::{Clip, RigError, Transform};
use glam::{DMat3, DVec4};
use std::borrow::Cow;

/// Error is also measured this share of the skeleton's size away from each joint.
const SHELL: f64 = 0.1;
/// The share of the tolerance used at probes. The rest is for what happens between them.
const AT_PROBES: f64 = 0.94;
/// How far a spline may bend away from the line between two probes, as a share of the tolerance.
const SPLINE_SHARE: f64 = 0.03;
/// The most that a joint turns between probes, in radians.
const PROBE_TURN: f64 = 0.1;
/// The angle allowed whatever the tolerance: just under 0.3°.
const LEAST_ANGLE: f64 = 0.005;
/// How often the span between two probes of a spline may be halved.
const MAX_HALVINGS: u32 = 12;
/// The most joints, over all probes, whose source poses are kept instead of sampled again.
const CACHED_JOINTS: usize = 1 << 18;

/// What [`Meter::measure`] found.
pub struct Errors {
    /// Each joint's greatest error, as a share of what is allowed.
    pub shares: Vec<f64>,
    /// The greatest error of all, as a distance.
    pub distance: f64,
}

impl Errors {
    pub fn fit(&self) -> bool {
        self.within(1.0)
    }

    pub fn within(&self, share: f64) -> bool {
        self.shares.iter().all(|&error| error <= share)
    }
}

/// The most that a joint reaches in the clip.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// The length of its local translation.
    pub offset: f64,
    /// Its local scale, on any axis.
    pub scale: f64,
    /// Its scale in model space, on any axis.
    pub model_scale: f64,
    /// How far away its measured points are, in its own space.
    pub shell: f64,
    /// How far each component of its rotation gets from the first key's.
    pub turn: DVec4,
}

pub struct Meter<'a> {
    source: &'a Source<'a>,
    pub probes: Vec<Moment>,
    pub extents: Vec<Extent>,
    /// The distance allowed at a probe.
    pub distance: f64,
    /// The angle allowed at a probe, in radians.
    pub angle: f64,
    /// The source's model pose at the first probes.
    cache: Vec<Vec<Placed>>,
    scratch: Vec<Placed>,
}

impl<'a> Meter<'a> {
    pub fn new(source: &'a Source<'a>, tolerance: f32) -> Result<Self, CompressError> {
        let size = f64::from(source.skeleton.size());
        let keys = source.keys();
        let kinks = Kinks::of(source, keys.len());
        let few = kinks.as_ref().map(|kinks| kinks.thin(&keys, None));
        let mut meter = Self {
            source,
            probes: spread_probes(source, few.as_ref().unwrap_or(&keys)),
            extents: vec![Extent::default(); source.skeleton.len()],
            distance: 0.0,
            angle: AT_PROBES * LEAST_ANGLE.max(f64::from(tolerance) / (SHELL * size)),
            cache: Vec::new(),
            scratch: Vec::new(),
        };
        let farthest = meter.survey(size)?;
        // A backend composes the model pose in f32, and that rounding counts too.
        let rounding = f64::from(f32::EPSILON) * (farthest + 8.0 * size);
        if f64::from(tolerance) < 2.0 * rounding {
            return Err(CompressError::Unreachable {
                tolerance,
                achievable: (4.0 * rounding) as f32,
            });
        }
        meter.distance = AT_PROBES * f64::from(tolerance) - rounding;
        if let Some(kinks) = kinks {
            let mut needed = kinks.thin(&keys, Some(&Budget::new(source, &meter).limits));
            if 2 * needed.len() > keys.len() {
                needed = keys;
            } else {
                meter.distance *= 1.0 - kinks::SHARE;
                meter.angle *= 1.0 - kinks::SHARE;
            }
            meter.probes = spread_probes(source, &needed);
            meter.cache.clear();
            meter.survey(size)?;
        }
        if source.has_splines() {
            meter.cache.clear();
            meter.follow_splines();
            meter.survey(size)?;
        }
        Ok(meter)
    }

    /// Fills the extents and the cache, and returns how far any joint gets from the origin.
    fn survey(&mut self, size: f64) -> Result<f64, RigError> {
        let (mut farthest, first) = (0.0f64, self.source.sample(self.probes[0]));
        for &probe in &self.probes {
            let held = self.source.sample(probe);
            let model = self.source.model(&held);
            for (joint, (extent, placed)) in self.extents.iter_mut().zip(&model).enumerate() {
                if !(placed.axes.is_finite() && placed.position.is_finite()) {
                    return Err(RigError::Invalid("the clip has a key that is not finite"));
                }
                let (translation, scale) = self.source.translation_and_scale(joint, &held[joint]);
                let [from, to] =
                    [&first, &held].map(|it| DVec4::from(it[joint].rotation.as_dquat()));
                extent.turn = extent.turn.max((to * from.dot(to).signum() - from).abs());
                extent.offset = extent.offset.max(translation.length());
                extent.scale = extent.scale.max(scale.abs().max_element());
                extent.model_scale = extent.model_scale.max(stretch(placed.axes));
                farthest = farthest.max(placed.position.length());
            }
            if self.cache.len() * model.len() < CACHED_JOINTS {
                self.cache.push(model);
            }
        }
        for (extent, rest) in self.extents.iter_mut().zip(self.source.skeleton.rest_model()) {
            // Points are fixed to the joint at rest, unless it is shrunk out of sight there.
            let at_rest = DMat3::from_mat4(rest.as_dmat4());
            let least =
                at_rest.x_axis.length().min(at_rest.y_axis.length()).min(at_rest.z_axis.length());
            let scale =
                if least > 0.1 * extent.model_scale { least } else { 0.1 * extent.model_scale };
            extent.shell = SHELL * size / if scale > 0.0 { scale } else { 1.0 };
        }
        Ok(farthest)
    }

    /// Adds probes until the source is as good as straight between neighbours.
    fn follow_splines(&mut self) {
        let coarse = std::mem::take(&mut self.probes);
        self.probes.push(coarse[0]);
        for pair in coarse.windows(2) {
            self.halve(pair[0], pair[1], MAX_HALVINGS);
        }
    }

    fn halve(&mut self, from: Moment, to: Moment, halvings: u32) {
        if let Some(middle) = between(from, to, 0.5).filter(|_| halvings > 0) {
            let (start, end) = (self.source.sample(from), self.source.sample(to));
            let straight = [0.25, 0.5, 0.75]
                .into_iter()
                .filter_map(|at| between(from, to, at))
                .all(|moment| {
                    let truth = self.source.model(&self.source.sample(moment));
                    let line = self.source.model(&interpolate(&start, &end, from, to, moment));
                    self.shares(&truth, &line).all(|(share, _)| share <= SPLINE_SHARE)
                });
            if !straight {
                self.halve(from, middle, halvings - 1);
                return self.halve(middle, to, halvings - 1);
            }
        }
        self.probes.push(to);
    }

    /// Each joint's error, as a share of what is allowed and as a distance.
    fn shares(&self, truth: &[Placed], model: &[Placed]) -> impl Iterator<Item = (f64, f64)> {
        truth.iter().zip(model).zip(&self.extents).map(|((truth, placed), extent)| {
            let distance = placed.position.distance(truth.position)
                + extent.shell * stretch(placed.axes - truth.axes);
            let angle = 2.0 * (placed.rotation * truth.rotation.conjugate()).xyz().length();
            ((distance / self.distance).max(angle / self.angle), distance)
        })
    }

    fn truth(&self, probe: usize) -> Cow<'_, [Placed]> {
        match self.cache.get(probe) {
            Some(model) => Cow::Borrowed(model),
            None => Cow::Owned(self.source.model(&self.source.sample(self.probes[probe]))),
        }
    }

    /// Whether `held` is within `share` of the tolerance of the source at a probe.
    pub fn accepts(&mut self, probe: usize, held: &[Transform], share: f64) -> bool {
        self.source.place(held, &mut self.scratch);
        self.shares(&self.truth(probe), &self.scratch).all(|(error, _)| error <= share)
    }

    pub fn measure(&mut self, clip: &Clip) -> Result<Errors, RigError> {
        let skeleton = self.source.skeleton;
        let mut errors = Errors { shares: vec![0.0; skeleton.len()], distance: 0.0 };
        let mut held = skeleton.rest().to_vec();
        for (probe, moment) in self.probes.iter().enumerate() {
            clip.sample(skeleton, moment.query_time(), &mut held)?;
            self.source.place(&held, &mut self.scratch);
            let truth = self.truth(probe);
            for (worst, (share, distance)) in
                errors.shares.iter_mut().zip(self.shares(&truth, &self.scratch))
            {
                *worst = worst.max(share);
                errors.distance = errors.distance.max(distance);
            }
        }
        Ok(errors)
    }
}

/// The keys, and between each two at least one probe: more where something turns fast.
fn spread_probes(source: &Source<'_>, keys: &[Moment]) -> Vec<Moment> {
    let least = if source.has_splines() { 4.0 } else { 2.0 };
    let mut probes = vec![keys[0]];
    let mut previous = source.sample(keys[0]);
    for pair in keys.windows(2) {
        let pose = source.sample(pair[1]);
        // A joint turns with its ancestors, about axes that are seldom the same.
        let mut turns: Vec<f64> = Vec::with_capacity(pose.len());
        for ((from, to), parent) in previous.iter().zip(&pose).zip(source.skeleton.parents()) {
            let own = 2.0
                * (to.rotation.as_dquat() * from.rotation.as_dquat().conjugate()).xyz().length();
            turns.push(libm::hypot(own, parent.map_or(0.0, |parent| turns[parent.index()])));
        }
        let turn = turns.into_iter().fold(0.0, f64::max);
        let parts = (turn / PROBE_TURN).ceil().clamp(least, 64.0) as u32;
        for part in 1..parts {
            let probe = between(pair[0], pair[1], f64::from(part) / f64::from(parts));
            probes.extend(probe.filter(|probe| Some(probe) != probes.last()));
        }
        probes.push(pair[1]);
        previous = pose;
    }
    probes
}

/// A time that an `f32` can hold, strictly between two moments.
fn between(from: Moment, to: Moment, along: f64) -> Option<Moment> {
    let seconds = (from.seconds + (to.seconds - from.seconds) * along) as f32;
    (from.frame_time() < seconds && seconds < to.frame_time()).then(|| Moment::at(seconds.into()))
}

/// What a clip with frames `start` and `end`, at `from` and `to`, shows at `moment`.
pub fn interpolate(
    start: &[Transform],
    end: &[Transform],
    from: Moment,
    to: Moment,
    moment: Moment,
) -> Vec<Transform> {
    let (from, to, time) = (from.frame_time(), to.frame_time(), moment.query_time());
    let along = if time >= to { 1.0 } else { ((time - from) / (to - from)).max(0.0) };
    start.iter().zip(end).map(|(start, end)| start.interpolate(end, along)).collect()
}

/// A close upper bound on how much `matrix` can lengthen a vector.
///
/// The largest eigenvalue of MᵀM is at most √2 standard deviations above the mean of the three.
fn stretch(matrix: DMat3) -> f64 {
    let (x, y, z) = (matrix.x_axis, matrix.y_axis, matrix.z_axis);
    let diagonal = glam::dvec3(x.dot(x), y.dot(y), z.dot(z));
    let across = glam::dvec3(x.dot(y), x.dot(z), y.dot(z));
    let mean = diagonal.element_sum() / 3.0;
    let variance = ((diagonal - mean).length_squared() + 2.0 * across.length_squared()) / 3.0;
    (mean + (2.0 * variance).sqrt()).sqrt()
}
