//! Parameters: those of `define-param`, and those that a node's `:name` makes.

use gambol_format::Id;
use gambol_format::limits::MAX_INT;
use indexmap::IndexMap;

use crate::ast::{self, ParamKind};
use crate::diagnostic::Diagnostic;
use crate::resolve::expr::Type;
use crate::resolve::overrides::apply_overrides;
use crate::shared::findings::Findings;
use crate::shared::index::SymbolKind;
use crate::source::Span;

/// A graph's parameters. They take the first of its global registers.
#[derive(Debug, Default)]
pub(crate) struct Params {
    /// In the pack's order.
    pub by_name: IndexMap<String, Param>,
    /// By their members.
    pub enums: IndexMap<Vec<String>, Enum>,
    /// What each of their registers holds at the start.
    pub first_values: Vec<f32>,
}

/// One parameter.
#[derive(Clone, Debug)]
pub(crate) struct Param {
    /// Its name's text.
    pub span: Span,
    pub kind: Type,
    pub register: u16,
    /// The register with its value before smoothing.
    pub raw: u16,
    pub range: Option<[f32; 2]>,
    pub half_life_seconds: Option<f32>,
}

/// The type of the parameters that have the same members in the same order.
#[derive(Debug)]
pub(crate) struct Enum {
    /// With where its first parameter has them.
    pub members: IndexMap<String, Span>,
    /// That parameter's name.
    pub owner: String,
}

impl Params {
    /// An enum's members, in order.
    pub fn members(&self, of: Id<Enum>) -> &[String] {
        self.enums.get_index(of.index()).map_or(&[], |(members, _)| members)
    }

    /// The first of some new registers. Packing reports it when there are too many.
    fn registers(&mut self, first_values: &[f32]) -> u16 {
        let first = self.first_values.len();
        self.first_values.extend(first_values);
        u16::try_from(first).unwrap_or(0)
    }
}

/// Declares every `define-param`.
pub(super) fn declare(written: &[ast::Param], findings: &mut Findings) -> Params {
    let (mut params, what) = (Params::default(), ("parameter", SymbolKind::Param));
    for param in apply_overrides(findings, what, written, |p| (&p.name, p.overrides)) {
        declare_one(&mut params, param, findings);
    }
    params
}

fn declare_one(params: &mut Params, param: &ast::Param, findings: &mut Findings) {
    let (kind, mut first) = match &param.kind.value {
        ParamKind::Float(value) => (Type::Float, vec![*value]),
        ParamKind::Int(value) => (Type::Int, vec![f64::from(*value)]),
        ParamKind::Bool(value) => (Type::Bool, vec![f64::from(*value)]),
        ParamKind::Enum { members, default } => {
            members.iter().for_each(|member| findings.index.define(SymbolKind::EnumMember, member));
            let known = params.enums.entry(members.iter().map(|m| m.value.clone()).collect());
            let id = Id::new(known.index());
            known.or_insert_with(|| {
                let members = members.iter().map(|member| (member.value.clone(), member.span));
                Enum { members: members.collect(), owner: param.name.value.clone() }
            });
            (Type::Enum(id), vec![*default as f64])
        }
        ParamKind::Vec3(value) => (Type::Vec3, value.to_vec()),
        ParamKind::Quat(value) => {
            let largest = value.iter().fold(0.0, |most, part| part.abs().max(most));
            let scaled = value.map(|part| part / largest);
            let length = scaled.iter().map(|part| part * part).sum::<f64>().sqrt();
            (Type::Quat, scaled.map(|part| part / length).to_vec())
        }
        ParamKind::Error => (Type::Error, vec![0.0]),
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
            findings
                .report(warning.with_help("write a value within the range, or widen the range"));
        }
    }
    if kind == Type::Int {
        check_int(findings, param, first[0]);
    }

    let first: Vec<f32> = first.iter().map(|&value| value as f32).collect();
    let register = params.registers(&first);
    let half_life_seconds = half_life(params, param, kind, findings);
    let raw = if half_life_seconds.is_some() { params.registers(&first) } else { register };
    let range = range.map(|(low, high)| [low as f32, high as f32]);
    findings.index.define(SymbolKind::Param, &param.name);
    let declared = Param { span: param.name.span, kind, register, raw, range, half_life_seconds };
    params.by_name.insert(param.name.value.clone(), declared);
}

fn check_int(findings: &mut Findings, param: &ast::Param, first: f64) {
    let ends = param.range.iter().flat_map(|r| [(r.value.0, r.span), (r.value.1, r.span)]);
    let mut numbers = ends.chain([(first, param.kind.span)]);
    if let Some((value, span)) = numbers.find(|(v, _)| v.fract() != 0.0 || v.abs() > MAX_INT.into())
    {
        let message = format!("an int parameter cannot hold {value}");
        let help = format!("use a whole number within ±{MAX_INT}, or make it a `:float`");
        findings.report(Diagnostic::error("E_PARAM", message, span).with_help(help));
    }
}

fn half_life(
    params: &Params,
    param: &ast::Param,
    kind: Type,
    findings: &mut Findings,
) -> Option<f32> {
    let smooth = param.smooth?;
    if matches!(kind, Type::Bool | Type::Int | Type::Enum(_)) {
        let message = format!("{} cannot be smoothed", kind.describe(params));
        let help = "remove `:smooth`, or make the parameter a `:float`";
        findings.report(Diagnostic::error("E_PARAM", message, smooth.span).with_help(help));
        return None;
    }
    Some(smooth.value as f32).filter(|&seconds| seconds > 0.0)
}

/// Declares the parameter of a node's `:name`. Nodes of one name share it.
pub(super) fn declare_node(
    params: &mut Params,
    weight: &ast::Weight,
    default: f32,
    findings: &mut Findings,
) {
    let Some(name) = &weight.name else { return };
    if let Some(own) = &weight.value {
        let message = format!("the game cannot set \"{}\": the node has a `:weight`", name.value);
        let note = Diagnostic::note("N_NAME_WITH_WEIGHT", message, name.span)
            .with_label(own.span, "this decides")
            .with_help("remove `:weight` to make the name a parameter");
        return findings.report(note);
    }
    if let Some(&Param { span, kind, .. }) = params.by_name.get(&name.value) {
        findings.index.refer(name.span, SymbolKind::Param, &name.value, Some(span));
        if !matches!(kind, Type::Float | Type::Error) {
            let found = kind.describe(params);
            let message = format!("a node's name is a float, but \"{}\" is {found}", name.value);
            let error = Diagnostic::error("E_TYPE", message, name.span);
            findings.report(error.with_label(span, "defined here").with_help("rename the node"));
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
    declare_one(params, &param, findings);
}
