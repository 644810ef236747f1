//! Writes the plan: runs the pose ops of every playback that has weight.

use super::view::{fade_in, gain, unit};
use super::{Engine, Live, View};
use crate::memory::NONE;
use crate::piecewise;
use gambol_format::{Id, Leaf, Mode, Player, PoseOp, TICKS_PER_SECOND, Value};
use gambol_pose::{ClipIndex, Op, Plan, Space, Stride};

impl<'a> Engine<'a> {
    #[inline(always)]
    pub fn write_plan(&mut self, plan: &mut Plan) {
        let graph = self.graph;
        plan.ops.clear();
        plan.inputs.clear();
        plan.rates.clear();
        for (index, layer) in graph.layers.iter().enumerate() {
            if layer.mode == Mode::Slot {
                break;
            }
            let weight = match layer.weight.value {
                Value::Const(weight) if layer.weight.code.is_empty() => weight,
                _ => self.evaluate(self.view().top(index), layer.weight),
            };
            let (view, mask, space) = (self.view(), layer.mask, layer.space);
            if layer.mode == Mode::Override
                && plan.ops.is_empty()
                && mask.is_none()
                && weight >= 1.0
            {
                view.write_layer(index, plan);
            } else if weight > 0.0 {
                let (start, additive) = (plan.ops.len(), layer.mode == Mode::Additive);
                if additive || space == Space::Mesh {
                    plan.ops.push(Op::Cover);
                }
                let close = match additive {
                    true => Op::Additive { mask, weight: gain(weight), space },
                    false => Op::Masked { mask, weight: unit(weight), space },
                };
                if !apart(
                    plan,
                    close,
                    #[inline(always)]
                    |plan| view.write_layer(index, plan),
                ) {
                    plan.ops.truncate(start);
                }
            }
        }
        plan.stride = if self.layout.has_strides { self.stride() } else { Stride::default() };
        if !graph.post.is_empty() {
            self.write_steps(plan);
        }
        plan.cut = self.memory.header.cuts.latest();
    }

    /// Steps come after the eased pose, so their inputs are eased as numbers.
    fn write_steps(&mut self, plan: &mut Plan) {
        let (graph, live) = (self.graph, self.view().top(0));
        let mut next = graph.curves.len();
        for ((call, step), &jumps) in
            graph.post.iter().zip(0..=u16::MAX).zip(&self.layout.step_jumps)
        {
            self.run(live, call.code, 0);
            let mut read = |value| {
                let number = self.value(live, value);
                if !jumps {
                    return number;
                }
                next += 1;
                self.memory.ease(self.layout, next - 1, number)
            };
            let (inputs, weight) = (plan.inputs.len() as u32, unit(read(call.weight)));
            plan.inputs.extend(graph.values[call.inputs].iter().copied().map(read));
            plan.ops.push(Op::Post { step, inputs, weight });
        }
    }
}

/// Writes a sum of its own and the op that takes it, or nothing if the sum would be empty.
#[inline(always)]
fn apart(plan: &mut Plan, close: Op, write: impl FnOnce(&mut Plan)) -> bool {
    plan.ops.push(Op::Open);
    let start = plan.ops.len();
    write(plan);
    let has_content = plan.ops.len() > start;
    if has_content {
        plan.ops.push(close)
    } else {
        plan.ops.truncate(start - 1)
    }
    has_content
}

fn sum_is_empty(ops: &[Op]) -> bool {
    matches!(ops.last(), None | Some(Op::Open))
}

impl<'a> View<'a, '_> {
    #[inline(always)]
    fn write_layer(self, layer: usize, plan: &mut Plan) {
        if self.layout.has_profiles {
            let machine = self.graph.layers[Id::new(layer)].machine;
            return self.write_machine(self.siblings(layer, NONE, machine), 1.0, plan);
        }
        for slot in self.slots(layer) {
            let live = self.live(layer, slot);
            if self.playback(live).parent == NONE {
                self.write_state(live, self.playback(live).weight, plan);
            }
        }
    }

    #[inline(never)]
    fn write_machine(
        self,
        playbacks: impl Iterator<Item = Live<'a>> + Clone,
        scale: f32,
        plan: &mut Plan,
    ) {
        let profile = |live| self.graph.transitions[self.playback(live).transition()?].fade.profile;
        if !self.layout.has_profiles
            || playbacks.clone().skip(1).all(|live| profile(live).is_none())
        {
            for live in playbacks {
                self.write_state(live, scale * self.playback(live).weight, plan);
            }
            return;
        }
        // Weights differ from joint to joint, so each fade is an op.
        apart(plan, Op::Mix { weight: scale }, |plan| {
            for (nth, live) in playbacks.enumerate() {
                if nth == 0 {
                    self.write_state(live, 1.0, plan);
                    continue;
                }
                let weight = fade_in(self.graph, self.playback(live), 0);
                if weight > 0.0 {
                    plan.ops.push(Op::Open);
                    self.write_state(live, 1.0, plan);
                    plan.ops.push(Op::Fade { profile: profile(live), weight });
                }
            }
        });
    }

    /// Most states are only a list of samples, which this writes without a call.
    #[inline(always)]
    fn write_state(self, live: Live<'a>, scale: f32, plan: &mut Plan) {
        if scale > 0.0 {
            let mut code = &self.graph.pose_ops[live.state.pose];
            while let [PoseOp::Sample { player, weight }, others @ ..] = code {
                self.write_sample(live, *player, scale * unit(self.value(live, *weight)), plan);
                code = others;
            }
            if !code.is_empty() {
                self.write(self.live(live.layer, live.slot), code, scale, plan);
            }
        }
    }

    #[inline(always)]
    fn write_sample(self, live: Live<'a>, player: u16, weight: f32, plan: &mut Plan) {
        if weight > 0.0 {
            let player = &self.graph.players[live.state.players.id(player.into())];
            let playhead = self.playhead(live, player.clock.into());
            let (pieces, tick) = (&self.graph.pieces[player.pieces], playhead.tick());
            let piece = &pieces[piecewise::find(pieces, tick, false)];
            let seconds = (piecewise::along(piece, tick as f64) / TICKS_PER_SECOND as f64) as f32;
            let clip = match player.leaf {
                Leaf::Clip(clip) => clip,
                Leaf::Match(matcher) => self.matched_clip(live, matcher),
                Leaf::Custom(leaf) => return plan.ops.push(Op::Custom { leaf, seconds, weight }),
            };
            plan.ops.push(Op::Sample { clip: clip_index(clip), seconds, weight });
            plan.rates.push((piece.slope * playhead.state.velocity) as f32);
        }
    }

    fn write(self, live: Live<'a>, mut code: &[PoseOp], scale: f32, plan: &mut Plan) {
        let share = |weight| scale * unit(self.value(live, weight));
        while let Some(op) = code.split_off_first() {
            let mut enclosed = |len: u32| code.split_off(..len as usize).unwrap_or_default();
            match *op {
                PoseOp::Sample { player, weight } => {
                    self.write_sample(live, player, share(weight), plan)
                }
                PoseOp::Rest { weight } => {
                    plan.ops.extend(
                        Some(share(weight)).filter(|&w| w > 0.0).map(|weight| Op::Rest { weight }),
                    );
                }
                PoseOp::NoChange { weight } => {
                    let weight = share(weight);
                    plan.ops.extend((weight > 0.0).then_some(Op::NoChange { weight }));
                }
                PoseOp::Mount { mount, weight } => {
                    let mount = &self.graph.mounts[live.state.mounts.id(mount.into())];
                    if share(weight) > 0.0 {
                        self.write_machine(self.mounted(live, mount), share(weight), plan);
                    }
                }
                PoseOp::Group { weight, len } => {
                    let (inner, weight) = (enclosed(len), share(weight));
                    if weight == 1.0 && sum_is_empty(&plan.ops) {
                        self.write(live, inner, 1.0, plan);
                    } else if weight > 0.0 {
                        apart(plan, Op::Mix { weight }, |plan| self.write(live, inner, 1.0, plan));
                    }
                }
                PoseOp::Masked { mask, space, weight, len } => {
                    let (inner, weight) = (enclosed(len), unit(self.value(live, weight)));
                    if weight > 0.0 {
                        apart(plan, Op::Masked { mask, weight, space }, |plan| {
                            self.write(live, inner, 1.0, plan)
                        });
                    }
                }
                PoseOp::Additive { mask, space, weight, len } => {
                    let (inner, weight) = (enclosed(len), gain(self.value(live, weight)));
                    if weight > 0.0 {
                        apart(plan, Op::Additive { mask, weight, space }, |plan| {
                            self.write(live, inner, 1.0, plan)
                        });
                    }
                }
                PoseOp::Mirror { when, difference } => {
                    if self.value(live, when) != 0.0 && !sum_is_empty(&plan.ops) {
                        plan.ops.push(Op::Mirror { difference });
                    }
                }
            }
        }
    }

    /// A player's place in its clip.
    #[inline(always)]
    pub fn seconds_into(self, live: Live<'a>, player: &Player) -> f64 {
        let tick = self.playhead(live, player.clock.into()).tick();
        piecewise::value(&self.graph.pieces[player.pieces], tick) / TICKS_PER_SECOND as f64
    }
}

fn clip_index(clip: Id<gambol_format::Clip>) -> ClipIndex {
    ClipIndex(clip.index() as u16)
}
