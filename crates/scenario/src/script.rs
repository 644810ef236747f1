//! A scenario with its names looked up.

use gambol_compiler::ast::Scenario;
use gambol_compiler::diagnostic::Diagnostic;
use gambol_compiler::source::Spanned;
use gambol_format::Ticks;
use gambol_runtime::Program;

use crate::check::Check;
use crate::input::Input;

pub(crate) const DEFAULT_FPS: f64 = 60.0;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// One update of this length.
    Step(Ticks),
    /// This many updates at the script's rate.
    Wait(u64),
    Input(Input),
    Check(Check),
    Save,
    Restore,
}

/// A scenario that is ready to play on one program.
#[derive(Clone, Debug)]
pub struct Script {
    pub(crate) program: Program,
    pub(crate) name: String,
    pub(crate) fps: f64,
    pub(crate) seed: u64,
    pub(crate) actions: Vec<Spanned<Action>>,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Script {
    /// Looks up every name of `scenario` in `program`.
    ///
    /// # Errors
    ///
    /// Every name that the graph lacks and every value of the wrong type, each at its place.
    pub fn resolve(scenario: &Scenario, program: &Program) -> Result<Self, Vec<Diagnostic>> {
        crate::resolve::resolve(scenario, program)
    }

    /// A script that gives no input for this many updates, at 60 a second.
    pub fn idle(program: &Program, updates: u32) -> Self {
        Self {
            program: program.clone(),
            name: String::new(),
            fps: DEFAULT_FPS,
            seed: 0,
            actions: vec![Spanned::new(Action::Wait(updates.into()), Default::default())],
            warnings: Vec::new(),
        }
    }

    /// The program that it plays on.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The scenario's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Updates a second, while it waits.
    pub fn fps(&self) -> f64 {
        self.fps
    }

    /// How many updates it makes if every check holds.
    pub fn updates(&self) -> u64 {
        let each = self.actions.iter().map(|action| match action.value {
            Action::Step(_) => 1,
            Action::Wait(updates) => updates,
            _ => 0,
        });
        each.sum()
    }

    /// Its checks that could never fail.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn needs_poses(&self) -> bool {
        self.actions.iter().any(|action| {
            matches!(action.value, Action::Check(Check::Joint { .. } | Check::NoPop { .. }))
        })
    }
}
