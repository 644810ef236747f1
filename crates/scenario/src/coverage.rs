//! Which states, transitions and frames of takes some scenarios have exercised.

use std::collections::BTreeSet;

use gambol_format::Id;
use gambol_format::matching::{FRAME, FRAME_SECONDS};
use gambol_runtime::{ClipId, Happening, StateId, TransitionId};

use crate::Player;

/// The states entered and the transitions taken, over any number of players of one program.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    states: BTreeSet<StateId>,
    transitions: BTreeSet<TransitionId>,
    frames: BTreeSet<(ClipId, u32)>,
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
        for search in player.instance().searches().filter(|search| search.weight() > 0.0) {
            let (from, played) = (search.chosen(), search.age() * f64::from(search.rate()));
            let [first, last] =
                [0.0, played].map(|on| ((from.time + on) / FRAME_SECONDS).round() as u32);
            let length =
                player.instance().program().pack().graph.clips[Id::new(from.clip.index())].length;
            // Only a loop plays past its end.
            let lap = (length / FRAME) as u32;
            let wrapped = |frame| if frame > lap { frame - lap - 1 } else { frame };
            self.frames.extend((first..=last).map(|frame| (from.clip, wrapped(frame))));
        }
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

    /// Whether a `match` has shown a frame of a clip, on either side. There are 30 to the second.
    pub fn has_matched(&self, clip: ClipId, frame: u32) -> bool {
        self.frames.contains(&(clip, frame))
    }

    /// Whether a transition or rule has been taken.
    pub fn has_taken(&self, transition: TransitionId) -> bool {
        self.transitions.contains(&transition)
    }
}
