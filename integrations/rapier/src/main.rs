//! Knocks the demo character down, and draws it as a contact sheet or an animated GIF.
//!
//! `cargo run -- stunt.png`

use std::{env, fs, io};

use anyhow::{Context, Result};
use gambol_import::{Asset, OpenOptions};
use gambol_ragdoll::{DT, Stunt, stuntman::State};
use gambol_render::{Character, Frame, Options, View, animated_gif, contact_sheet};
use gambol_runtime::pose::glam::Vec3;

fn main() -> Result<()> {
    let path = env::args().nth(1).context("usage: gambol-ragdoll OUT.png|OUT.gif")?;
    let (mut stunt, mut frames) = (Stunt::new()?, Vec::new());
    for step in 0..276 {
        if step == 30 {
            stunt.knock_down(Vec3::new(15.0, 0.0, -150.0))?;
        }
        stunt.step()?;
        let mut frame = Frame::new(stunt.pose());
        frame.root = stunt.placement();
        frame.caption =
            format!("{:.2} s  {}", step as f32 * DT, stunt.state().map_or("", State::name));
        frames.push(frame);
    }

    let no_side_files = |_: &str| Err(io::ErrorKind::NotFound.into());
    let glb = include_bytes!("../../../assets/hero.glb").to_vec();
    let asset = Asset::open(glb, &OpenOptions::new("hero.glb"), no_side_files)?;
    let character = Character::new(asset.skeleton(), asset.meshes(no_side_files)?);
    let mut options = Options::default();
    options.view = View::new(-70.0, 16.0);
    let every = |nth| frames.iter().step_by(nth).cloned().collect::<Vec<_>>();
    let picture = match path.ends_with(".gif") {
        true => animated_gif(&character, &every(2), 0.5 / f64::from(DT), &options)?,
        false => contact_sheet(&character, &every(12), &options)?,
    };
    fs::write(&path, picture).with_context(|| format!("cannot write {path}"))
}
