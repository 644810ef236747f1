//! Parameter values, and how they are checked on their way into registers.

use gambol_format::limits::MAX_INT;
use gambol_format::{Param, ParamKind};
use gambol_pose::glam::{Quat, Vec3};

/// The type of a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParamType {
    /// A number.
    Float,
    /// True or false.
    Bool,
    /// A whole number, clamped to ±2²⁴.
    Int,
    /// One of [`Program::members`](crate::Program::members).
    Enum,
    /// A point or a direction.
    Vec3,
    /// A rotation.
    Quat,
}

/// The value of a parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ParamValue {
    /// A number.
    Float(f32),
    /// True or false.
    Bool(bool),
    /// A whole number. A float parameter takes one too.
    Int(i32),
    /// A member's place in its enum.
    Enum(u32),
    /// A point or a direction.
    Vec3(Vec3),
    /// A rotation. Setting it normalises it.
    Quat(Quat),
}

macro_rules! conversions {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for ParamValue {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
conversions!(f32 => Float, bool => Bool, i32 => Int, Vec3 => Vec3, [f32; 3] => Vec3, Quat => Quat);

/// So that a plain `1.5` can be set.
impl From<f64> for ParamValue {
    fn from(value: f64) -> Self {
        Self::Float(value as f32)
    }
}

/// Why a parameter was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// The handle is [not of this program](crate::Handle).
    #[error("{}", crate::ForeignHandle)]
    NoSuchParam,
    /// The value is of another type than the parameter.
    #[error("the value is not of the parameter's type")]
    WrongType,
    /// The value holds NaN or infinity, or is a rotation of length 0.
    #[error("the value is NaN, infinite or a rotation of length 0")]
    NotFinite,
    /// The enum has fewer members.
    #[error("the enum has no such member")]
    NoSuchMember,
}

/// The numbers for a parameter's registers, of which it takes as many as it is wide.
#[inline]
pub(crate) fn encode(param: &Param, value: ParamValue) -> Result<[f32; 4], SetError> {
    let one = |number: f32| [number, 0.0, 0.0, 0.0];
    let numbers = match (param.kind, value) {
        (ParamKind::Float, ParamValue::Float(number)) => one(number),
        (ParamKind::Float, ParamValue::Int(number)) => one(number as f32),
        (ParamKind::Int, ParamValue::Int(number)) => one(number.clamp(-MAX_INT, MAX_INT) as f32),
        (ParamKind::Bool, ParamValue::Bool(truth)) => one(truth.into()),
        (ParamKind::Enum(members), ParamValue::Enum(member))
            if (member as usize) < members.len() =>
        {
            one(member as f32)
        }
        (ParamKind::Enum(_), ParamValue::Enum(_)) => return Err(SetError::NoSuchMember),
        (ParamKind::Vec3, ParamValue::Vec3(point)) => [point.x, point.y, point.z, 0.0],
        (ParamKind::Quat, ParamValue::Quat(rotation)) => {
            let parts = rotation.to_array().map(f64::from);
            let length = libm::sqrt(parts.iter().map(|part| part * part).sum());
            parts.map(|part| (part / length) as f32)
        }
        _ => return Err(SetError::WrongType),
    };
    if !numbers.iter().all(|number| number.is_finite()) {
        return Err(SetError::NotFinite);
    }
    Ok(param.range.map_or(numbers, |[low, high]| numbers.map(|number| number.clamp(low, high))))
}

pub(crate) fn decode(kind: ParamKind, registers: &[f32]) -> ParamValue {
    match kind {
        ParamKind::Float => ParamValue::Float(registers[0]),
        ParamKind::Bool => ParamValue::Bool(registers[0] != 0.0),
        ParamKind::Int => ParamValue::Int(registers[0] as i32),
        ParamKind::Enum(_) => ParamValue::Enum(registers[0] as u32),
        ParamKind::Vec3 => ParamValue::Vec3(Vec3::from_slice(registers)),
        ParamKind::Quat => ParamValue::Quat(Quat::from_slice(registers)),
    }
}

/// The first register that holds what the game set, before smoothing.
#[inline]
pub(crate) fn raw_register(param: &Param) -> usize {
    param.smoothing.map_or(param.register, |smoothing| smoothing.raw).into()
}
