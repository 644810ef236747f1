//! Inverse kinematics for a chain of any length.
//!
//! It starts from the animation in every update and makes a fixed number of smooth moves, so the
//! pose is a continuous function of the target. The chain first curls to the target's distance,
//! then swings to it, and straightens last: it is never asked to bend while it has no side to bend to.

use super::frame::{Body, PARALLEL, Turn, across, affine, invert};
use super::turns::Turns;
use crate::{JointIndex, Step};
use core::f64::consts::PI;
use glam::{DMat3, DQuat, DVec3};

/// How many moves the curling, the swing and the last approach take.
const MOVES: [u32; 3] = [4, 8, 12];
/// A chain that bulges less than this share of its length is too straight to tell how it bends.
const NEARLY_STRAIGHT: f64 = 0.03;
/// A target within this share of the chain's length from its start gradually loses its direction.
const NEAR_START: f64 = 0.2;
/// How much a move is held back for each unit that it has to go, so that it cannot overshoot.
const DAMPING: f64 = 0.25;

/// One bone, in the space in which the first joint turns, and in lengths of the chain.
#[derive(Clone, Copy, Default)]
struct Link {
    /// As it is animated.
    bone: DVec3,
    length: f64,
    /// Of the joint at its start, as if no joint above it had turned.
    turn: DQuat,
    /// What the turns above it come to.
    above: DQuat,
    /// Where it starts after those.
    start: DVec3,
}

struct Chain<'a> {
    links: &'a mut [Link],
    limit_radians: f64,
    end: DVec3,
}

/// Moves the last of `joints` toward `target`. When that passes behind, the chain rolls round, which
/// is eased at the place `first` in `turns`.
pub(super) fn reach(
    body: &mut Body<'_>,
    joints: &[JointIndex],
    (target, limit_radians, weight): (DVec3, f64, f64),
    (turns, first): (&mut Turns, usize),
) {
    let turning = &joints[..joints.len() - 1];
    let mut links = [Link::default(); Step::MAX_CHAIN];
    let links = &mut links[..turning.len()];
    let Some(inward) = measure(body, joints, links).filter(|_| weight > 0.0) else {
        turns.changes(first, None);
        return;
    };
    let goal = inward * (target - body.position(joints[0]));
    let mut chain = Chain { links, limit_radians, end: DVec3::ZERO };
    chain.follow();
    let (swing, side) = (turns.swing(first, chain.end, goal), side(body, joints, &chain));
    let outward = body.parent_frame(joints[0]).matrix3;
    let local = |body: &Body<'_>, joint, link: &Link| {
        let Turn { axis, radians } = Turn::of(link.turn);
        let into = body.model_to_parent(joint).map_or(DMat3::ZERO, |it| it.matrix3 * outward);
        let axis = (into * axis * into.determinant().signum()).try_normalize();
        axis.map_or(DQuat::IDENTITY, |axis| Turn { axis, radians }.scaled(weight).rotation())
    };
    chain.solve(goal, swing, side);
    for (&joint, link) in turning.iter().zip(&*chain.links) {
        body.rotate(joint, local(body, joint, link));
    }
    body.refresh();
}

/// Fills in the bones, and gives the way from model space to theirs.
fn measure(body: &Body<'_>, joints: &[JointIndex], links: &mut [Link]) -> Option<DMat3> {
    let inward = body.model_to_parent(joints[0])?.matrix3;
    for (link, pair) in links.iter_mut().zip(joints.windows(2)) {
        link.bone = inward * (body.position(pair[1]) - body.position(pair[0]));
    }
    let length: f64 = links.iter().map(|link| link.bone.length()).sum();
    for link in links {
        link.bone /= length;
        link.length = link.bone.length();
    }
    length.is_normal().then(|| inward / length)
}

/// The side to which a straight chain bulges: as it does at rest, or else +Z, or else up.
fn side(body: &Body<'_>, joints: &[JointIndex], chain: &Chain<'_>) -> DVec3 {
    let rest = |joint: JointIndex| affine(&body.skeleton.rest_model()[joint.index()]);
    let (start, end) = (rest(joints[0]), rest(joints[joints.len() - 1]));
    let (along, length) = (end.translation - start.translation).normalize_and_length();
    let inner = joints.iter().map(|&joint| rest(joint).translation - start.translation);
    let bulge = across(inner.sum(), along) / length;
    let ways = [bulge, across(DVec3::Z, along), across(DVec3::Y, along)];
    let way = ways.into_iter().zip([1e-3, 0.5, 0.0]).find(|(way, least)| way.length() > *least);
    // It goes along with the first joint, so that the animation cannot point the chain along it.
    let own = invert(start).zip(way).map_or(DVec3::ZERO, |(it, way)| it.matrix3 * way.0);
    let turned = body.pose.local(joints[0]).rotation.as_dquat() * own;
    across(turned, chain.end.normalize_or_zero()).normalize_or_zero()
}

impl Chain<'_> {
    fn solve(&mut self, goal: DVec3, swing: Turn, side: DVec3) {
        let ((way, from), distance) = (self.end.normalize_and_length(), goal.length());
        let curled = from.min(distance);
        self.start_curl(way, side, from - curled);
        let shares = |count: u32| (1..=count).map(move |nth| f64::from(nth) / f64::from(count));
        for share in shares(MOVES[0]) {
            self.approach(way * (from + (curled - from) * share));
        }
        let swing = swing.scaled((distance / NEAR_START).min(1.0));
        for share in shares(MOVES[1]) {
            self.approach(swing.scaled(share).rotation() * way * curled);
        }
        self.straighten(goal);
        (0..MOVES[2]).for_each(|_| self.approach(goal.clamp_length_max(1.0)));
    }

    /// Works out where the turns put each bone.
    fn follow(&mut self) {
        let (mut above, mut start) = (DQuat::IDENTITY, DVec3::ZERO);
        for link in &mut *self.links {
            (link.above, link.start) = (above, start);
            above *= link.turn;
            start += above * link.bone;
        }
        self.end = start;
    }

    /// Bends a straight chain that must get `shorter` into an arc.
    fn start_curl(&mut self, way: DVec3, side: DVec3, shorter: f64) {
        let around = |links: &[Link], nth: usize| 0.5 * (links[nth - 1].length + links[nth].length);
        let inner = 1..self.links.len();
        let bulges = inner.clone().map(|nth| self.links[nth].start * around(self.links, nth));
        let bulge = across(bulges.sum(), way);
        let lack = (NEARLY_STRAIGHT - bulge.length()).max(0.0);
        let hinge = (bulge + side * lack).normalize_or(side).cross(way);
        // An arc of this many radians is that much shorter than it is long.
        let radians = libm::sqrt(24.0 * shorter).min(1.0) * lack / NEARLY_STRAIGHT;
        let mut total = 0.0;
        for nth in inner {
            let bend = radians * around(self.links, nth);
            self.links[nth].turn_by(small_turn(hinge * bend), self.limit_radians);
            total += bend;
        }
        self.links[0].turn_by(small_turn(hinge * (-0.5 * total)), self.limit_radians);
        self.follow();
    }

    /// One move of damped least squares. Joints give way in step with their bones' lengths, so a
    /// chain bends alike however it is divided.
    fn approach(&mut self, goal: DVec3) {
        let (miss, mut moments, mut squares, mut levers) = (goal - self.end, DMat3::ZERO, 0.0, 0.0);
        for link in &*self.links {
            let lever = self.end - link.start;
            moments +=
                DMat3::from_cols(lever * lever.x, lever * lever.y, lever * lever.z) * link.length;
            squares += link.length * lever.length_squared();
            levers += link.length * lever.length();
        }
        let diagonal = squares + DAMPING * miss.length() * levers + 1e-5;
        let pull = (DMat3::IDENTITY * diagonal - moments).inverse() * miss;
        for link in &mut *self.links {
            let turn = link.above.conjugate() * (self.end - link.start).cross(pull);
            link.turn_by(small_turn(turn * link.length), self.limit_radians);
        }
        self.follow();
    }

    /// Turns all bones toward the goal by the one share that has the chain reach as far.
    fn straighten(&mut self, goal: DVec3) {
        let (way, distance) = goal.normalize_and_length();
        let own = |link: &Link| (link.above * link.turn * link.bone).normalize_or(way);
        let pointing = |link: &Link, share: f64| own(link).lerp(way, share).normalize_or(way);
        let reach = |share| -> f64 {
            self.links.iter().map(|link| pointing(link, share).dot(way) * link.length).sum()
        };
        if reach(0.0) >= distance {
            return;
        }
        let (mut short, mut long) = (0.0, 1.0);
        for _ in 0..24 {
            let half = 0.5 * (short + long);
            *if reach(half) < distance { &mut short } else { &mut long } = half;
        }
        let mut above = DQuat::IDENTITY;
        for link in &mut *self.links {
            let wanted = above.conjugate() * pointing(link, short);
            if link.length > PARALLEL {
                let turn = Turn::between(link.turn * link.bone, wanted, DVec3::Y);
                link.turn_by(turn.rotation(), self.limit_radians);
            }
            above *= link.turn;
        }
        self.follow();
    }
}

impl Link {
    fn turn_by(&mut self, turn: DQuat, limit_radians: f64) {
        self.turn = (turn * self.turn).normalize();
        if limit_radians < PI {
            self.turn = Turn::of(self.turn).limited(limit_radians).rotation();
        }
    }
}

/// About `turn`, by nearly its length in radians; not of unit length.
fn small_turn(turn: DVec3) -> DQuat {
    DQuat::from_vec4((0.5 * turn).extend(1.0))
}
