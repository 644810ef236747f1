//! Frames one after another, as a GIF.

use std::collections::HashMap;

use color_quant::NeuQuant;

use crate::stage::Stage;
use crate::{Character, Frame, Options, RenderError};

/// The palette entry that means "as in the frame before".
const UNCHANGED: u8 = 255;
const PALETTE_FRAMES: usize = 12;
const TRAINING_PIXELS: usize = 200_000;

/// Draws the frames as [`contact_sheet`](crate::contact_sheet) does, and gives the bytes of a GIF
/// file that loops for ever.
///
/// A GIF times its frames in hundredths of a second. Rates that do not divide 100 get uneven
/// frames and the right length.
///
/// # Errors
///
/// Fails if there are no frames, a frame does not fit the character, or the rate is not from
/// 0.01 to 50.
pub fn animated_gif(
    character: &Character,
    frames: &[Frame],
    frames_per_second: f64,
    options: &Options,
) -> Result<Vec<u8>, RenderError> {
    if !(0.01..=50.0).contains(&frames_per_second) {
        return Err(RenderError::Rate(frames_per_second));
    }
    let stage = Stage::new(character, frames, options)?;
    encode(&stage, frames.len(), frames_per_second).map_err(RenderError::encode)
}

fn encode(stage: &Stage, count: usize, rate: f64) -> Result<Vec<u8>, gif::EncodingError> {
    let [width, height] = stage.frame_size().map(|side| side as u16);
    let palette = choose_palette(stage, count);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let centiseconds = |index: usize| (index as f64 * 100.0 / rate).round();
    let mut entries = HashMap::new();
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for index in 0..count {
        let change = |([r, g, b], shown): ([u8; 3], &mut u8)| {
            let nearest = || palette.index_of(&[r, g, b, 255]) as u8;
            let entry = *entries.entry([r, g, b]).or_insert_with(nearest);
            if std::mem::replace(shown, entry) == entry { UNCHANGED } else { entry }
        };
        encoder.write_frame(&gif::Frame {
            width,
            height,
            delay: (centiseconds(index + 1) - centiseconds(index)) as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: stage.draw(index).pixels.into_iter().zip(&mut shown).map(change).collect(),
            ..gif::Frame::default()
        })?;
    }
    encoder.into_inner()
}

/// One palette for all frames, so that nothing flickers.
fn choose_palette(stage: &Stage, count: usize) -> NeuQuant {
    // Counting a colour only so often keeps the backdrop from taking most of the entries.
    let mut uses = HashMap::new();
    let mut pixels = Vec::new();
    for index in (0..count).step_by(count.div_ceil(PALETTE_FRAMES)) {
        for [r, g, b] in stage.draw(index).pixels {
            let seen = uses.entry([r, g, b]).or_insert(0_u32);
            *seen += 1;
            if *seen <= 200 {
                pixels.push([r, g, b, 255]);
            }
        }
    }
    let pixels = pixels.repeat(TRAINING_PIXELS.div_ceil(pixels.len()));
    let skip = (pixels.len() / TRAINING_PIXELS).clamp(1, 30) as i32;
    NeuQuant::new(skip, usize::from(UNCHANGED), pixels.as_flattened())
}
