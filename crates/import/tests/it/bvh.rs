//! BVH in its dialects.

use gambol_import::ImportError;

use crate::damaged::{message, read_all, refusals_among_mutations};
use crate::support::*;

const ARM: &str = "HIERARCHY
ROOT rig:Hips
{
  OFFSET 5 5 5
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Left Arm
  {
    OFFSET 1 2 0
    CHANNELS 2 Xrotation Xposition
    End Site
    {
      OFFSET 0 1 0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.033333
0 0 0 0 0 0 0 1
1 0 0 90 90 0 45 3
";

#[test]
fn positions_replace_offsets_and_rotations_apply_in_the_order_listed() {
    let asset = open(ARM).unwrap();
    assert_eq!(asset.skeleton().names(), ["rig:Hips", "Left Arm"]);
    let clip = clip(&asset, "take.1");
    assert_eq!((clip.duration, clip.key_rate), (1.0 / 30.0, Some(30.0)));
    assert_near(position(asset.skeleton(), &clip, "Left Arm", 0.0), [1.0, 2.0, 0.0], 1e-6);
    // (3 2 0) turned about X is (3 0 2), and then about Z (0 3 2).
    assert_near(position(asset.skeleton(), &clip, "Left Arm", 1.0), [1.0, 3.0, 2.0], 1e-6);
}

#[test]
fn dialects_read_alike() {
    let utf16 = [0xFEFF].into_iter().chain(ARM.encode_utf16()).flat_map(u16::to_le_bytes);
    let texts = [
        ARM.replace('\n', "\r\n"),
        ARM.replace('\n', "\r"),
        ARM.replace("\n  {", " {").replace(": ", " :\t"),
        ARM.replace("CHANNELS", "channels").replace("End Site", "End site").replace("rot", "Rot"),
        ARM.replace("0.033333", "3,3333e-2").replace("90 90", "+90.\n\n9e1"),
        ARM.replace("Frames: 2", "Frames: 1"),
        format!("\u{feff}\n{}\x1a", ARM.trim_end()),
    ];
    let expected = open(ARM).unwrap().clip(0);
    for file in texts.map(String::into_bytes).into_iter().chain([utf16.collect()]) {
        assert_eq!(open(&*file).unwrap().clip(0), expected, "{}", file.escape_ascii());
    }
}

#[test]
fn a_hierarchy_alone_is_a_rig() {
    for text in [
        ARM.split("MOTION").next().unwrap(),
        &ARM.split("0 0 0 0").next().unwrap().replace(": 2", ": 0"),
    ] {
        assert_eq!(read_all(text), Err(ImportError::NoAnimation));
    }
}

#[test]
fn mistakes_are_placed() {
    let with = |from: &str, to: &str| message(ARM.replace(from, to));
    assert_eq!(with("OFFSET 1 2 0", "OFFSET 1 2"), "line 9: expected a number, found `CHANNELS`");
    assert!(with("2 Xrotation", "2 Wrotation").starts_with("line 9: expected a channel"));
    assert_eq!(
        with("45", "nan"),
        "clip \"take.1\", joint \"Left Arm\": line 20: expected a number, found `nan`"
    );
    assert_eq!(
        with("0 0 0 1\n", "0 0 1\n"),
        "line 19: this frame does not have the 8 numbers of the channels"
    );
    assert_eq!(
        with("Frames: 2", "Frames: 4000000000000"),
        "the file is cut short: clip \"take.1\" has 2 of its 4000000000000 frames"
    );
    assert!(with("0.033333", "0").starts_with("line 18: expected a frame time above 0"));
}

#[test]
fn cut_and_mutated_files_never_panic() {
    for length in 0..ARM.trim_end().len() {
        assert!(read_all(&ARM[..length]).is_err(), "at {length}");
    }
    assert!(refusals_among_mutations(ARM.as_bytes(), 3000) > 1000);
}

#[test]
fn deep_nesting_needs_no_stack() {
    let joints: String = (0..50_000).map(|at| format!("JOINT j{at} {{\n")).collect();
    let text = format!("HIERARCHY ROOT top {{ {joints} {} }}", "}".repeat(50_000));
    assert_eq!(open(text).unwrap().skeleton().len(), 50_001);
}

#[test]
fn a_short_frame_time_is_the_usual_rate_that_it_stands_for() {
    let rate = |time: &str| open(ARM.replace("0.033333", time)).unwrap().clips()[0].key_rate;
    let short: [(f64, &[&str]); 7] = [
        (30.0, &["0.033", "0.0333", "0.033300", "3.33e-2", "0.0333333351"]),
        (60.0, &["0.016", "0.017", "0.0166", "0.0167", "0.016667"]),
        (120.0, &["0.0083", ".00833", ".00833333"]),
        (24.0, &["0.042", "0.0416", "0.0417"]),
        (90.0, &["0.011", "0.0111"]),
        (30.0 / 1.001, &["0.0334", "0.033367"]),
        (24.0 / 1.001, &["0.04171"]),
    ];
    for (usual, times) in short {
        times.iter().for_each(|time| assert_eq!(rate(time), Some(usual), "{time}"));
    }
    for exact in ["0.04", "0.008", "0.0125", "0.03", "0.012", "0.035", "0.0332"] {
        assert_eq!(rate(exact), Some(1.0 / exact.parse::<f64>().unwrap()), "{exact}");
    }
}
