//! Compares poses: the two ends of each loop, and the two sides of each cut.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::slice;

use gambol_format::{self as format, Mode, Ticks, to_seconds, to_ticks};
use gambol_import::{RawClip, scene_pose};
use gambol_pose::glam::{DAffine3, Vec3Swizzles};
use gambol_pose::{Skeleton, Transform};

use super::Subject;
use super::offers::Live;
use super::rules::Cut;
use crate::assets::{Catalogue, ClipInfo};
use crate::ast::{ClipNode, Loop, Node, NodeKind, Spanned, Window};
use crate::diagnostic::Diagnostic;
use crate::resolve::model::StateId;
use crate::resolve::transitions::{Form, FormKind};

/// A jump of less than this share of the rig's size passes.
const VISIBLE: f64 = 0.02;
/// A joint that stays in place is judged by points this share of the rig's size away from it.
const LEVER: f64 = 0.05;
/// A loop whose last frame leads into its first may jump by this many frames' travel.
const FRAMES_OF_SLACK: f64 = 1.5;
/// A joint is in mid-motion at this many times the rig's size a second.
const BRISK: f64 = 0.25;
/// The cosine of the most that a joint's path may bend, and still run on.
const STRAIGHT: f64 = 0.7;
/// A body has travelled when it is this share of the rig's size away, over the ground.
const FAR: f64 = 0.5;
/// The most instants of a source that are compared with the target of a cut.
const MAX_SAMPLES: Ticks = 120;
/// The most joints that are posed or compared.
const BUDGET: usize = 4_000_000;

type Pose = Rc<[DAffine3]>;

/// The joint that is farthest from where it was.
#[derive(Clone, Copy)]
struct Gap {
    joint: usize,
    distance: f64,
    /// Whether the distance is that of a point beside the joint, which itself stays.
    turns: bool,
}

pub(super) struct Comparer<'p> {
    subject: &'p Subject<'p, 'p>,
    catalogue: &'p Catalogue<'p>,
    skeleton: &'p Skeleton,
    clips: HashMap<String, Option<RawClip>>,
    /// Relative to parents, and in scene space once that is wanted.
    poses: HashMap<(String, Ticks), (Vec<Transform>, Option<Pose>)>,
    spent: usize,
}

pub(super) fn check(
    comparer: &mut Comparer<'_>,
    live: &Live<'_>,
    gotos: &[Cut],
    found: &mut Vec<Diagnostic>,
) {
    let subject = comparer.subject;
    let mut nodes: Vec<&Node> = subject.written.trees.rows().filter_map(|(_, it)| *it).collect();
    while let Some(node) = nodes.pop() {
        // A `locomotion` closes its clips' seams.
        if !matches!(*node.kind, NodeKind::Locomotion(_)) {
            nodes.extend(node.inputs());
        }
        if let NodeKind::Clip(clip) = &*node.kind {
            found.extend(comparer.open_loop(clip));
        }
    }

    let written = live.rows().flat_map(|(state, exits)| {
        let cuts = exits.iter().filter(|exit| exit.is_cut);
        cuts.map(move |exit| (exit.form, state, exit.target, &exit.windows[..]))
    });
    let by_rule = gotos.iter().map(|&(form, from, to)| {
        let form = &subject.transitions.forms[form];
        (form, from, to, form.options.window.as_slice())
    });
    let mut told = HashSet::new();
    for (form, from, to, windows) in written.chain(by_rule) {
        if !told.contains(&form.span)
            && let Some(warning) = comparer.cut(form, from, to, windows)
        {
            told.insert(form.span);
            found.push(warning);
        }
    }
}

impl<'p> Comparer<'p> {
    /// Nothing without a rig.
    pub fn new(subject: &'p Subject<'p, 'p>, catalogue: &'p Catalogue<'p>) -> Option<Self> {
        let (clips, poses, spent) = Default::default();
        Some(Self { subject, catalogue, skeleton: catalogue.skeleton()?, clips, poses, spent })
    }

    fn pose(&mut self, clip: &ClipInfo, at: Ticks) -> Option<Pose> {
        self.spent += self.skeleton.len();
        if self.spent > BUDGET {
            return None;
        }
        let key = (clip.name.clone(), at.clamp(0, clip.length));
        self.fetch(
            clip,
            if clip.ends.contains(&key.1) { &clip.ends } else { slice::from_ref(&key.1) },
        );
        let (locals, pose) = self.poses.get_mut(&key)?;
        let pose = pose.get_or_insert_with(|| {
            // Posing costs more than comparing, and takes memory.
            self.spent += 8 * locals.len();
            scene_pose(self.skeleton, locals).into()
        });
        Some(pose.clone())
    }

    /// Gets poses that are about to be wanted, as one entry of the cache.
    fn fetch(&mut self, clip: &ClipInfo, instants: &[Ticks]) {
        let key = |at: Ticks| (clip.name.clone(), at);
        if self.spent > BUDGET || instants.iter().all(|&at| self.poses.contains_key(&key(at))) {
            return;
        }
        self.spent += instants.len() * self.skeleton.len();
        let loaded = self.clips.entry(clip.name.clone()).or_default();
        let poses = self.catalogue.poses(clip, instants, loaded).unwrap_or_default();
        for (&at, locals) in instants.iter().zip(poses) {
            self.poses.entry(key(at)).or_insert((locals, None));
        }
    }

    /// The largest visible jump. `slack` gives what a joint may jump, by the same measure.
    fn gap(&self, a: &Pose, b: &Pose, slack: impl Fn(usize, bool) -> f64) -> Option<Gap> {
        let visible = VISIBLE * f64::from(self.skeleton.size());
        [false, true].into_iter().find_map(|turns| {
            let gaps = (0..a.len())
                .map(|joint| Gap { joint, distance: self.distance(a, b, joint, turns), turns })
                .filter(|gap| gap.distance > visible.max(slack(gap.joint, turns)));
            gaps.max_by(|a, b| a.distance.total_cmp(&b.distance))
        })
    }

    fn distance(&self, a: &Pose, b: &Pose, joint: usize, turns: bool) -> f64 {
        let (a, b) = (a[joint], b[joint]);
        if !turns {
            return a.translation.distance(b.translation);
        }
        let axis = |of: DAffine3, axis| of.matrix3.col(axis).normalize_or_zero();
        let farthest = (0..3).map(|at| axis(a, at).distance(axis(b, at))).fold(0.0, f64::max);
        farthest * LEVER * f64::from(self.skeleton.size())
    }

    fn describe(&self, gap: Gap) -> String {
        let joint = &self.skeleton.names()[gap.joint];
        match gap.turns {
            true => format!("\"{joint}\" turns, moving a point beside it by {:.3}", gap.distance),
            false => format!("\"{joint}\" jumps by {:.3}", gap.distance),
        }
    }

    /// A clip's first two frames and its last two, and the length of a frame.
    fn ends(&mut self, clip: &ClipInfo) -> Option<([Pose; 4], Ticks)> {
        let [first, second, before_last, last] = clip.ends.map(|at| self.pose(clip, at));
        Some(([first?, second?, before_last?, last?], clip.ends[1]))
    }

    /// The jump from a clip's end to its start.
    fn seam(&self, [first, second, before_last, last]: &[Pose; 4]) -> Option<Gap> {
        self.gap(first, last, |joint, turns| {
            let travel = |a, b| self.distance(a, b, joint, turns);
            FRAMES_OF_SLACK * travel(first, second).max(travel(before_last, last))
        })
    }

    /// Whether some joint ends a clip in the brisk motion in which it starts. Nothing unless the
    /// clip ends in its first pose.
    pub fn runs_through_its_ends(&mut self, clip: &ClipInfo) -> Option<bool> {
        let (ends, frame) = self.ends(clip).filter(|(ends, _)| self.seam(ends).is_none())?;
        let brisk = BRISK * f64::from(self.skeleton.size()) * to_seconds(frame);
        Some((0..self.skeleton.len()).any(|joint| {
            let [first, second, before_last, last] =
                ends.each_ref().map(|it| it[joint].translation);
            let (out, back) = (second - first, last - before_last);
            out.length().min(back.length()) > brisk
                && out.dot(back) > STRAIGHT * out.length() * back.length()
        }))
    }

    /// How far the body is from one instant to another, if most joints move and all those are far.
    pub fn travel(&mut self, from: (&ClipInfo, Ticks), to: (&ClipInfo, Ticks)) -> Option<f64> {
        let (from, to) = (self.pose(from.0, from.1)?, self.pose(to.0, to.1)?);
        let size = f64::from(self.skeleton.size());
        let moves =
            from.iter().zip(&*to).map(|(a, b)| (b.translation - a.translation).xz().length());
        let moves: Vec<_> = moves.filter(|&distance| distance > VISIBLE * size).collect();
        let least = moves.iter().copied().reduce(f64::min)?;
        (2 * moves.len() > from.len() && least > FAR * size).then_some(least)
    }

    fn open_loop(&mut self, node: &ClipNode) -> Option<Diagnostic> {
        let clip = self.catalogue.known_clip(&node.clip.value)?;
        let looping = node.looping.map_or(clip.looping, |looping| looping.value);
        if !matches!(looping, Loop::Forever | Loop::Count(2..)) || node.phase.is_some() {
            return None;
        }
        let ends = self.ends(clip)?.0;
        let gap = self.seam(&ends)?;
        let span = node.looping.map(|looping| looping.span).or(clip.span)?;
        let message = format!("the loop \"{}\" does not close: {}", clip.name, self.describe(gap));
        let help = match clip.has_root_motion {
            true => "end it on its first pose, cut it with `:range`, or use `:loop ping-pong`",
            false => {
                "end it on its first pose or cut it with `:range`; if it travels, add `:root-motion #t`"
            }
        };
        Some(Diagnostic::warning("W_LOOP_OPEN", message, span).with_help(help))
    }

    /// The clip of a state that plays just one, forwards, on the whole body; and where it starts.
    fn plain_clip(&self, state: StateId) -> Option<(&'p ClipInfo, Ticks)> {
        let graph = self.subject.graph;
        let layer = &graph.layers[graph.layer_of(state)];
        let NodeKind::Clip(node) = &*self.subject.written.trees[state]?.kind else { return None };
        let clip = self.catalogue.known_clip(&node.clip.value)?;
        let looping = node.looping.map_or(clip.looping, |looping| looping.value);
        let plain = node.rate.is_none()
            && node.phase.is_none()
            && node.clock.is_none()
            && node.start_by.is_none();
        let whole = layer.mode == Mode::Override && layer.mask.is_none();
        (plain && whole && looping != Loop::PingPong && clip.difference.is_none())
            .then(|| (clip, node.start.map_or(0, |start| clip.ticks(start.value))))
    }

    fn cut(
        &mut self,
        form: &Form,
        from: StateId,
        to: StateId,
        windows: &[Spanned<Window>],
    ) -> Option<Diagnostic> {
        if form.start_by.is_some() {
            return None;
        }
        let (at_end, start) = (form.kind == FormKind::End, form.options.start.map(|it| it.value));
        let legs = match form.via {
            None => vec![(from, to, at_end, start)],
            Some(via) => vec![(from, via, at_end, None), (via, to, true, start)],
        };
        legs.into_iter().find_map(|(from, to, at_end, start)| {
            let ((source, _), (target, own_start)) = (self.plain_clip(from)?, self.plain_clip(to)?);
            let entry = self.pose(target, start.map_or(own_start, |start| target.ticks(start)))?;
            let (mut first, mut last) = (if at_end { source.length } else { 0 }, source.length);
            for window in windows.iter().filter(|_| !at_end) {
                let ends = self.subject.range(from, &window.value).unwrap_or_default();
                let [opens, closes] = ends.map(|end| match end {
                    Some(format::Time::Ticks(ticks)) => Some(ticks),
                    _ => None,
                });
                (first, last) = (first.max(opens.unwrap_or(0)), last.min(closes.unwrap_or(last)));
            }
            if first > last {
                (first, last) = (0, source.length);
            }
            // The game chooses the instant, so only a cut that pops at every one is certain to.
            let steps = ((last - first) / to_ticks(1.0 / source.fps).max(1)).clamp(1, MAX_SAMPLES);
            let instants = (0..=steps).map(|step| first + (last - first) / steps * step);
            let instants: Vec<_> = instants.map(|at| at.clamp(0, source.length)).collect();
            if first < last {
                self.fetch(source, &instants);
            }
            let gaps = instants.iter().map(|&at| {
                let left = self.pose(source, at)?;
                self.gap(&left, &entry, |_, _| 0.0)
            });
            let gaps: Vec<_> = gaps.collect::<Option<_>>()?;
            let least = gaps.into_iter().min_by(|a, b| a.distance.total_cmp(&b.distance))?;
            let message = format!(
                "the cut from \"{}\" to \"{}\" pops: {}{}",
                self.subject.name(from),
                self.subject.name(to),
                self.describe(least),
                if first < last { " at best" } else { "" }
            );
            let help = "give it a short fade, or `:type inertial`, which starts the target at once";
            Some(Diagnostic::warning("W_POSE_CUT", message, form.span).with_help(help))
        })
    }
}
