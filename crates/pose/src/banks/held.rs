//! One character's share of the banks that it shows.

use super::Banks;
use crate::{Clip, ClipIndex, Op, Rig};
use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::sync::atomic::Ordering;

/// The banks that a character's last two plans sample, as they were when it last looked.
#[derive(Debug)]
pub(crate) struct Held {
    /// [`Banks::id`]
    of: u32,
    shares: Vec<Share>,
}

#[derive(Clone, Debug)]
struct Share {
    bank: u16,
    edition: u32,
    keys: Option<Arc<[Clip]>>,
}

impl Share {
    /// While the slot is being written it stays as it is, and so is found stale again next time.
    fn renew(&mut self, banks: &Banks) {
        let slot = &banks.slots[usize::from(self.bank)];
        let Some(keys) = slot.keys.try_read() else { return };
        let (new, edition) = (keys.clone(), slot.edition.load(Ordering::Relaxed));
        drop(keys);
        (self.keys, self.edition) = (new, edition);
    }
}

impl Held {
    /// Nothing for a rig without banks.
    pub fn new(rig: &Rig) -> Option<Box<Self>> {
        let banks = rig.banks()?;
        let room = banks.entries.len().min(2 * rig.plan_ops());
        Some(Box::new(Self { of: banks.id, shares: Vec::with_capacity(room) }))
    }

    /// Holds just the banks that `plans` sample, and says whether any has changed since it was taken.
    pub fn follow(&mut self, banks: &Banks, plans: [&[Op]; 2]) -> bool {
        if core::mem::replace(&mut self.of, banks.id) != banks.id {
            self.shares.clear();
        }
        let sampled = plans.into_iter().flatten().filter_map(|op| match *op {
            Op::Sample { clip, .. } => Some(banks.home(clip)?.0),
            _ => None,
        });
        self.shares.retain(|share| sampled.clone().any(|bank| bank == share.bank));
        for bank in sampled {
            if !self.shares.iter().any(|share| share.bank == bank) {
                let mut share = Share { bank, edition: 0, keys: None };
                share.renew(banks);
                self.shares.push(share);
            }
        }
        let edition = |share: &Share| &banks.slots[usize::from(share.bank)].edition;
        self.shares.iter().any(|share| edition(share).load(Ordering::Relaxed) != share.edition)
    }

    /// Takes each bank that it holds as that is now.
    pub fn renew(&mut self, banks: &Banks) {
        self.shares.iter_mut().for_each(|share| share.renew(banks));
    }

    /// A clip's keys, if it holds them.
    #[inline(never)]
    pub fn clip(&self, rig: &Rig, clip: ClipIndex) -> Option<&Clip> {
        let (bank, place) = rig.banks()?.home(clip)?;
        self.shares.iter().find(|share| share.bank == bank)?.keys.as_ref()?.get(place as usize)
    }
}

/// A copy has as much room, so that it does not allocate either.
impl Clone for Held {
    fn clone(&self) -> Self {
        let mut shares = Vec::with_capacity(self.shares.capacity());
        shares.extend_from_slice(&self.shares);
        Self { of: self.of, shares }
    }
}
