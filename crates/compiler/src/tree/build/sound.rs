//! `sound`: a ranged event in a timeline.

use gambol_format::{Datum, EventValue, Ticks, to_seconds, to_ticks};

use super::{Builder, Scope};
use crate::ast::{FilePath, Number, Time};
use crate::source::{Span, Spanned};
use crate::tree::part::{Kind, Part, Timing};

impl Builder<'_, '_, '_> {
    pub(super) fn sound(
        &mut self,
        file: &FilePath,
        gain: Option<Number>,
        [fade_in, fade_out, duration]: [Option<Spanned<Time>>; 3],
        span: Span,
        scope: Scope,
    ) -> Part {
        let length = match duration {
            Some(duration) => self.ticks(duration, scope, None),
            // The name may be one that only the game's audio system knows.
            None => {
                let bytes = self.cx.loader.read_bytes(&file.path).unwrap_or_default();
                self.bounded(wav_length(&bytes).unwrap_or(0), span)
            }
        };
        let [fade_in, fade_out] = [fade_in, fade_out]
            .map(|fade| fade.map(|fade| to_seconds(self.ticks(fade, scope, Some(length)))));
        let given = [("gain", gain.map(|g| g.value)), ("fade-in", fade_in), ("fade-out", fade_out)];
        let values = given.into_iter().filter_map(|(key, number)| {
            Some(EventValue { key: key.to_owned(), value: Datum::Number(number?) })
        });
        let values: Vec<_> = values.collect();
        let event = self.lowering.catalogue.sound_event(self.lowering.cx, &file.written, &values);
        Part {
            timing: Timing::once(length),
            ..Part::new(Kind::Sound(event, length), Vec::new(), span)
        }
    }
}

fn wav_length(bytes: &[u8]) -> Option<Ticks> {
    let reader = hound::WavReader::new(bytes).ok()?;
    let rate = Some(reader.spec().sample_rate).filter(|&rate| rate > 0)?;
    Some(to_ticks(f64::from(reader.duration()) / f64::from(rate)))
}
