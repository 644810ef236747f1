//! Banks: keys that come and go while characters play.
//!
//! A rig's own clips are then coarse copies, and each bank has a *slot* that any thread may fill or
//! empty. A character takes its own share of the keys that it shows, so sampling reads nothing that
//! can change, and it still has the old keys to ease from when a slot does.

mod held;

pub(crate) use held::Held;

use crate::error::{at_most, require};
use crate::{Clip, ClipIndex, RigError};
use alloc::{boxed::Box, string::String, sync::Arc, vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use core::sync::atomic::{AtomicU32, Ordering};
use spin::RwLock;

/// What a rig knows of a bank.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct BankEntry {
    /// Its name.
    pub name: String,
    /// That of its file.
    pub fingerprint: u64,
    /// The furthest that a coarse copy puts a joint from where the bank's keys do.
    pub coarse_error: f32,
    /// Each of the rig's clips that it has the keys of, and their place in it.
    pub clips: Vec<(ClipIndex, u32)>,
}

/// A rig's banks, and the keys of those that are loaded. Clones of a rig share them.
#[derive(Debug)]
pub struct Banks {
    /// Tells these from any others, for a pose that is taken from one rig to another.
    id: u32,
    entries: Vec<BankEntry>,
    /// For each of the rig's clips, its bank and its place there.
    homes: Vec<Option<(u16, u32)>>,
    /// The rig's own, which a bank's must match.
    coarse: Arc<[Clip]>,
    slots: Box<[Slot]>,
}

#[derive(Debug, Default)]
struct Slot {
    /// It is written only for as long as swapping a pointer takes, and a frame never waits for it.
    keys: RwLock<Option<Arc<[Clip]>>>,
    /// Rises with each change, under that lock.
    edition: AtomicU32,
}

impl Banks {
    /// The most banks that a rig can have.
    pub const MAX_COUNT: usize = 4096;

    pub(crate) fn new(entries: Vec<BankEntry>, coarse: Arc<[Clip]>) -> Result<Self, RigError> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        at_most("banks", entries.len(), Self::MAX_COUNT)?;
        let mut homes = vec![None; coarse.len()];
        for (entry, bank) in entries.iter().zip(0..) {
            for &(clip, place) in &entry.clips {
                let home = homes.get_mut(usize::from(clip.0));
                let is_new = home.is_some_and(|home| home.replace((bank, place)).is_none());
                require(is_new, "a bank's clip is unknown, or is in another bank")?;
            }
        }
        let slots = entries.iter().map(|_| Slot::default()).collect();
        Ok(Self { id: MADE.fetch_add(1, Ordering::Relaxed), entries, homes, coarse, slots })
    }

    /// Every bank.
    pub fn entries(&self) -> &[BankEntry] {
        &self.entries
    }

    /// The place of the bank that has a clip's keys, unless the rig itself has.
    #[inline]
    pub fn of_clip(&self, clip: ClipIndex) -> Option<usize> {
        self.home(clip).map(|(bank, _)| bank.into())
    }

    /// A bank's keys, if it is loaded.
    pub fn keys(&self, bank: usize) -> Option<Arc<[Clip]>> {
        self.slots.get(bank)?.keys.read().clone()
    }

    /// Loads a bank, or with `None` drops it. Says whether it was loaded before.
    ///
    /// # Errors
    ///
    /// If there is no such bank, or the keys are not those of its clips. Nothing changes then.
    pub fn set_keys(&self, bank: usize, keys: Option<Arc<[Clip]>>) -> Result<bool, RigError> {
        let slot = self.slots.get(bank).ok_or(RigError::Invalid("there is no such bank"))?;
        if let Some(keys) = &keys {
            let outline = |clip: &Clip| (clip.joint_count(), clip.duration(), clip.difference());
            let fits = |&(clip, place): &(ClipIndex, u32)| {
                keys.get(place as usize).map(outline)
                    == Some(outline(&self.coarse[usize::from(clip.0)]))
            };
            require(self.entries[bank].clips.iter().all(fits), "its clips are not the pack's")?;
        }
        let mut held = slot.keys.write();
        let old = core::mem::replace(&mut *held, keys);
        slot.edition.fetch_add(1, Ordering::Relaxed);
        // The old keys are freed outside the lock.
        drop(held);
        Ok(old.is_some())
    }

    #[inline(always)]
    fn home(&self, clip: ClipIndex) -> Option<(u16, u32)> {
        *self.homes.get(usize::from(clip.0))?
    }
}

/// Whatever is loaded.
impl PartialEq for Banks {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}
