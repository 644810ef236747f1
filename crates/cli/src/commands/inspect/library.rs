//! A pack's banks, bodies and clip sets.

use gambol_format::{Graph, Id, Leaf, ParamKind, bank};
use gambol_runtime::Program;
use gambol_runtime::pose::{Banks, Rig};
use indexmap::IndexSet;
use serde::Serialize;

use crate::console::Console;
use crate::table;
use crate::words::{bytes, number};

#[derive(Serialize)]
pub struct Library<'a> {
    banks: Vec<BankRow<'a>>,
    bodies: Vec<BodyRow<'a>>,
    stand_ins: Vec<StandInRow<'a>>,
}

#[derive(Serialize)]
struct BankRow<'a> {
    name: &'a str,
    file: String,
    bytes: usize,
    coarse_bytes: usize,
    coarse_error: f32,
    loaded: bool,
    clips: Vec<&'a str>,
}

#[derive(Serialize)]
struct BodyRow<'a> {
    name: &'a str,
    scale: f32,
    joints: Vec<BodyJoint<'a>>,
}

#[derive(Serialize)]
struct BodyJoint<'a> {
    name: &'a str,
    /// The rig's joint, unless it rides on its parent.
    follows: Option<&'a str>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct StandInRow<'a> {
    /// Each parameter that bears on it, with its member.
    when: Vec<[&'a str; 2]>,
    /// What the first members play.
    clip: &'a str,
    plays: &'a str,
}

impl<'a> Library<'a> {
    pub fn new(program: &'a Program) -> Self {
        let (graph, rig) = (&program.pack().graph, program.pack().rig.as_ref());
        Self {
            banks: rig.map(|rig| bank_rows(graph, rig)).unwrap_or_default(),
            bodies: rig.map(body_rows).unwrap_or_default(),
            stand_ins: stand_in_rows(graph),
        }
    }

    pub fn print(&self, console: &mut Console) {
        let banks = self.banks.iter().map(|it| {
            let file = format!("{}{}", it.file, if it.loaded { "" } else { " (not loaded)" });
            let (clips, error) = (it.clips.len().to_string(), format!("{:.3}", it.coarse_error));
            [it.name.to_owned(), clips, bytes(it.bytes), bytes(it.coarse_bytes), error, file]
        });
        let headings = ["name", ">clips", ">size", ">coarse", ">its error", "file"];
        table::print(console, "Banks", headings, banks);
        let bodies = self.bodies.iter().map(|it| {
            let driven = it.joints.iter().filter(|joint| joint.follows.is_some()).count();
            [it.name.to_owned(), number(it.scale), it.joints.len().to_string(), driven.to_string()]
        });
        table::print(
            console,
            "Bodies",
            ["name", ">scale", ">joints", ">following the rig"],
            bodies,
        );
        let stand_ins = self.stand_ins.iter().map(|it| {
            let when: Vec<_> = it.when.iter().map(|pair| pair.join(" = ")).collect();
            [when.join(", "), it.clip.to_owned(), it.plays.to_owned()]
        });
        table::print(console, "Clip sets", ["when", "in place of", "plays"], stand_ins);
    }
}

fn bank_rows<'a>(graph: &'a Graph, rig: &'a Rig) -> Vec<BankRow<'a>> {
    let rows = rig.banks().map_or(&[][..], Banks::entries).iter().enumerate().map(|(at, entry)| {
        let clips = entry.clips.iter().map(|clip| usize::from(clip.0.0));
        BankRow {
            name: &entry.name,
            file: bank::file_name(entry),
            bytes: bank::file_len(entry),
            coarse_bytes: clips.clone().map(|clip| rig.clips()[clip].byte_size()).sum(),
            coarse_error: entry.coarse_error,
            loaded: rig.banks().is_some_and(|banks| banks.keys(at).is_some()),
            clips: clips.map(|clip| &*graph.clips[Id::new(clip)].name).collect(),
        }
    });
    rows.collect()
}

fn body_rows(rig: &Rig) -> Vec<BodyRow<'_>> {
    let rows = rig.bodies().iter().map(|body| {
        let joints = body.skeleton.names().iter().zip(&body.drivers).map(|(name, driver)| {
            BodyJoint { name, follows: driver.map(|it| &*rig.skeleton().names()[it.joint.index()]) }
        });
        BodyRow { name: &body.name, scale: body.scale, joints: joints.collect() }
    });
    rows.collect()
}

/// A pack keeps no sets, but the variants that they made, whose leaves are numbered alike.
fn stand_in_rows(graph: &Graph) -> Vec<StandInRow<'_>> {
    let mut rows = IndexSet::new();
    for swap in graph.swaps.iter() {
        let players = &graph.players[graph.states[swap.state].players];
        let leaves = |pick: u16| {
            let own = players.get(swap.variants[usize::from(pick)].player_range());
            own.into_iter().flatten().filter_map(|player| match player.leaf {
                Leaf::Clip(clip) => Some((player.written, &*graph.clips[clip].name)),
                Leaf::Custom(_) | Leaf::Match(_) => None,
            })
        };
        for (mut combination, &pick) in swap.picks.iter().enumerate() {
            let mut when = Vec::new();
            for param in swap.params.iter().rev().map(|&param| &graph.params[param]) {
                let ParamKind::Enum(members) = param.kind else { continue };
                when.insert(0, [&*param.name, &graph.names[members][combination % members.len()]]);
                combination /= members.len();
            }
            for (leaf, plays) in leaves(pick) {
                let first =
                    leaves(swap.picks[0]).find(|it| it.0 == leaf).filter(|it| it.1 != plays);
                rows.extend(first.map(|(_, clip)| StandInRow { when: when.clone(), clip, plays }));
            }
        }
    }
    rows.into_iter().collect()
}
