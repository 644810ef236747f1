//! The hidden child that steps a player, so that a script on the player is free to have a `_process`.

use godot::prelude::*;

use super::state::Shared;

#[derive(GodotClass)]
#[class(tool, internal, no_init, base = Node)]
pub struct GambolTicker {
    state: Shared,
    base: Base<Node>,
}

#[godot_api]
impl INode for GambolTicker {
    #[func(gd_self)]
    fn process(this: Gd<Self>, seconds: f64) {
        tick(&this, seconds);
    }

    #[func(gd_self)]
    fn physics_process(this: Gd<Self>, seconds: f64) {
        tick(&this, seconds);
    }
}

pub fn ticker(state: Shared) -> Gd<Node> {
    Gd::from_init_fn(|base| GambolTicker { state, base }).upcast()
}

fn tick(ticker: &Gd<GambolTicker>, seconds: f64) {
    let shared = Shared::of(ticker.instance_id_unchecked(), || ticker.bind().state.clone());
    let mut state = shared.lock();
    let plays = !state.is_edited || state.preview;
    state.step(seconds as f32, plays);
    if !state.mail.is_empty() {
        std::mem::take(&mut state.mail).defer(state.node().upcast());
    }
}
