//! Between sRGB bytes and the linear light in which shading and averaging are done.

use std::sync::LazyLock;

use glam::Vec3;

const STEPS: usize = 8191;

static TO_LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| match byte as f32 / 255.0 {
        x if x <= 0.04045 => x / 12.92,
        x => libm::powf((x + 0.055) / 1.055, 2.4),
    })
});

static TO_SRGB: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let encode = |step| match step as f32 / STEPS as f32 {
        x if x <= 0.003_130_8 => x * 12.92,
        x => 1.055 * libm::powf(x, 1.0 / 2.4) - 0.055,
    };
    (0..=STEPS).map(|step| (encode(step) * 255.0 + 0.5) as u8).collect()
});

pub fn linear(srgb: [u8; 3]) -> Vec3 {
    srgb.map(|byte| TO_LINEAR[usize::from(byte)]).into()
}

pub fn srgb(linear: Vec3) -> [u8; 3] {
    linear.to_array().map(|x| TO_SRGB[((x * STEPS as f32 + 0.5) as usize).min(STEPS)])
}
