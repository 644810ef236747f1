//! Finished pixels, and the captions written under them.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

const FONT_HEIGHT: RasterHeight = RasterHeight::Size16;
const GLYPH_WIDTH: usize = get_raster_width(FontWeight::Regular, FONT_HEIGHT);
const LINE_HEIGHT: usize = FONT_HEIGHT.val();
const PADDING: usize = 3;
const MAX_LINES: usize = 6;
pub const PAPER: [u8; 3] = [255, 255, 255];
const INK: [u8; 3] = [30, 36, 48];

/// sRGB pixels, in rows from the top.
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

/// Breaks a caption into lines that fit `width` pixels, at spaces where it can.
fn wrap(caption: &str, width: usize) -> Vec<Vec<char>> {
    let room = (width - 2 * PADDING) / GLYPH_WIDTH;
    let mut lines = Vec::new();
    for line in caption.lines() {
        let characters: Vec<char> = line.chars().collect();
        let mut rest = characters.as_slice();
        while rest.len() > room && lines.len() < MAX_LINES {
            let space = rest[..=room].iter().rposition(|&c| c == ' ');
            lines.push(rest[..space.unwrap_or(room)].to_vec());
            rest = &rest[space.map_or(room, |at| at + 1)..];
        }
        lines.push(rest.to_vec());
    }
    lines.truncate(MAX_LINES);
    lines
}

/// The height in pixels that a caption needs under a picture `width` wide.
pub fn caption_height(caption: &str, width: usize) -> usize {
    match wrap(caption, width).len() {
        0 => 0,
        lines => lines * LINE_HEIGHT + 2 * PADDING,
    }
}

impl Image {
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![PAPER; width * height] }
    }

    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (y, row) in other.pixels.chunks_exact(other.width).enumerate() {
            self.pixels[(top + y) * self.width + left..][..other.width].copy_from_slice(row);
        }
    }

    /// Grows downwards by `band` pixels, at least [`caption_height`], and writes there.
    pub fn add_caption(&mut self, caption: &str, band: usize) {
        let top = self.height + PADDING;
        self.height += band;
        self.pixels.resize(self.width * self.height, PAPER);
        for (row, line) in wrap(caption, self.width).iter().enumerate() {
            for (column, &character) in line.iter().enumerate() {
                self.write(character, PADDING + column * GLYPH_WIDTH, top + row * LINE_HEIGHT);
            }
        }
    }

    fn write(&mut self, character: char, left: usize, top: usize) {
        let glyph = |character| get_raster(character, FontWeight::Regular, FONT_HEIGHT);
        let Some(glyph) = glyph(character).or_else(|| glyph(char::REPLACEMENT_CHARACTER)) else {
            return;
        };
        for (y, row) in glyph.rows().enumerate() {
            let pixels = &mut self.pixels[(top + y) * self.width..][left..self.width];
            for (pixel, &ink) in pixels.iter_mut().zip(row) {
                let darken = |i: usize| u16::from(PAPER[i] - INK[i]) * u16::from(ink) / 255;
                *pixel = std::array::from_fn(|i| PAPER[i] - darken(i) as u8);
            }
        }
    }
}
