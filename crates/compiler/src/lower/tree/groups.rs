//! Sync groups: numbers their markers, and checks their members against each other.

use gambol_format::limits::{MAX_MARKER_NAMES, MAX_MARKERS};
use gambol_format::{Id, Marker, Role, State, SyncGroup};
use indexmap::{IndexMap, IndexSet};

use super::markers::{self, Mark};
use super::part::ClockPlan;
use crate::assets::Catalogue;
use crate::diagnostic::Diagnostic;
use crate::shared::findings::Findings;
use crate::shared::tables::Tables;
use crate::source::Span;

/// Each member is compared with this many others, so that the work grows in step with the group.
const MAX_COMPARED: usize = 32;

/// What a `sync` node asks of the clips below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Membership {
    pub group: Id<SyncGroup>,
    pub role: Role,
}

/// All groups, in the order of the graph's table.
#[derive(Default)]
pub(super) struct Groups(IndexMap<String, Group>);

#[derive(Default)]
struct Group {
    names: IndexSet<String>,
    members: Vec<Member>,
}

struct Member {
    name: String,
    span: Span,
    state: Id<State>,
    role: Role,
    loops: bool,
    /// Its markers' names, in order.
    order: Vec<u8>,
}

impl Member {
    /// A bit for each name that it has.
    fn names(&self) -> u64 {
        self.order.iter().fold(0, |names, name| names | 1 << name)
    }

    fn order_of(&self, names: u64) -> Vec<u8> {
        self.order.iter().copied().filter(|name| names >> name & 1 == 1).collect()
    }
}

impl Groups {
    pub fn id(&mut self, tables: &mut Tables, name: &str) -> Id<SyncGroup> {
        if let Some(index) = self.0.get_index_of(name) {
            return Id::new(index);
        }
        self.0.insert(name.to_owned(), Group::default());
        tables.graph.sync_groups.push(SyncGroup { name: name.to_owned() })
    }

    /// Adds a clock to its group, and numbers its markers.
    pub fn join(
        &mut self,
        (findings, catalogue): (&mut Findings, &Catalogue<'_>),
        (state, clock): (Id<State>, &ClockPlan),
        Membership { group, role }: Membership,
        marks: &[Mark],
        mirrored: bool,
    ) -> Vec<Marker> {
        let group = &mut self.0[group.index()];
        let known = group.names.len();
        let mut number = |name: &str| group.names.insert_full(name.to_owned()).0 % MAX_MARKER_NAMES;
        let markers: Vec<_> = (marks.iter())
            .map(|mark| Marker {
                at: mark.at,
                name: number(&mark.name) as u8,
                mirrored_name: number(&catalogue.mirrored_marker(&mark.name)) as u8,
            })
            .collect();
        let name = clock.name.clone();
        let excess = if markers.len() > MAX_MARKERS {
            Some(format!("{name} has over 1,024 markers"))
        } else {
            let overflows = known <= MAX_MARKER_NAMES && group.names.len() > MAX_MARKER_NAMES;
            overflows.then(|| format!("{name} brings its sync group to over 64 names of markers"))
        };
        if let Some(message) = excess {
            let help = "mark only the places that must line up, such as \"L\" and \"R\"";
            findings.report(Diagnostic::error("E_LIMIT", message, clock.span).with_help(help));
        } else if group.names.len() <= MAX_MARKER_NAMES {
            let as_heard = |m: &Marker| if mirrored { m.mirrored_name } else { m.name };
            let (order, loops) = (markers.iter().map(as_heard).collect(), clock.timing.loops());
            group.members.push(Member { name, span: clock.span, state, role, loops, order });
        }
        markers
    }

    /// Warns of members that cannot step together.
    pub fn check(&self, findings: &mut Findings) {
        for (name, group) in &self.0 {
            group.check_orders(findings);
            group.check_one_shots(findings, name);
        }
    }
}

impl Group {
    fn check_orders(&self, findings: &mut Findings) {
        // The members of a state play together, so only the names that they all have are used.
        let marked = || self.members.iter().filter(|member| !member.order.is_empty());
        let mut common: IndexMap<Id<State>, u64> = IndexMap::new();
        for member in marked() {
            *common.entry(member.state).or_insert(u64::MAX) &= member.names();
        }
        let mut kinds: IndexMap<(Vec<u8>, bool), &Member> = IndexMap::new();
        for member in marked() {
            let clash = kinds.values().find_map(|&other| {
                let names = common[&member.state] & common[&other.state];
                let (ours, theirs) = (member.order_of(names), other.order_of(names));
                let same = markers::same_order((&ours, member.loops), (&theirs, other.loops));
                (!same).then_some((other, ours, theirs))
            });
            if let Some((other, ours, theirs)) = clash {
                let spell = |order: Vec<u8>| -> Vec<&str> {
                    order.into_iter().map(|name| self.names[usize::from(name)].as_str()).collect()
                };
                findings.report(different_orders(
                    (&member.name, member.span, &spell(ours)),
                    (&other.name, other.span, &spell(theirs)),
                ));
            } else if kinds.len() < MAX_COMPARED {
                kinds
                    .entry((member.order_of(common[&member.state]), member.loops))
                    .or_insert(member);
            }
        }
    }

    fn check_one_shots(&self, findings: &mut Findings, group: &str) {
        // Lower leads. A transition leader is outside the group until it leads.
        let rank = |member: &Member| match member.role {
            Role::AlwaysLeader | Role::TransitionLeader => 0,
            Role::CanLead => 1,
            Role::AlwaysFollower | Role::TransitionFollower => 2,
        };
        let loops = self.members.iter().filter(|member| member.loops);
        let Some(leader) = loops.min_by_key(|member| rank(member)) else { return };
        let may_follow = |member: &&Member| !member.loops && rank(member) >= rank(leader).max(1);
        for Member { name, span, .. } in self.members.iter().filter(may_follow) {
            let message = format!(
                "{name} plays once, but can follow the loop {} in the sync group \"{group}\"",
                leader.name
            );
            findings.report(
                Diagnostic::warning("W_SYNC_ONE_SHOT_FOLLOWER", message, *span)
                    .with_text("starts at its own start, whatever the leader's place")
                    .with_label(leader.span, "loops")
                    .with_help("give it `:role always-leader` or `:loop #t`"),
            );
        }
    }
}

/// Each side is a clip's name, its place and its markers' names.
pub(super) fn different_orders(
    (name, span, order): (&str, Span, &[&str]),
    (other, other_span, other_order): (&str, Span, &[&str]),
) -> Diagnostic {
    let spell = |order: &[&str]| {
        let more = if order.len() > 12 { " …" } else { "" };
        format!("has {}{more}", order[..order.len().min(12)].join(" "))
    };
    let message = format!(
        "the markers of {name} and {other} come in different orders, so they sync by phase"
    );
    Diagnostic::warning("W_SYNC_MARKERS", message, span)
        .with_text(spell(order))
        .with_label(other_span, spell(other_order))
        .with_help("give both clips the same markers in the same order round the cycle")
}
