//! Reads any bytes as a BVH file, and samples the clip that it finds.

#![no_main]

use gambol_import::{Asset, OpenOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let no_side_files = |_: &str| Err(std::io::ErrorKind::NotFound.into());
    let Ok(asset) = Asset::open(bytes.to_vec(), &OpenOptions::new("rig.bvh"), no_side_files) else {
        return;
    };
    let Ok(clip) = asset.clip(0) else { return };
    for seconds in [0.0, 0.3 * clip.duration, clip.duration] {
        let pose = clip.pose(asset.skeleton(), seconds);
        assert!(
            pose.iter().all(|joint| joint.translation.is_finite() && joint.rotation.is_finite())
        );
    }
});
