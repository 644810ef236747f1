//! Drives montages from game code. A handle of another program does nothing.

use crate::memory::Cause;
use crate::{Instance, MontageId, SectionId};
use gambol_format::{Id, Montage};

impl Instance {
    /// Fades a montage in from its first section, with its sections linked as they were written.
    /// Whatever plays in its slot is interrupted.
    pub fn play(&mut self, montage: impl Into<MontageId>) {
        if let Some(first) = self.program.sections(montage.into()).next() {
            self.play_from(first);
        }
    }

    /// [`Self::play`], from this section of its montage.
    pub fn play_from(&mut self, section: impl Into<SectionId>) {
        let (program, section) = (self.program.clone(), section.into());
        let graph = program.graph();
        let Some(montage) = owner(&graph.montages, section) else { return };
        for section in &graph.sections[montage.sections] {
            self.memory.registers[usize::from(section.link)] =
                graph.globals[usize::from(section.link)];
        }
        let state = graph.sections[Id::new(section.index())].state;
        self.engine().steer_slot(montage.play, state, Cause::Montage);
    }

    /// Goes to a section, if its montage is playing, and returns whether it is.
    pub fn jump_to(&mut self, section: impl Into<SectionId>) -> bool {
        let (program, section) = (self.program.clone(), section.into());
        let graph = program.graph();
        let montage =
            owner(&graph.montages, section).filter(|montage| self.playing(montage).is_some());
        let Some(montage) = montage else { return false };
        let state = graph.sections[Id::new(section.index())].state;
        self.engine().steer_slot(montage.jump, state, Cause::Jump);
        true
    }

    /// Says what follows a section until its montage is played anew: another of its sections, or
    /// the end. Returns false, and changes nothing, if the two belong to different montages.
    pub fn link(&mut self, section: impl Into<SectionId>, next: Option<SectionId>) -> bool {
        let (graph, section) = (self.program.graph(), section.into());
        let Some(montage) = owner(&graph.montages, section) else { return false };
        let place = match next {
            None => -1.0,
            Some(next) if montage.sections.contains(Id::new(next.index())) => {
                (next.index() - montage.sections.range().start) as f32
            }
            Some(_) => return false,
        };
        self.memory.registers[usize::from(graph.sections[Id::new(section.index())].link)] = place;
        true
    }

    /// Fades a montage out, and returns whether it was playing.
    pub fn stop(&mut self, montage: impl Into<MontageId>) -> bool {
        let program = self.program.clone();
        let graph = program.graph();
        let Some(montage) = graph.montages.get(montage.into().index()) else { return false };
        let Some(section) = self.playing(montage) else { return false };
        let machine = graph.states[graph.sections[Id::new(section.index())].state].machine;
        self.engine().steer_slot(montage.stop, graph.machines[machine].initial, Cause::Montage);
        true
    }

    /// The section that a montage is in, unless it is silent or fading out.
    pub fn section(&self, montage: impl Into<MontageId>) -> Option<SectionId> {
        self.playing(self.program.graph().montages.get(montage.into().index())?)
    }

    fn playing(&self, montage: &Montage) -> Option<SectionId> {
        let (graph, view) = (self.program.graph(), self.view());
        let layer = graph.layer_of(graph.sections[montage.sections][0].state);
        let state = view.playback(view.top(layer.index())).state();
        let section =
            montage.sections.ids().find(|&section| graph.sections[section].state == state);
        section.map(|section| SectionId::from_index(section.index()))
    }
}

fn owner(montages: &[Montage], section: SectionId) -> Option<&Montage> {
    montages.iter().find(|montage| montage.sections.contains(Id::new(section.index())))
}
