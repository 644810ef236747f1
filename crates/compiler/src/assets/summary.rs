//! Tells the index what an editor shows of the clips and the rig.

use gambol_format::to_seconds;

use super::events::ClipEvent;
use super::{Catalogue, Reference, Timing, Usage};
use crate::ast::{Loop, Name};
use crate::diagnostic::Diagnostics;
use crate::shared::findings::Findings;
use crate::shared::index::{ClipSummary, Index, MarkSummary};
use crate::shared::tables::Tables;

impl Catalogue<'_> {
    /// Puts a clip in use by itself, for a tool to show.
    pub fn audition(&mut self, findings: &mut Findings, tables: &mut Tables, name: &str) {
        let span = self.ast.span;
        if let Some(clip) = self.clip(findings, &Name::new(name.into(), span)) {
            self.play(findings, tables, &clip, self.own_usage(clip.entry), span);
        }
    }

    fn own_usage(&self, entry: usize) -> Usage {
        let own = |space| Usage::Difference { reference: Reference::FirstFrame, space };
        self.entries[entry].info.difference.map_or(Usage::Pose, own)
    }

    pub fn summarize(&self, index: &mut Index) {
        let mark = |label: &str, at, end: Option<_>, span| MarkSummary {
            label: label.trim_end().to_owned(),
            at: to_seconds(at),
            end: end.map(to_seconds),
            span,
        };
        let event = |it: &ClipEvent| {
            mark(&format!("{} {}", it.kind, it.arg), it.at, it.end, Some(it.time_span))
        };
        index.clips.extend(self.entries.iter().enumerate().map(|(nth, entry)| ClipSummary {
            name: entry.info.name.clone(),
            seconds: to_seconds(entry.info.length),
            fps: Some(entry.info.fps),
            looping: entry.info.looping,
            file: None,
            cut: [entry.timing.start, entry.timing.end].map(to_seconds),
            markers:
                entry.info.markers.iter().map(|it| mark(&it.name, it.at, None, None)).collect(),
            events: entry.info.events.iter().map(event).collect(),
            packed: self.used.get_index_of(&(nth, self.own_usage(nth))),
        }));
        let Some(library) = self.library() else { return };
        index.clips.extend(library.clips().map(|(name, source)| {
            let file = &library.files[source.file];
            let clip = &file.listing.clips[source.clip];
            let timing = Timing::of_source(clip.duration, clip.key_rate);
            // What a manifest gets wrong about a clip is reported once that is in use.
            let events = self.events.of_clip(name, None, &timing, vec![], &mut Diagnostics::new());
            ClipSummary {
                name: name.clone(),
                seconds: clip.duration,
                fps: clip.key_rate,
                looping: Loop::Once,
                file: Some(file.place.shown.clone()),
                cut: [0.0, clip.duration],
                markers: Vec::new(),
                events: events.iter().map(event).collect(),
                packed: None,
            }
        }));
        let skeleton = library.skeleton();
        let parents = skeleton.parents().iter().map(|parent| parent.map(|joint| joint.index()));
        index.joints.extend(skeleton.names().iter().cloned().zip(parents));
    }
}
