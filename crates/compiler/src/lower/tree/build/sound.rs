//! `sound`: a ranged event in a timeline.

use gambol_format::{Datum, EventValue, to_seconds};

use super::{Builder, Scope};
use crate::ast::{FilePath, Number, Time};
use crate::lower::tree::part::{Kind, Part, Timing};
use crate::source::{Span, Spanned};

impl Builder<'_, '_, '_> {
    pub(super) fn sound(
        &mut self,
        file: &FilePath,
        gain: Option<Number>,
        [fade_in, fade_out, duration]: [Option<Spanned<Time>>; 3],
        span: Span,
        scope: Scope,
    ) -> Part {
        self.catalogue.use_sound(file);
        let length = match duration {
            Some(duration) => self.ticks(duration, scope, None),
            None => {
                let length = self.lowering.catalogue.sound_length(self.lowering.findings, file);
                self.bounded(length, span)
            }
        };
        let [fade_in, fade_out] = [fade_in, fade_out]
            .map(|fade| fade.map(|fade| to_seconds(self.ticks(fade, scope, Some(length)))));
        let given = [("gain", gain.map(|g| g.value)), ("fade-in", fade_in), ("fade-out", fade_out)];
        let values = given.into_iter().filter_map(|(key, number)| {
            Some(EventValue { key: key.to_owned(), value: Datum::Number(number?) })
        });
        let values: Vec<_> = values.collect();
        let event =
            self.lowering.catalogue.sound_event(self.lowering.tables, &file.written, &values);
        Part {
            timing: Timing::once(length),
            ..Part::new(Kind::Sound(event, length), Vec::new(), span)
        }
    }
}
