//! The animations of an `AnimationTree` by Godot's names for them, as clips of the models' files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gambol_import::Asset;
use indexmap::IndexMap;

use super::scene::{self, Item};
use super::spelling::{folded, number, quoted};
use super::text::Value;
use crate::load;

/// One of Godot's animations.
#[derive(Clone)]
pub struct Clip {
    /// Gambol's name for it in the rig or the import.
    pub source: String,
    /// The seconds of that which it is a slice of.
    range: Option<[f64; 2]>,
    pub seconds: f64,
    /// Whether Godot plays the time before its first key.
    pub has_lead_in: bool,
    /// As on `Animation`: none, linear or ping-pong.
    pub loop_mode: u8,
}

/// The value of `:loop`.
pub fn loop_option(mode: u8) -> &'static str {
    ["#f", "#t", "ping-pong"].get(usize::from(mode)).unwrap_or(&"#t")
}

impl Clip {
    /// Its `define-clip`, unless there is nothing to say.
    pub fn definition(&self, name: &str, more: &str) -> Option<String> {
        let mut options = String::new();
        if name != self.source {
            options += &format!(" :source {}", quoted(&self.source));
        }
        if let Some([start, end]) = self.range.map(|range| range.map(number)) {
            options += &format!(" :range (range {start} {end})");
        }
        if self.loop_mode != 0 {
            options += &format!(" :loop {}", loop_option(self.loop_mode));
        }
        options += more;
        (!options.is_empty()).then(|| format!("(define-clip {}{options})", quoted(name)))
    }
}

pub struct Clips {
    pub rig_path: PathBuf,
    pub rig: Asset,
    /// The libraries that are models of their own, with the prefix of their animations.
    pub imports: Vec<(PathBuf, String)>,
    pub animations: IndexMap<String, Clip>,
    /// What could not be carried over.
    pub losses: Vec<String>,
}

impl Clips {
    pub fn of(tree: &Item) -> Result<Self> {
        let written = tree.get("anim_player").text();
        let player = tree.follow(written);
        let root = tree
            .follow(Some(tree.get("root_node").text()).filter(|it| !it.is_empty()).unwrap_or(".."));
        let mut models = [&player, &root].map(|it| tree.model_at(it)).into_iter();
        let rig_path = models.find_map(Result::transpose).transpose()?;
        let rig_path = rig_path.context(
            "the scene instances no glTF or FBX file. Gambol reads the model from one, so export it",
        )?;
        let mut clips = Self {
            rig: open(&rig_path)?,
            rig_path,
            imports: Vec::new(),
            animations: IndexMap::new(),
            losses: Vec::new(),
        };
        clips.animations = animations(&clips.rig_path, &clips.rig, "", &mut clips.losses)?;

        for holder in tree.nodes_at(&player)?.iter().rev() {
            let listed = holder.get("libraries").entries().map(|(name, it)| (name.clone(), it));
            for (name, library) in listed.chain(holder.members("libraries/", "")) {
                let is_model =
                    |it: &PathBuf| it.extension().is_some_and(|it| it != "tres" && it != "res");
                let Some(path) = holder.file_of(library).filter(is_model) else {
                    let loss =
                        "is saved by Godot. Its animations are looked for in the model's file";
                    clips.losses.push(format!("The library {name:?} {loss}."));
                    clips.alias(&name);
                    continue;
                };
                let prefix = if name.is_empty() { name } else { format!("{name}/") };
                let found = animations(&path, &open(&path)?, &prefix, &mut clips.losses)?;
                clips.animations.extend(found);
                if path != clips.rig_path || !prefix.is_empty() {
                    clips.imports.push((path, prefix));
                }
            }
        }
        Ok(clips)
    }

    /// Has `<library>/<name>` be the rig's own clip of that name.
    fn alias(&mut self, library: &str) {
        let own =
            self.animations.iter().filter(|(name, _)| !library.is_empty() && !name.contains('/'));
        let aliases: Vec<_> =
            own.map(|(name, it)| (format!("{library}/{name}"), it.clone())).collect();
        self.animations.extend(aliases);
    }

    /// The joint of a track, such as `Armature/Skeleton3D:hips`.
    pub fn joint(&self, track: &str) -> Option<usize> {
        let name = folded(track.rsplit([':', '/']).next()?);
        self.rig.skeleton().names().iter().rposition(|it| folded(it) == name)
    }
}

fn open(model: &Path) -> Result<Asset> {
    if model.extension().is_some_and(|it| it == "blend" || it == "dae") {
        bail!(
            "Gambol cannot read {}; export it as glTF, and use that in the scene",
            model.display()
        );
    }
    load::rig(model)
}

/// A model's animations as Godot's importer makes them, by the settings beside it.
fn animations(
    model: &Path,
    asset: &Asset,
    prefix: &str,
    losses: &mut Vec<String>,
) -> Result<IndexMap<String, Clip>> {
    let path = model.with_added_extension("import");
    let params = path.is_file().then(|| scene::read(&path, "params")).transpose()?;
    let params = params.and_then(|mut it| it.pop()).map(|it| it.body().clone()).unwrap_or_default();
    let file = model.file_name().unwrap_or_default().display();
    let nodes = params.get("_subresources").get("nodes");
    if nodes.entries().any(|(_, it)| *it.get("retarget/bone_map") != Value::Nil) {
        losses.push(format!("Godot retargets {file}. Clear its bone map, and use `:retarget #t`."));
    }
    let hints = ["nodes/use_name_suffixes", "nodes/use_node_type_suffixes"];
    let takes_hints = hints.iter().all(|it| params.get(it).truth_or(true));
    let fps = params.get("animation/fps").number_or(30.0);

    let mut found = IndexMap::new();
    for (index, info) in asset.clips().iter().enumerate() {
        let name = godot_name(&info.name, index, &found, prefix);
        let hintless = without_loop_hint(&name).filter(|_| takes_hints);
        let is_marked =
            |word| name.to_lowercase().starts_with(word) || name.to_lowercase().ends_with(word);
        let loops =
            takes_hints && (hintless.is_some() || ["loop", "cycle"].into_iter().any(is_marked));
        let name = hintless.unwrap_or(name);
        let settings = params.get("_subresources").get("animations").get(&name);
        let mode =
            |key: &str, default: bool| settings.get(key).number_or(u8::from(default).into()) as u8;
        let whole = Clip {
            source: format!("{prefix}{}", info.name),
            range: None,
            seconds: info.duration,
            has_lead_in: info.offset > 1e-4 && !params.get("animation/trimming").truth_or(false),
            loop_mode: mode("settings/loop_mode", loops),
        };
        for slice in 1..=settings.get("slices/amount").number_or(0.0).min(256.0) as u32 {
            let time = |key| {
                settings.get(&format!("slice_{slice}/{key}")).number_or(0.0) / fps - info.offset
            };
            let [start, end] =
                ["start_frame", "end_frame"].map(|it| time(it).max(0.0).min(info.duration));
            let loop_mode = mode(&format!("slice_{slice}/loop_mode"), false);
            let clip = Clip {
                range: Some([start, end]),
                seconds: end - start,
                has_lead_in: false,
                loop_mode,
                ..whole.clone()
            };
            found.insert(
                format!("{prefix}{}", settings.get(&format!("slice_{slice}/name")).text()),
                clip,
            );
        }
        found.insert(format!("{prefix}{name}"), whole);
    }
    Ok(found)
}

/// Godot calls a clip that has no name `Animation`, and numbers namesakes from 2.
fn godot_name(own: &str, index: usize, earlier: &IndexMap<String, Clip>, prefix: &str) -> String {
    let is_taken = |name: &str| earlier.contains_key(&format!("{prefix}{name}"));
    let name = folded(own).replace([',', '['], "_");
    let stem = match name.rsplit_once('-').filter(|it| it.1 == index.to_string()) {
        Some(("animation", _)) => "Animation",
        Some((stem, _)) if is_taken(stem) => stem,
        _ => &name,
    };
    let numbered = (2..).map(|count| format!("{stem}{count}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|it| !is_taken(it)).unwrap_or_default()
}

/// Godot takes `-loop` and the like off a name.
fn without_loop_hint(name: &str) -> Option<String> {
    let plain = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '_' || it <= ' ');
    let (stem, hint) = plain.rsplit_once(['-', '_', '$'])?;
    let is_hint = ["loop", "cycle"].iter().any(|it| hint.eq_ignore_ascii_case(it));
    is_hint.then(|| format!("{stem}{}", &name[plain.len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clips_have_the_names_that_godot_gives_them() {
        let clip = Clip {
            source: String::new(),
            range: None,
            seconds: 1.0,
            has_lead_in: false,
            loop_mode: 0,
        };
        let mut found = IndexMap::new();
        let names = ["animation-0", "animation-1", "hit", "hit-3", "hit-1", "mixamo.com"];
        for (index, own) in names.into_iter().enumerate() {
            found.insert(godot_name(own, index, &found, ""), clip.clone());
        }
        let names: Vec<&str> = found.keys().map(String::as_str).collect();
        assert_eq!(names, ["Animation", "Animation2", "hit", "hit2", "hit-1", "mixamo_com"]);
        let plain = ["Idle_Loop", "run-cycle2", "loophole"].map(without_loop_hint);
        assert_eq!(plain, [Some("Idle".into()), Some("run2".into()), None]);
    }
}
