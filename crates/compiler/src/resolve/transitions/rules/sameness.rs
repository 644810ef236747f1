//! Tells whether two rules say the same, wherever they are written.

use crate::ast::{Easing, RootMotionSource, Time, TransitionType, Window};
use crate::resolve::expr::Term;
use crate::resolve::model::StateId;
use crate::resolve::transitions::Form;

/// What a `goto` rule says, without any place in the text.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Content<'a> {
    kind: Option<TransitionType>,
    /// Duration, buffer, start, and the ends of the window.
    times: [Option<(u8, u64)>; 5],
    curve: Option<(u8, [u64; 4])>,
    window_names: [Option<&'a str>; 2],
    via: Option<StateId>,
    /// The guard, and the expressions of the duration and the start.
    terms: [Option<&'a Term>; 3],
    priority: i32,
    root_from_target: bool,
    profile: Option<&'a str>,
    interruptible: bool,
}

impl<'a> Content<'a> {
    pub fn of(form: &'a Form) -> Self {
        let options = &form.options;
        let (opens, closes, names) = match options.window.as_ref().map(|window| &window.value) {
            Some(Window::Range { start, end }) => (*start, *end, [None, None]),
            Some(Window::During(name)) => (None, None, [Some(name), None]),
            Some(Window::Between(first, second)) => (None, None, [Some(first), Some(second)]),
            None => (None, None, [None, None]),
        };
        let time = |time| match time {
            Time::Seconds(seconds) => (0, seconds.to_bits()),
            Time::Frames(frames) => (1, frames.to_bits()),
            Time::Share(share) => (2, share.to_bits()),
        };
        let curve = |curve| match curve {
            Easing::Linear => (0, [0; 4]),
            Easing::EaseIn => (1, [0; 4]),
            Easing::EaseOut => (2, [0; 4]),
            Easing::EaseInOut => (3, [0; 4]),
            Easing::Bezier(points) => (4, points.map(f64::to_bits)),
        };
        let times = [options.duration, options.buffer, options.start, opens, closes];
        let root_motion = options.root_motion.map(|source| source.value);
        Self {
            kind: options.kind.map(|kind| kind.value),
            times: times.map(|written| Some(time(written?.value))),
            curve: options.curve.map(|written| curve(written.value)),
            window_names: names.map(|name| Some(name?.value.as_str())),
            via: form.via,
            terms: [&form.guard, &form.duration_by, &form.start_by].map(Option::as_ref),
            priority: form.priority(),
            root_from_target: root_motion == Some(RootMotionSource::Target),
            profile: options.profile.as_ref().map(|name| name.value.as_str()),
            interruptible: options.interruptible.is_none_or(|option| option.value),
        }
    }
}
