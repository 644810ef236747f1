//! Chooses the frames that a clip keeps.

use super::meter::{Meter, interpolate};
use super::source::{Moment, Source};
use gambol_pose::{Clip, Frames, Precision, RigError, Transform};

/// The share of the tolerance that leaving frames out may use. Quantising gets the rest.
const SHARE: f64 = 0.6;
/// Evenly spaced frames need no search when sampled, which is worth this many times more of them.
const EVEN_ALLOWANCE: f64 = 1.2;

pub struct Timeline {
    /// `None` if the frames are evenly spaced.
    times: Option<Vec<f32>>,
    poses: Vec<Transform>,
}

impl Timeline {
    pub fn choose(source: &Source<'_>, meter: &mut Meter<'_>) -> Result<Self, RigError> {
        let kept = fewest_frames(source, meter);
        let most = (kept.len() as f64 * EVEN_ALLOWANCE) as usize;
        let on_grid = source.raw.key_rate.map(|rate| (source.raw.duration * rate + 1.5) as usize);
        let count = on_grid.map_or(most, |count| count.min(most)).max(2);

        let spacing = f64::from(source.raw.duration as f32) / (count - 1) as f64;
        let moments = (0..count).map(|frame| Moment::at(frame as f64 * spacing));
        let even =
            Self { times: None, poses: moments.flat_map(|moment| source.sample(moment)).collect() };
        if meter.measure(&even.pack(source, None)?)?.within(SHARE) {
            return Ok(even);
        }
        Ok(Self {
            times: Some(kept.iter().map(|moment| moment.frame_time()).collect()),
            poses: kept.into_iter().flat_map(|moment| source.sample(moment)).collect(),
        })
    }

    pub fn pack(
        &self,
        source: &Source<'_>,
        precision: Option<&[Precision]>,
    ) -> Result<Clip, RigError> {
        let mut frames = Frames::new(source.raw.duration as f32, &self.poses);
        frames.times = self.times.as_deref();
        frames.precision = precision;
        frames.compensates = true;
        frames.difference = source.difference.map(|difference| difference.space);
        Clip::pack(source.skeleton, &frames)
    }
}

/// From each frame, reaches as far through the probes as interpolating allows.
fn fewest_frames(source: &Source<'_>, meter: &mut Meter<'_>) -> Vec<Moment> {
    let last = meter.probes.len() - 1;
    let (mut kept, mut from) = (vec![meter.probes[0]], 0);
    while from < last {
        let start = source.sample(meter.probes[from]);
        // The reach doubles until it fails, then the gap is halved.
        let (mut good, mut bad) = (from + 1, last + 1);
        while good + 1 < bad {
            let to = if bad > last { (2 * good - from).min(last) } else { good.midpoint(bad) };
            if spans(source, meter, &start, from, to) { good = to } else { bad = to }
        }
        kept.push(meter.probes[good]);
        from = good;
    }
    kept
}

/// Whether frames at two probes can stand for all the probes between them.
fn spans(
    source: &Source<'_>,
    meter: &mut Meter<'_>,
    start: &[Transform],
    from: usize,
    to: usize,
) -> bool {
    let end = source.sample(meter.probes[to]);
    let middle = from.midpoint(to);
    // The middle is the likeliest to fail.
    (middle..to).chain(from + 1..middle).all(|probe| {
        let held =
            interpolate(start, &end, meter.probes[from], meter.probes[to], meter.probes[probe]);
        meter.accepts(probe, &held, SHARE)
    })
}
