//! `sound`: a ranged event in a timeline.

use std::io;
use std::path::Path;

use gambol_format::{Datum, EventValue, Ticks, to_seconds, to_ticks};

use super::{Builder, Scope};
use crate::ast::{FilePath, Number, Time};
use crate::diagnostic::Diagnostic;
use crate::lower::tree::part::{Kind, Part, Timing};
use crate::source::{Span, Spanned, TextError};

impl Builder<'_, '_, '_> {
    pub(super) fn sound(
        &mut self,
        file: &FilePath,
        gain: Option<Number>,
        [fade_in, fade_out, duration]: [Option<Spanned<Time>>; 3],
        span: Span,
        scope: Scope,
    ) -> Part {
        self.cx.media.sounds.insert((file.written.clone(), file.path.clone()));
        let length = match duration {
            Some(duration) => self.ticks(duration, scope, None),
            None => {
                let length = self.file_length(file);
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
        let event = self.lowering.catalogue.sound_event(self.lowering.cx, &file.written, &values);
        Part {
            timing: Timing::once(length),
            ..Part::new(Kind::Sound(event, length), Vec::new(), span)
        }
    }

    /// Only a warning if there is none, as the name may be one that the game's audio system knows.
    fn file_length(&mut self, file: &FilePath) -> Ticks {
        let read = self.cx.loader.read_bytes(&file.path);
        let is_missing = read.as_ref().is_err_and(|why| why.kind() == io::ErrorKind::NotFound);
        let read = read.map_err(|why| TextError::from(why).to_string());
        read.and_then(|bytes| wav_length(&bytes)).unwrap_or_else(|cause| {
            let message = format!("the sound \"{}\" gets no length: {cause}", file.written);
            let mut warning = Diagnostic::warning("W_SOUND_LENGTH", message, file.span)
                .with_help("name a WAV file of plain samples, or give the sound a `:duration`");
            if is_missing && self.cx.may_suggest() {
                let name = file.path.file_name().unwrap_or_default().to_string_lossy();
                let beside = self.cx.loader.list(file.path.parent().unwrap_or(Path::new("")));
                warning = warning.with_suggestion(&name, beside);
            }
            self.cx.report(warning);
            0
        })
    }
}

fn wav_length(bytes: &[u8]) -> Result<Ticks, String> {
    let tidy = gambol_import::tidy_wav(bytes).map_err(|why| why.to_string())?;
    let reader = hound::WavReader::new(&tidy[..]).map_err(|why| match why {
        hound::Error::FormatError(what) => format!("its format is unusual or damaged ({what})"),
        _ => "its samples are compressed, or of an unusual size".to_owned(),
    })?;
    match reader.spec().sample_rate {
        0 => Err("its sample rate is 0".to_owned()),
        rate => Ok(to_ticks(f64::from(reader.duration()) / f64::from(rate))),
    }
}
