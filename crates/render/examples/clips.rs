//! Draws clips straight from a rig file, with no graph.
//!
//! `cargo run -p gambol-render --example clips -- assets/hero.glb out.png side 8 walk run`

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};
use gambol_import::{Asset, Keyable, OpenOptions, RawClip, Track};
use gambol_render::{Character, Frame, Options, View, animated_gif, contact_sheet};
use glam::Mat4;

fn sample<T: Keyable>(track: &Option<Track<T>>, seconds: f64, rest: T) -> T {
    track.as_ref().map_or(rest, |track| track.sample(seconds))
}

fn frame(asset: &Asset, clip: &RawClip, seconds: f64) -> Frame {
    let skeleton = asset.skeleton();
    let mut joints: Vec<Mat4> = Vec::new();
    for ((tracks, rest), parent) in clip.joints.iter().zip(skeleton.rest()).zip(skeleton.parents())
    {
        let local = Mat4::from_scale_rotation_translation(
            sample(&tracks.scale, seconds, rest.scale),
            sample(&tracks.rotation, seconds, rest.rotation),
            sample(&tracks.translation, seconds, rest.translation),
        );
        joints.push(parent.map_or(local, |parent| joints[parent.index()] * local));
    }
    let mut frame = Frame::from_joints(joints);
    frame.curves = clip.curves.iter().map(|c| (c.name.clone(), c.track.sample(seconds))).collect();
    frame.caption = format!("{seconds:.2} s  {}", clip.name);
    frame
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [rig, out, view, count, clips @ ..] = arguments.as_slice() else {
        bail!("usage: clips RIG OUT.png|OUT.gif VIEW FRAMES_PER_CLIP CLIP...");
    };
    let beside = |name: &str| fs::read(Path::new(rig).with_file_name(name));
    let bytes = fs::read(rig).with_context(|| format!("cannot read {rig}"))?;
    let asset = Asset::open(bytes, &OpenOptions::new(rig), beside)?;
    let character = Character::new(&asset, asset.meshes(beside)?);
    character.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));

    let count: usize = count.parse().context("FRAMES_PER_CLIP must be a number")?;
    let (mut frames, mut seconds) = (Vec::new(), 0.0);
    for name in clips {
        let clip = asset.clip(asset.find_clip(name).with_context(|| format!("no clip {name}"))?)?;
        let step = clip.duration / (count.max(2) - 1) as f64;
        frames.extend((0..count).map(|index| frame(&asset, &clip, index as f64 * step)));
        seconds += clip.duration;
    }
    let mut options = Options::default();
    options.view = View::named(view).with_context(|| format!("no view {view}"))?;
    options.columns = count.min(10);
    (options.width, options.height) = if count > 4 { (200, 240) } else { (480, 560) };
    let bytes = if out.ends_with(".gif") {
        animated_gif(&character, &frames, frames.len() as f64 / seconds, &options)?
    } else {
        contact_sheet(&character, &frames, &options)?
    };
    fs::write(out, bytes).with_context(|| format!("cannot write {out}"))
}
