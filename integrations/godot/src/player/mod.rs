//! The node that plays a graph on a model: its properties, and its life in the tree.

mod frame;
mod methods;
mod playing;
mod state;
mod ticker;
mod travel;

use std::sync::MutexGuard;

use godot::classes::node::InternalMode;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo, PropertyUsageFlags};

pub use self::playing::Scratches;
use self::state::{Shared, State};
use crate::graph::{GambolGraph, Subscription};
use crate::parameters::{self, PREFIX};

/// Plays a graph on the model below its parent.
#[derive(GodotClass)]
#[class(tool, base = Node)]
pub struct GambolPlayer {
    /// What it plays. Putting another here moves the character to it, as a reload does.
    #[export]
    #[var(set)]
    graph: Option<Gd<GambolGraph>>,
    /// Which of the graph's bodies the model is. Empty for the rig's own.
    #[export]
    #[var(set)]
    body: GString,
    /// The model is this node, or is below it.
    #[export]
    #[var(set)]
    root_node: NodePath,
    #[export(enum = (Auto, Physics, Idle, Manual))]
    #[var(set)]
    callback_mode: i32,
    /// How fast its time runs. 0 pauses it.
    #[export(range = (0.0, 4.0, 0.001, or_greater))]
    #[var(set)]
    speed_scale: f32,
    /// Whether root motion moves the `CharacterBody3D` that it is on, or else the root node.
    #[export]
    #[var(set)]
    apply_root_motion: bool,
    /// Whether the model is posed. States, events and root motion go on without.
    #[export]
    #[var(set)]
    posed: bool,
    /// What `random` nodes draw from. A change starts the character afresh, as one of `body` does.
    #[export]
    #[var(set)]
    seed: i64,
    /// Plays it in the editor, on the spot. This is not saved.
    #[export]
    #[var(set)]
    preview: bool,

    state: Shared,
    ticker: Option<Gd<Node>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for GambolPlayer {
    fn init(base: Base<Node>) -> Self {
        let player = Self {
            graph: None,
            body: GString::new(),
            root_node: "..".into(),
            callback_mode: Self::CALLBACK_MODE_AUTO,
            speed_scale: 1.0,
            apply_root_motion: true,
            posed: true,
            seed: 0,
            preview: false,
            state: Shared::new(base.to_init_gd().instance_id()),
            ticker: None,
            base,
        };
        drop(player.updated_state());
        player
    }

    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::POST_ENTER_TREE => {
                if !self.ticker.as_ref().is_some_and(Gd::is_instance_valid) {
                    let ticker = ticker::ticker(self.state.clone());
                    self.base_mut().add_child_ex(&ticker).internal(InternalMode::FRONT).done();
                    self.ticker = Some(ticker);
                }
                self.state.lock().model.forget();
                self.choose_callback();
            }
            // A ticker that has just become ready has turned both on.
            NodeNotification::READY => self.choose_callback(),
            NodeNotification::EDITOR_PRE_SAVE => self.state.lock().model.release(),
            _ => {}
        }
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let is_parameter = property.begins_with(PREFIX);
        if is_parameter {
            self.state.lock().set_parameter(property, value);
        }
        is_parameter
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        if !property.begins_with(PREFIX) {
            return None;
        }
        let state = self.state.lock();
        match &state.playing {
            Some(it) => it.parameters.get(&it.character.instance, &property).ok(),
            None => state.waiting.iter().find(|it| it.0 == property).map(|it| it.1.clone()),
        }
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        let state = self.state.lock();
        let waiting = state.waiting.iter();
        match &state.playing {
            Some(it) => parameters::properties(&it.character.instance, &it.defaults()),
            None => waiting.map(|it| parameters::stored(it.0.clone(), it.1.get_type())).collect(),
        }
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        let state = self.state.lock();
        let playing = state.playing.as_ref().filter(|_| property.begins_with(PREFIX))?;
        playing.parameters.get(&playing.defaults(), &property).ok()
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "preview" {
            property.usage = PropertyUsageFlags::EDITOR;
        } else if let Some(graph) = self.graph.as_ref().filter(|_| property.property_name == "body")
        {
            property.hint_info.hint = PropertyHint::ENUM_SUGGESTION;
            property.hint_info.hint_string = GString::from(",").join(&graph.bind().get_bodies());
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let Some(graph) = &self.graph else { return ["Give it a graph.".into()].into() };
        let diagnostics = Some(graph.bind().diagnostics.to_string()).filter(|it| !it.is_empty());
        let state = self.state.lock();
        let faults = state.fault.iter().chain(diagnostics.iter().filter(|_| state.fault.is_none()));
        faults.chain(&state.model.faults).map(GString::from).collect()
    }
}

#[godot_api]
impl GambolPlayer {
    /// In physics steps if it is on a physics body, and otherwise in every frame.
    #[constant]
    const CALLBACK_MODE_AUTO: i32 = 0;
    #[constant]
    const CALLBACK_MODE_PHYSICS: i32 = 1;
    #[constant]
    const CALLBACK_MODE_IDLE: i32 = 2;
    /// Only in `advance`.
    #[constant]
    const CALLBACK_MODE_MANUAL: i32 = 3;

    #[signal]
    fn event_fired(kind: GString, argument: GString, values: VarDictionary);
    #[signal]
    fn range_began(kind: GString, argument: GString, values: VarDictionary);
    #[signal]
    fn range_ended(kind: GString, argument: GString, interrupted: bool);
    #[signal]
    fn state_entered(state: GString, layer: GString);
    #[signal]
    fn state_exited(state: GString, layer: GString);
    #[signal]
    fn montage_ended(montage: GString, interrupted: bool);
    #[signal]
    fn reloaded();

    #[func]
    fn set_graph(&mut self, graph: Option<Gd<GambolGraph>>) {
        self.graph = graph;
        let mut state = self.state.lock();
        state.subscription = self.graph.as_ref().map(Subscription::new);
        state.take_news();
    }

    #[func]
    fn set_body(&mut self, body: GString) {
        self.body = body;
        self.updated_state().take_news();
    }

    #[func]
    fn set_seed(&mut self, seed: i64) {
        if std::mem::replace(&mut self.seed, seed) != seed {
            let mut state = self.updated_state();
            state.put_away();
            state.take_news();
        }
    }

    #[func]
    fn set_root_node(&mut self, path: NodePath) {
        self.root_node = path;
        self.updated_state().model.forget();
        self.choose_callback();
    }

    #[func]
    fn set_callback_mode(&mut self, mode: i32) {
        self.callback_mode = mode;
        self.choose_callback();
    }

    #[func]
    fn set_speed_scale(&mut self, scale: f32) {
        (self.speed_scale, self.state.lock().speed_scale) = (scale, scale);
    }

    #[func]
    fn set_apply_root_motion(&mut self, applies: bool) {
        (self.apply_root_motion, self.state.lock().apply_root_motion) = (applies, applies);
    }

    #[func]
    fn set_posed(&mut self, posed: bool) {
        (self.posed, self.state.lock().posed) = (posed, posed);
    }

    #[func]
    fn set_preview(&mut self, preview: bool) {
        let ends = std::mem::replace(&mut self.preview, preview) && !preview;
        let mut state = self.updated_state();
        if ends {
            state.model.release();
        }
    }
}

impl GambolPlayer {
    /// Its state, with the properties as they are now.
    fn updated_state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock();
        (state.body, state.root_node) = (self.body.clone(), self.root_node.clone());
        (state.speed_scale, state.apply_root_motion) = (self.speed_scale, self.apply_root_motion);
        (state.posed, state.seed, state.preview) = (self.posed, self.seed, self.preview);
        state
    }

    /// A body moves in physics steps, so between them its speed would seem to be 0.
    fn choose_callback(&self) {
        let Some(mut ticker) = self.ticker.clone().filter(Gd::is_instance_valid) else { return };
        let state = self.state.lock();
        let is_on_body =
            state.root().and_then(|it| travel::nearest(&it, "PhysicsBody3D")).is_some();
        let (physics, idle) = match self.callback_mode {
            _ if state.is_edited => (false, true),
            Self::CALLBACK_MODE_AUTO => (is_on_body, !is_on_body),
            mode => (mode == Self::CALLBACK_MODE_PHYSICS, mode == Self::CALLBACK_MODE_IDLE),
        };
        ticker.set_physics_process(physics);
        ticker.set_process(idle);
        ticker.set_physics_process_priority(self.base().get_physics_process_priority());
        ticker.set_process_priority(self.base().get_process_priority());
    }
}
