//! Parameters: those of `define-param`, and those that a node's `:name` makes.

use gambol_format::limits::MAX_INT;
use gambol_format::{self as format, Run, Smoothing};
use indexmap::IndexMap;

use crate::ast::{self, ParamKind};
use crate::diagnostic::Diagnostic;
use crate::resolve::declare::apply_overrides;
use crate::resolve::expr::Type;
use crate::shared::context::Context;
use crate::shared::index::SymbolKind;
use crate::source::Span;

/// The parameters by name, in the pack's order.
pub(crate) type Params = IndexMap<String, Param>;

/// Each enum's members, with where its first parameter has them, and that parameter's name.
pub(crate) type Enums = IndexMap<Run<String>, (IndexMap<String, Span>, String)>;

/// What expressions need of a parameter.
#[derive(Clone, Debug)]
pub(crate) struct Param {
    /// Its name's text.
    pub span: Span,
    pub kind: Type,
    pub register: u16,
    /// The register with its value before smoothing.
    pub raw: u16,
}

/// Declares every `define-param`.
pub(crate) fn declare(cx: &mut Context<'_>) {
    let what = ("parameter", SymbolKind::Param);
    for param in apply_overrides(cx, what, &cx.ast.params, |p| (&p.name, p.overrides)) {
        declare_one(cx, param);
    }
}

fn declare_one(cx: &mut Context<'_>, param: &ast::Param) {
    use format::ParamKind as Packed;
    let (kind, packed, mut first) = match &param.kind.value {
        ParamKind::Float(value) => (Type::Float, Packed::Float, vec![*value]),
        ParamKind::Int(value) => (Type::Int, Packed::Int, vec![f64::from(*value)]),
        ParamKind::Bool(value) => (Type::Bool, Packed::Bool, vec![f64::from(*value)]),
        ParamKind::Enum { members, default } => {
            members.iter().for_each(|member| cx.index.define(SymbolKind::EnumMember, member));
            let names = cx.intern(&members.iter().map(|m| m.value.clone()).collect::<Vec<_>>());
            cx.enums.entry(names).or_insert_with(|| {
                let members = members.iter().map(|member| (member.value.clone(), member.span));
                (members.collect(), param.name.value.clone())
            });
            (Type::Enum(names), Packed::Enum(names), vec![*default as f64])
        }
        ParamKind::Vec3(value) => (Type::Vec3, Packed::Vec3, value.to_vec()),
        ParamKind::Quat(value) => {
            let largest = value.iter().fold(0.0, |most, part| part.abs().max(most));
            let scaled = value.map(|part| part / largest);
            let length = scaled.iter().map(|part| part * part).sum::<f64>().sqrt();
            (Type::Quat, Packed::Quat, scaled.map(|part| part / length).to_vec())
        }
        ParamKind::Error => (Type::Error, Packed::Float, vec![0.0]),
    };
    let range = param.range.map(|range| range.value);
    if let Some((low, high)) = range {
        let written = first[0];
        first[0] = written.min(high).max(low);
        if first[0] != written {
            let (name, kept) = (&param.name.value, first[0]);
            let message = format!(
                "{written} is outside the range {low} to {high}, so `{name}` starts at {kept}"
            );
            let warning = Diagnostic::warning("W_CLAMPED", message, param.kind.span);
            cx.report(warning.with_help("write a value within the range, or widen the range"));
        }
    }
    if kind == Type::Int {
        check_int(cx, param, first[0]);
    }

    let first: Vec<f32> = first.iter().map(|&value| value as f32).collect();
    let register = cx.globals(&first);
    let smoothing = half_life(cx, param, kind)
        .map(|half_life_seconds| Smoothing { raw: cx.globals(&first), half_life_seconds });
    let raw = smoothing.map_or(register, |smoothing| smoothing.raw);
    let range = range.map(|(low, high)| [low as f32, high as f32]);
    let name = param.name.value.clone();
    cx.index.define(SymbolKind::Param, &param.name);
    cx.params.insert(name.clone(), Param { span: param.name.span, kind, register, raw });
    cx.graph.params.push(format::Param { name, kind: packed, register, range, smoothing });
}

fn check_int(cx: &mut Context<'_>, param: &ast::Param, first: f64) {
    let ends = param.range.iter().flat_map(|r| [(r.value.0, r.span), (r.value.1, r.span)]);
    let mut numbers = ends.chain([(first, param.kind.span)]);
    if let Some((value, span)) = numbers.find(|(v, _)| v.fract() != 0.0 || v.abs() > MAX_INT.into())
    {
        let message = format!("an int parameter cannot hold {value}");
        let help = format!("use a whole number within ±{MAX_INT}, or make it a `:float`");
        cx.report(Diagnostic::error("E_PARAM", message, span).with_help(help));
    }
}

fn half_life(cx: &mut Context<'_>, param: &ast::Param, kind: Type) -> Option<f32> {
    let smooth = param.smooth?;
    if matches!(kind, Type::Bool | Type::Int | Type::Enum(_)) {
        let message = format!("{} cannot be smoothed", kind.describe(cx));
        let help = "remove `:smooth`, or make the parameter a `:float`";
        cx.report(Diagnostic::error("E_PARAM", message, smooth.span).with_help(help));
        return None;
    }
    Some(smooth.value as f32).filter(|&seconds| seconds > 0.0)
}

/// Declares the parameter of a node's `:name`. Nodes of one name share it.
pub(crate) fn declare_node(cx: &mut Context<'_>, weight: &ast::Weight, default: f32) {
    let Some(name) = &weight.name else { return };
    if let Some(own) = &weight.value {
        let message = format!("the game cannot set \"{}\": the node has a `:weight`", name.value);
        let note = Diagnostic::note("N_NAME_WITH_WEIGHT", message, name.span)
            .with_label(own.span, "this decides")
            .with_help("remove `:weight` to make the name a parameter");
        return cx.report(note);
    }
    if let Some(&Param { span, kind, .. }) = cx.params.get(&name.value) {
        cx.index.refer(name.span, SymbolKind::Param, &name.value, Some(span));
        if !matches!(kind, Type::Float | Type::Error) {
            let found = kind.describe(cx);
            let message = format!("a node's name is a float, but \"{}\" is {found}", name.value);
            let error = Diagnostic::error("E_TYPE", message, name.span);
            cx.report(error.with_label(span, "defined here").with_help("rename the node"));
        }
        return;
    }
    let param = ast::Param {
        name: name.clone(),
        kind: ast::Spanned::new(ParamKind::Float(default.into()), name.span),
        range: None,
        smooth: None,
        overrides: false,
        span: name.span,
    };
    declare_one(cx, &param);
}
