//! Plays Gambol animation graphs on Bevy's glTF scenes.
//!
//! Give a scene's entity a [`GambolPlayer`]. Once its graph has loaded the entity gets a
//! [`Character`], through which systems set parameters and make requests.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_gambol::{Character, GambolEvent, GambolPlayer, GambolPlugin};
//!
//! fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
//!     let scene = assets.load(GltfAssetLabel::Scene(0).from_asset("hero.glb"));
//!     commands.spawn((WorldAssetRoot(scene), GambolPlayer::new(assets.load("hero.gambol"))));
//! }
//!
//! fn steer(mut heroes: Query<&mut Character>, mut events: MessageReader<GambolEvent>) -> Result {
//!     for mut hero in &mut heroes {
//!         hero.set("speed", 1.4)?;
//!     }
//!     for event in events.read() {
//!         info!("{} {}", event.kind, event.arg);
//!     }
//!     Ok(())
//! }
//!
//! let mut app = App::new();
//! # app.add_plugins((MinimalPlugins, AssetPlugin::default())).init_asset::<WorldAsset>();
//! // After `DefaultPlugins`:
//! app.add_plugins(GambolPlugin::default()).add_systems(Startup, spawn).add_systems(Update, steer);
//! # app.update();
//! ```

mod banks;
mod binding;
mod character;
mod graph;
mod matching;
mod messages;
mod morph_names;
mod placement;
mod player;
mod shown;
#[cfg(feature = "sources")]
mod sources;
mod sweeps;
mod update;

use bevy::app::AnimationSystems;
use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;

pub use banks::{GambolBank, GambolBanks};
pub use character::{Character, CharacterError};
pub use gambol_runtime as runtime;
pub use graph::GambolGraph;
pub use messages::{Change, GambolEvent, GambolNotice, GambolReloaded, Value};
pub use player::GambolPlayer;

/// Loads graphs and animates every [`GambolPlayer`]. Add it after Bevy's `AssetPlugin`.
#[derive(Debug)]
pub struct GambolPlugin {
    schedule: InternedScheduleLabel,
}

impl GambolPlugin {
    /// Advances and poses characters in this schedule, by its `Time`, rather than in `PostUpdate`.
    /// With `FixedPostUpdate`, the same input gives the same result at any frame rate, and frames show
    /// characters [between their last two steps](GambolPlayer::interpolated).
    pub fn in_schedule(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern() }
    }
}

impl Default for GambolPlugin {
    fn default() -> Self {
        Self::in_schedule(PostUpdate)
    }
}

/// The plugin's steps, in order. In `PostUpdate` they come before transforms are propagated.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GambolSystems {
    /// Makes and reloads characters, and finds their joints. Always in `PostUpdate`.
    Prepare,
    /// Follows the `Transform`, advances the logic, applies root motion and writes messages.
    Advance,
    /// Computes poses.
    Pose,
    /// Writes joints' transforms and morph weights. Always in `PostUpdate`.
    Apply,
}

impl Plugin for GambolPlugin {
    fn build(&self, app: &mut App) {
        use GambolSystems::{Advance, Apply, Pose, Prepare};
        let steps = (Prepare, Advance, Pose, Apply).chain();
        app.init_asset::<GambolGraph>()
            .init_asset_loader::<graph::GraphLoader>()
            .init_asset::<GambolBank>()
            .init_asset_loader::<banks::BankLoader>()
            .init_resource::<GambolBanks>()
            .add_systems(Last, banks::stream)
            .init_resource::<morph_names::MorphNames>()
            .register_type::<GambolPlayer>()
            .add_message::<GambolEvent>()
            .add_message::<GambolNotice>()
            .add_message::<GambolReloaded>()
            .add_observer(player::remove_character)
            .configure_sets(
                PostUpdate,
                steps.in_set(AnimationSystems).before(TransformSystems::Propagate),
            )
            .configure_sets(self.schedule, (Advance, Pose).chain())
            .add_systems(
                PostUpdate,
                (
                    (player::follow_graphs, binding::bind).chain().in_set(Prepare),
                    (binding::move_joints, binding::weigh_morphs).in_set(Apply),
                ),
            )
            .add_systems(Last, morph_names::remember.run_if(resource_exists::<Assets<Mesh>>))
            .add_systems(
                self.schedule,
                (
                    (placement::follow, update::advance, update::send).chain().in_set(Advance),
                    update::pose.in_set(Pose),
                ),
            );
        let fixed = [
            FixedFirst.intern(),
            FixedPreUpdate.intern(),
            FixedUpdate.intern(),
            FixedPostUpdate.intern(),
            FixedLast.intern(),
        ];
        if fixed.contains(&self.schedule) {
            let interpolate = shown::interpolate.before(binding::move_joints);
            app.add_systems(
                self.schedule,
                shown::remember.in_set(Advance).before(placement::follow),
            )
            .add_systems(PostUpdate, interpolate.before(binding::weigh_morphs).in_set(Apply));
        }
        #[cfg(feature = "sources")]
        app.add_systems(Last, sources::watch);
    }
}
