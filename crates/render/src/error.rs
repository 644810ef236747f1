//! Why a picture or a mixdown could not be made.

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// The list of frames is empty.
    #[error("there are no frames to draw")]
    NoFrames,
    /// A frame's width or height is out of range.
    #[error("a frame cannot be {width}×{height} pixels: each side must be from 16 to 2048")]
    FrameSize {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// The contact sheet would have more than 2²⁷ pixels.
    #[error("a sheet of {frames} frames is too large: draw fewer or smaller ones")]
    SheetSize {
        /// How many frames were given.
        frames: usize,
    },
    /// A GIF's rate is out of range. Viewers slow down anything above 50.
    #[error("a GIF cannot play at {0} frames a second: the rate must be from 0.01 to 50")]
    Rate(f64),
    /// The view's angles are not finite, or its elevation is not from 0 to 90 degrees.
    #[error("the view needs a finite azimuth, and an elevation from 0 to 90 degrees")]
    View,
    /// A frame's pose is of another skeleton.
    #[error("frame {frame} has {found} joints, but the character has {expected}")]
    JointCount {
        /// The frame's place in the list.
        frame: usize,
        /// The joints in its pose.
        found: usize,
        /// The joints in the character.
        expected: usize,
    },
    /// A frame holds NaN or an infinity.
    #[error("frame {frame} has a joint, root, curve or marker that is not finite")]
    NotFinite {
        /// The frame's place in the list.
        frame: usize,
    },
    /// The image encoder failed.
    #[error("cannot encode the picture: {0}")]
    Encode(String),
}

impl RenderError {
    pub(crate) fn encode(cause: impl ToString) -> Self {
        Self::Encode(cause.to_string())
    }
}

/// Why sound cues could not be mixed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MixError {
    /// A cue's bytes are not a WAV file of integer or float samples.
    #[error("not a usable WAV file: {cause}")]
    Wav {
        /// The cue's place in the list, by which the caller can name the file.
        cue: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// One of a cue's numbers is negative, NaN or infinite.
    #[error("a sound's {field} must be finite and not negative, but is {value}")]
    Value {
        /// The cue's place in the list.
        cue: usize,
        /// Which number.
        field: &'static str,
        /// What it was.
        value: f64,
    },
    /// The mix would be negative in length, or have more than 2²⁸ samples.
    #[error("cannot mix {0} seconds of sound")]
    Length(f64),
    /// The WAV encoder failed.
    #[error("cannot encode the sound: {0}")]
    Encode(String),
}
