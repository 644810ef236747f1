//! Pairing left with right.

use gambol_import::{guess_mirror_axis, mirror_pairs};
use gambol_pose::Axis;
use serde_json::json;

use crate::support::*;

#[test]
fn the_usual_habits_pair_up() {
    let pairs = [
        ["hand.l", "hand.r"],
        ["DEF-f_index.01.L", "DEF-f_index.01.R"],
        ["thigh_twist_01_l", "thigh_twist_01_r"],
        ["mixamorig:LeftForeArm", "mixamorig:RightForeArm"],
        ["Bip01 L Calf", "Bip01 R Calf"],
        ["lShldr", "rShldr"],
        ["LHipJoint", "RHipJoint"],
        ["lhand", "rhand"],
        ["footL", "footR"],
        ["leftfoot", "rightfoot"],
        ["paw_FL", "paw_FR"],
        ["b_LeftLeg01_015", "b_RightLeg01_019"],
        ["左足", "右足"],
        ["L", "R"],
    ];
    let singles = ["root", "lowerback", "tail", "Rig", "sword.r", "", "collar"];
    let names = [pairs.as_flattened(), &singles].concat();
    for (at, partner) in mirror_pairs(&names).into_iter().enumerate() {
        assert_eq!(partner, if at < 2 * pairs.len() { at ^ 1 } else { at }, "{}", names[at]);
    }
}

#[test]
fn real_rigs_pair_all_but_their_middle() {
    let cases = [
        (KNIGHT, 6),
        (QUATERNIUS, 8),
        (MANNEQUINY, 6),
        (CMU_WALK, 7),
        ("bvh-cmu/pirouette.bvh", 5),
    ];
    for (file, middle) in cases {
        let Some(asset) = shared(file) else { return };
        let partners = mirror_pairs(asset.skeleton().names());
        assert_eq!(
            partners.iter().enumerate().filter(|&(at, &to)| at == to).count(),
            middle,
            "{file}"
        );
        assert_eq!(guess_mirror_axis(asset.skeleton(), &partners), Axis::X, "{file}");
    }
}

#[test]
fn the_axis_is_found_in_scene_space() {
    let mut file = Gltf::new(json!([
        {"rotation": about(glam::Vec3::Y, 90.0), "children": [1, 2]},
        {"name": "arm.l", "translation": [1, 0, 0]},
        {"name": "arm.r", "translation": [-1, 0, 0]},
    ]));
    file.push("skins", json!({"joints": [1, 2]}));
    let asset = file.open();
    assert_eq!(
        guess_mirror_axis(asset.skeleton(), &mirror_pairs(asset.skeleton().names())),
        Axis::Z
    );
}
