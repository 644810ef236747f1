//! Frames side by side, as a PNG.

use crate::image::Image;
use crate::stage::Stage;
use crate::{Character, Frame, Options, RenderError};

const GUTTER: usize = 2;
const MAX_PIXELS: usize = 1 << 27;

/// Draws the frames in rows, left to right, and gives the bytes of a PNG file.
///
/// All frames share one scale and one floor, and the camera follows the character over the ground.
///
/// # Errors
///
/// Fails if there are no frames, a frame does not fit the character, or the sheet is too large.
pub fn contact_sheet(
    character: &Character,
    frames: &[Frame],
    options: &Options,
) -> Result<Vec<u8>, RenderError> {
    let stage = Stage::new(character, frames, options)?;
    let [across, down] = stage.frame_size().map(|side| side + GUTTER);
    let columns = match options.columns {
        0 => frames.len().div_ceil((frames.len() * 2 / 3).isqrt().max(1)),
        columns => columns.min(frames.len()),
    };
    let rows = frames.len().div_ceil(columns);
    if (across * down).saturating_mul(columns * rows) > MAX_PIXELS {
        return Err(RenderError::SheetSize { frames: frames.len() });
    }
    let mut sheet = Image::blank(columns * across - GUTTER, rows * down - GUTTER);
    for index in 0..frames.len() {
        sheet.paste(&stage.draw(index), index % columns * across, index / columns * down);
    }
    encode(&sheet).map_err(RenderError::encode)
}

fn encode(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width as u32, image.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}
