//! Cutting, differences and curves.

use gambol_import::{Asset, CompressOptions, compress};
use gambol_pose::Space;
use glam::{DQuat, Vec3};
use serde_json::json;

use crate::support::*;

/// A chain with tracks of every kind, which start and end at different times.
fn mixed() -> Asset {
    let mut file = Gltf::new(json!([
        {"name": "a", "children": [1]},
        {"name": "b", "translation": [0, 1, 0], "children": [2]},
        {"name": "c", "translation": [0, 1, 0], "rotation": about(Vec3::Z, 20.0)},
    ]));
    let slope = [1.0, -0.5, 0.3, 0.2];
    let spline = [slope, about(Vec3::X, 10.0), slope, slope, about(Vec3::Y, 150.0), slope];
    let turns = [about(Vec3::Z, 0.0), about(Vec3::Z, 100.0), about(Vec3::X, -60.0)];
    file.push("skins", json!({"joints": [0, 1, 2]}));
    file.track(0, "rotation", "CUBICSPLINE", &[0.0, 1.0], &spline)
        .track(1, "rotation", "LINEAR", &[0.2, 0.5, 0.8], &turns)
        .track(1, "translation", "STEP", &[0.0, 0.5, 0.9], &[[0.0; 3], [1.0; 3], [2.0; 3]])
        .track(
            0,
            "scale",
            "CUBICSPLINE",
            &[0.1, 0.6],
            &[[1.0; 3], [1.0; 3], [3.0; 3], [0.0; 3], [2.0; 3], [0.0; 3]],
        );
    file.open()
}

#[test]
fn a_cut_plays_like_that_part_of_the_whole() {
    let asset = mixed();
    let (skeleton, whole) = (asset.skeleton(), asset.clip(0).unwrap());
    for (start, end) in
        [(0.0, 1.0), (0.13, 0.77), (0.5, 0.9), (0.21, 0.22), (0.93, 1.0), (0.4, 0.4)]
    {
        let part = whole.cut(start, end);
        assert!((part.duration - (end - start)).abs() < 1e-12);
        assert_eq!(part.key_times().last(), Some(&part.duration));
        for seconds in times(&part, 41) {
            let expected = position(skeleton, &whole, "c", start + seconds + 1e-12);
            assert_near(position(skeleton, &part, "c", seconds + 1e-12), expected, 1e-5);
        }
        compress(skeleton, &part, &CompressOptions::default()).unwrap();
    }
    assert_eq!(whole.cut(0.2, 0.5).key_rate, Some(30.0));
    assert_eq!(whole.cut(0.21, 0.5).key_rate, None);
    assert_eq!(whole.cut(-1.0, 9.0), whole);
}

#[test]
fn the_reference_plus_the_difference_is_the_source() {
    let asset = mixed();
    let (skeleton, source) = (asset.skeleton(), asset.clip(0).unwrap());
    let reference = source.pose(skeleton, 0.3);
    for space in [Space::Local, Space::Mesh] {
        let difference = source.difference(skeleton, &reference, space);
        for seconds in times(&source, 97) {
            let (added, expected) =
                (difference.pose(skeleton, seconds), source.pose(skeleton, seconds));
            let (mut base, mut wanted) = (DQuat::IDENTITY, DQuat::IDENTITY);
            for ((reference, added), expected) in reference.iter().zip(added).zip(expected) {
                assert!(
                    (reference.translation + added.translation)
                        .abs_diff_eq(expected.translation, 1e-6)
                );
                assert!((reference.scale + added.scale).abs_diff_eq(expected.scale, 1e-6));
                base *= reference.rotation.as_dquat();
                wanted *= expected.rotation.as_dquat();
                let off = match space {
                    Space::Local => degrees_between(
                        (reference.rotation * added.rotation).as_dquat(),
                        expected.rotation.as_dquat(),
                    ),
                    Space::Mesh => degrees_between(added.rotation.as_dquat() * base, wanted),
                };
                assert!(off < 0.004, "{space:?} at {seconds}: {off}°");
            }
        }
        let options = CompressOptions::default().with_difference(space, &reference);
        compress(skeleton, &difference, &options).unwrap();
    }
}
