//! The choices that hold for a whole picture.

use crate::RenderError;

/// Where the camera stands. Directions assume glTF's habit: Y is up and a character faces +Z.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// Degrees round the character: 0 is in front, 90 on its left (+X).
    pub azimuth: f32,
    /// Degrees above the horizon, from 0 to 90.
    pub elevation: f32,
}

impl View {
    /// From the front right and a little above.
    pub const THREE_QUARTER: Self = Self { azimuth: -45.0, elevation: 14.0 };

    const NAMED: [(&str, Self); 7] = [
        ("three-quarter", Self::THREE_QUARTER),
        ("front", Self { azimuth: 0.0, elevation: 8.0 }),
        ("back", Self { azimuth: 180.0, elevation: 8.0 }),
        ("side", Self { azimuth: -90.0, elevation: 8.0 }),
        ("left", Self { azimuth: 90.0, elevation: 8.0 }),
        ("right", Self { azimuth: -90.0, elevation: 8.0 }),
        ("top", Self { azimuth: 0.0, elevation: 90.0 }),
    ];

    /// From these angles, in degrees.
    pub const fn new(azimuth: f32, elevation: f32) -> Self {
        Self { azimuth, elevation }
    }

    /// The names that views have, for a command line to offer.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::NAMED.into_iter().map(|(name, _)| name)
    }

    /// The view of one of the [`names`](Self::names).
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, view)| view)
    }
}

/// How to draw. Start from [`Options::default`] and set what differs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// One frame's width in pixels, from 16 to 2048. Default 320.
    pub width: u32,
    /// One frame's height, in the same range, not counting its caption. Default 320.
    pub height: u32,
    /// Default [`View::THREE_QUARTER`].
    pub view: View,
    /// Draws the bones over the meshes. A character without meshes always shows them.
    pub skeleton: bool,
    /// Frames in a row of a contact sheet. The default, 0, chooses a landscape shape.
    pub columns: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 320, height: 320, view: View::THREE_QUARTER, skeleton: false, columns: 0 }
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<(), RenderError> {
        let Self { width, height, view, .. } = *self;
        if ![width, height].iter().all(|side| (16..=2048).contains(side)) {
            return Err(RenderError::FrameSize { width, height });
        }
        if !view.azimuth.is_finite() || !(0.0..=90.0).contains(&view.elevation) {
            return Err(RenderError::View);
        }
        Ok(())
    }
}
