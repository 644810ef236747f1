//! What a glTF, BVH or FBX file holds.

use std::path::Path;

use gambol_import::{Asset, RawClip, guess_legs};
use serde::Serialize;

use super::feet::{FeetRow, LegRow, leg_rows, print_feet};
use super::joints::{JointRow, joint_rows, print_joints};
use crate::console::Console;
use crate::table;
use crate::words::{count, fixed, number};

#[derive(Serialize)]
pub struct Report<'a> {
    kind: &'static str,
    format: String,
    /// The rest pose's largest extent.
    size: f32,
    joints: Vec<JointRow<'a>>,
    legs: Vec<LegRow<'a>>,
    skins: Vec<SkinRow<'a>>,
    clips: Vec<ClipRow<'a>>,
    curves: Vec<CurveRow<'a>>,
}

#[derive(Serialize)]
struct SkinRow<'a> {
    name: &'a str,
    joints: usize,
}

#[derive(Serialize)]
struct ClipRow<'a> {
    name: &'a str,
    /// A second name, for a take with a stock one.
    #[serde(skip_serializing_if = "Option::is_none")]
    alias: Option<&'a str>,
    duration: f64,
    fps: Option<f64>,
    /// The time of its start in the file.
    offset: f64,
    animated_joints: usize,
    curves: Vec<String>,
    #[serde(flatten)]
    feet: FeetRow,
    /// Why its keys cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
}

#[derive(Serialize)]
struct CurveRow<'a> {
    name: &'a str,
    node: &'a str,
    rest: f32,
}

impl<'a> Report<'a> {
    pub fn new(asset: &'a Asset) -> Self {
        let skeleton = asset.skeleton();
        let legs = guess_legs(skeleton);
        let clips = asset.clips().iter().enumerate().map(|(index, info)| {
            let (clip, fault) = match asset.clip(index) {
                Ok(clip) => (clip, None),
                Err(fault) => (RawClip::default(), Some(fault.to_string())),
            };
            let measurable = legs.as_ref().filter(|_| fault.is_none());
            let footfalls = measurable.map(|legs| clip.footfalls(skeleton, legs, false));
            ClipRow {
                name: &info.name,
                alias: info.alias.as_deref(),
                duration: info.duration,
                fps: info.key_rate,
                offset: info.offset,
                animated_joints: clip.joints.iter().filter(|tracks| !tracks.is_empty()).count(),
                curves: clip.curves.into_iter().map(|curve| curve.name).collect(),
                feet: FeetRow::new(footfalls.as_ref()),
                fault,
            }
        });
        let skins = skeleton.skins().iter();
        let curves = asset.morph_targets().iter().map(|target| CurveRow {
            name: &target.curve,
            node: &target.node,
            rest: target.default,
        });
        Self {
            kind: "rig",
            format: asset.format().to_string(),
            size: skeleton.size(),
            joints: joint_rows(skeleton),
            legs: leg_rows(skeleton, legs.as_ref()),
            skins: skins
                .map(|skin| SkinRow { name: &skin.name, joints: skin.joints.len() })
                .collect(),
            clips: clips.collect(),
            curves: curves.collect(),
        }
    }

    pub fn print(&self, console: &mut Console, path: &Path) {
        let counts =
            [(self.joints.len(), "joint"), (self.skins.len(), "skin"), (self.clips.len(), "clip")];
        let counts = counts.map(|(number, noun)| count(number, noun)).join(", ");
        writeln!(
            console,
            "{}: {}, {counts}, size {}",
            path.display(),
            self.format,
            number(self.size)
        );
        print_joints(console, &self.joints);
        let clips = self.clips.iter().map(|clip| {
            let or_blank = |shown: bool, text: String| if shown { text } else { String::new() };
            [
                clip.name.to_owned(),
                clip.alias.unwrap_or_default().to_owned(),
                fixed(clip.duration),
                clip.fps.map(|fps| number(clip.duration * fps)).unwrap_or_default(),
                clip.fps.map(number).unwrap_or_default(),
                or_blank(clip.offset != 0.0, fixed(clip.offset)),
                clip.animated_joints.to_string(),
                or_blank(!clip.curves.is_empty(), clip.curves.len().to_string()),
                clip.fault.clone().unwrap_or_default(),
            ]
        });
        let headings = [
            "name",
            "or",
            ">seconds",
            ">frames",
            ">fps",
            ">first key",
            ">joints",
            ">curves",
            "fault",
        ];
        table::print(console, "Clips", headings, clips);
        print_feet(console, &self.legs, self.clips.iter().map(|clip| (clip.name, &clip.feet)));
        let curves = self.curves.iter();
        let curves =
            curves.map(|curve| [curve.name.to_owned(), curve.node.to_owned(), number(curve.rest)]);
        table::print(console, "Curves", ["name", "node", ">at rest"], curves);
    }
}
