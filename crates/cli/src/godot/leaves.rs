//! Animations, filters and parameters: what the nodes of a tree have in common.

use std::fmt::Display;

use super::Writer;
use super::clips::loop_option;
use super::scene::Item;
use super::spelling::{number, quoted, unique};
use super::text::Value;

/// Where a node is, and what the nodes above it do to it.
#[derive(Clone, Default)]
pub struct Scope {
    /// The names in the path of its parameters.
    pub path: Vec<String>,
    /// The states that it is in, each with a `/` after it.
    pub states: String,
    /// The factors of its speed.
    pub rates: Vec<String>,
    /// The conditions under which it has weight. Without weight, Godot stops it.
    pub gates: Vec<String>,
    /// If it is added to a pose, what it is a difference from: a value of `:additive`.
    pub reference: Option<String>,
    /// The nodes above it.
    pub above: Vec<Item>,
}

impl Scope {
    pub fn child(&self, name: &str) -> Self {
        Self { path: [&self.path[..], &[name.into()]].concat(), ..self.clone() }
    }

    /// That of another node of the same blend tree.
    pub fn sibling(&self, name: &str) -> Self {
        let mut scope = self.clone();
        scope.path.pop();
        scope.child(name)
    }

    /// `default` is for the root of the tree.
    pub fn name<'a>(&'a self, default: &'a str) -> &'a str {
        self.path.last().map_or(default, String::as_str)
    }

    pub fn property(&self, name: &str) -> String {
        format!(
            "parameters/{}{name}",
            self.path.iter().map(|it| format!("{it}/")).collect::<String>()
        )
    }
}

/// `(head a b)`, or the only term, or `None`.
pub fn joined(head: &str, terms: &[String]) -> Option<String> {
    match terms {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(format!("({head} {})", terms.join(" "))),
    }
}

impl Writer {
    pub fn lose(&mut self, scope: &Scope, what: impl Display) {
        let place = if scope.path.is_empty() { "The root".into() } else { scope.path.join("/") };
        self.losses.insert(format!("{place}: {what}."));
    }

    /// A node's number, as a parameter of the node's name.
    pub fn amount(&mut self, scope: &Scope, property: &str, default: f64) -> String {
        let origin = scope.property(property);
        let value = number(self.tree.get(&origin).number_or(default));
        self.param(scope.name("blend"), &origin, format!(":float {value}"))
    }

    /// What shows where there is no animation.
    pub fn nothing(&mut self, scope: &Scope, why: impl Display) -> String {
        self.lose(scope, format_args!("{why}, so it gives the rest pose"));
        "(rest)".into()
    }

    pub fn animation(&mut self, node: &Item, scope: &Scope) -> String {
        let written = node.get("animation").text();
        let Some(clip) = self.clips.animations.get(written).cloned() else {
            return self
                .nothing(scope, format_args!("no model's file has the animation {written:?}"));
        };
        if clip.has_lead_in {
            let loss =
                "Clips start at their first keys, as with `Trimming` on in Godot's importer.";
            self.losses.insert(loss.into());
        }
        // A clip keeps the name that it has in Godot.
        let (name, more) = match &scope.reference {
            Some(reference) => (format!("{written}-added"), format!(" :additive {reference}")),
            None if self.root_joint.is_some() => (written.into(), " :root-motion full".into()),
            None => (written.into(), String::new()),
        };
        let is_anothers = |it: &str| {
            self.definitions.get(it).is_some_and(|own| *own != clip.definition(it, &more))
        };
        let name = unique(name, is_anothers);
        self.definitions.insert(name.clone(), clip.definition(&name, &more));

        let (mut options, mut rates, mut loop_mode) =
            (String::new(), scope.rates.clone(), clip.loop_mode);
        if node.get("play_mode").number_or(0.0) == 1.0 {
            rates.push("-1".into());
        }
        if node.get("use_custom_timeline").truth_or(false) {
            loop_mode = node.get("loop_mode").number_or(0.0) as u8;
            let (length, offset) = (
                node.get("timeline_length").number_or(1.0),
                node.get("start_offset").number_or(0.0),
            );
            let stretch = if node.get("stretch_time_scale").truth_or(true) {
                clip.seconds / length
            } else {
                1.0
            };
            if number(stretch) != "1" {
                rates.push(number(stretch));
            } else if (length - clip.seconds).abs() > 1e-3 {
                self.lose(scope, "its timeline is as long as its clip");
            }
            if offset != 0.0 {
                options += &format!(" :start {}", number(offset * stretch));
            }
        }
        if loop_mode != clip.loop_mode {
            options += &format!(" :loop {}", loop_option(loop_mode));
        }
        // Where a loop stands hardly shows, but a clip that plays once would be over.
        match joined("and", &scope.gates) {
            Some(gate) if loop_mode == 0 && clip.seconds > 0.0 => {
                rates.push(format!("(if {gate} 1 0)"))
            }
            Some(_) if loop_mode != 0 => {
                let loss =
                    "A loop runs on while it has no weight, as with `sync` on. Godot stops it.";
                self.losses.insert(loss.into());
            }
            _ => {}
        }
        if let Some(rate) = joined("*", &rates) {
            options += &format!(" :rate {rate}");
        }
        if options.is_empty() {
            quoted(&name)
        } else {
            format!("(clip {}{options})", quoted(&name))
        }
    }

    /// A node's filter as ` :mask "name"`, or nothing.
    pub fn mask(&mut self, node: &Item, scope: &Scope) -> String {
        if !node.get("filter_enabled").truth_or(false) {
            return String::new();
        }
        let mut passes = vec![false; self.clips.rig.skeleton().len()];
        for track in node.get("filters").list().iter().map(Value::text) {
            match self.clips.joint(track) {
                Some(joint) => passes[joint] = true,
                None => {
                    self.lose(scope, format_args!("its filter has {track:?}, which is no bone"))
                }
            }
        }
        // A filter lists every bone, and a mask only where the weight changes.
        let skeleton = self.clips.rig.skeleton();
        let above = |joint: usize| skeleton.parents()[joint].is_some_and(|it| passes[it.index()]);
        let changes = (0..skeleton.len())
            .filter(|&it| passes[it] != above(it) || !passes.contains(&true) && it == 0);
        let entries = changes
            .map(|it| format!(" ({} {})", quoted(&skeleton.names()[it]), u8::from(passes[it])));
        let name = unique(scope.name("filter").into(), |it| self.masks.contains_key(it));
        self.masks.insert(
            name.clone(),
            format!("(define-mask {}{})", quoted(&name), entries.collect::<String>()),
        );
        format!(" :mask {}", quoted(&name))
    }
}
