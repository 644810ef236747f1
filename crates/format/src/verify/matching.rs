//! Checks what each `match` plays and searches.

use super::code::Scope;
use super::{Checked, Verifier, VerifyError, each, finite, require, row, time};
use crate::Id;
use crate::matching::{MAX_FRAMES, Matcher, Repertoire};

fn positive(numbers: &[f32]) -> Checked {
    require(numbers.iter().all(|it| it.is_normal() && *it > 0.0), "a number is not above 0")
}

impl Verifier<'_> {
    pub(super) fn repertoires(&self) -> Result<(), VerifyError> {
        let (graph, mut frames) = (self.graph, 0);
        each("repertoire", &graph.repertoires, |_, it| self.repertoire(it, &mut frames))?;
        each("lead", &graph.leads, |id, lead| {
            row(&graph.clips, lead.clip)?;
            let next = graph.leads.get(id.index() + 1);
            require(next.is_none_or(|next| lead.clip < next.clip), "it is out of order")?;
            require(!self.run(&graph.lead_frames, lead.frames)?.is_empty(), "it has no frames")
        })
    }

    /// `frames` counts those of all reels, each of which is given an index when the pack is loaded.
    fn repertoire(&self, repertoire: &Repertoire, frames: &mut usize) -> Checked {
        let Repertoire { takes, styles, scales, unit, ending, third, leg, ahead } = *repertoire;
        let (graph, mut end) = (self.graph, 0);
        finite(&scales).and(finite(&[ending, ahead])).and(positive(&[unit, leg, third.into()]))?;
        for style in self.run(&graph.styles, styles)? {
            let cruises = self.run(&graph.points, style.cruises)?;
            require(!cruises.contains(&[0.0; 2]), "a cruise goes nowhere")?;
        }
        for take in self.run(&graph.takes, takes)? {
            row(&graph.clips, take.clip)?;
            time(take.lap)?;
            require(usize::from(take.style) < styles.len(), "a style is out of range")?;
            let count = self.run(&graph.features, take.frames)?.len();
            require(count > 0 && take.start as usize >= end, "a take is empty or out of order")?;
            end = (take.start as usize).saturating_add(count);
        }
        require((1..=takes.len()).contains(&styles.len()), "it has no takes, or idle styles")?;
        *frames = frames.saturating_add(end);
        require(*frames <= MAX_FRAMES, "the takes have over 4,194,304 frames")
    }

    pub(super) fn matcher(&self, id: Id<Matcher>, scope: &mut Scope) -> Checked {
        let graph = self.graph;
        let Matcher { repertoire, first, grid, velocity, facing, tags, response, bias, moves: _ } =
            *row(&graph.matchers, id)?;
        row(&graph.repertoires, repertoire)?;
        scope.locals(first, Matcher::LOCALS)?;
        scope.clocks(grid, 1)?;
        [velocity, facing].iter().flatten().try_for_each(|values| scope.values(values))?;
        scope.values(self.run(&graph.values, tags)?)?;
        require(tags.len() <= 32, "a match has over 32 tags")?;
        positive(&[response]).and(require(bias.is_finite() && bias >= 0.0, "a bias is negative"))
    }
}
