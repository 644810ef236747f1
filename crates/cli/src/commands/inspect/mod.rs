//! `gambol inspect`

mod feet;
mod joints;
mod library;
mod pack;
mod rig;

use std::path::PathBuf;

use anyhow::Result;
use gambol_compiler::Options;

use crate::context::{Context, refuse_options};
use crate::load::{self, Kind};

/// Show what a rig, a pack or a source file holds
#[derive(clap::Args)]
pub struct Args {
    /// A glTF, BVH or FBX file, a source file, a pack or a recording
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
    let named_as_rig =
        ["glb", "gltf", "vrm", "vrma", "bvh", "fbx"].iter().any(|rig| extension == *rig);
    if named_as_rig || Kind::of(&args.file) == Kind::Rig {
        refuse_options("a rig, which has no disassembly", &[("--brief", args.brief)])?;
        let asset = load::rig(&args.file)?;
        let report = rig::Report::new(&asset);
        if args.json { cx.console.json(&report) } else { report.print(&mut cx.console, &args.file) }
    } else {
        let graph = load::graph_with(cx, &args.file, Options::build().with_measure())?;
        let report = pack::Report::new(&graph, !args.brief);
        if args.json { cx.console.json(&report) } else { report.print(&mut cx.console, &args.file) }
    }
    Ok(())
}
