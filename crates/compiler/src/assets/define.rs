//! Resolves `define-clip`: overrides, the source and the reference pose.

use std::rc::Rc;

use gambol_format::Ticks;
use gambol_pose::Space;
use indexmap::IndexMap;

use super::bake::{BakeError, Motion, Shape};
use super::curves::{self, Polyline};
use super::events::place_written;
use super::length::{cut, logic_timing};
use super::library::{Library, Source};
use super::timing::Timing;
use super::{Catalogue, ClipInfo, Rigging};
use crate::ast::{self, AdditiveReference, Loop, Name, RootMotion};
use crate::diagnostic::Diagnostic;
use crate::shared::findings::Findings;
use crate::shared::index::SymbolKind;

/// A clip that the graph can play.
pub(super) struct Entry {
    pub info: Rc<ClipInfo>,
    pub timing: Timing,
    /// `None` without a rig.
    pub motion: Option<Motion>,
    /// Whether it has neither a source nor a duration, and so is only taken to exist.
    pub is_assumed: bool,
    pub tolerance: Option<ast::Number>,
    pub curves: Vec<(String, Polyline)>,
    /// For a difference clip, the entry and the instant that it is taken against; `None` is rest.
    pub reference: Option<(usize, Ticks)>,
}

/// One definition for each name: the plain one, with those that override it laid over it in order.
pub(super) fn merge_overrides(
    findings: &mut Findings,
    clips: &[ast::Clip],
    library: Option<&Library>,
) -> Vec<ast::Clip> {
    let mut merged: IndexMap<&str, ast::Clip> = IndexMap::new();
    let (overriding, plain): (Vec<_>, Vec<_>) = clips.iter().partition(|it| it.overrides);
    for clip in plain.into_iter().chain(overriding) {
        let name = &clip.name;
        match merged.get_mut(&*name.value) {
            Some(first) if !clip.overrides => {
                let help = "rename one, or add `:override #t` to change the first";
                findings.report_duplicate("clip", name, first.name.span, help);
            }
            Some(under) => {
                findings.index.refer(
                    under.name.span,
                    SymbolKind::Clip,
                    &name.value,
                    Some(name.span),
                );
                *under = overlay(std::mem::take(under), clip);
            }
            None => {
                if clip.overrides && !library.is_some_and(|it| it.has_clip(&name.value)) {
                    findings.report_idle_override("clip", name, merged.keys());
                }
                merged.insert(&name.value, clip.clone());
            }
        }
    }
    merged.values().for_each(|clip| findings.index.define(SymbolKind::Clip, &clip.name));
    merged.into_values().collect()
}

fn overlay(under: ast::Clip, over: &ast::Clip) -> ast::Clip {
    let over = over.clone();
    let plain_again = matches!(&over.additive, Some(a) if a.value == AdditiveReference::None);
    ast::Clip {
        namesake: under.namesake,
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
        cycle: over.cycle.or(under.cycle),
        ..over
    }
}

impl Catalogue<'_> {
    /// Resolves all of a clip but its reference. One that is not `declared` has only a name.
    pub(super) fn resolve(
        &self,
        findings: &mut Findings,
        clip: &ast::Clip,
        declared: bool,
    ) -> Option<Entry> {
        let name = &clip.name.value;
        let source_name = clip.source_name();
        let (source, mut timing) = match &self.rig {
            Rigging::Lost => return None,
            Rigging::LogicOnly => {
                (None, logic_timing(findings, self.ast, self.options, clip, declared)?)
            }
            Rigging::Loaded(library) => {
                if !library.has_clip(&source_name.value) {
                    self.report_unknown_source(findings, clip, declared);
                }
                let source = library.clip(findings, source_name)?;
                let info = &library.files[source.file].listing.clips[source.clip];
                let whole = Timing::of_source(info.duration, info.key_rate);
                (
                    Some(self.check_source(findings, source, source_name)?),
                    cut(findings, clip, whole)?,
                )
            }
        };
        let root_motion = clip.root_motion.map_or(RootMotion::None, |mode| mode.value);
        let cycle = clip.cycle.filter(|cycle| cycle.value);
        let by_default = if cycle.is_some() { Loop::Forever } else { Loop::Once };
        let looping = clip.looping.map_or(by_default, |looping| looping.value);
        let loops = matches!(looping, Loop::Forever | Loop::Count(_));
        let mut motion = source.map(|source| Motion {
            source,
            timing,
            root_motion,
            loops,
            is_cycle: cycle.is_some(),
            shape: Shape::AsItIs,
        });
        if let Some((cycle, motion)) = cycle.zip(motion.as_mut()) {
            timing = self.cycle(findings, clip, motion, cycle.span)?;
            motion.timing = timing;
        }

        let markers = self.markers(findings, clip, &timing, motion.as_ref());
        let written = clip.events.as_ref().map_or(&[][..], |events| &events.value);
        let written = place_written(name, written, &timing, &markers, &mut findings.diagnostics);
        // A manifest's entry for a name that the graph defines is for that definition alone.
        let inherits = Some(&*source_name.value).filter(|source| {
            source != name && self.names.get(*source).is_none_or(|named| named.span.is_none())
        });
        let info = ClipInfo {
            name: name.clone(),
            length: timing.length,
            fps: timing.fps,
            ends: timing.ends(),
            looping,
            markers,
            events: self.events.of_clip(
                name,
                inherits,
                &timing,
                written,
                &mut findings.diagnostics,
            ),
            difference: difference_space(findings, clip),
            has_root_motion: motion.is_some() && root_motion != RootMotion::None,
            span: declared.then_some(clip.name.span),
            entry: self.entries.len(),
        };
        let written = clip.curves.as_ref().map_or(&[][..], |curves| &curves.value);
        let curves = curves::written(findings, name, written, &timing);
        let (tolerance, is_assumed) = (clip.tolerance, motion.is_none() && clip.duration.is_none());
        Some(Entry {
            info: Rc::new(info),
            timing,
            motion,
            is_assumed,
            tolerance,
            curves,
            reference: None,
        })
    }

    /// The entry and the instant that a difference clip is taken against, unless that is rest.
    pub(super) fn reference(
        &mut self,
        findings: &mut Findings,
        own: usize,
        against: &AdditiveReference,
    ) -> Option<(usize, Ticks)> {
        match against {
            AdditiveReference::None | AdditiveReference::Rest => None,
            AdditiveReference::FirstFrame => Some((own, 0)),
            AdditiveReference::Clip(name, time) => {
                let other = self.clip(findings, name)?.entry;
                let (timing, what) = (self.entries[other].timing, format_args!("this time"));
                Some((
                    other,
                    timing.place_inside(*time, what, &name.value, &mut findings.diagnostics),
                ))
            }
        }
    }

    fn report_unknown_source(&self, findings: &mut Findings, clip: &ast::Clip, declared: bool) {
        let Some(library) = self.library().filter(|library| !library.incomplete) else { return };
        let wanted = clip.source_name();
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
        if findings.may_suggest() {
            let defined = self.names.iter().filter(|(_, named)| named.span.is_some() && !declared);
            let names = defined.map(|(name, _)| name).chain(library.clip_names());
            error = error.with_suggestion(&wanted.value, names);
        }
        findings.report_unknown(error);
    }

    fn check_source(&self, findings: &mut Findings, source: Source, name: &Name) -> Option<Source> {
        let baker = self.baker()?;
        let file = &baker.library.files[source.file];
        let unmatched = baker.unmatched_joints(source).map_err(|error| {
            if let BakeError::Import(_, error) = error {
                findings.report(file.fault(&error).with_label(name.span, "used here"));
            }
        });
        if let [first, rest @ ..] = &unmatched.ok()?[..] {
            let others = match rest.len() {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            let message = format!(
                "clips of \"{}\" move joints that the rig lacks: \"{first}\"{others}",
                file.place.shown
            );
            let warning = Diagnostic::warning("W_UNMATCHED_JOINTS", message, file.place.span);
            findings
                .report(warning.with_help("joints are matched by name; `:retarget` pairs others"));
        }
        Some(source)
    }
}

fn difference_space(findings: &mut Findings, clip: &ast::Clip) -> Option<Space> {
    if clip.additive.as_ref().is_some_and(|against| against.value != AdditiveReference::None) {
        let in_mesh_space = clip.space.is_some_and(|space| space.value == ast::Space::Mesh);
        return Some(if in_mesh_space { Space::Mesh } else { Space::Local });
    }
    let message = format!("\"{}\" is not a difference clip, so it has no space", clip.name.value);
    let error = Diagnostic::error("E_CLIP_OPTION", message, clip.space?.span);
    findings.report(error.with_help("add `:additive first-frame`, or remove `:space`"));
    None
}
