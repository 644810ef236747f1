//! Sync groups: elects each group's leader, and steers the other members after it.
//!
//! A follower is never moved, only given a speed. So it has swept intervals like any clock, and
//! events and root motion need know nothing of sync.

use super::markers::{Beats, Step, name_of};
use super::timeline::Playhead;
use super::{Engine, Live, View, ticks_to_cover};
use crate::memory::{ClockState, Motion, Status};
use gambol_format::{Clock, Drive, Id, Member, Repeat, Role};

/// What is known of a sync group at one instant.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Group {
    leader: Option<Leader>,
    /// The marker names that some marked member lacks.
    lacking: u64,
    /// In the layer at hand, the weight and clock of the member that fires.
    loudest: (f32, usize),
    /// Whether it had no members before the latest transition.
    is_new: bool,
}

/// A copy of a group's leader, which outlasts a cut that drops it.
#[derive(Clone, Copy, Debug)]
struct Leader {
    /// Higher leads: by role, being current, weight, and being the leader already.
    claim: (u8, bool, f32, bool),
    /// The place of its state in the instance's clocks.
    index: usize,
    clock: Id<Clock>,
    state: ClockState,
    mirrored: bool,
    /// Its clips' own ticks for each tick of its clock.
    scale: f64,
}

/// A clock that belongs to a group.
#[derive(Clone, Copy)]
struct Synced<'a> {
    live: Live<'a>,
    nth: usize,
    member: &'a Member,
    playhead: Playhead<'a>,
}

impl Synced<'_> {
    fn group(&self) -> usize {
        self.member.group.index()
    }

    fn index(&self) -> usize {
        self.live.clocks + self.nth
    }
}

impl<'a> View<'a, '_> {
    /// Whether a member's role and state let it take part; it must also be moving.
    fn takes_part(self, synced: &Synced<'a>) -> bool {
        let faded_in = || {
            let chain = self.ancestors(synced.live).map(|(live, _)| live).chain([synced.live]);
            chain.map(|live| self.playback(live)).all(|playback| playback.age >= playback.fade)
        };
        let waits = matches!(synced.member.role, Role::TransitionLeader | Role::TransitionFollower);
        matches!(synced.playhead.clock.drive, Drive::Play { .. }) && (!waits || faded_in())
    }

    fn is_active(self, synced: &Synced<'a>) -> bool {
        synced.playhead.state.velocity != 0.0 && self.takes_part(synced)
    }

    fn markers_mirrored(self, synced: &Synced<'a>) -> bool {
        (self.value(synced.live, synced.member.mirrored) != 0.0) != self.is_mirrored(synced.live)
    }

    fn beats(self, clock: &'a Clock, group: &Group, mirrored: bool) -> Beats<'a> {
        Beats {
            markers: clock.sync.map_or(&[], |member| &self.graph.markers[member.markers]),
            names: !group.lacking,
            mirrored,
            period: clock.period,
            cyclic: clock.repeat != Repeat::Times(1),
        }
    }

    fn scale(self, synced: &Synced) -> f64 {
        self.own_length(synced.live, synced.playhead.clock) / synced.playhead.clock.length as f64
    }
}

impl<'a> Engine<'a> {
    fn each_synced_in(&mut self, layer: usize, mut visit: impl FnMut(&mut Self, Synced<'a>)) {
        for slot in self.slots(layer) {
            let live = self.live(layer, slot);
            for (nth, clock) in self.graph.clocks[live.state.clocks].iter().enumerate() {
                if let Some(member) = clock.sync.as_ref().filter(|_| clock.period > 0) {
                    let playhead = Playhead { clock, state: *self.clock(live, nth) };
                    visit(self, Synced { live, nth, member, playhead });
                }
            }
        }
    }

    fn each_synced(&mut self, mut visit: impl FnMut(&mut Self, Synced<'a>)) {
        self.layers().for_each(|layer| self.each_synced_in(layer, &mut visit));
    }

    /// Counts a member in its group's marker names, and makes it the leader if its claim is best.
    fn enrol(&mut self, synced: &Synced<'a>, may_lead: bool) {
        let view = self.view();
        let mirrored = view.markers_mirrored(synced);
        let markers = &self.graph.markers[synced.member.markers];
        let names =
            markers.iter().fold(0, |names, marker| names | 1u64 << name_of(marker, mirrored));
        let role = match synced.member.role {
            _ if synced.playhead.state.velocity == 0.0 => 0,
            Role::AlwaysFollower | Role::TransitionFollower => 1,
            Role::CanLead => 2,
            Role::AlwaysLeader | Role::TransitionLeader => 3,
        };
        let claim = (
            role,
            view.playback(synced.live).is(Status::CURRENT),
            view.value(synced.live, synced.member.weight) * view.mount_weight(synced.live),
            synced.playhead.state.is(Motion::LEADING),
        );
        let best = self.groups[synced.group()].leader;
        if may_lead && best.is_none_or(|best| claim > best.claim) {
            self.groups[synced.group()].leader = Some(Leader {
                claim,
                index: synced.index(),
                clock: synced.live.state.clocks.id(synced.nth),
                state: synced.playhead.state,
                mirrored,
                scale: view.scale(synced),
            });
        }
        if names != 0 {
            self.groups[synced.group()].lacking |= !names;
        }
    }

    /// Elects leaders, sets each follower's speed, and picks the member that fires in each layer.
    pub(super) fn follow_leaders(&mut self) {
        self.each_synced(|engine, synced| engine.groups[synced.group()] = Group::default());
        self.each_synced(|engine, synced| {
            if engine.view().is_active(&synced) {
                engine.enrol(&synced, true);
            }
        });
        for layer in self.layers() {
            self.each_synced_in(layer, |engine, synced| {
                engine.groups[synced.group()].loudest.0 = 0.0
            });
            self.each_synced_in(layer, |engine, synced| {
                let view = engine.view();
                let weight = view.value(synced.live, synced.member.heaviest_clip);
                let weight = weight * view.mount_weight(synced.live);
                let fires =
                    view.playback(synced.live).is(Status::CURRENT) && view.is_active(&synced);
                let loudest = &mut engine.groups[synced.group()].loudest;
                if fires && weight > loudest.0 {
                    *loudest = (weight, synced.index());
                }
            });
            self.each_synced_in(layer, |engine, synced| engine.steer(&synced));
        }
    }

    fn steer(&mut self, synced: &Synced<'a>) {
        let (group, active) = (self.groups[synced.group()], self.view().is_active(synced));
        let leads = group.leader.is_some_and(|leader| leader.index == synced.index());
        let motion = &mut self.clock(synced.live, synced.nth).motion;
        motion.set(Motion::LEADING, leads);
        motion.set(Motion::MUTED, active && group.loudest.1 != synced.index());
        let Some(leader) = group.leader.filter(|_| active) else { return };
        let mut playhead = synced.playhead;
        if !leads {
            self.restless = true;
            let (gap, speed) = self.gap_and_speed(synced, &group, &leader, false);
            let ahead = gap * playhead.direction();
            let factor = if ahead.abs() <= speed.max(1.0) {
                playhead.state.place += gap;
                1.0
            } else {
                let factor = if ahead > 0.0 { 2.0 } else { 0.5 };
                self.pause_in(ticks_to_cover(ahead.abs(), (factor - 1.0) * speed));
                factor
            };
            playhead.state.velocity = playhead.direction() * (factor * speed).clamp(1e-9, 1e9);
            let state = self.clock(synced.live, synced.nth);
            (state.place, state.velocity) = (playhead.state.place, playhead.state.velocity);
            self.pause_at_markers(Playhead {
                clock: &self.graph.clocks[leader.clock],
                state: leader.state,
            });
            self.pause_at_markers(playhead);
        }
    }

    /// Speeds change where a segment ends, and the group changes when a member finishes.
    fn pause_at_markers(&mut self, playhead: Playhead<'a>) {
        let beats = self.view().beats(playhead.clock, &Group::default(), false);
        let (before, after) = beats.around(playhead.tick(), playhead.backward());
        if let Some(next) = if playhead.backward() { before } else { after } {
            self.pause_in(playhead.ticks_to_cover((beats.at(next) - playhead.state.place).abs()));
        }
        if !Playhead::loops(playhead.clock) {
            self.pause_in(playhead.ticks_to_end());
        }
    }

    /// How far a follower is from its place in step, and how fast that place moves.
    fn gap_and_speed(
        &self,
        synced: &Synced<'a>,
        group: &Group,
        leader: &Leader,
        joins: bool,
    ) -> (f64, f64) {
        let (view, own) = (self.view(), synced.playhead);
        let lead = Playhead { clock: &self.graph.clocks[leader.clock], state: leader.state };
        let (lap, same_way) = (own.lap() as f64, own.backward() == lead.backward());
        let phase = lead.place_in_lap() / lead.lap() as f64;
        let in_phase = if same_way { phase } else { 1.0 - phase } * lap;
        let near = if joins { in_phase } else { own.state.place };
        let ours = view.beats(own.clock, group, view.markers_mirrored(synced));
        let theirs = view.beats(lead.clock, group, leader.mirrored);
        let step = match same_way {
            true => ours.follow(near, &theirs, lead.state.place, own.backward(), joins),
            false => Step::ByPhase,
        };
        let speed = lead.state.velocity.abs();
        match step {
            Step::At { place, ratio } => (place - own.state.place, speed * ratio),
            Step::Free if !joins => (0.0, speed * leader.scale / view.scale(synced)),
            Step::Free | Step::ByPhase => {
                let mut gap = in_phase - own.place_in_lap();
                if ours.cyclic || theirs.cyclic {
                    gap -= libm::floor(gap / lap + 0.5) * lap;
                }
                (gap, speed * lap / lead.lap() as f64)
            }
        }
    }

    /// Notes where each group stands, before a transition drops or freezes its members.
    pub(super) fn anchor_groups(&mut self) {
        self.groups.fill(Group::default());
        if self.groups.is_empty() {
            return;
        }
        self.each_synced(|engine, synced| {
            // A one-shot that has ended at this very instant still says where the group stood.
            let just_ended =
                synced.playhead.is_finished() && synced.playhead.state.is(Motion::LAPPED);
            let view = engine.view();
            let frozen = view.playback(synced.live).is(Status::FROZEN);
            if view.is_active(&synced) || just_ended && !frozen && view.takes_part(&synced) {
                engine.enrol(&synced, true);
            }
            engine.clock(synced.live, synced.nth).motion.remove(Motion::NEWCOMER);
        });
    }

    /// Puts the looping clocks that have started since [`Self::anchor_groups`] in step.
    pub(super) fn join_groups(&mut self) {
        if self.groups.is_empty() {
            return;
        }
        self.set_speeds();
        let joins = |engine: &Self, synced: &Synced<'a>| {
            synced.playhead.state.is(Motion::NEWCOMER) && engine.view().is_active(synced)
        };
        // In a group that had no members, the newcomers elect one of their own.
        self.groups.iter_mut().for_each(|group| group.is_new = group.leader.is_none());
        self.each_synced(|engine, synced| {
            if joins(engine, &synced) {
                engine.enrol(&synced, engine.groups[synced.group()].is_new);
            }
        });
        self.each_synced(|engine, synced| {
            let group = engine.groups[synced.group()];
            let Some(leader) = group.leader.filter(|_| joins(engine, &synced)) else { return };
            let leads = group.is_new && leader.index == synced.index();
            if leads || !Playhead::loops(synced.playhead.clock) {
                return;
            }
            let (gap, _) = engine.gap_and_speed(&synced, &group, &leader, true);
            // The group has fired the events at its place, unless it has only just got there.
            let unfired = leader.state.motion.intersects(Motion::FRESH | Motion::HELD);
            let inclusive = unfired || leader.state.velocity == 0.0;
            engine.seek(synced.live, synced.nth, synced.playhead.state.place + gap, inclusive);
        });
    }
}
