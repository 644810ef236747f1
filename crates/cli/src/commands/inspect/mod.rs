//! `gambol inspect`

mod pack;
mod rig;

use std::path::PathBuf;

use anyhow::Result;
use gambol_runtime::pose::Skeleton;
use serde::Serialize;

use crate::console::Console;
use crate::load::{self, Kind};
use crate::{Context, table};

/// A deeper joint is not drawn further in.
const MAX_INDENT: usize = 24;

/// Show what a rig, a pack or a source file holds
#[derive(clap::Args)]
pub struct Args {
    /// A glTF, BVH or FBX file, a pack, or a source file
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Leave out the disassembly
    #[arg(long)]
    brief: bool,
}

pub fn run(cx: &mut Context, args: &Args) -> Result<()> {
    let extension = args.file.extension().unwrap_or_default().to_ascii_lowercase();
    let named_as_rig = ["glb", "gltf", "vrm", "bvh", "fbx"].iter().any(|rig| extension == *rig);
    if named_as_rig || Kind::of(&args.file) == Kind::Rig {
        let asset = load::rig(&args.file)?;
        let report = rig::Report::new(&asset);
        if args.json { cx.console.json(&report) } else { report.print(&mut cx.console, &args.file) }
    } else {
        let graph = load::graph(cx, &args.file)?;
        let report = pack::Report::new(&graph, !args.brief);
        if args.json { cx.console.json(&report) } else { report.print(&mut cx.console, &args.file) }
    }
    Ok(())
}

#[derive(Serialize)]
struct JointRow<'a> {
    name: &'a str,
    parent: Option<&'a str>,
    /// At rest, in model space.
    position: [f32; 3],
    #[serde(skip)]
    depth: usize,
}

fn joint_rows(skeleton: &Skeleton) -> Vec<JointRow<'_>> {
    let mut rows: Vec<JointRow<'_>> = Vec::with_capacity(skeleton.len());
    for (index, name) in skeleton.names().iter().enumerate() {
        let parent = skeleton.parents()[index].map(|parent| &rows[parent.index()]);
        rows.push(JointRow {
            name,
            parent: parent.map(|parent| parent.name),
            position: skeleton.rest_model()[index].w_axis.truncate().to_array(),
            depth: parent.map_or(0, |parent| parent.depth + 1),
        });
    }
    rows
}

fn print_joints(console: &mut Console, joints: &[JointRow<'_>]) {
    let rows = joints.iter().map(|joint| {
        let [x, y, z] = joint.position.map(crate::words::fixed);
        [" ".repeat(joint.depth.min(MAX_INDENT)) + joint.name, x, y, z]
    });
    table::print(console, "Joints, at rest", ["name", ">x", ">y", ">z"], rows);
}
