//! Moves a live instance to another program.

use crate::engine::Engine;
use crate::{Event, Frame, Instance, Notice, ParamId, ParamValue, Program, param};
use gambol_pose::History;

/// What the old program had left to say when an instance was [reloaded](Instance::reload). Its
/// handles are the old program's.
#[derive(Debug)]
pub struct Reloaded(Frame);

impl Reloaded {
    /// The interrupted `End` of each ranged event that was open.
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event<'_>> {
        self.0.events()
    }

    /// The notices that the next update would have given.
    pub fn notices(&self) -> impl Iterator<Item = Notice> + '_ {
        self.0.notices()
    }
}

impl Instance {
    /// Moves to a new program, as after an edit, and carries `history` over to its rig.
    ///
    /// It keeps its body, unless `program` has one, and the banks that have not changed stay loaded.
    /// Parameters, states, fades, phases and buffered requests carry over by name. A machine whose
    /// current state has vanished goes to its initial one. Handles must be looked up again, a backend
    /// made for the new rig, and the pose [carried over](gambol_pose::Pose::carried_over). The next
    /// update, even of length 0, gives a full plan.
    pub fn reload(&mut self, program: &Program, history: &mut History) -> Reloaded {
        let program = &program.succeeding(&self.program);
        let mut farewell = Frame::new(&self.program);
        let started = self.memory.header.serial != 0;
        if started {
            let report = Some(&mut farewell.report);
            Engine::new(self.program.parts(), &mut self.memory, &mut self.groups, report).wind_up();
        }
        let mut next = Self::new(program);
        for param in program.all() {
            next.adopt_param(param, self);
        }
        let (old, new) = (self.memory.header, &mut next.memory.header);
        (new.time, new.global_time, new.serial) = (old.time, old.global_time, old.serial);
        new.travels = old.travels || self.memory.whereabouts != Default::default();
        next.memory.whereabouts = self.memory.whereabouts;
        if started {
            next.adopt_links(self);
            next.engine().take_over(self.view());
            if program.fingerprint() != self.program.fingerprint() {
                next.memory.header.cuts.ease(0);
            }
        }
        next.memory.header.random = old.random;
        *history = match (self.program.rig(), program.rig()) {
            (Some(old), Some(new)) => history.carried_over(old, new),
            (None, Some(new)) => History::new(new),
            (_, None) => History::default(),
        };
        *self = next;
        Reloaded(farewell)
    }

    fn adopt_param(&mut self, id: ParamId, old: &Self) {
        let program = self.program.clone();
        let Some(old_id) = old.program.param(program.name(id)) else { return };
        let translate = |value| match value {
            ParamValue::Enum(member) => {
                let name = old.program.members(old_id).nth(member as usize)?;
                program
                    .members(id)
                    .position(|own| own == name)
                    .map(|at| ParamValue::Enum(at as u32))
            }
            other => Some(other),
        };
        let param = &program.graph().params[gambol_format::Id::new(id.index())];
        let values = [
            (old.get(old_id), param.register.into()),
            (old.get_raw(old_id), param::raw_register(param)),
        ];
        for (value, register) in values {
            // A value that no longer fits leaves the new default.
            if let Some(Ok(numbers)) =
                value.and_then(translate).map(|value| param::encode(param, value))
            {
                let width = param.kind.width();
                self.memory.registers[register..][..width].copy_from_slice(&numbers[..width]);
            }
        }
    }

    /// Keeps the links that the game has changed in montages.
    fn adopt_links(&mut self, old: &Self) {
        let (program, graph) = (self.program.clone(), old.program.graph());
        for montage in graph.montages.iter() {
            let Some(id) = program.find(&montage.name) else { continue };
            let sections = &graph.sections[montage.sections];
            for section in sections {
                let link = old.memory.registers[usize::from(section.link)];
                let changed = link != graph.globals[usize::from(section.link)];
                let next = sections.get(link as usize).filter(|_| link >= 0.0);
                if let Some(own) = program.section(id, &section.name).filter(|_| changed) {
                    self.link(own, next.and_then(|next| program.section(id, &next.name)));
                }
            }
        }
    }
}
