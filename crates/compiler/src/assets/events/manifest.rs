//! Reads a manifest's JSON, keeping the place of each value for messages.

use std::fmt;
use std::ops::Range;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use super::rules::{Allowed, Entry};

/// Each value read takes many times the room of its text.
const MAX_VALUES: usize = 1_000_000;

/// Why a file is not an event manifest.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct ManifestError {
    /// The cause, with the clip and the field if it lies in one.
    pub message: String,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
}

impl ManifestError {
    /// An error just after the text `before`.
    pub(super) fn after(before: &str, message: String) -> Self {
        let line = before.matches('\n').count() + 1;
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        Self { message, line, column }
    }
}

/// A mistake in the text, and the bytes where it stands.
pub(super) struct Fault {
    pub message: String,
    pub place: Range<usize>,
}

pub(super) struct Manifest {
    pub project: Option<String>,
    pub types: Allowed,
    pub vfx: Allowed,
    pub states: Allowed,
    pub clips: Vec<ManifestClip>,
}

pub(super) struct ManifestClip {
    pub name: Placed<String>,
    pub frames: i64,
    pub events: Vec<ManifestEvent>,
}

pub(super) struct ManifestEvent {
    pub frame: Placed<i64>,
    pub kind: Placed<String>,
    pub arg: Option<Placed<String>>,
}

/// A value and its bytes in the text.
pub(super) struct Placed<T> {
    pub value: T,
    pub place: Range<usize>,
}

impl ManifestEvent {
    pub fn entry(&self) -> Entry<'_> {
        let arg = self.arg.as_ref().map(|arg| arg.value.as_str());
        Entry { at: self.frame.value, end: None, kind: &self.kind.value, arg }
    }
}

pub(super) fn parse(text: &str) -> Result<Manifest, Fault> {
    if let Some((at, _)) = text.match_indices(',').nth(MAX_VALUES) {
        let message = "the manifest is too large: the limit is a million values".into();
        return Err(Fault { message, place: at..at + 1 });
    }
    let raw = serde_json::from_str(text).map_err(|error| syntax_fault(text, &error))?;
    let root = Object::new(Json { text, raw }, "the manifest".into())?;
    let project = root.optional("project", Object::string)?;
    let names = |key| -> Result<Allowed, Fault> {
        let Some(items) = root.optional(key, Object::list)? else { return Ok(None) };
        let name = |item: Json<'_>| {
            item.name().ok_or_else(|| root.wrong(&format!("each of \"{key}\""), "a string", item))
        };
        items.into_iter().map(name).collect::<Result<_, _>>().map(Some)
    };
    let (types, vfx, states) = (names("eventTypes")?, names("knownVfx")?, names("knownStates")?);
    let clips = root.required("clips", Object::list)?.into_iter().zip(1..);
    let clips = clips.map(|(json, number)| clip(json, number)).collect::<Result<_, _>>()?;
    Ok(Manifest { project: project.map(|project| project.value), types, vfx, states, clips })
}

fn clip(json: Json<'_>, number: usize) -> Result<ManifestClip, Fault> {
    let mut object = Object::new(json, format!("clip {number}"))?;
    let name = object.required("name", Object::string)?;
    object.owner = format!("clip \"{}\"", name.value);
    let frames = object.required("frames", |object, key, json| {
        let frames = object.whole(key, json)?.value;
        if frames < 0 { Err(object.wrong(&quoted(key), "0 or more", json)) } else { Ok(frames) }
    })?;
    let events = object.optional("events", Object::list)?.unwrap_or_default();
    let events = events.into_iter().zip(1_usize..).map(|(json, number)| {
        let event = Object::new(json, format!("{}, event {number}", object.owner))?;
        Ok(ManifestEvent {
            frame: event.required("frame", Object::whole)?,
            kind: event.required("type", Object::string)?,
            arg: event.optional("arg", Object::string)?,
        })
    });
    Ok(ManifestClip { name, frames, events: events.collect::<Result<_, _>>()? })
}

fn quoted(key: &str) -> String {
    format!("\"{key}\"")
}

/// One well-formed value of the text, not yet read.
#[derive(Clone, Copy)]
struct Json<'a> {
    text: &'a str,
    raw: &'a RawValue,
}

impl<'a> Json<'a> {
    fn read<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.raw.get()).ok()
    }

    /// A string, in the normal form that the graph's names have.
    fn name(self) -> Option<String> {
        Some(self.read::<String>()?.nfc().collect())
    }

    /// Of a list or an object, only the opening bracket.
    fn place(self) -> Range<usize> {
        let own = self.raw.get();
        let start = own.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + if own.starts_with(['[', '{']) { 1 } else { own.len() }
    }

    fn describe(self) -> String {
        match self.raw.get() {
            own if own.starts_with('[') => "a list".into(),
            own if own.starts_with('{') => "an object".into(),
            own if own.len() > 40 => format!("{}…", &own[..own.floor_char_boundary(40)]),
            own => own.into(),
        }
    }
}

struct Object<'a> {
    json: Json<'a>,
    fields: Vec<(String, &'a RawValue)>,
    /// What a message calls it.
    owner: String,
}

impl<'a> Object<'a> {
    fn new(json: Json<'a>, owner: String) -> Result<Self, Fault> {
        let Some(Fields(fields)) = json.read() else {
            let message = format!("{owner} must be an object, not {}", json.describe());
            return Err(Fault { message, place: json.place() });
        };
        Ok(Self { json, fields, owner })
    }

    fn fault(&self, cause: &str, json: Json<'_>) -> Fault {
        Fault { message: format!("{}: {cause}", self.owner), place: json.place() }
    }

    fn wrong(&self, what: &str, expected: &str, json: Json<'_>) -> Fault {
        self.fault(&format!("{what} must be {expected}, not {}", json.describe()), json)
    }

    fn field(&self, key: &str) -> Result<Option<Json<'a>>, Fault> {
        let named = self.fields.iter().filter(|(name, _)| name == key);
        let mut values = named.map(|&(_, raw)| Json { raw, ..self.json });
        match (values.next(), values.next()) {
            (_, Some(second)) => Err(self.fault(&format!("\"{key}\" is given twice"), second)),
            (first, None) => Ok(first),
        }
    }

    /// `null` counts as left out.
    fn optional<T>(
        &self,
        key: &str,
        read: impl Fn(&Self, &str, Json<'a>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let json = self.field(key)?.filter(|json| json.raw.get() != "null");
        json.map(|json| read(self, key, json)).transpose()
    }

    fn required<T>(
        &self,
        key: &str,
        read: impl Fn(&Self, &str, Json<'a>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let missing = || self.fault(&format!("\"{key}\" is missing"), self.json);
        read(self, key, self.field(key)?.ok_or_else(missing)?)
    }

    fn string(&self, key: &str, json: Json<'a>) -> Result<Placed<String>, Fault> {
        let value = json.name().ok_or_else(|| self.wrong(&quoted(key), "a string", json))?;
        Ok(Placed { value, place: json.place() })
    }

    fn list(&self, key: &str, json: Json<'a>) -> Result<Vec<Json<'a>>, Fault> {
        let items: Vec<_> = json.read().ok_or_else(|| self.wrong(&quoted(key), "a list", json))?;
        Ok(items.into_iter().map(|raw| Json { raw, ..json }).collect())
    }

    /// Exporters that hold frames as floats write `6.0`.
    fn whole(&self, key: &str, json: Json<'a>) -> Result<Placed<i64>, Fault> {
        const EXACT: f64 = (1_u64 << 53) as f64;
        let float = || json.read().filter(|x: &f64| x.fract() == 0.0 && x.abs() <= EXACT);
        let value = json.read().or_else(|| Some(float()? as i64));
        let value = value.ok_or_else(|| self.wrong(&quoted(key), "a whole number", json))?;
        Ok(Placed { value, place: json.place() })
    }
}

/// An object's fields in order, with any repeats, which a map would lose.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

/// Names the habits that make a file almost JSON, where the parser only knows what it expected.
fn syntax_fault(text: &str, error: &serde_json::Error) -> Fault {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let mut at = text.floor_char_boundary(offset);
    let before = text[..at].trim_end();
    let plain = error.to_string();
    let cause = match text[at..].chars().next() {
        _ if text.trim().is_empty() => "the file is empty",
        _ if error.is_eof() => "the file ends too soon: it is cut short, or a bracket is missing",
        Some(']' | '}') if before.ends_with(',') => {
            at = before.len() - 1;
            "a trailing comma stands before the closing bracket"
        }
        Some('0'..='9') if matches!(&text.as_bytes()[..at], [.., b'0'..=b'9', b',']) => {
            "a number has a decimal comma"
        }
        Some('/' | '#') => "JSON has no comments",
        Some('\'' | '“' | '”' | '‘' | '’') => "strings take straight double quotes",
        Some(space) if space.is_whitespace() && !space.is_ascii() => {
            "this is a no-break or wide space, not a plain one"
        }
        _ if plain.starts_with("trailing characters") => "more text follows the manifest's end",
        _ if plain.starts_with("expected value") => {
            let word =
                text[at..].split([',', ' ', '\r', '\n', ']', '}']).next().unwrap_or_default();
            &format!("expected a value, not `{}`", &word[..word.floor_char_boundary(20)])
        }
        _ => plain.split(" at line ").next().unwrap_or_default(),
    };
    let place = at..text.ceil_char_boundary(at + 1);
    Fault { message: format!("the manifest is not valid JSON: {cause}"), place }
}
