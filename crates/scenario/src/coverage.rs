//! Which states and transitions some scenarios have exercised.

use std::collections::BTreeSet;

use gambol_runtime::{Happening, StateId, TransitionId};

use crate::Player;

/// The states entered and the transitions taken, over any number of players of one program.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    states: BTreeSet<StateId>,
    transitions: BTreeSet<TransitionId>,
}

/// The other characters that play the same graph.
fn alike(player: &Player) -> impl Iterator<Item = &Player> {
    let graph = |player: &Player| player.instance().program().fingerprint();
    player.others().map(|(_, other)| other).filter(move |other| graph(other) == graph(player))
}

impl Coverage {
    /// Adds a player's last update. Call it after each.
    pub fn record(&mut self, player: &Player) {
        alike(player).for_each(|other| self.record(other));
        self.states.extend(player.instance().states().map(|live| live.state));
        for notice in player.frame().notices() {
            match notice.what {
                Happening::Entered(state) | Happening::Exited(state) => {
                    _ = self.states.insert(state)
                }
                Happening::Transition { transition, .. } => self.transitions.extend(transition),
                _ => {}
            }
        }
    }

    /// Adds what the inputs after a player's last update have set off. Call it at the end.
    pub fn record_end(&mut self, player: &Player) {
        alike(player).for_each(|other| self.record_end(other));
        self.states.extend(player.instance().states().map(|live| live.state));
        let tick = player.unreported();
        self.transitions.extend(tick.transitions.iter().filter_map(|row| row.transition));
    }

    /// Whether a state has been current, if only for an instant.
    pub fn has_entered(&self, state: StateId) -> bool {
        self.states.contains(&state)
    }

    /// Whether a transition or rule has been taken.
    pub fn has_taken(&self, transition: TransitionId) -> bool {
        self.transitions.contains(&transition)
    }
}
