//! Reads Godot's text files: scenes, resources and `.import` settings.

use anyhow::{Result, anyhow};
use indexmap::IndexMap;

const MAX_DEPTH: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Number(f64),
    /// A string, a `StringName` or a `NodePath`.
    Text(String),
    /// An array, or the arguments of any other type, such as `Vector2(0, 1)`.
    List(Vec<Value>),
    Map(IndexMap<String, Value>),
    /// The tag of the section that has the resource, and its `id`.
    Link(&'static str, String),
}

/// All of these have a plain answer for a value of another type, as for one that is left out.
impl Value {
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn number_or(&self, default: f64) -> f64 {
        if let Self::Number(number) = self { *number } else { default }
    }

    pub fn truth_or(&self, default: bool) -> bool {
        if let Self::Bool(truth) = self { *truth } else { default }
    }

    pub fn list(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &Value)> {
        if let Self::Map(entries) = self { Some(entries) } else { None }.into_iter().flatten()
    }

    pub fn get(&self, key: &str) -> &Value {
        if let Self::Map(entries) = self { entries.get(key) } else { None }.unwrap_or(&Self::Nil)
    }

    /// A component of a vector.
    pub fn part(&self, index: usize) -> f64 {
        self.list().get(index).map_or(0.0, |it| it.number_or(0.0))
    }

    /// As a key or an `id`, which may be a number.
    pub fn key(&self) -> String {
        if let Self::Number(number) = self { number.to_string() } else { self.text().into() }
    }
}

/// `[tag head...]`, and the properties that follow it.
pub struct Section {
    pub tag: String,
    pub head: Value,
    pub body: Value,
}

pub fn parse(text: &str) -> Result<Vec<Section>> {
    let mut reader = Reader(text);
    reader.sections().ok_or_else(|| {
        let line = text[..text.len() - reader.0.len()].matches('\n').count() + 1;
        anyhow!("line {line} is not as Godot writes it")
    })
}

/// The text that is left. A method gives `None` at a mistake.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn sections(&mut self) -> Option<Vec<Section>> {
        let mut sections = Vec::new();
        while self.peek().is_some() {
            self.eat('[').then_some(())?;
            let (tag, mut head, mut body) = (self.word().into(), IndexMap::new(), IndexMap::new());
            while !self.eat(']') {
                head.extend([self.property()?]);
            }
            while self.peek().is_some_and(|next| next != '[') {
                body.extend([self.property()?]);
            }
            sections.push(Section { tag, head: Value::Map(head), body: Value::Map(body) });
        }
        Some(sections)
    }

    fn property(&mut self) -> Option<(String, Value)> {
        let key = match self.peek()? {
            '"' => self.string()?,
            _ => self.take_while(|it| !matches!(it, '=' | '\n')).trim_end().into(),
        };
        self.0 = self.0.trim_start_matches(' ').strip_prefix('=')?;
        Some((key, self.value(0)?))
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        (depth < MAX_DEPTH).then_some(())?;
        _ = self.eat('&') || self.eat('^');
        if self.peek()? == '"' {
            return self.string().map(Value::Text);
        } else if self.eat('[') {
            return self.items(']', depth).map(Value::List);
        } else if self.eat('{') {
            let items = self.items('}', depth)?;
            let pairs = items.chunks_exact(2).map(|pair| (pair[0].key(), pair[1].clone()));
            return Some(Value::Map(pairs.collect()));
        }
        let word = self.word();
        // As in `Array[int]([1])`.
        let is_typed = self.0.starts_with('[') && self.eat('[');
        if is_typed {
            self.items(']', depth)?;
        }
        if !(self.0.starts_with('(') && self.eat('(')) {
            let other = word.parse().map_or(Value::Nil, Value::Number);
            return (!word.is_empty()).then(|| word.parse().map_or(other, Value::Bool));
        }
        let mut items = self.items(')', depth)?;
        Some(match word {
            "SubResource" => Value::Link("sub_resource", items.pop()?.key()),
            "ExtResource" => Value::Link("ext_resource", items.pop()?.key()),
            _ if is_typed || word == "NodePath" => items.pop()?,
            _ => Value::List(items),
        })
    }

    /// The keys of a dictionary count as items too.
    fn items(&mut self, end: char, depth: usize) -> Option<Vec<Value>> {
        let mut items = Vec::new();
        while !self.eat(end) {
            items.push(self.value(depth + 1)?);
            _ = self.eat(',') || self.eat(':');
        }
        Some(items)
    }

    fn string(&mut self) -> Option<String> {
        let (mut text, mut chars) = (String::new(), self.0[1..].chars());
        loop {
            text.push(match chars.next()? {
                '"' => break,
                '\\' => match chars.next()? {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    'u' => {
                        let digits: String = chars.by_ref().take(4).collect();
                        char::from_u32(u32::from_str_radix(&digits, 16).ok()?).unwrap_or('\u{fffd}')
                    }
                    other => other,
                },
                other => other,
            });
        }
        self.0 = chars.as_str();
        Some(text)
    }

    fn word(&mut self) -> &'a str {
        self.take_while(|it| it.is_alphanumeric() || "_.+-".contains(it))
    }

    fn take_while(&mut self, holds: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.find(|it| !holds(it)).unwrap_or(self.0.len()));
        taken
    }

    /// Skips blanks and comments.
    fn peek(&mut self) -> Option<char> {
        self.0 = self.0.trim_start();
        while self.0.starts_with(';') {
            self.take_while(|it| it != '\n');
            self.0 = self.0.trim_start();
        }
        self.0.chars().next()
    }

    fn eat(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.0 = &self.0[usize::from(is_next)..];
        is_next
    }
}
