//! What scripts call on a player. A name that the graph lacks is an error, and changes nothing.

use gambol_runtime::Instance;
use gambol_runtime::pose::glam::Mat4;
use godot::prelude::*;

use super::GambolPlayer;
use super::state::Shared;
use crate::controls;
use crate::names::{Result, strings, unknown};
use crate::scene::Binding;
use crate::space::{Follower, transform};

#[godot_api(secondary)]
impl GambolPlayer {
    /// Advances by `seconds` times `speed_scale`, and emits that step's signals before it returns.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f32) {
        let shared = Shared::of(this.instance_id_unchecked(), || this.bind().state.clone());
        let mut state = shared.lock();
        state.step(seconds, true);
        let mail = std::mem::take(&mut state.mail);
        drop(state);
        mail.deliver(&this);
    }

    /// The same as setting the property `parameters/<name>`.
    #[func]
    fn set_parameter(&self, name: StringName, value: Variant) {
        self.state.lock().set_parameter(name, value);
    }

    #[func]
    fn get_parameter(&self, name: StringName) -> Variant {
        self.state.lock().with(|it| it.parameters.get(&it.character.instance, &name))
    }

    /// Asks for the transition of this name, for up to `within` seconds. False if it is refused.
    #[func]
    fn request(&self, name: GString, #[opt(default = 0.0)] within: f32) -> bool {
        self.state.lock().answered(|it| controls::request(it, &name, within))
    }

    /// Goes to a state, if the rules allow.
    #[func]
    fn go_to(&self, state: GString, #[opt(default = "")] layer: GString) -> bool {
        self.state.lock().answered(|it| controls::go_to(it, &state, &layer))
    }

    /// Fades a montage in, unless a current state blocks its slot.
    #[func]
    fn play(&self, montage: GString, #[opt(default = "")] section: GString) -> bool {
        self.state.lock().answered(|it| controls::play(it, &montage, &section))
    }

    /// Why the last `request`, `go_to` or `play` was refused, such as `outside-window`; or empty.
    #[func]
    fn get_refusal(&self) -> GString {
        self.state.lock().refusal.map_or("", |it| it.name()).into()
    }

    /// Cuts to a state, whatever the rules say.
    #[func]
    fn force(&self, state: GString, #[opt(default = "")] layer: GString) {
        self.with(|it| controls::force(it, &state, &layer));
    }

    /// Cuts every layer to its initial state. Parameters keep their values.
    #[func]
    fn reset(&self) {
        self.with(|it| {
            it.reset();
            Ok(())
        });
    }

    /// Fades a montage out, and says whether it was playing.
    #[func]
    fn stop(&self, montage: GString) -> bool {
        self.with(|it| Ok(it.stop(controls::montage(it.program(), &montage)?)))
    }

    /// Goes to a section, and says whether its montage is playing.
    #[func]
    fn jump_to(&self, montage: GString, section: GString) -> bool {
        self.with(|it| Ok(it.jump_to(controls::section(it.program(), &montage, &section)?)))
    }

    /// Says what follows a section: another, or the end if `next` is empty.
    #[func]
    fn link(&self, montage: GString, section: GString, next: GString) {
        self.with(|it| {
            let find = |name| controls::section(it.program(), &montage, name);
            let (section, next) = (find(&section)?, (!next.is_empty()).then(|| find(&next)));
            Ok(it.link(section, next.transpose()?))
        });
    }

    /// A layer's current state; within nested machines, the innermost.
    #[func]
    fn get_state(&self, #[opt(default = "")] layer: GString) -> GString {
        self.with(|it| controls::state(it, &layer))
    }

    /// Whether a state is current, or one that is nested in it.
    #[func]
    fn is_in(&self, state: GString, #[opt(default = "")] layer: GString) -> bool {
        self.with(|it| Ok(it.is_in(controls::state_in(it.program(), &state, &layer)?)))
    }

    #[func]
    fn has_flag(&self, flag: GString) -> bool {
        self.with(|it| controls::has_flag(it, &flag))
    }

    #[func]
    fn get_curve(&self, curve: GString) -> f32 {
        self.with(|it| controls::curve(it, &curve))
    }

    /// Where a socket is in the world, before Godot's modifiers.
    #[func]
    fn get_socket_transform(&self, socket: GString) -> Transform3D {
        let (name, mut state) = (socket.to_string(), self.state.lock());
        let world =
            state.model.binding.as_ref().filter(|it| !it.is_stale()).and_then(Binding::world);
        state.with(|it| {
            let rig = it.program().rig().ok_or("the graph has no rig.")?;
            let names = rig.sockets().iter().map(|it| it.name.as_str());
            let socket = rig.socket(&name).ok_or_else(|| unknown("socket", &name, names))?;
            let (parents, pose) = (rig.skeleton().parents(), &it.character.pose);
            let upwards = std::iter::successors(Some(socket.joint), |it| parents[it.index()]);
            let model = upwards
                .fold(socket.offset.to_matrix(), |below, it| pose.local(it).to_matrix() * below);
            Ok(transform(world.unwrap_or(Mat4::IDENTITY) * model))
        })
    }

    /// The last step's root motion as a velocity in the world, for `CharacterBody3D.velocity`.
    #[func]
    fn get_root_motion_velocity(&self) -> Vector3 {
        self.state.lock().travel.velocity
    }

    /// How far the last step's root motion turns it, in the world.
    #[func]
    fn get_root_motion_rotation(&self) -> Quaternion {
        self.state.lock().travel.turn
    }

    /// Says that it did not walk to where it now is, so that move has no speed and the feet come along.
    #[func]
    fn teleport(&self) {
        self.state.lock().playing.iter_mut().for_each(|it| it.follower = Follower::default());
    }

    /// Looks for the model again, as after a mesh with morph targets has been added to it.
    #[func]
    fn rebind(&self) {
        self.state.lock().model.forget();
    }

    /// All that it is doing, for a rollback or a saved game. The nodes' transforms are not in it.
    #[func]
    fn save_snapshot(&self) -> PackedByteArray {
        let mut bytes = Vec::new();
        self.state.lock().with(|it| {
            it.character.instance.save(&it.character.history, &mut bytes);
            Ok(bytes.into())
        })
    }

    /// Goes back to a snapshot of the same pack. If the bytes are not one, nothing changes.
    #[func]
    fn restore_snapshot(&self, snapshot: PackedByteArray) -> bool {
        self.state.lock().with(|it| {
            let restored =
                it.character.instance.restore(snapshot.as_slice(), &mut it.character.history);
            it.is_fresh = true;
            restored.map(|()| true).map_err(|why| format!("{why}."))
        })
    }

    /// The banks of the states that it is in, or is fading out of.
    #[func]
    fn get_banks_needed(&self) -> PackedStringArray {
        self.with(|it| Ok(strings(it.banks_needed().map(|bank| it.program().name(bank)))))
    }

    /// The other banks of the states that are one transition away.
    #[func]
    fn get_banks_ahead(&self) -> PackedStringArray {
        self.with(|it| Ok(strings(it.banks_ahead().map(|bank| it.program().name(bank)))))
    }
}

impl GambolPlayer {
    fn with<T: Default>(&self, work: impl FnOnce(&mut Instance) -> Result<T>) -> T {
        self.state.lock().with(|it| work(&mut it.character.instance))
    }
}
