//! Makes rough copies of a packed clip, to play while the clip itself is not loaded.

use gambol_pose::{Clip, RigError, Skeleton, Transform, Wave};
use glam::{DVec3, Quat};

use crate::space::{lineage, parent, rest_frames, scene_pose};

const FRAMES_A_SECOND: f64 = 30.0;
/// A piece has as many terms as frames.
const MOST_STRETCHES: usize = Wave::MAX_TERMS - 1;
/// The least that a joint is taken to carry, as a share of the skeleton's size.
const LEAST_REACH: f64 = 0.05;
/// A sine's height is rounded up from this share of a step. Above a half, more are 0 and cost less.
const ROUNDS_UP: f32 = 0.62;

/// Gives [sketches](Clip::sketch) of one clip, of any coarseness.
#[derive(Debug)]
pub struct Sketcher<'a> {
    skeleton: &'a Skeleton,
    clip: &'a Clip,
    pieces: usize,
    /// Between the frames of one piece.
    stretches: usize,
    tracks: Vec<Series>,
}

/// A track that is not always 0.
#[derive(Debug)]
struct Series {
    track: u32,
    /// About how far a unit of it moves the joints.
    reach: f32,
    /// Its values where pieces start and end.
    knots: Vec<f32>,
    /// For each piece, the heights of its sines.
    sines: Vec<Vec<f32>>,
}

impl<'a> Sketcher<'a> {
    /// Analyses `clip`.
    ///
    /// # Errors
    ///
    /// If it is not of `skeleton`.
    pub fn new(skeleton: &'a Skeleton, clip: &'a Clip) -> Result<Self, RigError> {
        let all = (f64::from(clip.duration()) * FRAMES_A_SECOND).round().clamp(1.0, 1e5) as usize;
        let pieces = all.div_ceil(MOST_STRETCHES);
        let stretches = all.div_ceil(pieces);
        let mut sketcher = Self { skeleton, clip, pieces, stretches, tracks: Vec::new() };
        let poses = sketcher.poses_of(clip)?;
        let sine = |nth: usize| libm::sin(nth as f64 * std::f64::consts::PI / stretches as f64);
        let sines: Vec<f32> = (0..2 * stretches).map(|nth| sine(nth) as f32).collect();
        let (frames, reaches) = (rest_frames(skeleton), reaches(skeleton));
        for (joint, rest) in skeleton.rest().iter().enumerate() {
            let base = if clip.difference().is_some() { Transform::NO_DIFFERENCE } else { *rest };
            let keys = numbers(base, poses.iter().map(|pose| pose[joint]));
            let unit = parent(skeleton, joint).map_or(1.0, |at| frames[at].x_axis.length());
            for nth in (0..Wave::TRACKS).filter(|&nth| keys.iter().any(|key| key[nth] != 0.0)) {
                let reach = match nth {
                    0..4 => 2.0 * reaches[joint] as f32,
                    4..7 => unit as f32,
                    _ => reaches[joint] as f32 / rest.scale[nth - 7].abs().max(1e-3),
                };
                let values: Vec<f32> = keys.iter().map(|key| key[nth]).collect();
                let pieces = values.windows(stretches + 1).step_by(stretches);
                sketcher.tracks.push(Series {
                    track: (joint * Wave::TRACKS + nth) as u32,
                    reach,
                    knots: values.iter().copied().step_by(stretches).collect(),
                    sines: pieces.map(|piece| heights(piece, &sines)).collect(),
                });
            }
        }
        Ok(sketcher)
    }

    /// A sketch whose numbers each move the joints in steps of about `grain`.
    ///
    /// # Errors
    ///
    /// As [`Clip::sketch`].
    pub fn sketch(&self, grain: f32) -> Result<Clip, RigError> {
        let mut pieces = vec![Vec::new(); self.pieces];
        for Series { track, reach, knots, sines } in &self.tracks {
            let (step, size) = Wave::step_near(grain / reach);
            let rounded = |value: f32, up: f32| {
                let steps = ((value / size).abs() + 1.0 - up).copysign(value) as i32;
                steps.clamp(-Wave::MAX_TERM / 2, Wave::MAX_TERM / 2)
            };
            let mut ends: Vec<i32> = knots.iter().map(|&knot| rounded(knot, 0.5)).collect();
            // A loop must close, whichever way its two ends round.
            if (knots[self.pieces] - knots[0]).abs() < 0.5 * size {
                ends[self.pieces] = ends[0];
            }
            for ((piece, ends), sines) in pieces.iter_mut().zip(ends.windows(2)).zip(sines) {
                let mut terms = vec![ends[0], ends[1] - ends[0]];
                terms.extend(sines.iter().map(|&height| rounded(height, ROUNDS_UP)));
                if let Some(last) = terms.iter().rposition(|&term| term != 0) {
                    terms.truncate(last + 1);
                    piece.push(Wave { track: *track, step, terms });
                }
            }
        }
        self.clip.sketch(&pieces)
    }

    /// The furthest that `copy` has a joint from where the clip does. A difference is measured on
    /// the rest pose.
    ///
    /// # Errors
    ///
    /// If it is of another skeleton.
    pub fn error(&self, copy: &Clip) -> Result<f32, RigError> {
        let is_difference = self.clip.difference().is_some();
        let places = |pose: &Vec<Transform>| positions(self.skeleton, pose, is_difference);
        let (own, copied) = (self.poses_of(self.clip)?, self.poses_of(copy)?);
        let pairs = own.iter().flat_map(places).zip(copied.iter().flat_map(places));
        Ok(pairs.map(|(a, b)| a.distance(b)).fold(0.0, f64::max) as f32)
    }

    fn poses_of(&self, clip: &Clip) -> Result<Vec<Vec<Transform>>, RigError> {
        let last = self.pieces * self.stretches;
        let sample = |nth: usize| {
            let mut pose = self.skeleton.rest().to_vec();
            let seconds = clip.duration() * (nth as f32 / last as f32);
            clip.sample(self.skeleton, seconds, &mut pose).map(|()| pose)
        };
        (0..=last).map(sample).collect()
    }
}

/// One joint's keys as the numbers of its tracks, with each rotation on the side of the one before.
fn numbers(base: Transform, keys: impl Iterator<Item = Transform>) -> Vec<[f32; Wave::TRACKS]> {
    let mut before = Quat::IDENTITY.as_dquat();
    let numbers = keys.map(|key| {
        let turn = base.rotation.as_dquat().conjugate() * key.rotation.as_dquat();
        before = if turn.dot(before) < 0.0 { -turn } else { turn };
        let [x, y, z, w] = before.as_quat().to_array();
        let (moved, grown) = (key.translation - base.translation, key.scale - base.scale);
        [x, y, z, w - 1.0, moved.x, moved.y, moved.z, grown.x, grown.y, grown.z]
    });
    numbers.collect()
}

/// The sine series of what `values` have beyond the line between their ends. `sines` is one turn, in
/// twice as many stretches as those.
fn heights(values: &[f32], sines: &[f32]) -> Vec<f32> {
    let last = values.len() - 1;
    let slope = (values[last] - values[0]) / last as f32;
    if values.iter().all(|&value| value == values[0]) {
        return Vec::new();
    }
    let height = |half_turns: usize| {
        let beyond = |at: usize| values[at] - values[0] - slope * at as f32;
        let sum: f32 = (1..last).map(|at| beyond(at) * sines[half_turns * at % sines.len()]).sum();
        2.0 * sum / last as f32
    };
    (1..last).map(height).collect()
}

/// How far from each joint are those that it carries. One at an end carries as much as its own bone.
fn reaches(skeleton: &Skeleton) -> Vec<f64> {
    let places: Vec<DVec3> = rest_frames(skeleton).iter().map(|frame| frame.translation).collect();
    let bone =
        |joint: usize| parent(skeleton, joint).map_or(0.0, |at| places[at].distance(places[joint]));
    let (mut reaches, least) =
        (vec![0.0f64; skeleton.len()], LEAST_REACH * f64::from(skeleton.size()));
    for joint in (0..skeleton.len()).rev() {
        if reaches[joint] == 0.0 {
            let own = bone(joint).max(least);
            for above in lineage(skeleton, joint) {
                reaches[above] = reaches[above].max(places[above].distance(places[joint]) + own);
            }
        }
    }
    reaches
}

fn positions(skeleton: &Skeleton, pose: &[Transform], is_difference: bool) -> Vec<DVec3> {
    let laid = |(own, rest): (&Transform, &Transform)| match is_difference {
        true => Transform {
            translation: rest.translation + own.translation,
            rotation: (rest.rotation.as_dquat() * own.rotation.as_dquat()).as_quat(),
            scale: rest.scale + own.scale,
        },
        false => *own,
    };
    let locals: Vec<_> = pose.iter().zip(skeleton.rest()).map(laid).collect();
    scene_pose(skeleton, &locals).iter().map(|frame| frame.translation).collect()
}
