//! Plays a scenario as a timeline, and writes a timeline as a scenario.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::PathBuf;
use std::sync::Arc;

use gambol_compiler::diagnostic::Severity;
use gambol_compiler::words::{literal, symbol};
use gambol_format::{Ticks, to_seconds, to_ticks};
use gambol_runtime::pose::History;
use gambol_runtime::{Answer, Edge, Instance, LayerId, Outcome, ParamId, Program, StateId};
use gambol_scenario::{Cue, Script};

use crate::character::{Character, Stage};
use crate::input::{Input, Value};
use crate::project::Project;
use crate::timeline::{FRAME, MAX_LOADED, Step, Timeline};

/// A timeline with all of a scenario ahead of it. The checks are left to `gambol test`.
pub(crate) fn load(project: &Arc<Project>, name: &str) -> Result<Timeline, String> {
    let scenario = project.ast.scenarios.iter().find(|scenario| scenario.name.value == name);
    let scenario = scenario.ok_or_else(|| format!("There is no scenario {}.", literal(name)))?;
    let program = &project.program;
    let script = Script::resolve(scenario, program).map_err(|found| {
        let error = found.iter().find(|it| it.severity == Severity::Error);
        format!("The scenario cannot be played: {}.", error.map_or("", |it| &it.message))
    })?;
    if script.updates() > MAX_LOADED as u64 {
        return Err(format!("The studio plays scenarios of up to {MAX_LOADED} updates."));
    }
    let (mut timeline, mut inputs) = (Timeline::new(project.clone(), script.seed()), Vec::new());
    for cue in script.cues() {
        match cue {
            Cue::Update(dt) => timeline.append(Step::new(std::mem::take(&mut inputs), dt)),
            Cue::Input(call) => inputs.extend(Input::of(program, call)),
            Cue::Save => inputs.push(Input::Save),
            Cue::Restore => inputs.push(Input::Restore),
        }
    }
    timeline.append_inputs(inputs);
    timeline.keep_whole();
    Ok(timeline)
}

/// Writes a timeline, up to its cursor, to a new file beside the graph. It never replaces a file.
pub(crate) fn save(project: &Project, timeline: &Timeline, name: &str) -> Result<PathBuf, String> {
    let name = name.trim();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
    if slug.is_empty() {
        return Err("Give the scenario a name.".to_owned());
    } else if project.ast.scenarios.iter().any(|scenario| scenario.name.value == name) {
        return Err(format!("The graph already has a scenario {}.", literal(name)));
    }
    let stem = project.path.file_stem().unwrap_or_default().to_string_lossy();
    let path = project.path.with_file_name(format!("{stem}-{slug}.scm"));
    let text = write(&project.program, timeline, name);
    let written = File::create_new(&path).and_then(|mut file| {
        // Half a scenario would fail its test, and stand in the way of saving again.
        file.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(&path))
    });
    match written {
        Ok(()) => Ok(path),
        Err(why) if why.kind() == io::ErrorKind::AlreadyExists => {
            Err(format!("{} exists already. Choose another name.", path.display()))
        }
        Err(why) => Err(format!("Cannot write {}: {why}", path.display())),
    }
}

/// The checks come from playing the inputs afresh, so they hold for the graph as it is now, even
/// if it was edited on the way.
fn write(program: &Program, timeline: &Timeline, name: &str) -> String {
    let seed = if timeline.seed == 0 { String::new() } else { format!(" :seed {}", timeline.seed) };
    let body = program.body().map(|it| format!(" :body {}", literal(it))).unwrap_or_default();
    let stage = Stage::new(program);
    let mut writer = Writer {
        text: format!("(define-scenario {}{seed}{body}", literal(name)),
        character: stage.character(timeline.seed),
        stage,
        checked: Vec::new(),
        is_moved: false,
        frames: 0,
        events: BTreeSet::new(),
    };
    writer.checked = writer.states();
    let (steps, last_inputs) = timeline.steps();
    for step in steps {
        step.inputs.iter().for_each(|input| writer.input(input));
        writer.update(step.dt);
    }
    last_inputs.iter().for_each(|input| writer.input(input));
    writer.finish()
}

struct Writer {
    text: String,
    character: Character,
    stage: Stage,
    /// Each layer's state as last checked.
    checked: Vec<Option<StateId>>,
    /// Whether more than root motion has moved it, so that its place is not what `expect-root` checks.
    is_moved: bool,
    /// The updates that the next `wait` stands for, and the checks of their events.
    frames: u64,
    events: BTreeSet<String>,
}

impl Writer {
    fn line(&mut self, form: &str) {
        let _ = write!(self.text, "\n  {form}");
    }

    fn states(&self) -> Vec<Option<StateId>> {
        let instance = &self.character.instance;
        instance.program().layers().map(|layer| Some(instance.current(layer)?.state)).collect()
    }

    fn input(&mut self, input: &Input) {
        let input = match input {
            Input::Become(instance) => return self.imitate(instance),
            Input::Goto { state, layer, .. } => {
                &Input::Goto { state: state.clone(), layer: layer.clone(), within: None }
            }
            other => other,
        };
        // A scenario fails at an input that the graph no longer takes.
        let effect = self.stage.apply(&mut self.character.clone(), input);
        let (Some(form), Some(Outcome::Done | Outcome::Answered(_))) = (input.spelled(), effect)
        else {
            return;
        };
        self.wait();
        self.is_moved |= matches!(input, Input::Move { .. } | Input::Teleport { .. });
        match self.stage.apply(&mut self.character, input) {
            Some(Outcome::Answered(Answer::Refused(why))) => {
                self.line(&format!("{form} (expect-refused {why})"));
            }
            _ => self.line(&form),
        }
    }

    /// Comes as near to an instance as inputs can: the same parameters and states.
    fn imitate(&mut self, instance: &Instance) {
        let mut goal = instance.clone();
        let program = self.character.instance.program().clone();
        goal.reload(&program, &mut History::default());
        for id in program.all::<ParamId>() {
            let own = Value::raw(&self.character.instance, id);
            if let Some(value) = Value::raw(&goal, id).filter(|value| Some(value) != own.as_ref()) {
                self.input(&Input::Set { param: program.name(id).to_owned(), value });
            }
        }
        for now in program.layers().filter_map(|layer| goal.current(layer)) {
            if !self.character.instance.is_in(now.state) {
                let [state, layer] =
                    [program.name(now.state), program.name(now.layer)].map(str::to_owned);
                self.input(&Input::Force { state, layer: Some(layer) });
            }
        }
    }

    fn update(&mut self, dt: Ticks) {
        let is_frame = dt == FRAME;
        // What a scenario reads back, to the tick.
        let seconds = to_seconds(dt);
        if !is_frame {
            self.wait();
        }
        self.stage.update(&mut self.character, to_ticks(seconds), None, false);
        self.events.extend(self.stage.frame().events().filter_map(|event| {
            let edge = match event.edge() {
                Edge::Point => "",
                Edge::Begin => " :edge begin",
                Edge::End { .. } => return None,
            };
            let arg = Some(event.arg()).filter(|arg| !arg.is_empty());
            let arg = arg.map(|arg| format!(" {}", literal(arg))).unwrap_or_default();
            Some(format!("(expect-event {}{arg}{edge})", symbol(event.kind_name())))
        }));
        if is_frame {
            self.frames += 1;
            if self.states() != self.checked {
                self.wait();
            }
        } else {
            self.line(&format!("(step {seconds})"));
            self.check();
        }
    }

    fn wait(&mut self) {
        match std::mem::take(&mut self.frames) {
            0 => return,
            frames if frames % 3 == 0 => self.line(&format!("(wait {})", frames as f64 / 60.0)),
            frames => self.line(&format!("(wait {frames}f)")),
        }
        self.check();
    }

    fn check(&mut self) {
        std::mem::take(&mut self.events).iter().for_each(|check| self.line(check));
        let (program, states) = (self.character.instance.program().clone(), self.states());
        let before = std::mem::replace(&mut self.checked, states.clone());
        for (nth, state) in states.into_iter().enumerate() {
            let Some(state) = state.filter(|_| before.get(nth) != Some(&state)) else { continue };
            let layer = match nth {
                0 => String::new(),
                _ => format!(" :layer {}", literal(program.name(LayerId::from_index(nth)))),
            };
            self.line(&format!("(expect-state {}{layer})", literal(program.name(state))));
        }
    }

    fn finish(mut self) -> String {
        self.checked.clear();
        self.wait();
        self.check();
        let [x, y, z] = self.character.placement().translation.to_array();
        if !self.is_moved && [x, y, z] != [0.0; 3] {
            self.line(&format!("(expect-root ({x} {y} {z}))"));
        }
        self.text + ")\n"
    }
}
