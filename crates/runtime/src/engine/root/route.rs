//! The way ahead of some of a state's clips, as they give it or bent toward a goal.
//!
//! What is missing to the goal is shared out along the way that is left, by how much each stretch
//! of it moves. The way is straight between the clips' keys, and each share is exact there, so
//! planning again from any point of a bent way gives the rest of that way.

use super::path::Path;
use crate::engine::timeline::Playhead;
use crate::engine::view::gain;
use crate::engine::{Live, View};
use crate::motion::{Blend, Rigid};
use core::f64::consts::TAU;
use gambol_format::{Drive, Leaf, Player, TICKS_PER_SECOND};
use gambol_pose::glam::{DQuat, DVec2, DVec3, Vec3Swizzles};

/// What moves by less than this share of the rig's size in a second stands still.
const STILL: f64 = 0.002;
/// How much a stretch's travel counts in its share of a rise, and its rise in its share of travel.
const ASIDE: f64 = 0.02;
/// A way of more straight stretches takes its last in one.
const MAX_STRETCHES: usize = 4096;

/// Where a bent way is to end, in the world.
#[derive(Clone, Copy, Default)]
pub(super) struct Goal {
    pub to: Option<DVec3>,
    /// The x and z of the way to face, and of the rig's own forward.
    pub facing: Option<[DVec2; 2]>,
    /// Of the rig.
    pub size: f64,
}

/// Places on it count in ticks of `source`, from where that stands and in its direction.
#[derive(Clone, Copy)]
pub(super) struct Route<'a, 'm> {
    pub view: View<'a, 'm>,
    pub live: Live<'a>,
    pub players: &'a [Player],
    pub source: Playhead<'a>,
    pub mirrored: bool,
    /// What the players weigh together, those that do not move included.
    pub weight: f64,
}

struct Mover<'a> {
    player: &'a Player,
    path: Path<'a>,
    playhead: Playhead<'a>,
    /// Its clock's ticks for each of the source's.
    pace: f64,
    weight: f64,
}

/// What a part of the way comes to, along the world's axes.
struct Walked {
    offset: DVec3,
    rotation: DQuat,
    /// How much it moves: over the ground, up and down, and in any way.
    moved: DVec3,
}

impl<'a> Route<'a, '_> {
    fn movers(self) -> impl Iterator<Item = Mover<'a>> {
        let Self { view, live, source, .. } = self;
        self.players.iter().filter_map(move |player| {
            let Leaf::Clip(clip) = player.leaf else { return None };
            let keys = &view.graph.root_keys[view.graph.clips[clip].root];
            let path = Path { keys, pieces: &view.graph.pieces[player.pieces] };
            let playhead = view.playhead(live, player.clock.into());
            let speeds = [playhead, source].map(|it| it.state.velocity.abs());
            let pace = if speeds[1] > 0.0 { speeds[0] / speeds[1] } else { 1.0 };
            let weight = gain(view.value(live, player.route_weight.unwrap_or(player.root_weight)));
            let plays =
                playhead.clock.period > 0 && !matches!(playhead.clock.drive, Drive::Scrub { .. });
            (plays && !keys.is_empty() && weight > 0.0 && pace.is_normal()).then_some(Mover {
                player,
                path,
                playhead,
                pace,
                weight: weight.into(),
            })
        })
    }

    /// The clips' own motion between two places, blended in one piece.
    pub fn between(self, from: f64, to: f64) -> Rigid {
        let mut sum = Blend::default();
        for Mover { player, path, playhead, pace, weight } in self.movers() {
            let [from, to] = [from, to].map(|place| path.travel_by(&playhead, place * pace).0);
            if from != to {
                let motion = from.inverse().then(&to);
                let flips = self.mirrored != (self.view.value(self.live, player.mirrored) != 0.0);
                sum.add(
                    &if flips { motion.mirror(self.view.graph.mirror_axis) } else { motion },
                    weight,
                );
            }
        }
        let mut blend = Blend::default();
        blend.add_blend(&sum, 1.0 / sum.weight().max(self.weight).max(1e-30));
        blend.finish().scaled(self.view.layout.scale.into())
    }

    /// The way from `from` to `until` of a character that is `here` at `from`, and is to reach
    /// `goal` at `end`.
    pub fn bent(self, here: &Rigid, goal: Goal, [from, until, end]: [f64; 3]) -> Rigid {
        let (position, rotation) = here.split();
        let size = goal.size * f64::from(self.view.layout.scale);
        let walk = |to, turning| self.walk(rotation, [from, to], size, turning);
        let (mut whole, mut turning) = (walk(end, 0.0), 0.0);
        if let Some([wanted, forward]) = goal.facing.filter(|_| whole.moved.z > 0.0) {
            let facing = (whole.rotation * DVec3::new(forward.x, 0.0, forward.y)).xz();
            let heading = |way: DVec2| libm::atan2(way.x, way.y);
            turning = libm::remainder(heading(wanted) - heading(facing), TAU) / whole.moved.z;
            whole = walk(end, turning);
        }
        let Walked { mut offset, rotation: turned, moved } = walk(until, turning);
        if let Some(to) = goal.to.filter(|_| whole.moved.z > 0.0) {
            // A clip that only turns travels as it turns.
            let [level, up] = [0, 1].map(|at| if whole.moved[at] > 0.0 { at } else { 2 });
            let shares = [level, up, level].map(|at| moved[at] / whole.moved[at]);
            offset += (to - position - whole.offset) * DVec3::from(shares);
        }
        Rigid::new(rotation.conjugate() * offset, rotation.conjugate() * turned)
    }

    /// Follows the way from a `rotation`, turning further by `turning` for each unit that it moves.
    fn walk(self, mut rotation: DQuat, [mut at, end]: [f64; 2], size: f64, turning: f64) -> Walked {
        let (mut offset, mut moved) = (DVec3::ZERO, DVec3::ZERO);
        for nth in 1..=MAX_STRETCHES {
            if at >= end {
                break;
            }
            let next =
                |it: Mover<'_>| at + it.path.straight_for(&it.playhead, at * it.pace) / it.pace;
            let next =
                if nth < MAX_STRETCHES { self.movers().map(next).fold(end, f64::min) } else { end };
            let (way, turn) = self.between(at, next).split();
            let way = rotation * way;
            let still = STILL * size * (next - at) / TICKS_PER_SECOND as f64;
            let radians = 2.0 * libm::atan2(turn.xyz().length(), turn.w.abs());
            let [level, up, round] =
                [way.xz().length(), way.y.abs(), radians * size].map(|it| (it - still).max(0.0));
            let own = DVec3::new(level + ASIDE * up, up + ASIDE * level, level + up + round);
            // The chord of the arc into which it is bent.
            let half = 0.5 * turning * own.z;
            let chord = if half == 0.0 { 1.0 } else { libm::sin(half) / half };
            offset += yaw(turning * moved.z + half) * (way * DVec3::new(chord, 1.0, chord));
            (at, moved, rotation) = (next, moved + own, rotation * turn);
        }
        Walked { offset, rotation: yaw(turning * moved.z) * rotation, moved }
    }
}

fn yaw(radians: f64) -> DQuat {
    let (sine, cosine) = libm::sincos(0.5 * radians);
    DQuat::from_xyzw(0.0, sine, 0.0, cosine)
}
