//! Reads clip sets, bodies and banks.

use gambol_syntax::form::Form;

use super::{Call, Reader};
use crate::ast::{Bank, Body, ClipSet, Name};

impl Reader<'_> {
    pub(super) fn clip_set(&mut self, call: &Call) -> Option<ClipSet> {
        let param = self.tag(call.argument(0));
        let owner = param.as_ref().map(|param| param.value.as_str());
        let members = self.each(call.rest(), |this, form| this.set_member(owner, form));
        Some(ClipSet { param: param?, members })
    }

    fn set_member(
        &mut self,
        param: Option<&str>,
        form: &Form,
    ) -> Option<(Name, Vec<(Name, Name)>)> {
        const WHAT: &str = "a member with its clips, such as `(sword (\"attack\" \"slash\"))`";
        let list = self.list(form, WHAT)?;
        let Some((member, pairs)) = list.value.split_first().filter(|(_, pairs)| {
            pairs
                .iter()
                .all(|pair| pair.is_error() || pair.items().is_some() || pair.as_symbol().is_some())
        }) else {
            return self.expected(WHAT, &Form::list(list.value, list.span));
        };
        let member = self.resolve_for(param, member);
        let member = self.literal_tag(&member);
        let pairs = self.each(pairs, |this, pair| {
            this.pair(pair, "a clip and what stands in for it", Self::name, Self::name)
        });
        Some((member?, pairs))
    }

    pub(super) fn body(&mut self, call: &Call) -> Option<Body> {
        let scale = self.option(call, "scale", Self::positive);
        let joints = self.option(call, "joints", |this, form| {
            this.list_of(form, "a list of pairs of joints", Self::joint_pair)
        });
        let (joints, overrides) =
            (joints.map_or(Vec::new(), |it| it.value), self.flag(call, "override"));
        let (name, file) = (self.name(call.argument(0)), self.path(call.argument(1)));
        Some(Body { name: name?, file: file?, scale, joints, overrides })
    }

    pub(super) fn bank(&mut self, call: &Call) -> Option<Bank> {
        let patterns = self.each(call.rest(), Self::name);
        let (shared, overrides) = (self.flag(call, "shared"), self.flag(call, "override"));
        Some(Bank { name: self.name(call.argument(0))?, patterns, shared, overrides })
    }
}
