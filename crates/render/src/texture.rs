//! Decodes and samples base-colour images.

use std::io::Cursor;

use glam::{Vec2, Vec3};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use crate::color;

const MAX_SIDE: usize = 8192;

pub struct Texture {
    width: usize,
    height: usize,
    texels: Vec<[u8; 3]>,
}

impl Texture {
    /// Reads a PNG or JPEG image, without its alpha.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let texture = match bytes {
            [0x89, b'P', b'N', b'G', ..] => Self::png(bytes)?,
            [0xff, 0xd8, ..] => Self::jpeg(bytes)?,
            _ => return Err("it is neither PNG nor JPEG".into()),
        };
        if texture.texels.is_empty() || texture.texels.len() != texture.width * texture.height {
            return Err("its pixels are missing".into());
        }
        Ok(texture)
    }

    fn png(bytes: &[u8]) -> Result<Self, String> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        let size = reader.output_buffer_size().filter(|_| width.max(height) <= MAX_SIDE);
        let mut samples = vec![0; size.ok_or(format!("a side is over {MAX_SIDE} pixels"))?];
        let frame = reader.next_frame(&mut samples).map_err(|error| error.to_string())?;
        let pixels = samples.chunks_exact(frame.color_type.samples());
        let rgb = |pixel: &[u8]| pixel.first_chunk().copied().unwrap_or([pixel[0]; 3]);
        Ok(Self { width, height, texels: pixels.map(rgb).collect() })
    }

    fn jpeg(bytes: &[u8]) -> Result<Self, String> {
        let options = DecoderOptions::default()
            .set_max_width(MAX_SIDE)
            .set_max_height(MAX_SIDE)
            .jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        let samples = decoder.decode().map_err(|error| error.to_string())?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        Ok(Self { width, height, texels: samples.as_chunks().0.to_vec() })
    }

    /// Bilinear and repeating, in linear light.
    pub fn sample(&self, uv: Vec2) -> Vec3 {
        let place = uv * Vec2::new(self.width as f32, self.height as f32) - 0.5;
        let corner = place.floor();
        let texel = |right: f32, down: f32| {
            let x = ((corner.x + right) as i64).rem_euclid(self.width as i64) as usize;
            let y = ((corner.y + down) as i64).rem_euclid(self.height as i64) as usize;
            color::linear(self.texels[y * self.width + x])
        };
        let row = |down| texel(0.0, down).lerp(texel(1.0, down), place.x - corner.x);
        row(0.0).lerp(row(1.0), place.y - corner.y)
    }
}
