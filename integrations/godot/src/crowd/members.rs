//! A crowd's characters, and the buffers that it is drawn from.

use gambol_runtime::pose::Output;
use gambol_runtime::pose::glam::Mat4;
use gambol_runtime::{Animator, Character, Instance, Program, RootMotion};
use godot::prelude::*;

use crate::graph::Subscription;
use crate::mail::Mail;
use crate::names::Result;
use crate::parameters::Parameters;
use crate::space::{Follower, moved, seen_from_outside, size_of_rig};

/// Three rows of four numbers.
const MATRIX_BYTES: usize = 48;

pub struct Members {
    pub program: Program,
    pub parameters: Parameters,
    /// Each one's data is its index.
    pub characters: Vec<Character<usize>>,
    animator: Animator,
    size: f32,
    is_fresh: bool,
    /// A row for each member, with every skin's palette.
    pub palettes: PackedByteArray,
}

/// Where a member stands in the crowd's own space. It outlasts the graph.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub place: Mat4,
    pub follower: Follower,
    /// Whether the game has moved it since the last update.
    pub is_moved: bool,
}

impl Members {
    pub fn new(program: &Program) -> Result<Self> {
        let animator = Animator::new(program, Output::PaletteOnly);
        let animator = animator.filter(|_| width(program) > 0).ok_or("the graph has no skin.")?;
        Ok(Self {
            program: program.clone(),
            parameters: Parameters::new(program),
            characters: Vec::new(),
            animator,
            size: size_of_rig(program),
            is_fresh: true,
            palettes: PackedByteArray::new(),
        })
    }

    /// Takes over the characters of another program of the same body.
    pub fn inherit(&mut self, old: Self, mail: &mut Mail) {
        self.characters = old.characters;
        for character in &mut self.characters {
            let farewell = character.reload(&self.program);
            mail.post(Some(character.data), &old.program, farewell.events(), farewell.notices());
        }
    }

    /// A member's seed is its index.
    pub fn resize(&mut self, count: usize) {
        self.characters.truncate(count);
        let new = (self.characters.len()..count)
            .map(|it| (Instance::with_seed(&self.program, it as u64), it));
        self.characters.extend(self.animator.crowd(new));
        self.palettes.resize(count * width(&self.program) * MATRIX_BYTES);
        self.is_fresh = true;
    }

    /// Updates and poses some of them. `inside` leads from model space to a member's own.
    pub fn advance(
        &mut self,
        which: std::ops::Range<usize>,
        seconds: f32,
        (spots, inside): (&mut [Spot], Mat4),
        (graph, mail): (&mut Subscription, &mut Mail),
    ) -> Result<()> {
        /// So few that their palettes are still in the cache when they are copied.
        const BATCH: usize = 32;
        let (program, row) = (&self.program, width(&self.program) * MATRIX_BYTES);
        let skins = program.rig().map_or(0, |rig| rig.skeleton().skins().len());
        let is_fresh = self.is_fresh;
        self.is_fresh &= which.len() < self.characters.len();
        let palettes = self.palettes.as_mut_slice();
        for batch in self.characters[which].chunks_mut(BATCH) {
            for Character { instance, data, .. } in &mut *batch {
                let spot = &mut spots[*data];
                if std::mem::take(&mut spot.is_moved) || is_fresh {
                    spot.follower.follow(instance, spot.place * inside, self.size, seconds);
                }
            }
            let updated = self.animator.update(batch, seconds, |character, frame| {
                mail.post(Some(character.data), program, frame.events(), frame.notices());
                if graph.has_banks() && (is_fresh || frame.notices().next().is_some()) {
                    graph.stock(&character.instance);
                }
                if frame.root_motion() != RootMotion::IDENTITY {
                    let place = &mut spots[character.data].place;
                    *place = moved(*place, seen_from_outside(frame.root_motion(), *place * inside));
                }
            });
            updated.map_err(|why| format!("{why}."))?;
            for character in batch {
                let mut texels =
                    palettes[character.data * row..].as_chunks_mut::<MATRIX_BYTES>().0.iter_mut();
                for skin in 0..skins {
                    for (matrix, bytes) in character.pose.palette_3x4(skin).zip(&mut texels) {
                        *bytes = bytemuck::cast(matrix);
                    }
                }
            }
        }
        Ok(())
    }
}

/// How many matrices a member has.
pub fn width(program: &Program) -> usize {
    program.rig().iter().flat_map(|rig| rig.skeleton().skins()).map(|it| it.joints.len()).sum()
}
