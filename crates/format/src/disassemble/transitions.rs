//! Prints transitions and the table of `goto` rules.

use super::code::value;
use super::{Listing, joined, optional, rounded, seconds, word};
use crate::{Expr, Id, Opening, State, Time, Transition, Trigger, Verdict};
use alloc::format;
use alloc::string::String;

pub(super) fn time(time: Time) -> String {
    match time {
        Time::Ticks(ticks) => format!("{}", seconds(ticks)),
        Time::Share(share) => format!("{}%", rounded(share * 100.0)),
        Time::Computed { is_share: true, .. } => "a computed share".into(),
        Time::Computed { is_share: false, .. } => "computed seconds".into(),
    }
}

fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::NoRule => "no rule".into(),
        Verdict::Forbidden => "forbidden".into(),
        Verdict::Take(transition) => format!("t{}", transition.index()),
        Verdict::As(row) => format!("as row {}", row.index()),
    }
}

impl Listing<'_> {
    pub(super) fn transitions(&mut self) {
        self.graph.transitions.rows().for_each(|(id, transition)| self.transition(id, transition));
    }

    fn transition(&mut self, id: Id<Transition>, transition: &Transition) {
        let graph = self.graph;
        let state = |state: Id<State>| format!("{:?}", graph.states[state].name);
        let fade = transition.fade;
        let parts = [
            format!(
                "{}",
                optional(
                    " ",
                    transition.name.map(|name| format!("{:?}", graph.requests[name].name))
                )
            ),
            format!(
                "{}{}",
                optional(" to ", transition.to.map(state)),
                optional(" via ", transition.via.map(state))
            ),
            word(" at end", transition.trigger == Trigger::End).into(),
            word(" before end", transition.trigger == Trigger::Early).into(),
            format!(" {:?} {} {:?}", fade.kind, time(fade.duration), fade.easing),
            format!("{}", optional(" profile ", fade.profile.map(|mask| mask.0))),
            word(" root-from-target", fade.root_from_target).into(),
            format!("{}", optional(" start ", transition.start.map(time))),
            format!("{}", optional(" buffer ", transition.buffer.map(time))),
            format!(
                "{}",
                optional(" priority ", Some(transition.priority).filter(|&priority| priority != 0))
            ),
            word(" uninterruptible", !transition.interruptible).into(),
        ];
        self.line(0, format_args!("transition t{}{}", id.index(), parts.concat()));
        for window in &graph.windows[transition.windows] {
            let openings = graph.openings[window.openings].iter().map(|opening| match *opening {
                Opening::Time { from, to } => {
                    format!("{}..{}", time(from), optional("", to.map(time)))
                }
                Opening::Clock { clock, from, to, gate } => {
                    format!(
                        "clock {clock} {}..{} if {}",
                        seconds(from),
                        seconds(to),
                        value(graph, gate)
                    )
                }
            });
            self.line(1, format_args!("window {}", joined(openings)));
        }
        if let Trigger::When(condition) = transition.trigger {
            self.condition("when", condition);
        }
        if let Some(guard) = transition.guard {
            self.condition("if", guard);
        }
    }

    fn condition(&mut self, label: &str, condition: Expr) {
        self.code(1, condition.code);
        self.line(1, format_args!("{label} {}", value(self.graph, condition.value)));
    }

    pub(super) fn rules(&mut self) {
        let graph = self.graph;
        for (id, row) in graph.rows.rows() {
            let cells = graph.cells[row.cells]
                .iter()
                .map(|cell| format!("column {}: {}", cell.column, verdict(cell.verdict)));
            let cells = cells.chain([format!("otherwise {}", verdict(row.otherwise))]);
            self.line(0, format_args!("row {} {}", id.index(), joined(cells)));
        }
    }
}
