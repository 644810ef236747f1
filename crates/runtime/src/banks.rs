//! Loads and drops a program's banks, and says which of them a character needs.

use crate::{Bank, BankError, BankId, Instance, MontageId, Program, StateId};
use alloc::string::String;
use gambol_format::{Id, Leaf, State, Transition, Verdict, bank};
use gambol_pose::{Banks, ClipIndex};

/// Any thread may call these while characters play. Those that show a bank ease to its keys, or back
/// to the coarse copies, from their next pose on. Nothing else about them changes.
impl Program {
    /// Reads a bank's file and [adds](Self::add_bank) it. That takes about as long as loading a pack
    /// of its size, so do it outside the frame.
    pub fn load_bank(&self, bytes: &[u8]) -> Result<BankId, BankError> {
        self.add_bank(&Bank::load(bytes)?)
    }

    /// Has its characters play a bank's clips from their own keys, which it shares with `bank`.
    ///
    /// # Errors
    ///
    /// If it is none of this pack's banks as that was built. Nothing changes then.
    pub fn add_bank(&self, bank: &Bank) -> Result<BankId, BankError> {
        let found = self.find::<BankId>(bank.name()).zip(self.banks());
        let (id, banks) = found.ok_or_else(|| BankError::Unknown(bank.name().into()))?;
        let is_own = banks.entries()[id.index()].fingerprint == bank.fingerprint()
            && banks.set_keys(id.index(), Some(bank.clips().clone())).is_ok();
        if is_own { Ok(id) } else { Err(BankError::OtherBuild(bank.name().into())) }
    }

    /// Lets go of a bank, and says whether it was loaded. A character that shows it keeps its keys
    /// until its next pose, to ease from.
    pub fn drop_bank(&self, bank: impl Into<BankId>) -> bool {
        self.slot(bank.into()).is_some_and(|(banks, at)| banks.set_keys(at, None) == Ok(true))
    }

    /// Whether a bank is loaded.
    pub fn has_bank(&self, bank: impl Into<BankId>) -> bool {
        self.slot(bank.into()).is_some_and(|(banks, at)| banks.keys(at).is_some())
    }

    /// The name of a bank's file, which a build writes beside the pack.
    pub fn bank_file(&self, bank: impl Into<BankId>) -> Option<String> {
        self.slot(bank.into()).map(|(banks, at)| bank::file_name(&banks.entries()[at]))
    }

    /// Takes a share of each bank that `old` has loaded, and that is the same here.
    pub(crate) fn inherit_banks(&self, old: &Self) {
        let Some((banks, old)) = self.banks().zip(old.banks()) else { return };
        for (at, entry) in banks.entries().iter().enumerate() {
            let same = old.entries().iter().position(|it| it.fingerprint == entry.fingerprint);
            if let Some(keys) = same.and_then(|at| old.keys(at)) {
                // Keys that do not fit leave the coarse copies playing.
                let _ = banks.set_keys(at, Some(keys));
            }
        }
    }

    fn banks(&self) -> Option<&Banks> {
        self.rig()?.banks()
    }

    fn slot(&self, bank: BankId) -> Option<(&Banks, usize)> {
        self.banks().zip(self.place_of(bank).ok())
    }
}

/// Each gives banks in order, each once, and allocates nothing. A state needs the banks of all its
/// clips, whatever their weights, as the clip sets now have them.
impl Instance {
    /// The banks of the states and montages that are current or fading out.
    pub fn banks_needed(&self) -> impl Iterator<Item = BankId> + '_ {
        self.needs_now().into_iter()
    }

    /// The other banks of the states that are one transition or allowed `goto` away, whatever their
    /// windows and conditions. It reads every rule of the current states, so ask when one changes.
    pub fn banks_ahead(&self) -> impl Iterator<Item = BankId> + '_ {
        let (mut needs, graph) = (Needs::new(self), self.program().graph());
        for now in self.states().filter(|it| it.current && self.program().banks().is_some()) {
            let (from, layer) = (Id::new(now.state.index()), Id::new(now.layer.index()));
            let listed = [graph.states[from].named, graph.states[from].automatic];
            for &id in listed.into_iter().flat_map(|list| &graph.transition_lists[list]) {
                needs.take(&graph.transitions[id], graph.transitions[id].to);
            }
            for (to, _) in graph.states.rows().filter(|&(to, _)| graph.layer_of(to) == layer) {
                if let Verdict::Take(rule) = graph.verdict(from, to) {
                    needs.take(&graph.transitions[rule], Some(to));
                }
            }
        }
        self.onward_states().for_each(|state| needs.enter(state));
        needs.bits.iter_mut().zip(self.needs_now().bits).for_each(|(own, now)| *own &= !now);
        needs.into_iter()
    }

    /// The banks that it would need on entering a state.
    pub fn banks_of_state(&self, state: impl Into<StateId>) -> impl Iterator<Item = BankId> + '_ {
        let mut needs = Needs::new(self);
        self.program().place_of(state.into()).into_iter().for_each(|at| needs.enter(Id::new(at)));
        needs.into_iter()
    }

    /// The banks of a montage's sections. The game may play one at any time, so it is never ahead.
    pub fn banks_of_montage(
        &self,
        montage: impl Into<MontageId>,
    ) -> impl Iterator<Item = BankId> + '_ {
        let (mut needs, graph) = (Needs::new(self), self.program().graph());
        for section in self.program().sections(montage.into()) {
            needs.enter(graph.sections[Id::new(section.index())].state);
        }
        needs.into_iter()
    }

    fn needs_now(&self) -> Needs<'_> {
        let mut needs = Needs::new(self);
        self.states().for_each(|it| needs.play(Id::new(it.state.index())));
        needs
    }
}

/// A set of banks.
struct Needs<'a> {
    instance: &'a Instance,
    bits: [u64; Banks::MAX_COUNT / 64],
}

impl<'a> Needs<'a> {
    fn new(instance: &'a Instance) -> Self {
        Self { instance, bits: [0; _] }
    }

    /// Adds those of a state's own tree.
    fn play(&mut self, state: Id<State>) {
        let (program, globals) = (self.instance.program(), self.instance.globals());
        let (Some(banks), graph) = (program.banks(), program.graph()) else { return };
        let is_swapped_out = |player: usize| {
            graph.swaps_of(state).iter().any(|swap| {
                let mut variants = swap.variants.iter();
                let own = variants.position(|it| it.player_range().contains(&player));
                own.is_some_and(|own| own != swap.pick(graph, globals))
            })
        };
        let players = graph.players[graph.states[state].players].iter().enumerate();
        for (_, player) in players.filter(|&(nth, _)| !is_swapped_out(nth)) {
            let (own, takes) = match player.leaf {
                Leaf::Clip(clip) => (Some(clip), &[][..]),
                Leaf::Match(it) => {
                    (None, &graph.takes[graph.repertoires[graph.matchers[it].repertoire].takes])
                }
                Leaf::Custom(_) => continue,
            };
            let clips = own.into_iter().chain(takes.iter().map(|take| take.clip));
            for bank in clips.filter_map(|clip| banks.of_clip(ClipIndex(clip.index() as u16))) {
                self.bits[bank / 64] |= 1 << (bank % 64);
            }
        }
    }

    /// Adds those of a state, of the states that it is nested in, and of those that it starts.
    fn enter(&mut self, state: Id<State>) {
        let graph = self.instance.program().graph();
        let outer = core::iter::successors(graph.parent_of(state), |&it| graph.parent_of(it));
        outer.for_each(|it| self.play(it));
        self.start(state);
    }

    fn start(&mut self, state: Id<State>) {
        let graph = self.instance.program().graph();
        self.play(state);
        let mounted = graph.mounts[graph.states[state].mounts].iter();
        let nested = mounted.map(|it| graph.machines[it.machine]).filter(|it| it.parent.is_some());
        nested.for_each(|machine| self.start(machine.initial));
    }

    fn take(&mut self, transition: &Transition, to: Option<Id<State>>) {
        to.into_iter().chain(transition.via).for_each(|state| self.enter(state));
    }

    fn into_iter(self) -> impl Iterator<Item = BankId> + 'a {
        let program = self.instance.program();
        let has = move |bank: &BankId| self.bits[bank.index() / 64] >> (bank.index() % 64) & 1 == 1;
        let count = program.banks().map_or(0, |banks| banks.entries().len());
        (0..count).map(|bank| program.handle(bank)).filter(has)
    }
}
