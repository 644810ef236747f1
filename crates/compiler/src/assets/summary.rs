//! Tells the index what an editor shows of the clips and the rig.

use gambol_format::to_seconds;

use super::Catalogue;
use crate::ast::Loop;
use crate::shared::index::{ClipSummary, Index};

impl Catalogue<'_> {
    pub fn summarize(&self, index: &mut Index) {
        index.clips.extend(self.entries.iter().map(|entry| ClipSummary {
            name: entry.info.name.clone(),
            seconds: to_seconds(entry.info.length),
            fps: Some(entry.info.fps),
            looping: entry.info.looping,
            file: None,
        }));
        let Some(library) = self.library() else { return };
        index.clips.extend(library.clips().map(|(name, source)| {
            let file = &library.files[source.file];
            let clip = &file.listing.clips[source.clip];
            ClipSummary {
                name: name.clone(),
                seconds: clip.duration,
                fps: clip.key_rate,
                looping: Loop::Once,
                file: Some(file.place.shown.clone()),
            }
        }));
        let skeleton = library.skeleton();
        let parents = skeleton.parents().iter().map(|parent| parent.map(|joint| joint.index()));
        index.joints.extend(skeleton.names().iter().cloned().zip(parents));
    }
}
