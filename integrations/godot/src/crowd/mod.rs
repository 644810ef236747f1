//! The characters of a `GambolCrowd`. Its script, `crowd.gd`, draws them.

mod members;

use std::ops::Range;

use gambol_runtime::pose::glam::Mat4;
use gambol_runtime::{Answer, Character, Instance};
use godot::prelude::*;

use self::members::{Members, Spot};
use crate::controls;
use crate::graph::{GambolGraph, Subscription};
use crate::mail::Mail;
use crate::names::{Result, Subject, reported};
use crate::scene::crowd_meshes;
use crate::space::{matrix, transform};

/// Each member is a row of one texture.
const MAX_COUNT: i32 = 16_384;

/// Many characters of one graph, with no nodes of their own. Use `GambolCrowd`.
#[derive(GodotClass)]
#[class(tool, init, base = Node3D)]
struct GambolCrowdBase {
    #[export]
    #[var(set)]
    graph: Option<Gd<GambolGraph>>,
    /// Which of the graph's bodies the model is. Empty for the rig's own.
    #[export]
    #[var(set)]
    body: GString,
    /// How many members there are. Those that stay keep their indices.
    #[export(range = (0.0, 16384.0))]
    #[var(set)]
    count: i32,

    subscription: Option<Subscription>,
    members: Option<Members>,
    spots: Vec<Spot>,
    /// From model space to a member's own.
    inside: Mat4,
    /// Goes up when what is drawn must be built again.
    revision: i64,
    fault: Option<String>,
    mail: Mail,
    base: Base<Node3D>,
}

#[godot_api]
impl GambolCrowdBase {
    #[signal]
    fn event_fired(member: i64, kind: GString, argument: GString, values: VarDictionary);
    #[signal]
    fn range_began(member: i64, kind: GString, argument: GString, values: VarDictionary);
    #[signal]
    fn range_ended(member: i64, kind: GString, argument: GString, interrupted: bool);
    #[signal]
    fn state_entered(member: i64, state: GString, layer: GString);
    #[signal]
    fn state_exited(member: i64, state: GString, layer: GString);
    #[signal]
    fn montage_ended(member: i64, montage: GString, interrupted: bool);

    #[func]
    fn set_graph(&mut self, graph: Option<Gd<GambolGraph>>) {
        self.subscription = graph.as_ref().map(Subscription::new);
        self.graph = graph;
        self.take_news();
    }

    #[func]
    fn set_body(&mut self, body: GString) {
        self.body = body;
        self.take_news();
    }

    #[func]
    fn set_count(&mut self, count: i32) {
        if !(0..=MAX_COUNT).contains(&count) {
            return godot_error!("{}: a crowd has 0 to {MAX_COUNT} members.", self.subject());
        }
        (self.count, self.revision) = (count, self.revision + 1);
        self.spots.resize(count as usize, Spot::default());
        self.members.iter_mut().for_each(|it| it.resize(count as usize));
    }

    /// Says where a member is, in this node's space. Root motion moves it from there.
    #[func]
    fn set_member_transform(&mut self, member: i64, place: Transform3D) {
        if let Some(index) = self.index(member) {
            self.spots[index] = Spot { place: matrix(place), is_moved: true, ..self.spots[index] };
        }
    }

    #[func]
    fn get_member_transform(&self, member: i64) -> Transform3D {
        self.index(member).map(|it| transform(self.spots[it].place)).unwrap_or_default()
    }

    /// Poses a member in one update out of so many, or never if that is 0.
    #[func]
    fn set_pose_interval(&mut self, member: i64, interval: i64) {
        self.with(member, |_, it| {
            it.pose_interval = interval.clamp(0, u8::MAX.into()) as u8;
            Ok(())
        });
    }

    #[func]
    fn set_parameter(&mut self, member: i64, name: StringName, value: Variant) {
        self.with(member, |parameters, it| parameters.set(&mut it.instance, &name, &value));
    }

    #[func]
    fn get_parameter(&mut self, member: i64, name: StringName) -> Variant {
        self.with(member, |parameters, it| parameters.get(&it.instance, &name))
    }

    #[func]
    fn request(&mut self, member: i64, name: GString, #[opt(default = 0.0)] within: f32) -> bool {
        self.answered(member, |it| controls::request(it, &name, within))
    }

    #[func]
    fn go_to(&mut self, member: i64, state: GString, #[opt(default = "")] layer: GString) -> bool {
        self.answered(member, |it| controls::go_to(it, &state, &layer))
    }

    #[func]
    fn play(
        &mut self,
        member: i64,
        montage: GString,
        #[opt(default = "")] section: GString,
    ) -> bool {
        self.answered(member, |it| controls::play(it, &montage, &section))
    }

    #[func]
    fn force(&mut self, member: i64, state: GString, #[opt(default = "")] layer: GString) {
        self.with(member, |_, it| controls::force(&mut it.instance, &state, &layer));
    }

    #[func]
    fn get_state(&mut self, member: i64, #[opt(default = "")] layer: GString) -> GString {
        self.with(member, |_, it| controls::state(&it.instance, &layer))
    }

    #[func]
    fn has_flag(&mut self, member: i64, flag: GString) -> bool {
        self.with(member, |_, it| controls::has_flag(&it.instance, &flag))
    }

    #[func]
    fn get_curve(&mut self, member: i64, curve: GString) -> f32 {
        self.with(member, |_, it| controls::curve(&it.instance, &curve))
    }

    /// Advances one member alone, as to put it out of step. Its signals come with the next of all.
    #[func]
    fn advance_member(&mut self, member: i64, seconds: f32) {
        if let Some(index) = self.index(member) {
            self.step(index..index + 1, seconds);
        }
    }

    /// Advances and poses all, and emits their signals.
    #[func(gd_self)]
    fn _advance(mut this: Gd<Self>, seconds: f32) {
        let mut crowd = this.bind_mut();
        if crowd.has_another_pack() {
            crowd.take_news();
        }
        let all = 0..crowd.spots.len();
        crowd.step(all, seconds);
        let mail = std::mem::take(&mut crowd.mail);
        drop(crowd);
        mail.deliver(&this);
    }

    #[func]
    fn _get_revision(&self) -> i64 {
        self.revision
    }

    /// How to draw each mesh of a model: see `crowd_meshes`.
    #[func]
    fn _fit(&mut self, model: Gd<Node>) -> VarArray {
        let rig = self.members.as_ref().and_then(|it| it.program.rig());
        let fitted =
            rig.ok_or_else(|| self.fault()).and_then(|it| crowd_meshes(it.skeleton(), &model));
        let meshes;
        (self.inside, meshes) = reported(&self.subject(), fitted);
        meshes
    }

    /// A row of `RGBAF` pixels for each member, three for each matrix.
    #[func]
    fn _get_palettes(&self) -> PackedByteArray {
        self.members.as_ref().map(|it| it.palettes.clone()).unwrap_or_default()
    }

    /// The buffer of a `MultiMesh`.
    #[func]
    fn _get_transforms(&self) -> PackedFloat32Array {
        let mut buffer = PackedFloat32Array::new();
        buffer.resize(12 * self.spots.len());
        for (rows, spot) in buffer.as_mut_slice().chunks_exact_mut(12).zip(&self.spots) {
            rows.copy_from_slice(&(spot.place * self.inside).transpose().to_cols_array()[..12]);
        }
        buffer
    }
}

impl GambolCrowdBase {
    fn subject(&self) -> Subject {
        Subject(Some(self.base().instance_id()))
    }

    fn fault(&self) -> String {
        self.fault.clone().unwrap_or_else(|| "it has no graph.".into())
    }

    fn index(&self, member: i64) -> Option<usize> {
        let index = usize::try_from(member).ok().filter(|&it| it < self.spots.len());
        if index.is_none() {
            godot_error!(
                "{}: there is no member {member} in a crowd of {}.",
                self.subject(),
                self.count
            );
        }
        index
    }

    /// An edit that does not compile is news too, but changes nothing.
    fn has_another_pack(&mut self) -> bool {
        let Some(graph) = self.subscription.as_mut().filter(|it| it.has_news()) else {
            return false;
        };
        let now = graph.program(&self.body).ok().map(|it| it.fingerprint());
        now != self.members.as_ref().map(|it| it.program.fingerprint())
    }

    fn take_news(&mut self) {
        let program = self.subscription.as_mut().map(|it| it.program(&self.body));
        let members = program.map(|it| Members::new(&it?)).transpose();
        self.fault = members.as_ref().err().cloned();
        let old = std::mem::replace(&mut self.members, members.ok().flatten());
        if let Some(new) = &mut self.members {
            if let Some(old) = old.filter(|old| old.program.body() == new.program.body()) {
                new.inherit(old, &mut self.mail);
            }
            new.resize(self.spots.len());
        }
        self.revision += 1;
    }

    fn step(&mut self, which: Range<usize>, seconds: f32) {
        if let Some((members, graph)) = self.members.as_mut().zip(self.subscription.as_mut()) {
            let done = members.advance(
                which,
                seconds,
                (&mut self.spots, self.inside),
                (graph, &mut self.mail),
            );
            reported(&self.subject(), done);
        }
    }

    fn with<T: Default>(
        &mut self,
        member: i64,
        work: impl FnOnce(&crate::parameters::Parameters, &mut Character<usize>) -> Result<T>,
    ) -> T {
        let Some(index) = self.index(member) else { return T::default() };
        let done = self.members.as_mut().map(|it| work(&it.parameters, &mut it.characters[index]));
        done.unwrap_or_else(|| Err(self.fault()))
            .unwrap_or_else(|why| reported(&self.subject(), Err(why)))
    }

    fn answered(&mut self, member: i64, ask: impl FnOnce(&mut Instance) -> Result<Answer>) -> bool {
        self.with(member, |_, it| Ok(!matches!(ask(&mut it.instance)?, Answer::Refused(_))))
    }
}
