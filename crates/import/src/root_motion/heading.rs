//! Follows which way a joint faces, through rolls and somersaults too.

use glam::{DQuat, DVec4};

use crate::bake::Instant;
use crate::raw::slerp;
use crate::space::Chain;

/// Tipped over by more than 120°, as in a roll, a joint has no heading worth following.
const MIN_UPRIGHTNESS: f64 = 0.5;

/// A joint's turn about the vertical, as a function of time.
pub(crate) struct Heading<'a> {
    pub chain: Chain<'a>,
    /// Turns the clip's scene so that Y is up.
    scene: DQuat,
    /// The joint's rotation in that scene when its heading is 0.
    reference: DQuat,
    /// Where the joint is upside down: the times around, and its headings then.
    tumbles: Vec<[(f64, DVec4); 2]>,
}

impl<'a> Heading<'a> {
    pub fn new(chain: Chain<'a>, scene: DQuat, reference: DQuat) -> Self {
        let mut heading = Self { chain, scene, reference, tumbles: Vec::new() };
        heading.tumbles = heading.find_tumbles().unwrap_or_else(|| {
            // A joint that is upside down throughout has only its own start to go by.
            heading.reference = scene * heading.chain.rotation_at(Instant::at(0.0));
            heading.find_tumbles().unwrap_or_default()
        });
        heading
    }

    /// The heading that is 0 at the clip's start.
    pub fn from_start(chain: Chain<'a>) -> Self {
        let start = chain.rotation_at(Instant::at(0.0));
        Self::new(chain, DQuat::IDENTITY, start)
    }

    pub fn at(&self, at: Instant) -> DQuat {
        let next = self.tumbles.partition_point(|[_, end]| end.0 < at.seconds);
        DQuat::from_vec4(match self.tumbles.get(next) {
            Some(&[(start, from), (end, to)]) if start < at.seconds => {
                slerp(from, to, (at.seconds - start) / (end - start))
            }
            _ => self.twist(at).normalize_or(DVec4::W),
        })
    }

    /// The part of the joint's turn that is about Y. The shorter it is, the further the joint tips.
    fn twist(&self, at: Instant) -> DVec4 {
        let turn = self.scene * self.chain.rotation_at(at) * self.reference.inverse();
        DVec4::new(0.0, turn.y, 0.0, turn.w)
    }

    /// Nothing if the joint is never upright.
    fn find_tumbles(&self) -> Option<Vec<[(f64, DVec4); 2]>> {
        let knots = self.chain.knots().times;
        let eighths = knots.windows(2).flat_map(|pair| {
            (1..=8).map(move |step| pair[1] - (pair[1] - pair[0]) * f64::from(8 - step) / 8.0)
        });
        let (mut tumbles, mut upright, mut tumbling) = (Vec::new(), None, false);
        for time in [0.0].into_iter().chain(eighths) {
            let twist = self.twist(Instant::at(time));
            if twist.length() < MIN_UPRIGHTNESS {
                tumbling = true;
                continue;
            }
            let now = (time, twist.normalize());
            if std::mem::take(&mut tumbling) {
                tumbles.push([upright.unwrap_or((-1.0, now.1)), now]);
            }
            upright = Some(now);
        }
        let upright = upright?;
        tumbles.extend(tumbling.then_some([upright, (f64::INFINITY, upright.1)]));
        Some(tumbles)
    }
}
