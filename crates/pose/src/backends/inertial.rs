//! Inertial fades, shared by both backends.
//!
//! When a fade starts, the gap between the last result and the target becomes an *offset*, and the
//! gap in velocity its *drift*. The result is the target plus offset × h₀(t) + drift × h₁(t), where
//! the two are Hermite cubics that reach 0 with no slope.
//!
//! A rotation's offset is kept as modified Rodrigues parameters, tan(angle ÷ 4) × axis in the
//! parent's space: nearly linear in the angle, and with no trigonometry.

use crate::data::block::{Block, Row, load3, load4, store};
use crate::math::{add3, conjugate, cross, dot3, multiply, rotate, scale3, sub3};
use crate::{History, Plan};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::{Pod, Zeroable};
use fearless_simd::{f32x8, prelude::*};

/// The drift dies out within this time, so that a long fade does not overshoot further.
const DRIFT_SECONDS: f32 = 0.25;
/// The source is carried on to the start of a fade by at most this.
const MAX_LEAD_SECONDS: f32 = 0.1;
/// Over a shorter step, a velocity would be mostly rounding.
const MIN_STEP_SECONDS: f32 = 1e-5;
/// A joint that turns faster than 60 radians a second has jumped. In offset units, squared.
const JUMP_SPEED_SQUARED: f32 = 15.0 * 15.0;

/// Rotation, translation and scale as three vectors: a gap between poses, or its rate of change.
type Gap<S> = [[f32x8<S>; 3]; 3];
type StoredGap = [[Row; 3]; 3];

/// What one slot remembers of one block. Translations and scales are offsets from the rest pose.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Memory {
    result: Block,
    velocity: StoredGap,
    offset: StoredGap,
    drift: StoredGap,
    /// Fills a cache line.
    padding: Row,
    /// The target on the fade's first frame.
    first_target: Block,
}

impl Memory {
    pub fn still(pose: &Block) -> Self {
        Self { result: *pose, first_target: *pose, ..Self::zeroed() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
enum Stage {
    /// Nothing is recorded.
    #[default]
    Fresh,
    Idle,
    /// The fade has had one frame, this long after it began. The target's velocity is unknown.
    Started(f32),
    Fading,
}

/// The state of one slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Slot {
    stage: Stage,
    serial: u32,
    fade: u16,
}

/// An [`Op::Inertial`](crate::Op::Inertial).
#[derive(Clone, Copy)]
pub(crate) struct Fade {
    pub slot: u8,
    pub id: u16,
    pub elapsed: f32,
    pub duration: f32,
}

impl Fade {
    /// h₀ and h₁ at `elapsed`, which is within the fade.
    fn decay(&self, elapsed: f32) -> (f32, f32) {
        let left = 1.0 - elapsed / self.duration;
        let drift_left = (1.0 - elapsed / self.duration.min(DRIFT_SECONDS)).max(0.0);
        (left * left * (3.0 - 2.0 * left), elapsed * drift_left * drift_left)
    }
}

/// Adds what is left of the fade to `pose`, the target, and records the result.
#[inline(always)]
pub(crate) fn apply<S: Simd>(
    simd: S,
    plan: &Plan,
    fade: Fade,
    history: &mut History,
    pose: &mut [Block],
) {
    let (slot, memories) = history.slot(fade.slot, pose.len());
    let since = plan.serial.wrapping_sub(slot.serial);
    if slot.stage == Stage::Fresh || since > 1 {
        *slot = Slot { stage: Stage::Idle, serial: plan.serial, fade: fade.id };
        for (memory, block) in memories.iter_mut().zip(pose) {
            *memory = Memory::still(block);
        }
        return;
    }
    let dt = if since == 0 { 0.0 } else { plan.dt };
    let moved = dt >= MIN_STEP_SECONDS;

    if fade.elapsed >= fade.duration {
        slot.stage = Stage::Idle;
    } else if fade.id != slot.fade {
        let lead = (dt - fade.elapsed).clamp(0.0, MAX_LEAD_SECONDS);
        for (memory, target) in memories.iter_mut().zip(&*pose) {
            start(simd, memory, target, lead);
        }
        slot.stage = Stage::Started(fade.elapsed);
    } else if let (Stage::Started(first), true) = (slot.stage, moved) {
        let (h0, h1) = fade.decay(first.min(fade.elapsed));
        let shift = if h0 > 0.0 { h1 / h0 } else { 0.0 };
        for (memory, target) in memories.iter_mut().zip(&*pose) {
            subtract_target_velocity(simd, memory, target, dt, shift);
        }
        slot.stage = Stage::Fading;
    }
    (slot.serial, slot.fade) = (plan.serial, fade.id);

    if slot.stage != Stage::Idle {
        let (h0, h1) = fade.decay(fade.elapsed);
        for (memory, block) in memories.iter().zip(&mut *pose) {
            let offset = scaled(load(simd, &memory.offset), f32x8::splat(simd, h0));
            displace(
                simd,
                block,
                add_scaled(offset, load(simd, &memory.drift), f32x8::splat(simd, h1)),
            );
        }
    }
    for (memory, block) in memories.iter_mut().zip(&*pose) {
        if moved {
            save(&mut memory.velocity, velocity(simd, block, &memory.result, dt));
        }
        memory.result = *block;
    }
}

#[inline(always)]
fn start<S: Simd>(simd: S, memory: &mut Memory, target: &Block, lead: f32) {
    let mut velocity = load(simd, &memory.velocity);
    let mut source = memory.result;
    displace(simd, &mut source, scaled(velocity, f32x8::splat(simd, lead)));
    let offset = gap(simd, &source, target);
    velocity[0] = offset_rate(simd, offset[0], velocity[0]);
    save(&mut memory.offset, offset);
    save(&mut memory.drift, velocity);
    memory.first_target = *target;
}

/// Takes the target's velocity, now known, out of the drift.
///
/// The offset gains `shift` seconds of it, which keeps the first frame where it was shown.
#[inline(always)]
fn subtract_target_velocity<S: Simd>(
    simd: S,
    memory: &mut Memory,
    target: &Block,
    dt: f32,
    shift: f32,
) {
    let offset = load(simd, &memory.offset);
    let mut rate = velocity(simd, target, &memory.first_target, dt);
    rate[0] = offset_rate(simd, offset[0], rotate(to_rotation(simd, offset[0]), rate[0]));
    save(&mut memory.offset, add_scaled(offset, rate, f32x8::splat(simd, shift)));
    let drift = add_scaled(load(simd, &memory.drift), rate, f32x8::splat(simd, -1.0));
    save(&mut memory.drift, drift);
}

/// How fast a rotation's offset changes while it turns at `turn`.
#[inline(always)]
fn offset_rate<S: Simd>(simd: S, offset: [f32x8<S>; 3], turn: [f32x8<S>; 3]) -> [f32x8<S>; 3] {
    let across = add3(cross(turn, offset), scale3(offset, dot3(offset, turn)));
    add3(scale3(turn, f32x8::splat(simd, 1.0) - dot3(offset, offset)), add3(across, across))
}

#[inline(always)]
fn velocity<S: Simd>(simd: S, now: &Block, before: &Block, dt: f32) -> Gap<S> {
    let rate = scaled(gap(simd, now, before), f32x8::splat(simd, 1.0 / dt));
    let smooth = dot3(rate[0], rate[0]).simd_lt(JUMP_SPEED_SQUARED);
    let keep = smooth.select(f32x8::splat(simd, 1.0), f32x8::splat(simd, 0.0));
    [scale3(rate[0], keep), rate[1], rate[2]]
}

/// What [`displace`] must add to `from` to reach `to`.
#[inline(always)]
fn gap<S: Simd>(simd: S, to: &Block, from: &Block) -> Gap<S> {
    let [x, y, z, w] = multiply(load4(simd, &to.rotation), conjugate(load4(simd, &from.rotation)));
    let one = f32x8::splat(simd, 1.0);
    [
        scale3([x, y, z], one / (w + one.copysign(w))),
        sub3(load3(simd, &to.translation), load3(simd, &from.translation)),
        sub3(load3(simd, &to.scale), load3(simd, &from.scale)),
    ]
}

#[inline(always)]
fn displace<S: Simd>(simd: S, block: &mut Block, by: Gap<S>) {
    let rotation = multiply(to_rotation(simd, by[0]), load4(simd, &block.rotation));
    let translation = add3(load3(simd, &block.translation), by[1]);
    let scale = add3(load3(simd, &block.scale), by[2]);
    store(&mut block.rotation, rotation);
    store(&mut block.translation, translation);
    store(&mut block.scale, scale);
}

#[inline(always)]
fn to_rotation<S: Simd>(simd: S, offset: [f32x8<S>; 3]) -> [f32x8<S>; 4] {
    let factor = f32x8::splat(simd, 2.0) / (dot3(offset, offset) + 1.0);
    let [x, y, z] = scale3(offset, factor);
    [x, y, z, factor - 1.0]
}

#[inline(always)]
fn scaled<S: Simd>(gap: Gap<S>, by: f32x8<S>) -> Gap<S> {
    [scale3(gap[0], by), scale3(gap[1], by), scale3(gap[2], by)]
}

#[inline(always)]
fn add_scaled<S: Simd>(gap: Gap<S>, other: Gap<S>, by: f32x8<S>) -> Gap<S> {
    let other = scaled(other, by);
    [add3(gap[0], other[0]), add3(gap[1], other[1]), add3(gap[2], other[2])]
}

#[inline(always)]
fn load<S: Simd>(simd: S, rows: &StoredGap) -> Gap<S> {
    [load3(simd, &rows[0]), load3(simd, &rows[1]), load3(simd, &rows[2])]
}

#[inline(always)]
fn save<S: Simd>(rows: &mut StoredGap, gap: Gap<S>) {
    store(&mut rows[0], gap[0]);
    store(&mut rows[1], gap[1]);
    store(&mut rows[2], gap[2]);
}

/// [`apply`] on the instructions that every processor of the target has.
pub(crate) fn apply_plainly(plan: &Plan, fade: Fade, history: &mut History, pose: &mut [Block]) {
    fearless_simd::dispatch!(fearless_simd::Level::baseline(), simd => apply(simd, plan, fade, history, pose));
}
