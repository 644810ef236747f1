//! Drives montages from game code.

use crate::memory::Cause;
use crate::{Answer, ForeignHandle, Input, Instance, MontageId, Program, Refusal, SectionId};
use gambol_format::{Id, Montage};

impl Instance {
    /// Fades a montage in from its first section, with its sections linked as they were written.
    /// Whatever plays in its slot is interrupted. It is refused while a current state blocks the slot.
    pub fn play(&mut self, montage: impl Into<MontageId>) -> Result<Answer, ForeignHandle> {
        let first = self.program.sections(montage.into()).next();
        self.play_from(first.ok_or(ForeignHandle)?)
    }

    /// [`Self::play`], from this section of its montage.
    pub fn play_from(&mut self, section: impl Into<SectionId>) -> Result<Answer, ForeignHandle> {
        let (program, section) = (self.program.clone(), section.into());
        self.note(Input::PlayFrom(section));
        let (graph, montage) = (program.graph(), owner(&program, section).ok_or(ForeignHandle)?);
        let state = graph.sections[Id::new(section.index())].state;
        if self.view().is_blocked(graph.layer_of(state)) {
            return Ok(Answer::Refused(Refusal::Blocked));
        }
        for section in &graph.sections[montage.sections] {
            self.memory.registers[usize::from(section.link)] =
                graph.globals[usize::from(section.link)];
        }
        self.engine().steer_slot(montage.play, state, Cause::Montage);
        Ok(Answer::Taken)
    }

    /// Goes to a section, if its montage is playing, and returns whether it is.
    pub fn jump_to(&mut self, section: impl Into<SectionId>) -> bool {
        let (program, section) = (self.program.clone(), section.into());
        self.note(Input::JumpTo(section));
        let graph = program.graph();
        let montage = owner(&program, section).filter(|montage| self.playing(montage).is_some());
        let Some(montage) = montage else { return false };
        let state = graph.sections[Id::new(section.index())].state;
        self.engine().steer_slot(montage.jump, state, Cause::Jump);
        true
    }

    /// Says what follows a section until its montage is played anew: another of its sections, or
    /// the end. Returns false, and changes nothing, if the two belong to different montages.
    pub fn link(&mut self, section: impl Into<SectionId>, next: Option<SectionId>) -> bool {
        let section = section.into();
        self.note(Input::Link(section, next));
        let graph = self.program.graph();
        let Some(montage) = owner(&self.program, section) else { return false };
        let place = match next {
            None => -1.0,
            Some(next)
                if owner(&self.program, next).is_some_and(|own| core::ptr::eq(own, montage)) =>
            {
                (next.index() - montage.sections.range().start) as f32
            }
            Some(_) => return false,
        };
        self.memory.registers[usize::from(graph.sections[Id::new(section.index())].link)] = place;
        true
    }

    /// Fades a montage out, and returns whether it was playing.
    pub fn stop(&mut self, montage: impl Into<MontageId>) -> bool {
        let (program, montage) = (self.program.clone(), montage.into());
        self.note(Input::Stop(montage));
        let Ok(montage) = program.place_of(montage) else { return false };
        let (graph, montage) = (program.graph(), &program.graph().montages[Id::new(montage)]);
        let Some(section) = self.playing(montage) else { return false };
        let machine = graph.states[graph.sections[Id::new(section.index())].state].machine;
        self.engine().steer_slot(montage.stop, graph.machines[machine].initial, Cause::Montage);
        true
    }

    /// The section that a montage is in, unless it is silent or fading out.
    pub fn section(&self, montage: impl Into<MontageId>) -> Option<SectionId> {
        self.playing(
            self.program.graph().montages.get(self.program.place_of(montage.into()).ok()?)?,
        )
    }

    fn playing(&self, montage: &Montage) -> Option<SectionId> {
        let (graph, view) = (self.program.graph(), self.view());
        let layer = graph.layer_of(graph.sections[montage.sections][0].state);
        let state = view.playback(view.top(layer.index())).state();
        let section =
            montage.sections.ids().find(|&section| graph.sections[section].state == state);
        section.map(|section| self.program.handle(section.index()))
    }
}

fn owner(program: &Program, section: SectionId) -> Option<&Montage> {
    let section = Id::new(program.place_of(section).ok()?);
    program.graph().montages.iter().find(|montage| montage.sections.contains(section))
}
