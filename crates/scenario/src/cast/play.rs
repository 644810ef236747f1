//! Keeps the players of a scenario's other characters in step with the main one's.

use gambol_compiler::diagnostic::Diagnostic;
use gambol_runtime::pose::glam::{DQuat, DVec3};
use indexmap::IndexMap;

use super::relation::Point;
use crate::player::{PlayOptions, Player};
use crate::script::Script;
use crate::tick::Tick;
use crate::words::quoted;

impl Script {
    /// Its own options, with poses if a check between characters needs them.
    pub(crate) fn options_among_others(&self, options: PlayOptions) -> PlayOptions {
        options.with_poses(options.poses || self.cast.needs_poses(0))
    }

    pub(crate) fn other_players(&self, options: PlayOptions) -> Vec<(String, Player)> {
        let others = (1..).zip(&self.cast.others).map(|(nth, (name, script))| {
            let options = options.with_poses(options.poses || self.cast.needs_poses(nth));
            (name.clone(), Player::new(script, options))
        });
        others.collect()
    }
}

impl Player {
    /// The scenario's other characters, as of the last item.
    pub fn others(&self) -> impl Iterator<Item = (&str, &Player)> {
        self.others.iter().map(|(name, player)| (name.as_str(), player))
    }

    /// Has the others take their steps before `end`, as far as their next update.
    pub(crate) fn advance_others(
        &mut self,
        end: usize,
    ) -> Result<IndexMap<String, Tick>, Diagnostic> {
        let mut ticks = IndexMap::new();
        for (name, player) in &mut self.others {
            let tick = player.advance(end).map_err(|mut failure| {
                failure.message = format!("{}: {}", quoted(name), failure.message);
                failure
            });
            ticks.extend(tick?.map(|tick| (name.clone(), tick)));
        }
        Ok(ticks)
    }

    /// Takes the step at `place`, which is another's or is between two characters.
    pub(crate) fn give_turn(&mut self, place: usize) -> Result<(), Diagnostic> {
        self.advance_others(place + 1)?;
        let Some(check) = self.script.cast.relations.get(&place).cloned() else { return Ok(()) };
        let [from, to] = check.value.points.map(|point| self.locate(point));
        let fault = check.value.fault([from?, to?]);
        self.judge(check.value.wanted, fault, check.span)
    }

    /// Where a point is in the world, and how its character is turned.
    fn locate(&mut self, Point { character, joint }: Point) -> Result<(DVec3, DQuat), Diagnostic> {
        let player = match character.checked_sub(1) {
            Some(other) => &mut self.others[other].1,
            None => self,
        };
        let early = if joint.is_some() { player.early_pose()? } else { None };
        let pose = early.as_ref().or(player.pose());
        let within = joint.zip(pose).map(|(joint, pose)| pose.position(joint).as_dvec3());
        let placed = player.instance().placement();
        Ok((placed.position + placed.rotation * within.unwrap_or_default(), placed.rotation))
    }
}
