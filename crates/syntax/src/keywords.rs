//! The fixed words of the language, an enum for each choice.

/// Declares an enum whose members are words of the language.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$member_doc:meta])* $member:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] $(#[$member_doc])* $member,)*
        }

        impl $name {
            /// The words, as Scheme spells them.
            pub const WORDS: &'static [&'static str] = &[$($word),*];

            /// The member that a word names.
            pub fn from_word(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$member),)*
                    _ => None,
                }
            }

            /// The word, as Scheme spells it.
            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    };
}

keywords! {
    /// An axis of model space.
    Axis { X = "x", Y = "y", Z = "z", }
}

keywords! {
    /// The space in which rotations are blended or subtracted.
    Space { Local = "local", Mesh = "mesh", }
}

keywords! {
    /// Where a clip takes its time from.
    Clock { Local = "local", Global = "global", }
}

keywords! {
    /// How a `blend-2d` weighs its inputs.
    Blend2dMode { Triangles = "triangles", Directional = "directional", }
}

keywords! {
    /// A member's part in a sync group.
    SyncRole {
        CanLead = "can-lead",
        AlwaysLeader = "always-leader",
        AlwaysFollower = "always-follower",
        TransitionLeader = "transition-leader",
        TransitionFollower = "transition-follower",
    }
}

keywords! {
    /// What an input of `lagged` gives outside its span.
    Outside { Hold = "hold", Empty = "empty", }
}

keywords! {
    /// Why a request or a `goto` was refused.
    Refusal {
        NoSuchTransition = "no-such-transition",
        OutsideWindow = "outside-window",
        Condition = "condition",
        Forbidden = "forbidden",
        NoRule = "no-rule",
        AlreadyThere = "already-there",
        Uninterruptible = "uninterruptible",
        Blocked = "blocked",
    }
}

keywords! {
    /// An edge of a ranged event.
    Edge { Begin = "begin", End = "end", }
}

keywords! {
    /// How a transition fades.
    TransitionType {
        Immediate = "immediate",
        Smooth = "smooth",
        Frozen = "frozen",
        Inertial = "inertial",
        Forbidden = "forbidden",
    }
}

keywords! {
    /// Where root motion comes from during a fade.
    RootMotionSource { Blend = "blend", Target = "target", }
}

keywords! {
    /// How a layer combines with those below.
    LayerMode { Override = "override", Additive = "additive", }
}

keywords! {
    /// A kind of feature that a `match` compares.
    Feature { Feet = "feet", Swing = "swing", Hips = "hips", Path = "path", Facing = "facing", }
}
