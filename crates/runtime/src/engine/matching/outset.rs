//! What a `match` sets out from: how the feet and the body move in whatever shows before it.

use crate::engine::view::unit;
use crate::engine::{Engine, Live, View};
use crate::piecewise;
use gambol_format::matching::{self, FEET, FRAME_SECONDS, Lead};
use gambol_format::{Leaf, Player, PoseOp};
use gambol_pose::glam::DVec3;

#[derive(Clone, Copy)]
pub(in crate::engine) struct Outset {
    /// Before scaling. Where nothing is known they are 0, to which standing is nearest.
    pub(super) feet: [f32; FEET],
    /// In the model.
    pub(super) velocity: DVec3,
}

/// A weighted sum of the features of feet.
#[derive(Clone, Copy, Default)]
struct Sum {
    feet: [f32; FEET],
    weight: f32,
}

impl Sum {
    fn blend(&mut self, kept: f32, other: Self, weight: f32) {
        self.feet = core::array::from_fn(|at| self.feet[at] * kept + other.feet[at] * weight);
        self.weight = self.weight * kept + other.weight * weight;
    }
}

impl<'a> Engine<'a> {
    /// As of this instant: in `layer`, or in the first if that shows nothing.
    #[cold]
    pub(in crate::engine) fn outset(&mut self, layer: usize) -> Outset {
        let view = self.view();
        let shown = [layer, 0]
            .into_iter()
            .map(|layer| view.machine_feet(view.siblings_of(view.top(layer))));
        let feet =
            { shown }.find(|sum| sum.weight > 0.0).map(|sum| sum.feet.map(|it| it / sum.weight));
        Outset { feet: feet.unwrap_or_default(), velocity: self.velocity_now() }
    }

    /// Has each `match` of a playback that has just begun choose its first frame.
    #[cold]
    pub(in crate::engine) fn set_out(&mut self, live: Live<'a>, outset: Outset) {
        self.each_matching(live, |engine, it| engine.search(it, Some(outset)));
    }

    /// In the model. That of root motion is the one at this instant, whatever the frame rate.
    pub(super) fn velocity_now(&mut self) -> DVec3 {
        let own = self.root_velocity();
        let whereabouts = &self.memory.whereabouts;
        match own == DVec3::ZERO {
            true if whereabouts.is_placed => whereabouts.velocity.as_dvec3(),
            _ => own + whereabouts.carried.as_dvec3(),
        }
    }
}

impl<'a> View<'a, '_> {
    fn machine_feet(self, playbacks: impl Iterator<Item = Live<'a>>) -> Sum {
        playbacks.fold(Sum::default(), |mut sum, live| {
            let own = self.feet(live, &self.graph.pose_ops[live.state.pose]);
            sum.blend(1.0, own, self.playback(live).weight);
            sum
        })
    }

    /// Runs pose ops over feet. What is added, or laid over a part of the body, is left out.
    fn feet(self, live: Live<'a>, mut code: &[PoseOp]) -> Sum {
        let (mut sum, share) = (Sum::default(), |weight| unit(self.value(live, weight)));
        while let Some(op) = code.split_off_first() {
            let mut enclosed = |len: u32| code.split_off(..len as usize).unwrap_or_default();
            match *op {
                PoseOp::Sample { player, weight } => {
                    let player = &self.graph.players[live.state.players.id(player.into())];
                    if let Some(feet) = self.player_feet(live, player) {
                        sum.blend(1.0, Sum { feet, weight: 1.0 }, share(weight));
                    }
                }
                PoseOp::Mount { mount, weight } => {
                    let mount = &self.graph.mounts[live.state.mounts.id(mount.into())];
                    sum.blend(1.0, self.machine_feet(self.mounted(live, mount)), share(weight));
                }
                PoseOp::Group { weight, len } => {
                    sum.blend(1.0, self.feet(live, enclosed(len)), share(weight))
                }
                PoseOp::Masked { mask: None, weight, len, .. } => {
                    let over = self.feet(live, enclosed(len));
                    sum.blend(1.0 - share(weight) * unit(over.weight), over, share(weight));
                }
                PoseOp::Masked { len, .. } | PoseOp::Additive { len, .. } => _ = enclosed(len),
                PoseOp::Mirror { when, .. } if self.value(live, when) != 0.0 => {
                    matching::mirror(&mut sum.feet)
                }
                PoseOp::Mirror { .. } | PoseOp::Rest { .. } | PoseOp::NoChange { .. } => {}
            }
        }
        sum
    }

    /// As it is sampled, and so before any mirror.
    fn player_feet(self, live: Live<'a>, player: &'a Player) -> Option<[f32; FEET]> {
        let graph = self.graph;
        if let Some(it) = self.matching(live, player) {
            let (frame, scales) = (self.playing(it)?.0, it.repertoire.scales);
            let numbers = graph.features[frame.take.frames.id(frame.nth)].numbers;
            let unscaled = |at: usize| {
                if scales[at / 6] > 0.0 { f32::from(numbers[at]) / scales[at / 6] } else { 0.0 }
            };
            return Some(core::array::from_fn(unscaled));
        }
        let Leaf::Clip(clip) = player.leaf else { return None };
        let lead = graph.leads.binary_search_by_key(&clip, |lead| lead.clip).ok()?;
        let frames = &graph.lead_frames[graph.leads.get(lead)?.frames];
        let nth = (self.seconds_into(live, player) / FRAME_SECONDS + 0.5) as usize;
        let (playhead, pieces) =
            (self.playhead(live, player.clock.into()), &graph.pieces[player.pieces]);
        let rate =
            pieces[piecewise::find(pieces, playhead.tick(), false)].slope * playhead.state.velocity;
        let (numbers, scales) = (frames[nth.min(frames.len() - 1)], [1.0, rate as f32]);
        Some(core::array::from_fn(|at| {
            f32::from(numbers[at]) * scales[at / 6] / Lead::SCALES[at / 6]
        }))
    }
}
