//! One step of a player: the model's place in, and its pose and travel out.

use gambol_runtime::{Program, RootMotion};
use godot::prelude::*;

use super::state::State;
use super::travel;
use crate::names::reported;
use crate::scene::Binding;
use crate::space::{matrix, seen_from_outside};

/// What a player knows of its model.
#[derive(Default)]
pub struct Model {
    pub binding: Option<Binding>,
    /// How many children the root node had when the model was last looked for. `None` asks for a look.
    searched: Option<i32>,
    /// What was wrong then.
    pub faults: Vec<String>,
}

impl Model {
    pub fn forget(&mut self) {
        (self.binding, self.searched) = (None, None);
    }

    /// Takes the pose off the model.
    pub fn release(&mut self) {
        self.binding.take().map(Binding::release).unwrap_or_default();
        self.forget();
    }
}

/// The last step's root motion, in the world.
#[derive(Default)]
pub struct Travel {
    pub velocity: Vector3,
    pub turn: Quaternion,
}

impl State {
    /// Unless it `plays`, it only keeps up with the graph and the model.
    pub fn step(&mut self, seconds: f32, plays: bool) {
        if self.subscription.as_ref().is_some_and(|it| it.has_news()) {
            self.take_news();
        }
        if self.model.binding.as_ref().is_none_or(Binding::is_stale) {
            self.find_model();
        }
        self.travel = Travel::default();
        let (Some(playing), Some(graph), true) = (&mut self.playing, &mut self.subscription, plays)
        else {
            return;
        };
        let world = self.model.binding.as_ref().and_then(Binding::world);
        let (is_posed, is_fresh) = (self.posed && self.model.binding.is_some(), playing.is_fresh);
        self.model.binding.iter().for_each(Binding::prefetch);
        let mail = &mut self.mail;
        let motion =
            playing.advance(seconds * self.speed_scale, world, is_posed, |instance, frame| {
                mail.post(None, instance.program(), frame.events(), frame.notices());
                if is_posed && graph.has_banks() && (is_fresh || frame.notices().next().is_some()) {
                    graph.stock(instance);
                }
            });
        let Ok(motion) = motion else { return reported(&self.subject(), motion.map(drop)) };
        if let Some(binding) = self.model.binding.as_mut().filter(|_| is_posed) {
            binding.show(&playing.character);
        }
        if motion != RootMotion::IDENTITY
            && let Some(mut node) = self.root().as_ref().and_then(travel::traveller)
            && node.is_inside_tree()
        {
            let from = node.get_global_transform();
            let goal =
                travel::goal(&node, seen_from_outside(motion, world.unwrap_or(matrix(from))));
            let (_, turn, _) =
                (matrix(goal) * matrix(from).inverse()).to_scale_rotation_translation();
            let velocity = (goal.origin - from.origin) / seconds;
            if velocity.is_finite() && turn.is_finite() {
                self.travel = Travel { velocity, turn: crate::space::quaternion(turn.normalize()) };
            }
            if self.apply_root_motion && !self.is_edited {
                travel::go(&mut node, goal);
            }
        }
    }

    /// A model that was not there is looked for again when the root node's children change. Each
    /// fault is printed once.
    fn find_model(&mut self) {
        let root = self.root().filter(|it| it.is_inside_tree());
        let children = Some(root.as_ref().map_or(-1, |it| it.get_child_count()));
        let searched = std::mem::replace(&mut self.model.searched, children);
        if self.model.binding.take().is_none() && searched == children {
            return;
        }
        let bind = |program: &Program| match &root {
            Some(root) => Binding::new(program, root),
            None if program.rig().is_none() => Ok(Binding::default()),
            None => Err(format!("its root node, \"{}\", is not in the tree.", self.root_node)),
        };
        let (binding, faults) = match self.playing.as_ref().map(|it| bind(it.program())) {
            Some(Ok(mut binding)) => {
                let warnings = std::mem::take(&mut binding.warnings);
                (Some(binding), warnings)
            }
            Some(Err(why)) => (None, vec![why]),
            None => (None, self.fault.iter().filter(|_| !self.is_edited).cloned().collect()),
        };
        for fault in faults.iter().filter(|it| !self.is_edited && !self.model.faults.contains(it)) {
            match binding {
                Some(_) => godot_warn!("{}: {fault}", self.subject()),
                None => godot_error!("{}: {fault}", self.subject()),
            }
        }
        (self.model.binding, self.model.faults) = (binding, faults);
        if self.is_edited {
            self.node().call_deferred("update_configuration_warnings", &[]);
        }
    }
}
