//! Looks up a scenario's names, and refuses what could not be played.

use gambol_compiler::ast::{Name, Scenario, Step, Value};
use gambol_compiler::diagnostic::{Diagnostic, Severity, did_you_mean};
use gambol_compiler::source::{DiskFiles, Span, Spanned};
use gambol_compiler::{Options, pattern_matches};
use gambol_format::{MAX_TICKS, to_seconds, to_ticks};
use gambol_runtime::pose::Skeleton;
use gambol_runtime::pose::glam::{DQuat, DVec3};
use gambol_runtime::{
    Ask, ClipId, EventKindId, Handle, Input, Instance, LayerId, MontageId, ParamId, ParamType,
    ParamValue, Program, SectionId, StateId,
};

use crate::cast::{Cast, OtherGraphs};
use crate::check::Check;
use crate::script::{Action, DEFAULT_FPS, Script};
use crate::words::{list, quoted};

/// Nineteen days at 60 Hz.
const MAX_UPDATES: f64 = 1e8;
/// A century, which ticks hold with room to spare.
const MAX_SECONDS: f64 = 3.2e9;
/// For weights and curves.
const DEFAULT_WITHIN: f64 = 0.01;
/// For positions, as a share of the rig's size.
const DEFAULT_REACH: f64 = 0.005;
/// Each suggestion searches all names, so a script with very many mistakes gets only some.
const MAX_SUGGESTIONS: usize = 100;

/// How far off a position may be, unless a check says.
pub(crate) fn default_reach(program: &Program) -> f64 {
    DEFAULT_REACH * program.rig().map_or(1.0, |rig| f64::from(rig.skeleton().size()))
}

struct Resolver<'a> {
    program: &'a Program,
    /// Values are tried on it, so that the runtime's own rules judge them.
    trial: Instance,
    fps: f64,
    found: Vec<Diagnostic>,
    updates: f64,
    seconds: f64,
    has_saved: bool,
    has_asked: bool,
}

impl Script {
    /// Looks up every name of `scenario` in `program`. If another character has a `:graph`, that is
    /// compiled from the disk.
    ///
    /// # Errors
    ///
    /// Every name that the graph lacks and every value of the wrong type, each at its place.
    pub fn resolve(scenario: &Scenario, program: &Program) -> Result<Self, Vec<Diagnostic>> {
        let graphs = OtherGraphs::compile([scenario], &DiskFiles, &Options::build());
        Self::resolve_among(scenario, program, &graphs)
    }

    pub(crate) fn resolve_alone(
        scenario: &Scenario,
        program: &Program,
    ) -> Result<Self, Vec<Diagnostic>> {
        let fps = scenario.fps.map_or(DEFAULT_FPS, |fps| fps.value);
        let embodied = scenario.body.as_ref().and_then(|name| program.with_body(&name.value));
        let program = embodied.as_ref().unwrap_or(program);
        let mut resolver = Resolver {
            program,
            trial: Instance::new(program),
            fps,
            found: Vec::new(),
            updates: 0.0,
            seconds: 0.0,
            has_saved: false,
            has_asked: false,
        };
        if let (Some(name), None) = (&scenario.body, &embodied) {
            let bodies = program.bodies().collect();
            resolver.unknown::<()>("E_UNKNOWN_BODY", "there is no body", name, bodies);
            // Its joints would all be unknown too.
            return Err(resolver.found);
        }
        if let Some(written) = scenario.fps {
            resolver.fits_an_update(1.0 / fps, written.span);
        }
        let steps = scenario.steps.iter();
        let actions = steps
            .filter_map(|step| {
                Some(Spanned::new(resolver.action(&step.value, step.span)?, step.span))
            })
            .collect();
        if resolver.found.iter().any(|found| found.severity == Severity::Error) {
            return Err(resolver.found);
        }
        Ok(Self {
            program: program.clone(),
            name: scenario.name.value.clone(),
            fps,
            seed: scenario.seed.map_or(0, |seed| seed.value),
            actions,
            warnings: resolver.found,
            cast: Cast::default(),
            recording: None,
        })
    }
}

impl<'a> Resolver<'a> {
    fn action(&mut self, step: &Step, span: Span) -> Option<Action> {
        Some(Action::Input(match step {
            Step::As { .. } | Step::ExpectRelation { .. } => return Some(Action::Turn),
            &Step::Step { seconds } => {
                self.fits_an_update(seconds, span)?;
                self.spend(1.0, seconds, span)?;
                return Some(Action::Step(to_ticks(seconds)));
            }
            Step::Wait { seconds } => {
                let updates = (seconds * self.fps).round();
                self.spend(updates, updates / self.fps, span)?;
                return Some(Action::Wait(updates as u64));
            }
            Step::Save => {
                self.has_saved = true;
                return Some(Action::Save);
            }
            Step::Restore if self.has_saved => return Some(Action::Restore),
            Step::Restore => {
                return self.fail(
                    "E_SCENARIO",
                    "nothing has been saved",
                    span,
                    "put (save) before it",
                );
            }
            Step::Set { param, value } => {
                let param = self.find("E_UNKNOWN_PARAM", "parameter", param)?;
                Input::Set(param, self.value(param, value)?)
            }
            Step::Request { name, layer, within } => {
                self.has_asked = true;
                let (request, layer) =
                    (self.find("E_UNKNOWN_REQUEST", "transition", name), self.layer(layer));
                let mut ask = Ask::default().within(within.unwrap_or(0.0) as f32);
                ask.layer = layer?;
                Input::Request(request?, ask)
            }
            Step::Goto { state, layer } => {
                self.has_asked = true;
                Input::goto(self.state(state, layer)?)
            }
            Step::Force { state, layer } => Input::Force(self.state(state, layer)?),
            Step::Reset => Input::Reset,
            &Step::SetClock { seconds } => match self.trial.set_global_time(seconds) {
                Ok(()) => Input::SetGlobalTime(seconds),
                Err(_) => {
                    return self.fail(
                        "E_VALUE",
                        "the clock cannot run so far",
                        span,
                        "give an earlier time",
                    );
                }
            },
            &Step::Move { velocity, turn } => {
                Input::Carry(DVec3::from(velocity).as_vec3(), turn.unwrap_or(0.0) as f32)
            }
            &Step::Teleport { position, facing } => {
                let (sine, cosine) = libm::sincos(0.5 * facing.unwrap_or(0.0).to_radians());
                let rotation = DQuat::from_xyzw(0.0, sine, 0.0, cosine).as_quat();
                Input::Teleport(DVec3::from(position).as_vec3(), rotation)
            }
            &Step::Slope { degrees, .. } if degrees.abs() > 60.0 => {
                let help = "give from -60 to 60 degrees";
                return self.fail("E_VALUE", "that slope is too steep to stand on", span, help);
            }
            &Step::Slope { degrees, stairs } => {
                let help = "add a `plant-feet`, with a parameter as each leg's `:height`";
                let slope = crate::Slope::new(self.program, degrees, stairs).map(Action::Slope);
                return slope.or_else(|| {
                    self.fail("E_SCENARIO", "the graph cannot be told of the ground", span, help)
                });
            }
            Step::Play { montage, section: None } => Input::Play(self.montage(montage)?),
            Step::Play { montage, section: Some(section) } => {
                let montage = self.montage(montage)?;
                Input::PlayFrom(self.section(montage, section)?)
            }
            Step::Stop { montage } => Input::Stop(self.montage(montage)?),
            Step::Jump { montage, section } => {
                let montage = self.montage(montage)?;
                Input::JumpTo(self.section(montage, section)?)
            }
            Step::Link { montage, from, to } => {
                let montage = self.montage(montage)?;
                let from = self.section(montage, from);
                let to = to.as_ref().map_or(Some(None), |to| self.section(montage, to).map(Some));
                Input::Link(from?, to?)
            }
            _ => return self.check(step, span).map(Action::Check),
        }))
    }

    fn check(&mut self, step: &Step, span: Span) -> Option<Check> {
        let reach = default_reach(self.program);
        Some(match step {
            Step::ExpectState { pattern, layer } => {
                let (layer, states) = self.states(pattern, layer, pattern_matches)?;
                Check::State { pattern: pattern.value.clone(), layer, states }
            }
            Step::ExpectRefused { why } if self.has_asked => {
                Check::Refused(why.map(|why| why.value))
            }
            Step::ExpectRefused { .. } => {
                let help = "put a `request` or a `goto` before it";
                return self.fail("E_SCENARIO", "nothing has been asked for", span, help);
            }
            Step::ExpectEvent { kind, argument, edge }
            | Step::ExpectNoEvent { kind, argument, edge } => {
                let wanted = matches!(step, Step::ExpectEvent { .. });
                self.event(kind, argument.as_ref(), wanted);
                let arg = argument.as_ref().map(|arg| arg.value.clone());
                Check::Event {
                    wanted,
                    kind: kind.value.clone(),
                    arg,
                    edge: edge.map(|edge| edge.value),
                }
            }
            Step::ExpectWeight { clip, weight, layer, within } => {
                let (found, layer) =
                    (self.find::<ClipId>("E_UNKNOWN_CLIP", "clip in use", clip), self.layer(layer));
                let within = within.unwrap_or(DEFAULT_WITHIN);
                Check::Weight {
                    clip: found.map(|_| clip.value.clone())?,
                    layer: layer?,
                    weight: *weight,
                    within,
                }
            }
            Step::ExpectJoint { joint, position, within } => {
                let skeleton = self.skeleton(span)?;
                let joint = skeleton.find(&joint.value).or_else(|| {
                    let names = skeleton.names().iter().map(String::as_str).collect();
                    self.unknown("E_UNKNOWN_JOINT", "there is no joint", joint, names)
                })?;
                Check::Joint { joint, position: *position, within: within.unwrap_or(reach) }
            }
            Step::ExpectRoot { position, within } => {
                Check::Root { position: *position, within: within.unwrap_or(reach) }
            }
            Step::ExpectCurve { curve, value, within } => Check::Curve {
                curve: self.find("E_UNKNOWN_CURVE", "curve", curve)?,
                value: *value,
                within: within.unwrap_or(DEFAULT_WITHIN),
            },
            Step::ExpectNoSlide => {
                self.skeleton(span)?;
                if self.program.rig().and_then(crate::Footprints::new).is_none() {
                    let message =
                        "`expect-no-slide` needs legs, and the joints' names do not show any";
                    let help = "name them with `define-legs`, and add `(lock-feet :weight 0)` to have them packed";
                    return self.fail("E_NO_LEGS", message, span, help);
                }
                Check::NoSlide
            }
            Step::ExpectNoPop { max_speed } => {
                self.skeleton(span)?;
                max_speed.map_or(Check::NoPop, |max_speed| Check::Speed { max_speed })
            }
            _ => unreachable!("inputs are resolved before checks"),
        })
    }

    fn fail<T>(&mut self, code: &'static str, message: &str, span: Span, help: &str) -> Option<T> {
        self.found.push(Diagnostic::error(code, message, span).with_help(help));
        None
    }

    fn unknown<T>(
        &mut self,
        code: &'static str,
        start: &str,
        name: &Name,
        mut known: Vec<&str>,
    ) -> Option<T> {
        let mut error =
            Diagnostic::error(code, format!("{start} {}", quoted(&name.value)), name.span);
        if self.found.len() < MAX_SUGGESTIONS {
            known.dedup();
            error.help =
                Some(did_you_mean(&name.value, &known).unwrap_or_else(|| match known.len() {
                    0 => "the graph has none".to_owned(),
                    _ => format!("choose from {}", list(known.iter().map(|name| quoted(name)))),
                }));
        }
        self.found.push(error);
        None
    }

    fn names<H: Handle>(&self, handles: impl Iterator<Item = H>) -> Vec<&'a str> {
        handles.map(|handle| self.program.name(handle)).collect()
    }

    fn find<H: Handle>(&mut self, code: &'static str, what: &str, name: &Name) -> Option<H> {
        self.program.find(&name.value).or_else(|| {
            self.unknown(
                code,
                &format!("there is no {what}"),
                name,
                self.names(self.program.all::<H>()),
            )
        })
    }

    /// `Some(None)` if no layer is written.
    fn layer(&mut self, name: &Option<Name>) -> Option<Option<LayerId>> {
        name.as_ref()
            .map_or(Some(None), |name| self.find("E_UNKNOWN_LAYER", "layer", name).map(Some))
    }

    fn state(&mut self, name: &Name, layer: &Option<Name>) -> Option<StateId> {
        Some(self.states(name, layer, |written, name| written == name)?.1[0])
    }

    /// The states that match in the named layer, or else in the lowest layer that has any.
    fn states(
        &mut self,
        written: &Name,
        layer: &Option<Name>,
        matches: fn(&str, &str) -> bool,
    ) -> Option<(LayerId, Vec<StateId>)> {
        let (program, named) = (self.program, self.layer(layer)?);
        let exact = match named {
            Some(layer) => program.state_in(layer, &written.value),
            None => program.state(&written.value),
        };
        if let Some(state) = exact.filter(|_| !written.value.contains('*')) {
            return Some((program.layer_of(state)?, vec![state]));
        }
        let candidates = || {
            program.all().filter(move |&state| named.is_none() || program.layer_of(state) == named)
        };
        let mut states: Vec<StateId> =
            candidates().filter(|&state| matches(&written.value, program.name(state))).collect();
        let Some(lowest) = states.iter().filter_map(|&state| program.layer_of(state)).min() else {
            let start = match layer {
                Some(layer) => format!("layer {} has no state", quoted(&layer.value)),
                None => "there is no state".to_owned(),
            };
            return self.unknown("E_UNKNOWN_STATE", &start, written, self.names(candidates()));
        };
        states.retain(|&state| program.layer_of(state) == Some(lowest));
        Some((lowest, states))
    }

    fn montage(&mut self, name: &Name) -> Option<MontageId> {
        self.find("E_UNKNOWN_MONTAGE", "montage", name)
    }

    fn section(&mut self, montage: MontageId, name: &Name) -> Option<SectionId> {
        self.program.section(montage, &name.value).or_else(|| {
            let start = format!("montage {} has no section", quoted(self.program.name(montage)));
            self.unknown(
                "E_UNKNOWN_SECTION",
                &start,
                name,
                self.names(self.program.sections(montage)),
            )
        })
    }

    /// An event that no clip in use has is an error to expect, and a warning to rule out.
    fn event(&mut self, kind: &Name, argument: Option<&Name>, wanted: bool) {
        let (graph, before) = (&self.program.pack().graph, self.found.len());
        let kind = self.find::<EventKindId>("E_UNKNOWN_EVENT", "event of type", kind);
        if let Some((kind, argument)) = kind.zip(argument) {
            let events = graph.events.iter().filter(|event| event.kind.index() == kind.index());
            let mut args: Vec<&str> = events.map(|event| event.arg.as_str()).collect();
            if !args.contains(&argument.value.as_str()) {
                args.sort_unstable();
                let start = format!("there is no event {}", self.program.name(kind));
                self.unknown::<()>("E_UNKNOWN_EVENT", &start, argument, args);
            }
        }
        if !wanted && let Some(found) = self.found.get_mut(before) {
            (found.severity, found.code) = (Severity::Warning, "W_CHECK_CANNOT_FAIL");
            found.message.push_str(", so this check cannot fail");
        }
    }

    fn skeleton(&mut self, span: Span) -> Option<&'a Skeleton> {
        self.program.rig().map(|rig| rig.skeleton()).or_else(|| {
            let message = "this check needs joints, but the graph is logic only";
            self.fail("E_NO_RIG", message, span, "give the graph a `define-rig`")
        })
    }

    fn value(&mut self, param: ParamId, written: &Spanned<Value>) -> Option<ParamValue> {
        let (program, span) = (self.program, written.span);
        let (kind, name) = (program.param_type(param)?, quoted(program.name(param)));
        let value = match (kind, &written.value) {
            (ParamType::Float, &Value::Number(number)) => number.into(),
            (ParamType::Int, &Value::Number(number)) if number.fract() == 0.0 => {
                (number as i32).into()
            }
            (ParamType::Bool, &Value::Bool(truth)) => truth.into(),
            (ParamType::Vec3, &Value::Vec3(point)) => DVec3::from_array(point).as_vec3().into(),
            (ParamType::Quat, &Value::Quat(parts)) => DQuat::from_array(parts).as_quat().into(),
            (ParamType::Enum, Value::Member(member)) => {
                let place = program.members(param).position(|each| each == member).or_else(|| {
                    let (member, known) =
                        (Spanned::new(member.clone(), span), program.members(param).collect());
                    self.unknown(
                        "E_UNKNOWN_MEMBER",
                        &format!("{name} has no member"),
                        &member,
                        known,
                    )
                });
                ParamValue::Enum(place? as u32)
            }
            _ => {
                let (wanted, example) = match kind {
                    ParamType::Bool => ("a bool", "#t or #f".to_owned()),
                    ParamType::Int => ("an int", "a whole number".to_owned()),
                    ParamType::Enum => (
                        "an enum",
                        format!("one of {}", list(program.members(param).map(str::to_owned))),
                    ),
                    ParamType::Vec3 => ("a vec3", "(x y z)".to_owned()),
                    ParamType::Quat => ("a quat", "(x y z w)".to_owned()),
                    _ => ("a float", "a number".to_owned()),
                };
                let message = format!("parameter {name} is {wanted}");
                return self.fail("E_WRONG_TYPE", &message, span, &format!("give {example}"));
            }
        };
        match self.trial.set(param, value) {
            Ok(()) => Some(value),
            Err(why) => {
                self.fail("E_VALUE", &why.to_string(), span, "the game could not set it either")
            }
        }
    }

    fn fits_an_update(&mut self, seconds: f64, span: Span) -> Option<()> {
        if seconds < to_seconds(MAX_TICKS).floor() {
            return Some(());
        }
        self.fail("E_LIMIT", "one update cannot last more than 73 days", span, "make it shorter")
    }

    fn spend(&mut self, updates: f64, seconds: f64, span: Span) -> Option<()> {
        let (help, message) = if self.updates + updates > MAX_UPDATES {
            (
                "lower its :fps, or take one long `step`",
                "a scenario cannot make more than 100 million updates",
            )
        } else if self.seconds + seconds > MAX_SECONDS {
            ("make it shorter", "a scenario cannot last more than a century")
        } else {
            (self.updates, self.seconds) = (self.updates + updates, self.seconds + seconds);
            return Some(());
        };
        self.fail("E_LIMIT", message, span, help)
    }
}
