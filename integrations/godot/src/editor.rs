//! Starts the editor's scripts, so that there is no plugin to enable.

use godot::classes::{EditorPlugin, IEditorPlugin, Script};
use godot::prelude::*;

const PLUGIN: &str = "res://addons/gambol/editor/plugin.gd";

#[derive(GodotClass)]
#[class(tool, init, base = EditorPlugin)]
struct GambolEditor {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for GambolEditor {
    fn ready(&mut self) {
        let made = try_load::<Script>(PLUGIN).map(|mut script| script.call("new", &[]));
        match made.ok().and_then(|plugin| plugin.try_to::<Gd<Node>>().ok()) {
            Some(plugin) => self.base_mut().add_child(&plugin),
            None => godot_error!("Gambol imports nothing, as it cannot load {PLUGIN}."),
        }
    }
}
