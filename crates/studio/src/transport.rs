//! The transport controls: what plays, whether it does, and how fast.

use std::sync::Arc;
use std::time::Instant;

use gambol_format::{to_seconds, to_ticks};
use gambol_runtime::Recording;
use serde::{Deserialize, Serialize};

use crate::input::Input;
use crate::preview::Preview;
use crate::project::Project;
use crate::protocol::{Frame, LogUpdate};
use crate::readout::Readout;
use crate::recording::{self, Report};
use crate::scenario;
use crate::timeline::{FRAME, Timeline};

/// The most time that passes between two frames. A hidden tab asks for none, and so stands still.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

/// What a page asks for in text. A binary message is a recording to open.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Command {
    /// The page has drawn its last frame, and wants another once there is something new.
    Next,
    Input {
        input: Input,
    },
    Play,
    Pause,
    Speed {
        speed: f64,
    },
    Step {
        forward: bool,
    },
    Seek {
        seconds: f64,
    },
    Restart,
    Scenario {
        name: String,
    },
    Preview {
        clip: Option<String>,
    },
    Follow,
    Save {
        name: String,
    },
}

/// Where the timeline's input comes from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "name", rename_all = "kebab-case")]
pub(crate) enum Source {
    User,
    Scenario(String),
    Recording,
    Game,
}

pub(crate) struct Transport {
    pub project: Arc<Project>,
    pub timeline: Timeline,
    source: Source,
    /// The body to show where nothing names another.
    body: Option<String>,
    /// While there is one, the controls act on it, and the timeline stands still.
    preview: Option<Preview>,
    playing: bool,
    speed: f64,
    clock: Instant,
}

impl Transport {
    pub fn new(project: Arc<Project>, body: Option<String>) -> Self {
        let project = project.on_body(body.as_deref(), None);
        let (timeline, clock) = (Timeline::new(project.clone(), 0), Instant::now());
        Self {
            project,
            timeline,
            source: Source::User,
            body,
            preview: None,
            playing: true,
            speed: 1.0,
            clock,
        }
    }

    pub fn reload(&mut self, project: Arc<Project>) {
        let project = project.on_body(self.project.program.body(), self.project.figure.as_ref());
        self.timeline.reload(project.clone());
        self.preview = self.preview.take().and_then(|old| {
            let mut preview = Preview::new(&project, &old.name).ok()?;
            preview.seek(old.seconds);
            Some(preview)
        });
        self.project = project;
    }

    fn start(&mut self, timeline: Timeline, source: Source) {
        self.project = timeline.project.clone();
        (self.timeline, self.source, self.preview) = (timeline, source, None);
        self.play();
    }

    fn play(&mut self) {
        (self.playing, self.clock) = (true, Instant::now());
    }

    fn pause(&mut self) {
        self.playing = false;
        self.timeline.settle();
    }

    /// Returns a remark if the recording was made with another build.
    pub fn open(&mut self, recording: &Recording) -> Option<&'static str> {
        let project = self.project.on_body(recording.program().body(), None);
        self.start(recording::load(&project, recording), Source::Recording);
        (recording.program().fingerprint() != self.project.program.fingerprint()).then_some(
            "The recording was made with another build of the graph. Its input plays on this one.",
        )
    }

    pub fn follow_game(&mut self) {
        self.start(Timeline::new(self.project.clone(), 0), Source::Game);
    }

    /// Keeps what the game did on the timeline.
    pub fn lose_game(&mut self) {
        if self.source == Source::Game {
            self.source = Source::Recording;
            self.pause();
        }
    }

    /// Returns whether the report changed anything. None is taken while the user looks back.
    pub fn hear(&mut self, report: Report) -> bool {
        let is_live = self.source == Source::Game && self.playing && self.preview.is_none();
        let is_live = is_live && self.timeline.is_at_end();
        if is_live {
            let project = self.project.on_body(report.instance.program().body(), None);
            if !Arc::ptr_eq(&project, &self.project) {
                self.start(Timeline::new(project, 0), Source::Game);
            }
            recording::follow(&mut self.timeline, report);
            self.timeline.seek(f64::INFINITY);
        }
        is_live
    }

    /// Moves on by the time since the last call, and returns whether anything moved.
    fn tick(&mut self) -> bool {
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        let seconds = elapsed.as_secs_f64().min(LONGEST_FRAME_SECONDS) * self.speed;
        match (&mut self.preview, &self.source) {
            _ if !self.playing => return false,
            (Some(preview), _) => preview.play(seconds),
            (None, Source::Game) if self.timeline.is_at_end() => return false,
            (None, Source::User) => self.timeline.play(to_ticks(seconds), true),
            (None, source) => {
                self.timeline.play(to_ticks(seconds), false);
                self.playing = *source == Source::Game || !self.timeline.is_at_end();
            }
        }
        true
    }

    /// Returns whether the frame has changed, or what to tell the user.
    pub fn obey(&mut self, command: Command) -> Result<bool, String> {
        match command {
            Command::Next => return Ok(self.tick()),
            Command::Input { input } => {
                (self.source, self.preview) = (Source::User, None);
                self.timeline.input(input);
            }
            Command::Play => {
                if self.timeline.is_at_end()
                    && self.source != Source::Game
                    && self.preview.is_none()
                {
                    self.source = Source::User;
                }
                self.play();
            }
            Command::Pause => self.pause(),
            Command::Speed { speed } => self.speed = speed.clamp(0.01, 4.0),
            Command::Step { forward } => {
                self.pause();
                match &mut self.preview {
                    Some(preview) => preview.play(to_seconds(if forward { FRAME } else { -FRAME })),
                    None if forward => self.timeline.forward(),
                    None => self.timeline.back(),
                }
            }
            Command::Seek { seconds } => {
                self.pause();
                match &mut self.preview {
                    Some(preview) => preview.seek(seconds),
                    None => self.timeline.seek(seconds),
                }
            }
            Command::Restart => self.start(Timeline::new(self.project.clone(), 0), Source::User),
            Command::Scenario { name } => {
                let mut scenarios = self.project.ast.scenarios.iter();
                let own =
                    scenarios.find(|it| it.name.value == name).and_then(|it| it.body.as_ref());
                let body = own.map(|it| &*it.value).or(self.body.as_deref());
                self.start(
                    scenario::load(&self.project.on_body(body, None), &name)?,
                    Source::Scenario(name),
                );
            }
            Command::Preview { clip } => {
                self.preview = clip.map(|clip| Preview::new(&self.project, &clip)).transpose()?;
                self.play();
            }
            // These two are the session's.
            Command::Follow | Command::Save { .. } => return Ok(false),
        }
        Ok(true)
    }

    /// The present frame, without the log.
    pub fn frame(&mut self, has_game: bool) -> Frame {
        let character = self.timeline.show();
        let preview =
            self.preview.as_mut().map(|it| it.show(&self.project, &mut self.timeline.stage));
        let [first, time, last] = self.timeline.times();
        Frame {
            first,
            time,
            last,
            playing: self.playing,
            speed: self.speed,
            source: self.source.clone(),
            has_game,
            preview,
            readout: Readout::new(&character, &self.timeline.stage),
            log: LogUpdate::default(),
        }
    }
}
