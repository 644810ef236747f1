//! Keeps the names of meshes' morph targets, which the renderer may take away with the vertices.

use std::collections::HashMap;

use bevy::mesh::morph::MorphWeights;
use bevy::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct MorphNames(HashMap<AssetId<Mesh>, Vec<String>>);

impl MorphNames {
    /// Each morph target's name, or else its place.
    pub fn of(&self, weights: &MorphWeights, meshes: Option<&Assets<Mesh>>) -> Vec<String> {
        let names = weights.first_mesh().and_then(|mesh| {
            let own = meshes.and_then(|all| all.get(mesh)?.try_morph_target_names().ok()?);
            own.or(self.0.get(&mesh.id()).map(Vec::as_slice))
        });
        let name = |place: usize| names?.get(place).filter(|name| !name.is_empty()).cloned();
        (0..weights.weights().len()).map(|place| name(place).unwrap_or(place.to_string())).collect()
    }
}

/// Runs at the end of the frame in which a mesh arrives, just before the renderer hears of it.
pub(crate) fn remember(
    mut events: MessageReader<AssetEvent<Mesh>>,
    meshes: Res<Assets<Mesh>>,
    mut known: ResMut<MorphNames>,
) {
    for event in events.read() {
        match *event {
            AssetEvent::Added { id } | AssetEvent::Modified { id } => {
                match meshes.get(id).map(Mesh::try_morph_target_names) {
                    Some(Ok(Some(names))) => _ = known.0.insert(id, names.to_vec()),
                    Some(Ok(None)) => _ = known.0.remove(&id),
                    Some(Err(_)) | None => {}
                }
            }
            AssetEvent::Unused { id } => _ = known.0.remove(&id),
            AssetEvent::Removed { .. } | AssetEvent::LoadedWithDependencies { .. } => {}
        }
    }
}
