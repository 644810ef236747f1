//! Plays one clip by itself, for the clip browser.

use std::collections::BTreeMap;

use gambol_format::{CurveKey, Id};
use gambol_import::RawClip;
use gambol_runtime::ClipId;
use gambol_runtime::pose::{ClipIndex, History, Output, PoseBackend, VectorBackend};
use gambol_scenario::plan_of_clip;
use serde::Serialize;

use crate::character::Stage;
use crate::project::Project;

pub(crate) struct Preview {
    pub name: String,
    source: Source,
    backend: VectorBackend,
    pub length: f64,
    pub seconds: f64,
}

/// A clip that is shown in place of the character.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PreviewFrame {
    clip: String,
    time: f64,
    curves: BTreeMap<String, f32>,
}

enum Source {
    Packed(ClipIndex),
    /// A clip of the rig's file that the graph does not use under this name.
    Unpacked(RawClip),
}

impl Preview {
    pub fn new(project: &Project, name: &str) -> Result<Self, String> {
        let rig = project.program.rig().ok_or("A graph without a rig has no poses to show.")?;
        let (source, length) = if let Some(clip) = project.program.find::<ClipId>(name) {
            let length = rig.clips()[clip.index()].duration().into();
            (Source::Packed(ClipIndex(clip.index() as u16)), length)
        } else {
            let found =
                project.figure.as_ref().and_then(|it| Some((it, it.asset.find_clip(name)?)));
            let (figure, index) = found.ok_or_else(|| format!("There is no clip \"{name}\"."))?;
            let clip = figure.asset.clip(index).map_err(|why| why.to_string())?;
            let length = clip.duration;
            (Source::Unpacked(clip), length)
        };
        Ok(Self {
            name: name.to_owned(),
            source,
            backend: VectorBackend::new(rig),
            length,
            seconds: 0.0,
        })
    }

    /// Moves on or back, round and round.
    pub fn play(&mut self, seconds: f64) {
        self.seconds =
            if self.length > 0.0 { (self.seconds + seconds).rem_euclid(self.length) } else { 0.0 };
    }

    pub fn seek(&mut self, seconds: f64) {
        self.seconds = seconds.clamp(0.0, self.length);
    }

    /// Leaves the clip's pose on the stage, and gives the rest that the page shows of it.
    pub fn show(&mut self, project: &Project, stage: &mut Stage) -> PreviewFrame {
        self.pose(project, stage);
        PreviewFrame { clip: self.name.clone(), time: self.seconds, curves: self.curves(project) }
    }

    /// The value of each curve that the clip animates.
    fn curves(&self, project: &Project) -> BTreeMap<String, f32> {
        let graph = &project.program.pack().graph;
        match &self.source {
            Source::Packed(clip) => {
                let tracks = &graph.curve_tracks[graph.clips[Id::new(clip.0.into())].curves];
                let values = tracks.iter().map(|track| {
                    let (curve, keys) = (&graph.curves[track.curve], &graph.curve_keys[track.keys]);
                    (curve.name.clone(), curve.rest + CurveKey::sample(keys, self.seconds as f32))
                });
                values.collect()
            }
            Source::Unpacked(clip) => clip
                .curves
                .iter()
                .map(|it| (it.name.clone(), it.track.sample(self.seconds)))
                .collect(),
        }
    }

    fn pose(&mut self, project: &Project, stage: &mut Stage) {
        let (Some(rig), pose) = (project.program.rig(), &mut stage.pose) else { return };
        match &self.source {
            &Source::Packed(clip) => {
                let (plan, history) =
                    (plan_of_clip(rig, clip, self.seconds as f32), &mut History::new(rig));
                let posed = self.backend.evaluate(rig, &plan, history, pose, Output::Model);
                stage.fault = posed.err().map(|why| why.to_string());
            }
            Source::Unpacked(clip) => {
                let skeleton = rig.skeleton();
                for (joint, local) in skeleton.joints().zip(clip.pose(skeleton, self.seconds)) {
                    pose.set_local(joint, local);
                }
                pose.refresh_model(skeleton);
            }
        }
    }
}
