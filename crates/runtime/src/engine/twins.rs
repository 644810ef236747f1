//! Fires an event that the inputs of a blend space share once, whichever is the heaviest meanwhile.
//!
//! Each input has the event at a place of its own. It fires at the first of those by which the
//! clock has passed the heaviest input's.

use super::{Engine, Live};
use gambol_format::limits::MAX_TWINS;
use gambol_format::{Cue, Stop, Twin};

// What the twins' register holds, negated while the clock runs backwards. With anything else, the
// clock has started or turned among them.
const OWED: f32 = 1.0;
const FIRED: f32 = 2.0;

/// The twins that a clock meets before and after this one.
fn neighbours(stops: &[Stop], twin: Twin, backward: bool) -> [Option<Cue>; 2] {
    let places = if backward { [twin.later, twin.earlier] } else { [twin.earlier, twin.later] };
    places.map(|place| stops.get(usize::from(place))?.cue)
}

impl<'a> Engine<'a> {
    /// What to fire on meeting `cue`, if anything: its own event, or an earlier twin's.
    pub(super) fn choose_twin(
        &mut self,
        live: Live<'a>,
        stops: &[Stop],
        cue: Cue,
        backward: bool,
    ) -> Option<Cue> {
        let Some(twin) = cue.twin else { return Some(cue) };
        let ([before, after], sign) = (neighbours(stops, twin, backward), direction(backward));
        let register = live.locals + usize::from(twin.local);
        let standing = before.map_or(OWED, |_| self.memory.registers[register] * sign);
        let candidates = match standing {
            OWED => MAX_TWINS,
            FIRED => 0,
            _ => 1,
        };
        let passed =
            core::iter::successors(Some(cue), |it| neighbours(stops, it.twin?, backward)[0]);
        let heaviest = passed.take(candidates).find(|it| self.value(live, it.gate) > 0.0);
        let standing = if heaviest.is_some() { FIRED } else { standing };
        self.memory.registers[register] = after.map_or(0.0, |_| standing * sign);
        heaviest.map(|heaviest| Cue { edge: cue.edge, ..heaviest })
    }

    /// Notes that a range has begun other than at its stop, so that its twins do not begin too.
    pub(super) fn note_twin_fired(&mut self, live: Live<'a>, cue: Cue, backward: bool) {
        if let Some(twin) = cue.twin.filter(|_| self.value(live, cue.gate) > 0.0) {
            let register = live.locals + usize::from(twin.local);
            self.memory.registers[register] = FIRED * direction(backward);
        }
    }
}

fn direction(backward: bool) -> f32 {
    if backward { -1.0 } else { 1.0 }
}
