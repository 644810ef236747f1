//! What a character remembers of its earlier poses.

use crate::backends::inertial::{Memory, Slot};
use crate::data::block::{Block, LANES, Row, blocks_for};
use crate::data::wire;
use crate::steps::{Particle, particle_count};
use crate::{Rig, RigError};
use alloc::{vec, vec::Vec};
use borsh::io::{self, Read, Write};
use borsh::{BorshDeserialize, BorshSerialize};
use bytemuck::Zeroable;

/// One character's recent poses, which inertial fades start from, and the state of its springs.
///
/// It is plain data that never feeds logic: keep it beside the instance, and in its snapshots. For
/// a rig that needs none it is empty and allocates nothing, as does the default.
#[derive(Debug, Default, PartialEq)]
pub struct History {
    slots: Vec<Slot>,
    /// For each slot, one for each block of joints.
    memories: Vec<Memory>,
    /// One for each bone of each spring.
    pub(crate) particles: Vec<Particle>,
}

impl History {
    /// A history with no poses in it yet.
    pub fn new(rig: &Rig) -> Self {
        let slots = rig.inertial_slots();
        Self {
            slots: vec![Slot::default(); slots],
            memories: vec![Memory::zeroed(); slots * blocks_for(rig.skeleton().len())],
            particles: vec![Particle::zeroed(); particle_count(rig.steps())],
        }
    }

    /// Forgets everything, as after a teleport.
    pub fn clear(&mut self) {
        self.slots.fill(Slot::default());
        self.particles.fill(Particle::zeroed());
    }

    /// The history for a reloaded rig, so that fades go on and a new one can hide the reload.
    ///
    /// Joints are matched by name and slots by number. A joint that is new starts from rest.
    pub fn carried_over(&self, old: &Rig, new: &Rig) -> Self {
        let mut history = Self::new(new);
        if !self.fits(old) {
            return history;
        }
        if old.steps() == new.steps() {
            history.particles.clone_from(&self.particles);
        }
        let (from, to) = (old.skeleton(), new.skeleton());
        let (old_blocks, new_blocks) = (blocks_for(from.len()), blocks_for(to.len()));
        for slot in 0..self.slots.len().min(history.slots.len()) {
            history.slots[slot] = self.slots[slot];
            let memories = &mut history.memories[slot * new_blocks..][..new_blocks];
            for (memory, rest) in memories.iter_mut().zip(&to.rest_blocks) {
                *memory = Memory::still(&Block { rotation: rest.rotation, ..Block::zeroed() });
            }
            for (joint, name) in to.names().iter().enumerate() {
                let Some(source) = from.find(name).map(|source| source.index()) else { continue };
                let old_rows =
                    core::slice::from_ref(&self.memories[slot * old_blocks + source / LANES]);
                let new_rows = core::slice::from_mut(&mut memories[joint / LANES]);
                let old_rows: &[Row] = bytemuck::cast_slice(old_rows);
                for (new, old) in
                    bytemuck::cast_slice_mut::<_, Row>(new_rows).iter_mut().zip(old_rows)
                {
                    new.0[joint % LANES] = old.0[source % LANES];
                }
            }
        }
        history
    }

    /// Whether it has the size that `rig` needs: worth asking of one that was deserialised.
    #[inline]
    pub fn fits(&self, rig: &Rig) -> bool {
        self.slots.len() == rig.inertial_slots()
            && self.memories.len() == self.slots.len() * blocks_for(rig.skeleton().len())
            && self.particles.len() == particle_count(rig.steps())
    }

    /// Whether a snapshot should hold it: it is not empty, and absurd poses have not overflowed it.
    #[doc(hidden)]
    pub fn is_worth_keeping(&self) -> bool {
        *self != Self::default() && self.is_finite()
    }

    fn is_finite(&self) -> bool {
        let numbers: &[f32] = bytemuck::cast_slice(&self.memories);
        numbers.iter().fold(true, |all, number| all & number.is_finite())
            && self.particles.iter().all(Particle::is_finite)
    }

    pub(crate) fn slot(&mut self, slot: u8, blocks: usize) -> (&mut Slot, &mut [Memory]) {
        let slot = usize::from(slot);
        (&mut self.slots[slot], &mut self.memories[slot * blocks..][..blocks])
    }
}

/// `clone_from` reuses its memory, so that a rollback does not allocate.
impl Clone for History {
    fn clone(&self) -> Self {
        Self {
            slots: self.slots.clone(),
            memories: self.memories.clone(),
            particles: self.particles.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.slots.clone_from(&source.slots);
        self.memories.clone_from(&source.memories);
        self.particles.clone_from(&source.particles);
    }
}

impl BorshSerialize for History {
    fn serialize<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        self.slots.serialize(writer)?;
        wire::write_array(&self.memories, writer)?;
        wire::write_array(&self.particles, writer)
    }
}

impl BorshDeserialize for History {
    fn deserialize_reader<R: Read>(reader: &mut R) -> io::Result<Self> {
        let history = Self {
            slots: Vec::deserialize_reader(reader)?,
            memories: wire::read_array(reader)?,
            particles: wire::read_array(reader)?,
        };
        if history.is_finite() {
            Ok(history)
        } else {
            Err(wire::invalid(RigError::Invalid("a pose history has a number that is not finite")))
        }
    }
}
