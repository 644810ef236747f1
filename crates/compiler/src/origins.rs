//! What tools want to know of a graph that its pack does not say: where things are written, and
//! why a transition is as it is.

use gambol_format::{Id, Layer, State, Transition};

use crate::ast::Expr;
use crate::resolve::model::Model;
use crate::resolve::transitions::rules::{Clause, Ranking};
use crate::resolve::transitions::{FormKind, Settings, Tier, Transitions};
use crate::shared::ids::ById;
use crate::source::Span;

/// The text behind the states and transitions of a graph, by their indices in its pack.
///
/// It is there after a check too, and after most errors.
#[derive(Debug, Default)]
pub struct Origins {
    pub(crate) model: Model,
    pub(crate) transitions: Transitions,
    pub(crate) transition_spans: ById<Transition, Span>,
}

/// Where a state is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StateOrigin<'a> {
    /// Its index.
    pub id: Id<State>,
    /// As seen from outside: `outer/inner` in a nested machine.
    pub name: &'a str,
    /// Its layer.
    pub layer: Id<Layer>,
    /// That layer's name.
    pub layer_name: &'a str,
    /// Its definition.
    pub span: Span,
    /// Its name within that.
    pub name_span: Span,
    /// Whether only `:via` enters it.
    pub transitional: bool,
}

/// A `trans`, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOrigin<'a> {
    /// Its form.
    pub span: Span,
    /// Its layer.
    pub layer: Id<Layer>,
    /// Its `:from` patterns, as seen from outside any nested machine.
    pub from: &'a [String],
    /// Its `:to` patterns, likewise.
    pub to: &'a [String],
    /// Whether it forbids its pairs.
    pub forbidden: bool,
    /// Where the transition leads that it gives its states. A rule for `goto` gives none.
    pub target: Option<Id<State>>,
    /// The state that is entered first.
    pub via: Option<Id<State>>,
    /// The request that it answers.
    pub name: Option<&'a str>,
    /// The condition of its `:when`.
    pub when: Option<Span>,
    /// The condition of its `:if`.
    pub guard: Option<Span>,
}

/// A rule that matches a pair of states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchedRule<'a> {
    /// The `trans` form.
    pub span: Span,
    /// Its `:from` pattern that matches.
    pub from: &'a str,
    /// Its `:to` pattern that matches.
    pub to: &'a str,
    /// Whether it forbids the pair.
    pub forbidden: bool,
    /// How it fared.
    pub standing: Standing,
}

/// How a [`MatchedRule`] fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It decides.
    Wins,
    /// Another is narrower.
    Broader,
    /// None is narrower, but one like it forbids the pair.
    YieldsToForbidden,
    /// None is narrower, but one like it is written later.
    WrittenEarlier,
}

/// What the rules say of a `goto`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GotoExplanation<'a> {
    /// The rules that match, the winner first.
    pub rules: Vec<MatchedRule<'a>>,
    /// Nothing if there is no rule, the winner forbids the pair, or the target is transitional.
    pub settings: Option<Settings>,
    /// The state that is entered first.
    pub via: Option<Id<State>>,
    /// The condition of the winner's `:if`.
    pub guard: Option<Span>,
}

/// A transition that a state has.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OfferExplanation<'a> {
    /// Its form.
    pub span: Span,
    /// The request that it answers.
    pub name: Option<&'a str>,
    /// Whether it is a `transition-end`.
    pub at_end: bool,
    /// The condition of its `:when`.
    pub when: Option<Span>,
    /// The condition of its `:if`.
    pub guard: Option<Span>,
    /// Its `:priority`.
    pub priority: i32,
    /// Its target.
    pub to: Id<State>,
    /// The state that is entered first.
    pub via: Option<Id<State>>,
    /// Where it is written.
    pub tier: Tier,
    /// The group that it is written in.
    pub group: Option<&'a str>,
    /// Whether one of its name and an earlier tier replaces it.
    pub hidden: bool,
    /// The rules for its pair, from which it takes what it leaves out.
    pub rules: Vec<MatchedRule<'a>>,
    /// Its options.
    pub settings: Settings,
}

impl Origins {
    /// Every state, in the pack's order.
    pub fn states(&self) -> impl Iterator<Item = StateOrigin<'_>> {
        self.model.states.ids().filter_map(|id| self.state(id))
    }

    /// Where a state is written.
    pub fn state(&self, id: Id<State>) -> Option<StateOrigin<'_>> {
        let state = self.model.states.get(id)?;
        let layer = self.model.layer_of(id);
        Some(StateOrigin {
            id,
            name: &state.name,
            layer,
            layer_name: &self.model.layers[layer].name,
            span: state.span,
            name_span: state.local_name.span,
            transitional: state.transitional,
        })
    }

    /// The state of a name in the named layer, or else in the first layer that has one.
    pub fn find_state(&self, name: &str, layer: Option<&str>) -> Option<Id<State>> {
        let layers = self.model.layers.rows().map(|(_, each)| each);
        layers.filter(|each| layer.is_none_or(|l| l == each.name)).find_map(|l| l.names.get(name))
    }

    /// The form that a transition of the pack came from. Several may come from one. In a large
    /// graph, `goto` rules that say the same may all be given as the first of them.
    pub fn transition(&self, id: Id<Transition>) -> Option<Span> {
        self.transition_spans.get(id).copied()
    }

    /// Every rule, machine by machine and in the order written.
    pub fn rules(&self) -> impl Iterator<Item = RuleOrigin<'_>> {
        self.transitions.written_rules.iter().map(|rule| {
            let form = &self.transitions.forms[rule.form];
            RuleOrigin {
                span: form.span,
                layer: rule.layer,
                from: &rule.from,
                to: &rule.to,
                forbidden: form.is_forbidden(),
                target: form.target,
                via: form.via,
                name: request(&form.kind),
                when: place(&form.options.when),
                guard: place(&form.options.guard),
            }
        })
    }

    /// What the rules say of a `goto`. Nothing unless both states are of one layer.
    pub fn explain_goto(&self, from: Id<State>, to: Id<State>) -> Option<GotoExplanation<'_>> {
        let target = self.state(to)?;
        if self.state(from)?.layer != target.layer {
            return None;
        }
        let ranking = self.transitions.ranking(&self.model, from, to);
        let winner = ranking.order.first().filter(|w| !w.forbidden && !target.transitional);
        Some(GotoExplanation {
            rules: self.matched(from, &ranking),
            settings: winner.map(|winner| self.transitions.goto_settings(winner.form, &ranking)),
            via: winner.and_then(|winner| self.transitions.forms[winner.form].via),
            guard: winner
                .and_then(|winner| place(&self.transitions.forms[winner.form].options.guard)),
        })
    }

    /// The transitions that a state has: its own and its groups' as written, then the wildcards'.
    pub fn explain_offers(&self, state: Id<State>) -> Vec<OfferExplanation<'_>> {
        let offers = self.transitions.offers.get(state).into_iter().flatten();
        let explained = offers.filter_map(|offer| {
            let form = &self.transitions.forms[offer.form];
            let ranking = self.transitions.ranking(&self.model, state, form.target?);
            Some(OfferExplanation {
                span: form.span,
                name: request(&form.kind),
                when: place(&form.options.when),
                guard: place(&form.options.guard),
                priority: form.priority(),
                at_end: form.kind == FormKind::End,
                to: form.target?,
                via: form.via,
                tier: offer.tier,
                group: form.group.as_deref(),
                hidden: offer.hidden,
                rules: self.matched(state, &ranking),
                settings: self.transitions.offer_settings(offer, &ranking),
            })
        });
        explained.collect()
    }

    fn matched(&self, from: Id<State>, ranking: &Ranking) -> Vec<MatchedRule<'_>> {
        let patterns = &self.transitions.rules[self.model.layer_of(from)].patterns;
        let describe = |(nth, clause): (usize, &Clause)| MatchedRule {
            span: self.transitions.forms[clause.form].span,
            from: &patterns[clause.from],
            to: &patterns[clause.to],
            forbidden: clause.forbidden,
            standing: match nth {
                0 => Standing::Wins,
                _ if !ranking.rivals.contains(clause) => Standing::Broader,
                _ if ranking.is_forbidden() && !clause.forbidden => Standing::YieldsToForbidden,
                _ => Standing::WrittenEarlier,
            },
        };
        ranking.order.iter().enumerate().map(describe).collect()
    }
}

fn request(kind: &FormKind) -> Option<&str> {
    if let FormKind::Named(name, _) = kind { Some(&name.value) } else { None }
}

fn place(condition: &Option<Expr>) -> Option<Span> {
    condition.as_ref().map(|condition| condition.span)
}
