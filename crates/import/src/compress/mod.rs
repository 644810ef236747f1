//! Packs a raw clip as small as its tolerance allows.
//!
//! The source is sampled at *probes*: every key that matters, both sides of every jump, and enough
//! times between that nothing hides there. Frames are chosen among them, with part of the
//! tolerance. Each joint's precision is then adjusted until the packed clip, measured at every
//! probe, just fits the rest.

mod kinks;
mod meter;
mod precision;
mod source;
mod timeline;

use crate::RawClip;
use gambol_pose::{Clip, RigError, Skeleton, Space, Transform};
use meter::Meter;
use precision::Budget;
use source::Source;
use timeline::Timeline;

/// The default tolerance, as a share of the skeleton's size.
pub const DEFAULT_TOLERANCE: f32 = 0.0005;

/// Rounds in which precision may be lowered as well as raised.
const EXPLORING_ROUNDS: usize = 3;
/// Rounds after which only a lossless clip is tried.
const MAX_ROUNDS: usize = 24;

/// What a clip of differences was taken against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference<'a> {
    space: Space,
    reference: &'a [Transform],
}

/// How to [`compress`] a clip. By default it holds poses, and the tolerance is
/// [`DEFAULT_TOLERANCE`] of the skeleton's size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CompressOptions<'a> {
    tolerance: Option<f32>,
    difference: Option<Difference<'a>>,
}

impl<'a> CompressOptions<'a> {
    /// Sets the greatest error allowed, as a distance in model space. `None` is the default.
    #[must_use]
    pub fn with_tolerance(self, tolerance: impl Into<Option<f32>>) -> Self {
        Self { tolerance: tolerance.into(), ..self }
    }

    /// Says that the clip holds differences from `reference`, a local transform for each joint.
    ///
    /// Error is then measured on their sum, and what the clip does not track is no difference.
    /// In local space a rotation is reference × difference; in mesh space, difference × reference.
    #[must_use]
    pub fn with_difference(self, space: Space, reference: &'a [Transform]) -> Self {
        Self { difference: Some(Difference { space, reference }), ..self }
    }
}

/// A packed clip, and how far it is from its source.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Compressed {
    /// The clip.
    pub clip: Clip,
    /// The greatest model-space error found, at joints and at points a tenth of the skeleton's
    /// size from them. It is never over the tolerance.
    pub error: f32,
}

/// Why a clip could not be compressed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CompressError {
    /// The tolerance is not a positive number.
    #[error("the tolerance must be a distance above 0, not {0}")]
    BadTolerance(f32),
    /// Rounding alone takes more than the tolerance.
    #[error(
        "the tolerance of {tolerance} cannot be met with 32-bit numbers; try {achievable:.1e} or more"
    )]
    Unreachable {
        /// What was asked for.
        tolerance: f32,
        /// About the least that can be met.
        achievable: f32,
    },
    /// The clip does not fit the skeleton, or has values that cannot be packed.
    #[error(transparent)]
    Invalid(#[from] RigError),
}

/// Packs `raw` so that, at any time, no joint and no point a tenth of the skeleton's size from it is
/// further than the tolerance from where the source puts it.
///
/// At the default tolerance or a tighter one, rotations are also within 0.3°, whatever the scale.
/// The same input gives the same bytes on every target.
///
/// # Errors
///
/// If the tolerance cannot be met, or the clip is malformed or was made for another skeleton.
pub fn compress(
    skeleton: &Skeleton,
    raw: &RawClip,
    options: &CompressOptions<'_>,
) -> Result<Compressed, CompressError> {
    let tolerance = options.tolerance.unwrap_or(DEFAULT_TOLERANCE * skeleton.size());
    if !(tolerance > 0.0 && tolerance.is_finite()) {
        return Err(CompressError::BadTolerance(tolerance));
    }
    let source = Source::new(skeleton, raw, options.difference)?;
    let mut meter = Meter::new(&source, tolerance)?;
    let timeline = Timeline::choose(&source, &mut meter)?;

    let mut budget = Budget::new(&source, &meter);
    let mut best: Option<Compressed> = None;
    for round in 0..MAX_ROUNDS {
        let clip = timeline.pack(&source, Some(&budget.precision()))?;
        let errors = meter.measure(&clip)?;
        let exploring = round < EXPLORING_ROUNDS;
        if errors.fit() {
            if best.as_ref().is_none_or(|best| clip.byte_size() < best.clip.byte_size()) {
                best = Some(Compressed { clip, error: errors.distance as f32 });
            }
            if !exploring {
                break;
            }
        }
        budget.adjust(&errors.shares, if exploring { 0 } else { round + 1 - EXPLORING_ROUNDS });
    }
    if let Some(best) = best {
        return Ok(best);
    }
    let clip = timeline.pack(&source, None)?;
    let errors = meter.measure(&clip)?;
    if errors.fit() {
        Ok(Compressed { clip, error: errors.distance as f32 })
    } else {
        let achievable = (2.0 * errors.distance as f32).max(2.0 * tolerance);
        Err(CompressError::Unreachable { tolerance, achievable })
    }
}
