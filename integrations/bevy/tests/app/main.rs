//! Runs the plugin in a headless `App`, on scenes that Bevy's own glTF loader spawns.

mod libraries;
mod loading;
mod moving;
mod playing;
mod scenes;

use std::fs;
use std::time::{Duration, Instant};

use bevy::ecs::message::MessageCursor;
use bevy::gltf::GltfPlugin;
use bevy::mesh::MeshPlugin;
use bevy::mesh::morph::MorphWeights;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::world_serialization::WorldSerializationPlugin;
use bevy_gambol::runtime::Program;
use bevy_gambol::*;
use gambol_compiler::source::DiskFiles;
use tempfile::TempDir;

const HERO: &[u8] = include_bytes!("../../../../assets/hero.glb");
/// A time that `f32` holds exactly.
const STEP: Duration = Duration::from_micros(15_625);

const GRAPH: &str = r#"
(define-rig "hero.glb" :root "root")
(define-events :types (hitbox))
(define-param speed :float 0)
(define-socket "sword" :joint "hand.r" :offset (0 0.1 0))
(define-clip "roll" :root-motion xz :events (((range 4f 20f) hitbox "body" :damage 10)))
(define-state simple :name "idle" :clip "idle"
  :transitions ((transition "roll" "roll" :fade-time 0) (transition "wave" "wave" :fade-time 0)))
(define-state simple :name "roll" :clip "roll" :transitions ((transition-end "idle" :fade-time 0)))
(define-state simple :name "wave" :clip "wave")"#;

/// An app whose time stands still, but for `step`.
struct Game {
    app: App,
    folder: TempDir,
}

impl Game {
    fn new(files: &[(&str, &[u8])]) -> Self {
        Self::with(GambolPlugin::default(), files)
    }

    fn with(plugin: GambolPlugin, files: &[(&str, &[u8])]) -> Self {
        let mut game = Self { app: App::new(), folder: TempDir::new().unwrap() };
        game.write("hero.glb", HERO);
        game.write("graph.scm", GRAPH);
        files.iter().for_each(|(name, bytes)| game.write(name, bytes));
        let file_path = game.folder.path().canonicalize().unwrap().to_str().unwrap().into();
        let assets = AssetPlugin { file_path, watch_for_changes_override: Some(true), ..default() };
        game.app
            .add_plugins((MinimalPlugins, assets, TransformPlugin, MeshPlugin))
            .add_plugins((WorldSerializationPlugin, GltfPlugin::default(), plugin))
            .init_asset::<Image>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(STEP));
        game.app.finish();
        game.app.cleanup();
        game.app.world_mut().resource_mut::<Time<Virtual>>().pause();
        game
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn pack(&self, source: &str) -> Vec<u8> {
        let built =
            gambol_compiler::compile(self.folder.path().join(source), &DiskFiles, &default());
        built
            .pack
            .as_ref()
            .unwrap_or_else(|| panic!("{}", built.render_diagnostics(false)))
            .to_bytes()
    }

    fn load<A: Asset>(&self, path: &str) -> Handle<A> {
        self.app.world().resource::<AssetServer>().load(path.to_owned())
    }

    fn scene(&self, file: &str) -> WorldAssetRoot {
        WorldAssetRoot(self.load(&format!("{file}#Scene0")))
    }

    fn graph(&self, handle: &Handle<GambolGraph>) -> Option<&GambolGraph> {
        self.app.world().resource::<Assets<GambolGraph>>().get(handle)
    }

    /// Runs frames until other threads have brought something about.
    #[track_caller]
    fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(180);
        while !done(self) {
            assert!(Instant::now() < give_up, "it never happened");
            std::thread::sleep(Duration::from_millis(5));
            self.app.update();
        }
    }

    /// Spawns something, and waits until it has found this joint.
    #[track_caller]
    fn spawn(&mut self, bundle: impl Bundle, joint: &str) -> Entity {
        let entity = self.app.world_mut().spawn(bundle).id();
        self.until(|game| {
            game.app.world().get::<Character>(entity).is_some_and(|it| it.joint(joint).is_some())
        });
        entity
    }

    fn hero_of(&mut self, graph: &str) -> Entity {
        self.spawn((self.scene("hero.glb"), GambolPlayer::new(self.load(graph))), "hips")
    }

    fn hero(&mut self) -> Entity {
        self.hero_of("graph.scm")
    }

    fn step(&mut self, frames: u32) {
        self.app.world_mut().resource_mut::<Time<Virtual>>().unpause();
        (0..frames).for_each(|_| self.app.update());
        self.app.world_mut().resource_mut::<Time<Virtual>>().pause();
    }

    fn get<C: Component>(&self, entity: Entity) -> &C {
        self.app.world().get(entity).unwrap()
    }

    fn character(&mut self, entity: Entity) -> Mut<'_, Character> {
        self.app.world_mut().get_mut(entity).unwrap()
    }

    fn player(&mut self, entity: Entity) -> Mut<'_, GambolPlayer> {
        self.app.world_mut().get_mut(entity).unwrap()
    }

    fn joint(&self, hero: Entity, name: &str) -> Entity {
        self.get::<Character>(hero).joint(name).unwrap()
    }

    fn arm(&self, hero: Entity) -> Transform {
        *self.get(self.joint(hero, "upperarm.r"))
    }

    /// Starts to keep every message of a type.
    fn listen<M: Message + Clone>(&mut self) {
        let keep = |all: Res<Messages<M>>,
                    mut cursor: Local<MessageCursor<M>>,
                    mut heard: ResMut<Heard<M>>| {
            heard.0.extend(cursor.read(&all).cloned());
        };
        self.app.insert_resource(Heard::<M>(Vec::new())).add_systems(Last, keep);
    }

    fn heard<M: Message>(&self) -> &[M] {
        &self.app.world().resource::<Heard<M>>().0
    }
}

#[derive(Resource)]
struct Heard<M: Message>(Vec<M>);

#[track_caller]
fn assert_near(got: Vec3, expected: Vec3) {
    assert!(got.abs_diff_eq(expected, 0.005), "{got} is not {expected}");
}
