//! `gambol render`

mod picture;
mod sound;

use std::path::PathBuf;

use anyhow::{Result, bail};
use gambol_render::View;
use gambol_scenario::{PlayOptions, Player, Script};

use crate::context::{Context, Reported, Usage, refuse_options};
use crate::load::{self, ScenarioArgs};
use crate::output::Content;
use crate::values::seconds;
use crate::words::{bytes, number};

/// How long a graph without a scenario is left to itself, at 60 a second.
const IDLE_UPDATES: u32 = 120;
const PICTURES: &str = "Options of pictures";

/// Draw a scenario as a contact sheet or an animation, or mix its sounds down
#[derive(clap::Args)]
pub struct Args {
    /// A source file, a pack or a recording
    graph: PathBuf,
    /// The file to write: .png, .gif or .wav
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    scenario: ScenarioArgs,
    /// Start this many seconds into the scenario
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0, value_parser = seconds)]
    from: f64,
    /// Stop this many seconds into the scenario [default: at its end]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    to: Option<f64>,
    /// How many frames a sheet has [default: 24]
    #[arg(long, value_name = "N", help_heading = PICTURES)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=picture::MAX_FRAMES as i64))]
    frames: Option<u32>,
    /// How many of them stand in a row
    #[arg(long, value_name = "N", help_heading = PICTURES)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    columns: Option<u32>,
    /// A GIF's frames a second [default: 30]
    #[arg(long, value_name = "N", help_heading = PICTURES)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=50))]
    fps: Option<u32>,
    /// One frame's pixels, such as 300x400 [default: 240 in a sheet, 360 in a GIF]
    #[arg(long, value_name = "WxH", value_parser = size, help_heading = PICTURES)]
    size: Option<[u32; 2]>,
    /// three-quarter (the default), front, back, side, left, right, top, or degrees round and up, such as 30,20
    #[arg(long, value_parser = view, help_heading = PICTURES)]
    #[arg(allow_hyphen_values = true)]
    view: Option<View>,
    /// Draw the bones over the meshes, and mark the targets of IK and aim steps
    #[arg(long, help_heading = PICTURES)]
    skeleton: bool,
    /// Write no time or state under the frames
    #[arg(long, help_heading = PICTURES)]
    no_captions: bool,
    /// Draw no footprints
    #[arg(long, help_heading = PICTURES)]
    no_footprints: bool,
    /// Take the meshes from this file, as a pack has none
    #[arg(long, value_name = "FILE", help_heading = PICTURES)]
    rig: Option<PathBuf>,
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.parse().ok().filter(|side| (16..=2048).contains(side));
    let sides = side(width).zip(side(height));
    sides.map(Into::into).ok_or("give a side, or two as in 300x400, each from 16 to 2048")
}

fn view(text: &str) -> Result<View, String> {
    let angles = || {
        let (round, up) = text.split_once(',')?;
        let (azimuth, elevation): (f32, f32) = (round.parse().ok()?, up.parse().ok()?);
        (azimuth.is_finite() && (0.0..=90.0).contains(&elevation))
            .then_some(View::new(azimuth, elevation))
    };
    View::named(text).or_else(angles).ok_or_else(|| {
        let names = View::names().collect::<Vec<_>>().join(", ");
        format!("choose from {names}, or give degrees round and up (0 to 90), such as 30,20")
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Sheet,
    Movie,
    Sound,
}

impl Args {
    /// Refuses the options of other media.
    fn suit(&self, medium: Medium) -> Result<(), Usage> {
        let of_sheets =
            [("--frames", self.frames.is_some()), ("--columns", self.columns.is_some())];
        let of_movies = [("--fps", self.fps.is_some())];
        let of_both = [
            ("--size", self.size.is_some()),
            ("--view", self.view.is_some()),
            ("--skeleton", self.skeleton),
            ("--no-captions", self.no_captions),
            ("--no-footprints", self.no_footprints),
            ("--rig", self.rig.is_some()),
        ];
        match medium {
            Medium::Sheet => refuse_options("a .png, for which --frames is the option", &of_movies),
            Medium::Movie => refuse_options("a .gif, for which --fps is the option", &of_sheets),
            Medium::Sound => {
                refuse_options("a .wav", &[&of_sheets[..], &of_movies, &of_both].concat())
            }
        }
    }
}

/// The part of a scenario that is rendered.
struct Excerpt {
    script: Script,
    /// When each update ends, up to the first check that fails.
    times: Vec<f64>,
    from: f64,
    to: f64,
}

pub fn run(cx: &mut Context, args: &Args) -> Result<()> {
    let extension = args.output.extension().unwrap_or_default().to_ascii_lowercase();
    let (medium, kind) = match extension.to_str() {
        Some("png") => (Medium::Sheet, Content::Png),
        Some("gif") => (Medium::Movie, Content::Gif),
        Some("wav") => (Medium::Sound, Content::Wav),
        _ => bail!(Usage(format!("{} must end in .png, .gif or .wav", args.output.display()))),
    };
    args.suit(medium)?;
    if args.to.is_some_and(|to| to < args.from) {
        bail!(Usage("--to must not be before --from".to_owned()));
    }
    let mut graph = load::graph(cx, &args.graph)?;
    let script = args.scenario.choose(cx, &mut graph)?.unwrap_or_else(|| {
        cx.console.remark("note: there is no scenario, so the graph gets no input for 2 s");
        Script::idle(&graph.program, IDLE_UPDATES)
    });
    cx.outputs.protect(match medium {
        Medium::Sound => sound::files(&graph),
        _ => picture::textures(&graph, args),
    });
    cx.outputs.allow(&args.output, kind)?;

    let mut times = Vec::new();
    let outcome = Player::new(&script, PlayOptions::default())
        .try_for_each(|tick| tick.map(|tick| times.push(tick.time)));
    if let Err(failure) = &outcome {
        cx.console.diagnostics(std::slice::from_ref(failure), &graph.sources);
    }
    let Some(&end) = times.last() else {
        bail!("\"{}\" makes no update to render; give it a `(wait 1)`", script.name());
    };
    if args.from > end {
        bail!("--from {} is after the scenario's end, at {} s", args.from, number(end));
    }
    let excerpt =
        Excerpt { script, times, from: args.from, to: args.to.map_or(end, |to| to.min(end)) };
    let (file, content) = match medium {
        Medium::Sound => sound::mix(cx, &graph, &excerpt)?,
        _ => picture::draw(cx, &graph, &excerpt, args, medium)?,
    };
    cx.outputs.write(&args.output, kind, &file)?;
    let (path, lasts) = (args.output.display(), number(excerpt.to - excerpt.from));
    let until = if outcome.is_ok() { "" } else { ", as far as the check that failed" };
    writeln!(cx.console, "wrote {path}: {content} in {lasts} s{until} ({})", bytes(file.len()));
    outcome.map_err(|_| Reported.into())
}
