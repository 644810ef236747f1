//! An update's events and notices as signals, kept until nothing is borrowed that a handler may want.

use gambol_runtime::{Edge, Event, EventValue, Happening, Notice, Program};
use godot::prelude::*;

/// For each signal, the arguments of `emit_signal`.
#[derive(Default)]
pub struct Mail(Vec<Vec<Variant>>);

impl Mail {
    /// Adds signals in order of time. Those of a crowd start with the `member`.
    pub fn post<'a>(
        &mut self,
        member: Option<usize>,
        program: &Program,
        events: impl Iterator<Item = Event<'a>>,
        notices: impl Iterator<Item = Notice>,
    ) {
        let mut notices = notices.peekable();
        for event in events {
            // A state is entered before its first event, and left after its last.
            let is_before = |notice: &Notice| match notice.what {
                Happening::Exited(state) if state == event.state() => notice.at < event.at(),
                _ => notice.at <= event.at(),
            };
            while let Some(notice) = notices.next_if(is_before) {
                self.notice(member, program, notice);
            }
            let (signal, last) = match event.edge() {
                Edge::Point => ("event_fired", values(&event)),
                Edge::Begin => ("range_began", values(&event)),
                Edge::End { interrupted } => ("range_ended", interrupted.to_variant()),
            };
            self.add(
                signal,
                member,
                [event.kind_name().to_variant(), event.arg().to_variant(), last],
            );
        }
        notices.for_each(|notice| self.notice(member, program, notice));
    }

    fn notice(&mut self, member: Option<usize>, program: &Program, notice: Notice) {
        let layer = program.name(notice.layer).to_variant();
        let (signal, name, last) = match notice.what {
            Happening::MontageEnded { montage, interrupted, .. } => {
                ("montage_ended", program.name(montage), interrupted.to_variant())
            }
            // The machines that play montages are not the user's.
            _ if !program.layers().any(|own| own == notice.layer) => return,
            Happening::Entered(state) => ("state_entered", program.name(state), layer),
            Happening::Exited(state) => ("state_exited", program.name(state), layer),
            _ => return,
        };
        self.add(signal, member, [name.to_variant(), last]);
    }

    pub fn add<const N: usize>(&mut self, signal: &str, member: Option<usize>, rest: [Variant; N]) {
        let member = member.map(|member| (member as i64).to_variant());
        self.0.push([signal.to_variant()].into_iter().chain(member).chain(rest).collect());
    }

    /// Emits them now. A handler may free the sender.
    pub fn deliver(self, sender: &Gd<impl Inherits<Object>>) {
        for arguments in self.0 {
            if sender.is_instance_valid() {
                sender.clone().upcast::<Object>().call("emit_signal", &arguments);
            }
        }
    }

    /// Emits them at the end of this step of the frame, as Godot's own mixers do.
    pub fn defer(self, mut sender: Gd<Object>) {
        for arguments in self.0 {
            sender.call_deferred("emit_signal", &arguments);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn values(event: &Event<'_>) -> Variant {
    let mut values = VarDictionary::new();
    for (key, value) in event.values() {
        let value = match value {
            EventValue::Number(number) => number.to_variant(),
            EventValue::Bool(truth) => truth.to_variant(),
            EventValue::Text(text) => text.to_variant(),
            _ => continue,
        };
        values.set(&key.to_variant(), &value);
    }
    values.to_variant()
}
