//! Resolves `define-clip`: overrides, the source, the range, markers and the reference pose.

use std::rc::Rc;

use gambol_format::{NamedMarker, TICKS_PER_SECOND, Ticks};
use gambol_import::ImportError;
use gambol_pose::Space;

use super::bake::{BakeError, Motion};
use super::curves::{self, Polyline};
use super::library::Source;
use super::timing::{DEFAULT_FPS, Timing, time_to_ticks};
use super::{Catalogue, ClipInfo, Rigging};
use crate::ast::{self, AdditiveReference, Loop, Markers, Name, RootMotion, Time};
use crate::context::Context;
use crate::diagnostic::Diagnostic;
use crate::index::SymbolKind;

/// A clip that the graph can play.
pub(super) struct Entry {
    pub info: Rc<ClipInfo>,
    pub timing: Timing,
    /// `None` without a rig.
    pub motion: Option<Motion>,
    pub tolerance: Option<ast::Number>,
    pub curves: Vec<(String, Polyline)>,
    /// For a difference clip, the entry and the instant that it is taken against; `None` is rest.
    pub reference: Option<(usize, Ticks)>,
}

/// Lays an overriding definition over the one before.
pub(super) fn overlay(under: ast::Clip, over: &ast::Clip) -> ast::Clip {
    let over = over.clone();
    let plain_again = matches!(&over.additive, Some(a) if a.value == AdditiveReference::None);
    ast::Clip {
        source: over.source.or(under.source),
        looping: over.looping.or(under.looping),
        range: over.range.or(under.range),
        duration: over.duration.or(under.duration),
        fps: over.fps.or(under.fps),
        tolerance: over.tolerance.or(under.tolerance),
        markers: over.markers.or(under.markers),
        events: over.events.or(under.events),
        curves: over.curves.or(under.curves),
        additive: over.additive.or(under.additive),
        space: over.space.or(under.space.filter(|_| !plain_again)),
        root_motion: over.root_motion.or(under.root_motion),
        ..over
    }
}

impl Catalogue {
    /// Resolves all of a clip but its reference. One that is not `declared` has only a name.
    pub(super) fn resolve(
        &self,
        cx: &mut Context<'_>,
        clip: &ast::Clip,
        declared: bool,
    ) -> Option<Entry> {
        let name = &clip.name.value;
        let source_name = clip.source.as_ref().unwrap_or(&clip.name);
        let (source, timing) = match &self.rig {
            Rigging::Lost => return None,
            Rigging::LogicOnly => (None, logic_timing(cx, clip, declared)?),
            Rigging::Loaded(library) => {
                if !library.has_clip(&source_name.value) {
                    self.report_unknown_source(cx, clip, declared);
                }
                let source = library.clip(cx, source_name)?;
                let info = &library.files[source.file].asset.clips()[source.clip];
                let whole = Timing::of_source(info.duration, info.key_rate);
                (Some(self.check_source(cx, source, source_name)?), cut(cx, clip, whole)?)
            }
        };
        let root_motion = clip.root_motion.map_or(RootMotion::None, |mode| mode.value);
        let motion = source.map(|source| Motion { source, timing, root_motion });
        let looping = clip.looping.map_or(Loop::Once, |looping| looping.value);

        let written = clip.events.as_ref().map_or(&[][..], |events| &events.value);
        // A manifest's entry for a name that the graph defines is for that definition alone.
        let inherits = Some(&*source_name.value).filter(|source| {
            source != name && !self.names.get(*source).is_some_and(|named| named.span.is_some())
        });
        let info = ClipInfo {
            name: name.clone(),
            length: timing.length,
            fps: timing.fps,
            looping,
            markers: self.markers(cx, clip, &timing, motion.as_ref(), looping),
            events: self.events.of_clip(name, inherits, &timing, written, &mut cx.diagnostics),
            difference: difference_space(cx, clip),
            has_root_motion: motion.is_some() && root_motion != RootMotion::None,
            span: declared.then_some(clip.name.span),
            entry: self.entries.len(),
        };
        let written = clip.curves.as_ref().map_or(&[][..], |curves| &curves.value);
        let curves = curves::written(cx, name, written, &timing);
        let tolerance = clip.tolerance;
        Some(Entry { info: Rc::new(info), timing, motion, tolerance, curves, reference: None })
    }

    /// The entry and the instant that a difference clip is taken against, unless that is rest.
    pub(super) fn reference(
        &mut self,
        cx: &mut Context<'_>,
        own: usize,
        against: &AdditiveReference,
    ) -> Option<(usize, Ticks)> {
        match against {
            AdditiveReference::None | AdditiveReference::Rest => None,
            AdditiveReference::FirstFrame => Some((own, 0)),
            AdditiveReference::Clip(name, time) => {
                let other = self.clip(cx, name)?.entry;
                let (timing, what) = (self.entries[other].timing, format_args!("this time"));
                Some((other, timing.place_inside(*time, what, &name.value, &mut cx.diagnostics)))
            }
        }
    }

    fn report_unknown_source(&self, cx: &mut Context<'_>, clip: &ast::Clip, declared: bool) {
        let Some(library) = self.library().filter(|library| !library.incomplete) else { return };
        let wanted = clip.source.as_ref().unwrap_or(&clip.name);
        let message = match declared {
            true => format!("the rig has no clip \"{}\"", wanted.value),
            false => format!("there is no clip \"{}\"", wanted.value),
        };
        let mut error = Diagnostic::error("E_UNKNOWN_CLIP", message, wanted.span);
        error = error.with_help(match (&clip.source, declared) {
            (None, true) => "say which clip of the rig it plays, with `:source`",
            (Some(_), _) if self.names.contains_key(&wanted.value) => {
                "`:source` names a clip of a file, and not another `define-clip`"
            }
            _ => "`gambol inspect` lists a file's clips, and `import-clips` adds another file's",
        });
        if cx.may_suggest() {
            let defined = self.names.iter().filter(|(_, named)| named.span.is_some() && !declared);
            let names = defined.map(|(name, _)| name).chain(library.clip_names());
            error = error.with_suggestion(&wanted.value, names);
        }
        cx.report_unknown(error);
    }

    fn check_source(&self, cx: &mut Context<'_>, source: Source, name: &Name) -> Option<Source> {
        let oven = self.oven(cx)?;
        let file = &oven.library.files[source.file];
        let unmatched = oven.unmatched_joints(source).map_err(|error| {
            if let BakeError::Import(_, error) = error {
                cx.report(file.fault(&error).with_label(name.span, "used here"));
            }
        });
        if let [first, rest @ ..] = &unmatched.ok()?[..] {
            let others = match rest.len() {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            let message = format!(
                "clips of \"{}\" move joints that the rig lacks: \"{first}\"{others}",
                file.shown
            );
            let warning = Diagnostic::warning("W_UNMATCHED_JOINTS", message, file.span);
            cx.report(warning.with_help("joints are matched by name; `:retarget` pairs others"));
        }
        Some(source)
    }

    fn markers(
        &self,
        cx: &mut Context<'_>,
        clip: &ast::Clip,
        timing: &Timing,
        motion: Option<&Motion>,
        looping: Loop,
    ) -> Vec<NamedMarker> {
        let Some(markers) = &clip.markers else { return Vec::new() };
        let (left, right) = match &markers.value {
            Markers::List(list) => return written_markers(cx, &clip.name.value, list, timing),
            Markers::Feet(left, right) => (left, right),
        };
        let plants = match motion {
            Some(motion) => self.foot_plants(cx, motion, [left, right], looping),
            // The clip is assumed, so its steps are too.
            None if clip.duration.is_none() => Some([vec![0], vec![timing.length / 2]]),
            None => {
                let message = "without a rig there are no feet to find markers from";
                let error = Diagnostic::error("E_NO_RIG", message, markers.span);
                cx.report(error.with_help("list them: `:markers ((0% \"L\") (50% \"R\"))`"));
                None
            }
        };
        // Even after a mistake there are both names, so that `:between` reports nothing more.
        let [left, right] = plants.unwrap_or_else(|| [vec![0], vec![timing.length / 2]]);
        let mut found: Vec<_> = left.iter().map(|&at| (at, "L")).collect();
        // Both feet of a hop land at once, but markers need an order.
        let apart = |at: Ticks| if at > 0 { at - 1 } else { at + 1 };
        found
            .extend(right.iter().map(|&at| (if left.contains(&at) { apart(at) } else { at }, "R")));
        found.iter_mut().for_each(|(at, _)| *at = timing.length.min(*at));
        found.sort();
        found.dedup_by_key(|(at, _)| *at);
        found.into_iter().map(|(at, name)| NamedMarker { at, name: name.into() }).collect()
    }

    fn foot_plants(
        &self,
        cx: &mut Context<'_>,
        motion: &Motion,
        names: [&Name; 2],
        looping: Loop,
    ) -> Option<[Vec<Ticks>; 2]> {
        let oven = self.oven(cx)?;
        let [left, right] = names.map(|name| oven.library.joint(cx, name));
        let feet = [left?, right?];
        let error = if left == right {
            Diagnostic::error("E_MARKER", "both feet are the same joint", names[1].span)
                .with_help("name the left foot, then the right")
        } else {
            match oven.foot_plants(motion, feet, matches!(looping, Loop::Forever | Loop::Count(_)))
            {
                Ok(plants) => return Some(plants),
                Err(BakeError::Import(_, ImportError::NoFootPlant { clip, joint })) => {
                    let span = names[usize::from(joint != names[0].value)].span;
                    let message = format!("\"{joint}\" takes no step in \"{clip}\"");
                    Diagnostic::error("E_NO_FOOT_PLANT", message, span)
                        .with_help("leave `:markers` out, or list them: `((0f \"L\") (16f \"R\"))`")
                }
                Err(BakeError::Import(file, error)) => oven.library.files[file].fault(&error),
                Err(BakeError::Compress(_)) => return None,
            }
        };
        cx.report(error);
        None
    }
}

fn written_markers(
    cx: &mut Context<'_>,
    clip: &str,
    list: &[ast::Marker],
    timing: &Timing,
) -> Vec<NamedMarker> {
    let placed = list.iter().map(|marker| {
        cx.index.define(SymbolKind::Marker, &marker.name);
        let what = format_args!("marker \"{}\"", marker.name.value);
        (timing.place_inside(marker.time, what, clip, &mut cx.diagnostics), marker)
    });
    let mut placed: Vec<_> = placed.collect();
    placed.sort_by_key(|(at, _)| *at);
    placed.dedup_by(|(at, second), (first_at, first)| {
        let inside = |marker: &ast::Marker| timing.place(marker.time.value) == *at;
        if at == first_at && inside(first) && inside(second) {
            let message = format!("two markers of clip \"{clip}\" are at one time");
            let error = Diagnostic::error("E_MARKER", message, second.time.span);
            cx.report(error.with_label(first.time.span, "the first").with_help("move one of them"));
        }
        at == first_at
    });
    placed.into_iter().map(|(at, m)| NamedMarker { at, name: m.name.value.clone() }).collect()
}

fn difference_space(cx: &mut Context<'_>, clip: &ast::Clip) -> Option<Space> {
    if clip.additive.as_ref().is_some_and(|against| against.value != AdditiveReference::None) {
        let in_mesh_space = clip.space.is_some_and(|space| space.value == ast::Space::Mesh);
        return Some(if in_mesh_space { Space::Mesh } else { Space::Local });
    }
    let message = format!("\"{}\" is not a difference clip, so it has no space", clip.name.value);
    let error = Diagnostic::error("E_CLIP_OPTION", message, clip.space?.span);
    cx.report(error.with_help("add `:additive first-frame`, or remove `:space`"));
    None
}

/// Applies `:fps`, `:range` and `:duration` to a whole source.
fn cut(cx: &mut Context<'_>, clip: &ast::Clip, whole: Timing) -> Option<Timing> {
    let whole = Timing { fps: clip.fps.map_or(whole.fps, |fps| fps.value), ..whole };
    let mut timing = whole;
    if let Some(range) = clip.range {
        let source = &clip.source.as_ref().unwrap_or(&clip.name).value;
        let errors = cx.diagnostics.error_count();
        for time in [range.start, range.end].into_iter().flatten() {
            whole.place_inside(time, format_args!("this time"), source, &mut cx.diagnostics);
        }
        (timing.start, timing.end) = whole.span_of(range);
        if cx.diagnostics.error_count() > errors {
            return None;
        } else if timing.end < timing.start {
            let error =
                Diagnostic::error("E_CLIP_TIME", "this range ends before it starts", range.span);
            cx.report(
                error.with_help("to play a clip backwards, give its node a negative `:rate`"),
            );
            return None;
        }
        timing.length = timing.end - timing.start;
    }
    if let Some(duration) = clip.duration {
        timing.length = time_to_ticks(duration.value, timing.fps, timing.length);
        if timing.length == 0 {
            timing.end = timing.start;
        }
    }
    Some(timing)
}

/// The timing of a clip in a graph without a rig.
fn logic_timing(cx: &mut Context<'_>, clip: &ast::Clip, declared: bool) -> Option<Timing> {
    let (name, fps) = (&clip.name, clip.fps.map_or(DEFAULT_FPS, |fps| fps.value));
    let fixed = |time: ast::Spanned<Time>| time_to_ticks(time.value, fps, 0);
    let range_end = clip.range.and_then(|range| range.end).map(fixed);
    if let Some(duration) = clip.duration {
        if let Time::Share(_) = duration.value {
            let message = "without a rig there is no source for this to be a share of";
            let error = Diagnostic::error("E_NO_RIG", message, duration.span);
            cx.report(error.with_help("give the duration in seconds or in frames"));
            return None;
        }
        // As with a rig, the range is stretched to the duration.
        let source_length = fixed(duration).max(range_end.unwrap_or(0));
        return cut(cx, clip, Timing::whole(source_length, fps));
    }
    if !cx.options.check_only {
        let (code, message) = match declared {
            true => ("E_NO_RIG", format!("the clip \"{}\" has no length", name.value)),
            false => ("E_UNKNOWN_CLIP", format!("there is no clip \"{}\"", name.value)),
        };
        let help =
            format!("add a `define-rig`, or `(define-clip \"{}\" :duration ...)`", name.value);
        let error = Diagnostic::error(code, message, name.span).with_help(help);
        cx.report_unknown(suggest_defined(cx.ast, error, name));
        return None;
    }
    // What is written on an assumed clip says how long it must at least be.
    let start = clip.range.and_then(|range| range.start).map_or(0, fixed).max(0);
    let least = times_on(clip).map(fixed).fold(TICKS_PER_SECOND, Ticks::max);
    let source_length = range_end.filter(|&end| end > 0).unwrap_or(start + least);
    let timing = cut(cx, clip, Timing::whole(source_length, fps))?;
    let seconds = (gambol_format::to_seconds(timing.length) * 1000.0).round() / 1000.0;
    let message =
        format!("there is no rig, so the clip \"{}\" is taken as {seconds} s long", name.value);
    let note = Diagnostic::note("N_ASSUMED_CLIP", message, name.span)
        .with_help("building needs a `define-rig`, or a `define-clip` with a `:duration`");
    cx.report_unknown(suggest_defined(cx.ast, note, name));
    Some(timing)
}

fn suggest_defined(source: &ast::Graph, finding: Diagnostic, name: &Name) -> Diagnostic {
    /// Keeps a graph with thousands of assumed clips quick to check.
    const SEARCHED: usize = 256;
    let defined = source.clips.iter().take(SEARCHED).filter(|clip| clip.duration.is_some());
    finding.with_suggestion(&name.value, defined.map(|clip| &clip.name.value))
}

/// The times of a clip's markers, events and curve keys.
fn times_on(clip: &ast::Clip) -> impl Iterator<Item = ast::Spanned<Time>> {
    let markers = clip.markers.iter().flat_map(|markers| match &markers.value {
        Markers::List(list) => &list[..],
        Markers::Feet(..) => &[],
    });
    let events =
        clip.events.iter().flat_map(|list| &list.value).flat_map(|event| match event.time {
            ast::EventTime::At(time) => [Some(time), None],
            ast::EventTime::Range(range) => [range.start, range.end],
        });
    let keys = clip.curves.iter().flat_map(|list| &list.value).flat_map(|curve| &curve.keys);
    markers.map(|marker| marker.time).chain(events.flatten()).chain(keys.map(|key| key.0))
}
