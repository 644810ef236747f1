//! Plays Gambol animation graphs in Godot. `docs/godot.md` says how to use it.
//!
//! | Class | Is |
//! |---|---|
//! | `GambolGraph` | The resource: a pack, which follows its source while the game is being made |
//! | `GambolPlayer` | The node that plays one on a model |
//! | `GambolCrowdBase` | The characters of a `GambolCrowd`, whose script draws them |
//! | `GambolEditor` | What starts the importer and the exporter, which are scripts |

mod controls;
mod crowd;
mod editor;
mod graph;
mod mail;
mod names;
mod parameters;
mod player;
mod scene;
#[cfg(feature = "sources")]
mod sources;
mod space;

#[allow(unsafe_code)]
mod entry {
    use godot::prelude::*;

    struct Gambol;

    // SAFETY: the only other unsafe code is that of `scene::calls`.
    #[gdextension]
    unsafe impl ExtensionLibrary for Gambol {}
}
