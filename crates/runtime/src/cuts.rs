//! What an instance remembers of the times that its pose may have jumped. The backend eases them.

use gambol_format::{Ticks, to_seconds};
use gambol_pose::Cut;

/// Why a pose may have jumped. A plan tells of one cut, so of several in one update the latest of
/// the highest kind counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) enum CutKind {
    #[default]
    None,
    /// Nobody asked for it, so it is eased for the default time.
    Unasked,
    /// The author asked for a cut in a layer over the first.
    OfLayer,
    /// The author asked for an inertial fade.
    Inertial,
    /// The author asked for a cut in the first layer.
    OfBody,
}

impl CutKind {
    /// In the order of their numbers.
    pub const ALL: [Self; 5] =
        [Self::None, Self::Unasked, Self::OfLayer, Self::Inertial, Self::OfBody];

    fn is_eased(self) -> bool {
        matches!(self, Self::Unasked | Self::Inertial)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cuts {
    /// Seconds since the latest ease began, until it is over.
    pub elapsed: f32,
    /// Its length in seconds.
    pub duration: f32,
    pub count: u16,
    /// That of the latest cut.
    pub kind: CutKind,
    /// Whether no plan has told of the latest cut yet.
    pub is_new: bool,
    /// The same for the latest ease.
    pub ease_is_new: bool,
}

impl Cuts {
    /// Notes a cut, `ago`. If its kind is eased, that takes `seconds`.
    pub fn note(&mut self, kind: CutKind, seconds: f32, ago: Ticks) {
        if self.is_new && kind < self.kind {
            return;
        }
        if kind.is_eased() {
            let at_once = self.ease_is_new && self.kind == kind && self.elapsed == 0.0;
            self.duration = if at_once { self.duration.max(seconds) } else { seconds };
            (self.elapsed, self.ease_is_new) = (to_seconds(ago) as f32, true);
        } else if kind == CutKind::OfBody {
            self.duration = 0.0;
        }
        (self.count, self.kind, self.is_new) = (self.count.wrapping_add(1), kind, true);
    }

    /// Notes a cut that nobody asked for, `ago`.
    pub fn ease(&mut self, ago: Ticks) {
        self.note(CutKind::Unasked, Cut::DEFAULT_SECONDS, ago);
    }

    /// Notes a further jump that comes of the latest cut, if that is being eased.
    pub fn extend(&mut self) {
        if self.kind.is_eased() && self.elapsed < self.duration {
            self.note(self.kind, self.duration, 0);
        }
    }

    #[inline]
    pub fn pass(&mut self, dt: Ticks) {
        if self.elapsed < self.duration {
            self.elapsed += to_seconds(dt) as f32;
        }
    }

    /// What a plan says of the latest cut.
    #[inline]
    pub fn latest(&self) -> Cut {
        let Self { count, elapsed, duration, kind, .. } = *self;
        let (elapsed, duration) = if kind.is_eased() { (elapsed, duration) } else { (0.0, 0.0) };
        Cut { count, elapsed, duration, whole: kind == CutKind::OfBody }
    }

    /// Notes that a plan has told of all cuts so far.
    #[inline]
    pub fn told(&mut self) {
        (self.is_new, self.ease_is_new) = (false, false);
    }

    /// Eases a number that goes with the pose, as a backend eases a joint.
    #[inline]
    pub fn eased(&self, value: f32, [last, jump]: &mut EasedNumber) -> f32 {
        let mut eased = value;
        if self.elapsed < self.duration {
            if self.ease_is_new {
                *jump = finite_or_zero(*last - value);
            }
            let along = self.elapsed / self.duration;
            eased += *jump * (1.0 - along * along * (3.0 - 2.0 * along));
        }
        *last = finite_or_zero(eased);
        *last
    }
}

/// A curve, or an input of a step that can jump: its value as the last update left it, and by how
/// much it jumped at the latest ease.
pub(crate) type EasedNumber = [f32; 2];

fn finite_or_zero(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}
