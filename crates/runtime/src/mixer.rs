//! Blends clips by hand, for a game that wants no graph.

use crate::engine::root_at;
use crate::instance::checked;
use crate::motion::{Blend, Rigid};
use crate::{BadTime, ClipId, CurveId, Program, RootMotion};
use alloc::vec::Vec;
use gambol_format::{Clip, CurveKey, Graph, Id, Ticks, to_seconds, to_ticks};
use gambol_pose::{ClipIndex, Op, Plan};

/// The tracks that a new mixer has room for.
const ROOM: usize = 16;

/// One clip in a [`Mixer`], with its own weight, rate and clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    /// Its weight against the others of its group, which need not sum to 1. One that is negative
    /// or not finite counts as 0.
    pub weight: f32,
    /// Seconds of the clip for each second; negative plays backwards. Not finite counts as 0.
    pub rate: f32,
    /// Whether it wraps round, or holds at its ends.
    pub looping: bool,
    clip: ClipId,
    place: Ticks,
}

impl Track {
    /// A track that plays a clip once, from its start, at weight 1 and rate 1.
    pub fn once(clip: ClipId) -> Self {
        Self { weight: 1.0, rate: 1.0, looping: false, clip, place: 0 }
    }

    /// The same, but it wraps round.
    pub fn looped(clip: ClipId) -> Self {
        Self { looping: true, ..Self::once(clip) }
    }

    /// Sets [`weight`](Self::weight).
    #[must_use]
    pub fn with_weight(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    /// Sets [`rate`](Self::rate).
    #[must_use]
    pub fn with_rate(self, rate: f32) -> Self {
        Self { rate, ..self }
    }

    /// [`Self::seek`], for chaining.
    #[must_use]
    pub fn with_time(mut self, seconds: f64) -> Self {
        self.seek(seconds);
        self
    }

    /// Its clip.
    pub fn clip(&self) -> ClipId {
        self.clip
    }

    /// Its place in the clip, in seconds.
    pub fn time(&self) -> f64 {
        to_seconds(self.place)
    }

    /// Jumps to a place, with no root motion. The next update wraps or clamps it.
    pub fn seek(&mut self, seconds: f64) {
        self.place = to_ticks(seconds);
    }

    fn share(&self) -> f64 {
        if self.weight.is_finite() {
            gambol_format::blend::positive(self.weight).into()
        } else {
            0.0
        }
    }

    fn row<'a>(&self, graph: &'a Graph) -> Option<&'a Clip> {
        graph.clips.get(self.clip.index())
    }

    /// A place as whole cycles and a place within the clip.
    fn settle(&self, place: Ticks, length: Ticks) -> (i64, Ticks) {
        match self.looping && length > 0 {
            true => (place.div_euclid(length), place.rem_euclid(length)),
            false => (0, place.clamp(0, length)),
        }
    }

    /// Advances the clock, and gives the clip's root motion on the way if it has any.
    fn advance(&mut self, dt: Ticks, graph: &Graph) -> Option<Rigid> {
        let clip = self.row(graph)?;
        let rate = if self.rate.is_finite() { f64::from(self.rate) } else { 0.0 };
        let (_, from) = self.settle(self.place, clip.length);
        let step = libm::round(dt as f64 * rate) as Ticks;
        let (cycles, to) = self.settle(from.saturating_add(step), clip.length);
        self.place = to;

        let keys = Some(&graph.root_keys[clip.root]).filter(|keys| !keys.is_empty())?;
        let [start, from, to, end] = [0, from, to, clip.length].map(|at| root_at(keys, at as f64));
        let cycle = end.then(&start.inverse());
        let cycle = if cycles < 0 { cycle.inverse() } else { cycle };
        Some(from.inverse().then(&cycle.repeat(cycles.unsigned_abs())).then(&to))
    }
}

/// The tracks of one [`Mixer::fade_to`].
#[derive(Clone, Copy, Debug)]
struct Group {
    len: usize,
    age: Ticks,
    fade: Ticks,
}

impl Group {
    /// How far it has faded in over all that came before it, `later` from now.
    fn share(&self, later: Ticks) -> f64 {
        let age = self.age + later;
        if age < self.fade { age as f64 / self.fade as f64 } else { 1.0 }
    }
}

/// Why a [`Mixer`] was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MixError {
    /// The fade's length is out of range.
    #[error(transparent)]
    Time(#[from] BadTime),
    /// A track's clip is another program's.
    #[error("there is no clip {}", .0.index())]
    NoSuchClip(ClipId),
}

/// Plays a program's clips without its graph, and yields plans for any backend.
///
/// Tracks play in groups. A fade goes from all that is playing to a new group, and keeps the
/// weights within each. It allocates only to hold more than 16 tracks, fading ones included.
///
/// ```
/// # use gambol_compiler::{Options, compile, source::MemoryFiles};
/// # let files = MemoryFiles::new().with("clips.scm", r#"(define-clip "walk" :duration 1)
/// #     (define-clip "run" :duration 0.5) (define-clip "jump" :duration 1)"#);
/// # let pack = compile("clips.scm", &files, &Options::build().with_every_clip()).pack.unwrap();
/// # let program = gambol_runtime::Program::load(&pack.to_bytes())?;
/// use gambol_runtime::{Mixer, Track};
///
/// let [walk, run, jump] = ["walk", "run", "jump"].map(|name| program.find(name).unwrap());
/// let mut mixer = Mixer::new(&program);
/// mixer.fade_to(&[Track::looped(walk).with_weight(3.0), Track::looped(run)], 0.0)?;
/// mixer.fade_to(&[Track::once(jump)], 0.2)?;
/// mixer.update(0.1)?;
/// assert_eq!([walk, run, jump].map(|clip| mixer.weight(clip)), [0.375, 0.125, 0.5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Mixer {
    program: Program,
    /// Oldest first, and never none. Each has the next run of `tracks`.
    groups: Vec<Group>,
    tracks: Vec<Track>,
    /// Scratch: each track's root motion in this update.
    moves: Vec<Option<Rigid>>,
    plan: Plan,
}

impl Mixer {
    /// A mixer that plays nothing, which gives the rest pose.
    pub fn new(program: &Program) -> Self {
        program.stamps();
        let mut groups = Vec::with_capacity(ROOM + 1);
        groups.push(Group { len: 0, age: 0, fade: 0 });
        Self {
            program: program.clone(),
            groups,
            tracks: Vec::with_capacity(ROOM),
            moves: Vec::with_capacity(ROOM),
            plan: Plan {
                ops: Vec::with_capacity(ROOM),
                rates: Vec::with_capacity(ROOM),
                ..Plan::default()
            },
        }
    }

    /// Fades linearly to a new group. A fade that is running goes on beneath it. A group without
    /// weight is the rest pose.
    pub fn fade_to(&mut self, tracks: &[Track], seconds: f32) -> Result<(), MixError> {
        let fade = checked(seconds.into())?;
        if let Some(stray) = tracks.iter().find(|track| self.program.place_of(track.clip).is_err())
        {
            return Err(MixError::NoSuchClip(stray.clip));
        }
        if let Some(unseen) = self.groups.pop_if(|last| last.share(0) == 0.0) {
            self.tracks.truncate(self.tracks.len() - unseen.len);
        }
        self.groups.push(Group { len: tracks.len(), age: 0, fade });
        self.drop_hidden();
        self.tracks.extend(tracks);
        Ok(())
    }

    /// The newest group, in the order given.
    pub fn tracks(&self) -> &[Track] {
        &self.tracks[self.newest()..]
    }

    /// The same, to change.
    pub fn tracks_mut(&mut self) -> &mut [Track] {
        let first = self.newest();
        &mut self.tracks[first..]
    }

    /// Sets the newest group's rates so that its tracks finish a cycle together, in the weighted
    /// mean of their lengths ÷ `rate`. Call it after changing weights, to keep a walk and a run in
    /// step.
    pub fn match_cycles(&mut self, rate: f32) {
        let (first, graph) = (self.newest(), self.program.graph());
        let length = |track: &Track| track.row(graph).map_or(0.0, |clip| clip.length as f64);
        let tracks = &mut self.tracks[first..];
        let total: f64 = tracks.iter().map(Track::share).sum();
        let mean = tracks.iter().map(|track| track.share() * length(track)).sum::<f64>() / total;
        if mean > 0.0 {
            for track in tracks {
                track.rate = (f64::from(rate) * length(track) / mean) as f32;
            }
        }
    }

    /// Whether every track of the newest group has played to its end. A looping one never has.
    pub fn is_finished(&self) -> bool {
        self.tracks().iter().all(|track| {
            let length = track.row(self.program.graph()).map_or(0, |clip| clip.length);
            !track.looping
                && if track.rate < 0.0 { track.place <= 0 } else { track.place >= length }
        })
    }

    /// A clip's share of the pose, over all its tracks.
    pub fn weight(&self, clip: ClipId) -> f32 {
        let own =
            weights(&self.groups, &self.tracks, 0).filter(|(at, _)| self.tracks[*at].clip == clip);
        own.fold(0.0, |sum, (_, weight)| sum + weight) as f32
    }

    /// A curve's value as of the last update; 0 for another program's.
    pub fn curve(&self, curve: impl Into<CurveId>) -> f32 {
        let Ok(curve) = self.program.place_of(curve.into()) else { return 0.0 };
        let graph = self.program.graph();
        let offsets = self.plan.ops.iter().filter_map(|op| {
            let Op::Sample { clip, seconds, weight } = *op else { return None };
            let tracks = &graph.curve_tracks[graph.clips[Id::new(clip.0.into())].curves];
            let track = tracks.iter().find(|track| track.curve.index() == curve)?;
            Some(weight * CurveKey::sample(&graph.curve_keys[track.keys], seconds))
        });
        graph.curves.get(curve).map_or(0.0, |curve| curve.rest + offsets.sum::<f32>())
    }

    /// Advances clocks and fades by `dt` seconds, writes the [plan](Self::plan), and gives the root
    /// motion, blended by the weights in the middle of the step.
    ///
    /// # Errors
    ///
    /// If `dt` is negative, NaN or over 74 days. Nothing changes then.
    pub fn update(&mut self, dt: f32) -> Result<RootMotion, BadTime> {
        let (dt, graph) = (checked(dt.into())?, self.program.graph());
        self.moves.clear();
        self.moves.extend(self.tracks.iter_mut().map(|track| track.advance(dt, graph)));
        let mut motion = Blend::default();
        for (at, weight) in weights(&self.groups, &self.tracks, dt / 2) {
            self.moves[at].iter().for_each(|moved| motion.add(moved, weight));
        }
        self.groups.iter_mut().for_each(|group| group.age = group.fade.min(group.age + dt));
        self.drop_hidden();

        let Self { program, groups, tracks, plan, .. } = self;
        (plan.dt, plan.serial) = (to_seconds(dt) as f32, plan.serial.wrapping_add(1));
        plan.ops.clear();
        plan.rates.clear();
        plan.ops.extend(weights(groups, tracks, 0).filter_map(|(at, weight)| {
            let (track, weight) = (&tracks[at], weight as f32);
            track.row(program.graph()).filter(|_| weight > 0.0)?;
            let (clip, seconds) = (ClipIndex(track.clip.index() as u16), track.time() as f32);
            plan.rates.push(if track.rate.is_finite() { track.rate } else { 0.0 });
            Some(Op::Sample { clip, seconds, weight })
        }));
        Ok(motion.finish().scaled(program.parts().1.scale.into()).into())
    }

    /// What a [`PoseBackend`](gambol_pose::PoseBackend) must do to get the last update's pose.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    fn newest(&self) -> usize {
        self.tracks.len() - self.groups.last().map_or(0, |group| group.len)
    }

    /// Drops what lies beneath a group that has faded in.
    fn drop_hidden(&mut self) {
        let hidden = self.groups.iter().rposition(|group| group.share(0) == 1.0).unwrap_or(0);
        let tracks: usize = self.groups.drain(..hidden).map(|group| group.len).sum();
        self.tracks.drain(..tracks);
    }
}

/// `clone_from` reuses its memory, so that a rollback does not allocate.
impl Clone for Mixer {
    fn clone(&self) -> Self {
        let mut copy = Self::new(&self.program);
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.program.clone_from(&source.program);
        self.groups.clone_from(&source.groups);
        self.tracks.clone_from(&source.tracks);
        self.plan.ops.clone_from(&source.plan.ops);
        self.plan.rates.clone_from(&source.plan.rates);
        (self.plan.dt, self.plan.serial) = (source.plan.dt, source.plan.serial);
    }
}

/// Each track that has weight `later` from now, by its place, with its share of the pose.
fn weights<'a>(
    groups: &'a [Group],
    tracks: &'a [Track],
    later: Ticks,
) -> impl Iterator<Item = (usize, f64)> + 'a {
    let (mut end, mut left) = (tracks.len(), 1.0);
    groups.iter().rev().flat_map(move |group| {
        let (run, weight) = (end - group.len..end, left * group.share(later));
        (end, left) = (run.start, left - weight);
        let total: f64 = tracks[run.clone()].iter().map(Track::share).sum();
        run.filter(|&at| tracks[at].share() > 0.0)
            .map(move |at| (at, weight * tracks[at].share() / total))
    })
}
