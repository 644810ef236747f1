//! Eases the jump between a bank's keys and their coarse copies.

use super::{Blend, Easer, Sides, Work, offsets};
use crate::banks::Held;
use crate::data::block::Block;
use crate::{Cut, History, Op, Rig};
use alloc::{boxed::Box, vec::Vec};

/// A [`Blend`] of the keys that it is given.
pub(crate) type BlendOf<'a> = dyn FnMut(&Held, &[Op], &mut Vec<Block>, &mut Sides) + 'a;

impl Easer {
    /// Has `held` hold the banks that `ops` sample, before those are blended. One that has come or
    /// gone is taken to have done so at the last plan, so its ease is apart from any cut since.
    #[inline(never)]
    pub fn follow_banks(
        &mut self,
        rig: &Rig,
        ops: &[Op],
        history: &mut History,
        held: &mut Option<Box<Held>>,
        blend: &mut BlendOf<'_>,
    ) {
        // Only a pose that was made for another rig lacks one.
        if held.is_none() {
            *held = Held::new(rig);
        }
        let Some((held, banks)) = held.as_mut().zip(rig.banks()) else { return };
        if !held.follow(banks, [&history.last.ops, ops]) {
            return;
        } else if !history.last.is_usable(rig) {
            return held.renew(banks);
        }
        let mut measure = |side, held: &Held| {
            let blend: &mut Blend = &mut |ops, blocks, sides| blend(held, ops, blocks, sides);
            Work { room: self, rig, blend }.measure(side, history.last.moment(0.0));
        };
        measure(0, held);
        held.renew(banks);
        measure(1, held);
        let jump =
            offsets::Jump { ago: 0.0, duration: Cut::DEFAULT_SECONDS, least: offsets::ROUNDING };
        history.easing.start(rig.skeleton(), &self.motions, jump);
    }
}
