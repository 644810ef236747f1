//! All that a character is playing, for a debug display, and how far that will yet take it.

use gambol_runtime::{ClipPlayback, RootMotion, StatePlayback};

use crate::pointers::{given, offer, put, put_list};
use crate::status::guard;
use crate::{GambolInstance, GambolStatus};

/// Travel, in the character's own frame as it stood before. It will not grow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GambolMotion {
    /// How far it moves.
    pub translation: [f32; 3],
    /// How it turns.
    pub rotation: [f32; 4],
}

impl From<RootMotion> for GambolMotion {
    fn from(RootMotion { translation, rotation }: RootMotion) -> Self {
        Self { translation: translation.to_array(), rotation: rotation.to_array() }
    }
}

/// A state that is current or fading out, or a clip that has weight. It comes in arrays, and will
/// not grow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GambolPlaying {
    /// Its place on its own timeline, in seconds.
    pub time: f64,
    /// The clip, or for a state `GAMBOL_NONE`.
    pub clip: u32,
    /// The state, or the one that plays the clip.
    pub state: u32,
    /// That state's layer.
    pub layer: u32,
    /// Within its layer.
    pub weight: f32,
}

/// Seconds since the instance was made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_time(
    instance: Option<&GambolInstance>,
    out: *mut f64,
) -> GambolStatus {
    guard(|| unsafe { put(out, given(instance, "instance")?.character.instance.time()) })
}

/// Every state that is current or fading out, layer by layer, in order of entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_playing_states(
    instance: Option<&GambolInstance>,
    out: *mut GambolPlaying,
    capacity: usize,
    count: *mut usize,
) -> GambolStatus {
    guard(|| {
        let instance = &given(instance, "instance")?.character.instance;
        let playing = |StatePlayback { time, state, layer, weight, .. }| {
            let (state, layer) = (state.index() as u32, layer.index() as u32);
            GambolPlaying { time, clip: crate::GAMBOL_NONE, state, layer, weight }
        };
        unsafe { put_list(out, capacity, count, || instance.states().map(playing)) }
    })
}

/// Every playback of a clip that has weight, layer by layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_playing_clips(
    instance: Option<&GambolInstance>,
    out: *mut GambolPlaying,
    capacity: usize,
    count: *mut usize,
) -> GambolStatus {
    guard(|| {
        let instance = &given(instance, "instance")?.character.instance;
        let playing = |ClipPlayback { time, clip, state, layer, weight, .. }| {
            let (state, layer) = (state.index() as u32, layer.index() as u32);
            GambolPlaying { time, clip: clip.index() as u32, state, layer, weight }
        };
        unsafe { put_list(out, capacity, count, || instance.clips().map(playing)) }
    })
}

/// How far a state will yet move the character, with its warps, up to its end or that of its cycle.
/// That is nowhere unless it plays, which `playing` says if it is not null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_root_motion_left(
    instance: Option<&mut GambolInstance>,
    state: u32,
    out: *mut GambolMotion,
    playing: *mut bool,
) -> GambolStatus {
    guard(|| {
        let this = given(instance, "instance")?;
        let left = this.character.instance.root_motion_left(this.program.state(state)?);
        unsafe { put(out, left.unwrap_or(RootMotion::IDENTITY).into()) }?;
        unsafe { offer(playing, left.is_some()) };
        Ok(())
    })
}
