//! A graph's parameters as Godot's values and properties.

use std::collections::HashMap;

use gambol_runtime::{Instance, ParamId, ParamType, ParamValue, Program};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};

use crate::names::{Result, find, unknown};
use crate::space::{quat, quaternion, vec3, vector};

/// What the names of their properties start with, as on an `AnimationTree`.
pub const PREFIX: &str = "parameters/";

/// Finds a program's parameters without reading their names, which scripts give in every frame.
pub struct Parameters(HashMap<StringName, ParamId>);

impl Parameters {
    /// Each is known with the prefix and without.
    pub fn new(program: &Program) -> Self {
        let spellings = |param| {
            let name = program.name(param);
            [name, &format!("{PREFIX}{name}")].map(|name| (StringName::from(name), param))
        };
        Self(program.all::<ParamId>().flat_map(spellings).collect())
    }

    pub fn find(&self, program: &Program, name: &StringName) -> Result<ParamId> {
        self.0.get(name).map_or_else(
            || find(program, "parameter", name.to_string().trim_start_matches(PREFIX)),
            |&param| Ok(param),
        )
    }

    pub fn set(&self, instance: &mut Instance, name: &StringName, value: &Variant) -> Result<()> {
        let program = instance.program();
        let param = self.find(program, name)?;
        let set = instance.set(param, from_variant(program, param, value)?);
        set.map_err(|why| format!("\"{name}\" cannot be {value}: {why}."))
    }

    pub fn get(&self, instance: &Instance, name: &StringName) -> Result<Variant> {
        Ok(value(instance, self.find(instance.program(), name)?))
    }
}

fn from_variant(program: &Program, param: ParamId, value: &Variant) -> Result<ParamValue> {
    use {ParamType as Wanted, VariantType as Given};
    let whole = || value.to::<i64>().clamp(i32::MIN.into(), i32::MAX.into()) as i32;
    let wanted = program.param_type(param);
    Ok(match (wanted, value.get_type()) {
        (Some(Wanted::Float), Given::FLOAT) => value.to::<f64>().into(),
        (Some(Wanted::Float | Wanted::Int), Given::INT) => whole().into(),
        (Some(Wanted::Bool), Given::BOOL) => value.to::<bool>().into(),
        (Some(Wanted::Vec3), Given::VECTOR3) => vec3(value.to()).into(),
        (Some(Wanted::Quat), Given::QUATERNION) => quat(value.to()).into(),
        (Some(Wanted::Enum), Given::INT) => ParamValue::Enum(whole() as u32),
        (Some(Wanted::Enum), Given::STRING | Given::STRING_NAME) => {
            let name = value.stringify().to_string();
            let place = program.members(param).position(|member| member == name);
            let place = place.ok_or_else(|| unknown("member", &name, program.members(param)))?;
            ParamValue::Enum(place as u32)
        }
        (_, given) => {
            let [wanted, given] =
                [variant_type(wanted), given].map(|it| godot::global::type_string(it.ord().into()));
            return Err(format!("{:?} takes {wanted}, and not {given}.", program.name(param)));
        }
    })
}

/// As it was set, before smoothing. An enum's is the name of its member, which outlasts an edit.
pub fn value(instance: &Instance, param: ParamId) -> Variant {
    match instance.get_raw(param) {
        Some(ParamValue::Float(number)) => number.to_variant(),
        Some(ParamValue::Int(number)) => number.to_variant(),
        Some(ParamValue::Bool(truth)) => truth.to_variant(),
        Some(ParamValue::Vec3(point)) => vector(point).to_variant(),
        Some(ParamValue::Quat(rotation)) => quaternion(rotation).to_variant(),
        Some(ParamValue::Enum(place)) => {
            instance.program().members(param).nth(place as usize).unwrap_or_default().to_variant()
        }
        _ => Variant::nil(),
    }
}

fn variant_type(of: Option<ParamType>) -> VariantType {
    match of {
        Some(ParamType::Float) => VariantType::FLOAT,
        Some(ParamType::Int) => VariantType::INT,
        Some(ParamType::Bool) => VariantType::BOOL,
        Some(ParamType::Enum) => VariantType::STRING,
        Some(ParamType::Vec3) => VariantType::VECTOR3,
        Some(ParamType::Quat) => VariantType::QUATERNION,
        _ => VariantType::NIL,
    }
}

/// The parameters whose values are not those in `defaults`, by the names of their properties.
pub fn changed(instance: &Instance, defaults: &Instance) -> Vec<(StringName, Variant)> {
    let program = instance.program();
    let params =
        program.all::<ParamId>().filter(|&it| instance.get_raw(it) != defaults.get_raw(it));
    params.map(|it| (property_name(program, it), value(instance, it))).collect()
}

fn property_name(program: &Program, param: ParamId) -> StringName {
    StringName::from(&format!("{PREFIX}{}", program.name(param)))
}

/// A scene stores only what differs from `defaults`, so that the rest follows the source.
pub fn properties(instance: &Instance, defaults: &Instance) -> Vec<PropertyInfo> {
    let program = instance.program();
    let property = |param| {
        let kind = program.param_type(param);
        let (hint, text) = match (kind, program.param_range(param)) {
            (Some(ParamType::Enum), _) => {
                (PropertyHint::ENUM, program.members(param).collect::<Vec<_>>().join(","))
            }
            (Some(ParamType::Int), Some([low, high])) => {
                (PropertyHint::RANGE, format!("{low},{high}"))
            }
            (_, Some([low, high])) => (PropertyHint::RANGE, format!("{low},{high},0.001")),
            _ => (PropertyHint::NONE, String::new()),
        };
        let is_default = instance.get_raw(param) == defaults.get_raw(param);
        PropertyInfo {
            hint_info: PropertyHintInfo { hint, hint_string: GString::from(&text) },
            usage: if is_default {
                PropertyUsageFlags::EDITOR
            } else {
                PropertyUsageFlags::DEFAULT
            },
            ..stored(property_name(program, param), variant_type(kind))
        }
    };
    program.all::<ParamId>().map(property).collect()
}

/// A property that is saved and not shown.
pub fn stored(property_name: StringName, variant_type: VariantType) -> PropertyInfo {
    PropertyInfo {
        variant_type,
        class_name: StringName::default(),
        property_name,
        hint_info: PropertyHintInfo::none(),
        usage: PropertyUsageFlags::STORAGE,
    }
}
