//! Draws poses without a GPU, as a PNG contact sheet or an animated GIF, and mixes sound cues down.
//!
//! The camera, floor and light set themselves up for a rig in any units, provided that Y is up.
//!
//! ```
//! use gambol_import::{Asset, OpenOptions};
//! use gambol_render::{Character, Frame, Options, contact_sheet};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let no_side_files = |_: &str| Err(std::io::ErrorKind::NotFound.into());
//! let asset = Asset::open(gambol_demo::hero_glb(), &OpenOptions::new("hero.glb"), no_side_files)?;
//! let character = Character::new(asset.skeleton(), asset.meshes(no_side_files)?);
//!
//! // With a backend's output, this would be `Frame::new(&pose)`.
//! let mut frame = Frame::from_joints(asset.skeleton().rest_model().to_vec());
//! frame.curves.push(("smile".into(), 1.0));
//! frame.caption = "at rest".into();
//!
//! let png = contact_sheet(&character, &[frame], &Options::default())?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok(())
//! # }
//! ```

mod camera;
mod canvas;
mod character;
mod color;
mod error;
mod frame;
mod ground;
mod image;
mod mark;
mod movie;
mod options;
mod raster;
mod sheet;
mod sound;
mod stage;
mod surface;
mod texture;

pub use character::Character;
pub use error::{MixError, RenderError};
pub use frame::Frame;
pub use mark::Mark;
pub use movie::animated_gif;
pub use options::{Options, View};
pub use sheet::contact_sheet;
pub use sound::{Cue, Mixdown, mix_down};
