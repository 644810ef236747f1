//! Reads the steps of `define-post`.

use gambol_syntax::PostHead;
use gambol_syntax::form::Form;

use super::{Call, Reader};
use crate::ast::{Leg, Legs, Name, PostKind, PostStep, Target};
use crate::syntax::Place;

const LEG: Place = Place::Inside(&["plant-feet", "define-legs"]);

impl Reader<'_> {
    pub(super) fn post_step(&mut self, form: &Form) -> Option<PostStep> {
        let call = self.call(form, &[Place::PostStep], "a step such as `aim`")?;
        let weight = self.option(&call, "weight", Self::expression);
        Some(PostStep { kind: self.post_kind(&call)?, weight, span: call.span })
    }

    fn post_kind(&mut self, call: &Call) -> Option<PostKind> {
        let limit = self.option(call, "limit", Self::not_negative);
        let rotation = self.option(call, "rotation", Self::expression);
        Some(match PostHead::from_word(call.head())? {
            PostHead::TwoBoneIk => {
                let target = self.required(call, "target", Self::target);
                let pole = self.option(call, "pole", Self::expression);
                PostKind::TwoBoneIk { joints: self.limb(call)?, target: target?, pole, rotation }
            }
            PostHead::ChainIk => {
                let target = self.required(call, "target", Self::target);
                let ends = self.all(call, Self::name)?.try_into().ok()?;
                PostKind::ChainIk { ends, target: target?, rotation, limit }
            }
            PostHead::Aim => {
                let target = self.required(call, "target", Self::target);
                let axis = self.option(call, "axis", Self::direction);
                PostKind::Aim {
                    joints: self.all(call, Self::joint_weight)?,
                    axis,
                    target: target?,
                    limit,
                }
            }
            PostHead::PlantFeet => {
                let pelvis = self.required(call, "pelvis", Self::name);
                let max_drop = self.option(call, "max-drop", Self::not_negative);
                PostKind::PlantFeet { legs: self.all(call, Self::leg)?, pelvis: pelvis?, max_drop }
            }
            PostHead::LockFeet => PostKind::LockFeet,
            PostHead::Spring => {
                let frequency = self.option(call, "frequency", Self::positive);
                let damping = self.option(call, "damping", Self::not_negative);
                let gravity = self.option(call, "gravity", Self::vector);
                PostKind::Spring {
                    radius: self.option(call, "radius", Self::not_negative),
                    joints: self.all(call, Self::name)?,
                    frequency,
                    damping,
                    gravity,
                    limit,
                }
            }
            PostHead::External => {
                let mask = self.option(call, "mask", Self::name);
                PostKind::External { name: self.name(call.argument(0))?, mask }
            }
            PostHead::Hook => PostKind::Hook { name: self.name(call.argument(0))? },
        })
    }

    fn target(&mut self, form: &Form) -> Option<Target> {
        let form = self.resolve(form);
        // A vector may start with a parameter that is called `joint` or `socket`.
        let is_vector = form.items().is_some_and(|items| items.len() > 2);
        let kinds = [("joint", Target::Joint as fn(Name) -> Target), ("socket", Target::Socket)];
        for (head, target) in kinds.into_iter().filter(|_| !is_vector) {
            if let Some(call) = self.call_of(&form, head) {
                return self.name(call.argument(0)).map(target);
            }
        }
        Some(Target::Point(self.expr(&form)))
    }

    /// Every argument, or `None` if any is mistaken.
    fn all<T>(&mut self, call: &Call, read: fn(&mut Self, &Form) -> Option<T>) -> Option<Vec<T>> {
        Some(self.each(call.arguments(), read))
            .filter(|values| values.len() == call.arguments().len())
    }

    fn limb(&mut self, call: &Call) -> Option<[Name; 3]> {
        self.all(call, Self::name)?.try_into().ok()
    }

    pub(super) fn legs(&mut self, call: &Call) -> Legs {
        let legs = self.each(call.rest(), |this, form| {
            let call = this.call(form, &[LEG], "a leg")?;
            for option in ["height", "normal"] {
                this.option(&call, option, |this, form| -> Option<()> {
                    let message = format!("`:{option}` is for a leg of `plant-feet`");
                    this.fail("E_UNKNOWN_OPTION", message, form.span)
                });
            }
            this.all(&call, Self::name)
        });
        let overrides = self.option(call, "override", Self::boolean).is_some_and(|it| it.value);
        Legs { hips: self.option(call, "hips", Self::name), legs, overrides, span: call.span }
    }

    fn leg(&mut self, form: &Form) -> Option<Leg> {
        let call = self.call(form, &[LEG], "a leg")?;
        if let Some(toe) = call.arguments().get(3) {
            return self.fail("E_ARITY", "a leg of `plant-feet` ends at its foot", toe.span);
        }
        let height = self.option(&call, "height", Self::expression);
        let normal = self.option(&call, "normal", Self::expression);
        Some(Leg { joints: self.limb(&call)?, height, normal, span: call.span })
    }
}
