//! All that a player keeps from frame to frame.
//!
//! It lies apart from the node, because the bindings make two system calls each time that they lend
//! a node's own fields, which would add a fifth to the cost of a frame.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError, Weak};

use gambol_runtime::{Answer, Instance, Refusal};
use godot::classes::Engine;
use godot::prelude::*;

use super::frame::{Model, Travel};
use super::playing::Playing;
use crate::graph::Subscription;
use crate::mail::Mail;
use crate::names::{Result, Subject, reported};
use crate::parameters::{self, PREFIX};

#[derive(Clone)]
pub struct Shared(Arc<Mutex<State>>);

thread_local! {
    static KNOWN: RefCell<HashMap<InstanceId, Weak<Mutex<State>>>> = RefCell::default();
}

impl Shared {
    // Godot may make a node on one thread, and update it on another.
    #[allow(clippy::arc_with_non_send_sync)]
    pub fn new(player: InstanceId) -> Self {
        let is_edited = Engine::singleton().is_editor_hint();
        Self(Arc::new(Mutex::new(State { player: Some(player), is_edited, ..State::default() })))
    }

    /// The state that a node has. It is borrowed, to `ask`, only once on each thread.
    pub fn of(node: InstanceId, ask: impl FnOnce() -> Self) -> Self {
        KNOWN.with_borrow(|known| known.get(&node)?.upgrade()).map(Self).unwrap_or_else(|| {
            let shared = ask();
            KNOWN.with_borrow_mut(|known| {
                if known.len() == known.capacity() {
                    known.retain(|_, it| it.strong_count() > 0);
                }
                known.insert(node, Arc::downgrade(&shared.0));
            });
            shared
        })
    }

    /// Waiting could be for ever, so this panics instead. The bindings make a script's error of that.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        match self.0.try_lock() {
            Ok(state) => state,
            Err(TryLockError::Poisoned(state)) => state.into_inner(),
            Err(TryLockError::WouldBlock) => {
                panic!("a GambolPlayer was called during its own step")
            }
        }
    }
}

#[derive(Default)]
pub struct State {
    player: Option<InstanceId>,
    pub is_edited: bool,

    // Copies of the node's properties.
    pub body: GString,
    pub root_node: NodePath,
    pub speed_scale: f32,
    pub apply_root_motion: bool,
    pub posed: bool,
    pub seed: i64,
    pub preview: bool,

    pub subscription: Option<Subscription>,
    pub playing: Option<Playing>,
    /// Why it does not play the graph.
    pub fault: Option<String>,
    /// Values of parameters that wait for a graph to take them.
    pub waiting: Vec<(StringName, Variant)>,
    pub model: Model,
    pub travel: Travel,
    pub refusal: Option<Refusal>,
    pub mail: Mail,
}

impl State {
    pub fn node(&self) -> Gd<Node> {
        Gd::from_instance_id(self.player.expect("a state is made for a player"))
    }

    pub fn subject(&self) -> Subject {
        Subject(self.player)
    }

    pub fn root(&self) -> Option<Gd<Node>> {
        self.node().get_node_or_null(&self.root_node)
    }

    /// Ends the character, and keeps what has been set on it for the next.
    pub fn put_away(&mut self) {
        if let Some(it) = self.playing.take() {
            self.waiting = parameters::changed(&it.character.instance, &it.defaults());
        }
    }

    /// Moves to the graph's program as it is now.
    pub fn take_news(&mut self) {
        let news = self.subscription.as_mut().map(|it| (it.program(&self.body), it.scratches()));
        self.fault = news.as_ref().and_then(|it| it.0.clone().err());
        match news {
            Some((Ok(program), scratches)) => {
                // In the editor, a parameter that was not set is to get its new default.
                let is_other = |it: &Playing| !it.shares(&scratches);
                let is_other_body = |it: &Playing| it.program().body() != program.body();
                if self
                    .playing
                    .as_ref()
                    .is_some_and(|it| is_other_body(it) || self.is_edited && is_other(it))
                {
                    self.put_away();
                }
                match &mut self.playing {
                    Some(playing) if !is_other(playing) => {}
                    Some(playing) => {
                        playing.reload(&program, scratches, &mut self.mail);
                        self.mail.add("reloaded", None, []);
                    }
                    None => {
                        self.playing = Some(Playing::new(&program, self.seed as u64, scratches))
                    }
                }
                for (name, value) in std::mem::take(&mut self.waiting) {
                    self.set_parameter(name, value);
                }
            }
            _ => self.put_away(),
        }
        if self.preview {
            self.model.release()
        } else {
            self.model.forget()
        }
        if self.is_edited {
            self.node().call_deferred("notify_property_list_changed", &[]);
            self.node().call_deferred("update_configuration_warnings", &[]);
        }
    }

    pub fn set_parameter(&mut self, name: StringName, value: Variant) {
        let Some(playing) = &mut self.playing else {
            let name = format!("{PREFIX}{}", name.to_string().trim_start_matches(PREFIX));
            self.waiting.retain(|it| it.0 != name.as_str());
            return self.waiting.push((StringName::from(&name), value));
        };
        let set = playing.parameters.set(&mut playing.character.instance, &name, &value);
        reported(&self.subject(), set);
    }

    /// Prints what goes wrong, as that there is no graph.
    pub fn with<T: Default>(&mut self, work: impl FnOnce(&mut Playing) -> Result<T>) -> T {
        let fault = || self.fault.clone().unwrap_or_else(|| "it has no graph.".into());
        let result = self.playing.as_mut().ok_or_else(fault).and_then(work);
        reported(&self.subject(), result)
    }

    pub fn answered(&mut self, ask: impl FnOnce(&mut Instance) -> Result<Answer>) -> bool {
        let answer = self.with(|it| ask(&mut it.character.instance).map(Some));
        self.refusal = if let Some(Answer::Refused(why)) = answer { Some(why) } else { None };
        answer.is_some() && self.refusal.is_none()
    }
}
