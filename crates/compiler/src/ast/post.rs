//! Steps that run after blending.

use super::{Expr, JointWeight, Name, Number, Span, Spanned};

/// One step of `define-post`.
#[derive(Clone, Debug, PartialEq)]
pub struct PostStep {
    /// What it does.
    pub kind: PostKind,
    /// `:weight`
    pub weight: Option<Expr>,
    /// The form.
    pub span: Span,
}

/// What a step does. Angles are in degrees, and no plain number is negative.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are the arguments and options that each variant shows")]
pub enum PostKind {
    /// `(two-bone-ik "upper" "middle" "end" :target e :pole e :rotation e)`
    TwoBoneIk { joints: [Name; 3], target: Target, pole: Option<Expr>, rotation: Option<Expr> },
    /// `(chain-ik "first" "last" :target e :rotation e :limit degrees)`
    ChainIk { ends: [Name; 2], target: Target, rotation: Option<Expr>, limit: Option<Number> },
    /// `(aim ("joint" weight) ... :axis (x y z) :target e :limit degrees)`
    Aim {
        joints: Vec<JointWeight>,
        axis: Option<Spanned<[f64; 3]>>,
        target: Target,
        limit: Option<Number>,
    },
    /// `(plant-feet :pelvis "j" leg ... :max-drop d)`
    PlantFeet { pelvis: Name, legs: Vec<Leg>, max_drop: Option<Number> },
    /// `(lock-feet)`
    LockFeet,
    /// `(spring "joint" ... :frequency hz :damping ratio :gravity (x y z) :limit degrees :radius r)`
    Spring {
        joints: Vec<Name>,
        frequency: Option<Number>,
        damping: Option<Number>,
        gravity: Option<Spanned<[f64; 3]>>,
        radius: Option<Number>,
        limit: Option<Number>,
    },
    /// `(external "name" :mask "m")`
    External { name: Name, mask: Option<Name> },
    /// `(hook "name")`
    Hook { name: Name },
}

/// A step's `:target`.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A point in model space.
    Point(Expr),
    /// `(joint "name")`
    Joint(Name),
    /// `(socket "name")`
    Socket(Name),
}

/// `(leg "thigh" "shin" "foot" :height e :normal e)`
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    /// Thigh, shin and foot.
    pub joints: [Name; 3],
    /// `:height`
    pub height: Option<Expr>,
    /// `:normal`
    pub normal: Option<Expr>,
    /// The form.
    pub span: Span,
}
