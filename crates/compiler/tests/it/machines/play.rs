//! Plays a graph by the names in its source.

use gambol_runtime::{Answer, Frame, Instance, MontageId, ParamType, ParamValue, Program};

pub struct Play {
    program: Program,
    instance: Instance,
    frame: Frame,
}

#[track_caller]
pub fn near<const N: usize>(found: [f32; N], wanted: [f32; N]) {
    let agree = found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 1e-4);
    assert!(agree, "found {found:?}, wanted {wanted:?}");
}

/// `Taken`, `Buffered`, or the reason for a refusal.
fn word(answer: Answer) -> String {
    match answer {
        Answer::Refused(why) => format!("{why:?}"),
        other => format!("{other:?}"),
    }
}

impl Play {
    #[track_caller]
    pub fn new(source: &str) -> Self {
        let program = Program::load(&super::build(source).to_bytes()).unwrap();
        Self { instance: Instance::new(&program), frame: Frame::new(&program), program }
    }

    pub fn step(&mut self, seconds: f32) {
        self.instance.update(seconds, &mut self.frame).unwrap();
    }

    pub fn set(&mut self, name: &str, value: f32) {
        let param = self.program.param(name).unwrap();
        let value = match self.instance.program().param_type(param).unwrap() {
            ParamType::Bool => ParamValue::Bool(value != 0.0),
            ParamType::Enum => ParamValue::Enum(value as u32),
            _ => ParamValue::Float(value),
        };
        self.instance.set(param, value).unwrap();
    }

    pub fn request(&mut self, name: &str) -> String {
        word(self.instance.request(self.program.request(name).unwrap()))
    }

    pub fn goto(&mut self, name: &str) -> String {
        word(self.instance.goto(self.program.state(name).unwrap()))
    }

    pub fn montage(&mut self, name: &str) {
        self.instance.play(self.program.find::<MontageId>(name).unwrap()).unwrap();
    }

    pub fn state(&self) -> String {
        self.program.name(self.instance.state()).to_owned()
    }

    pub fn weight(&self, clip: &str) -> f32 {
        let playing = self.instance.clips().filter(|each| self.program.name(each.clip) == clip);
        playing.map(|each| each.weight).sum()
    }

    /// NaN if the clip is not playing.
    pub fn time(&self, clip: &str) -> f32 {
        let playing = self.instance.clips().find(|each| self.program.name(each.clip) == clip);
        playing.map_or(f32::NAN, |each| each.time as f32)
    }
}
