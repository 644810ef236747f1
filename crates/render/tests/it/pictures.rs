use std::io::{Cursor, ErrorKind};
use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use gambol_import::{Asset, Mesh, OpenOptions};
use gambol_render::{
    Character, Frame, Mark, Options, RenderError, View, animated_gif, contact_sheet,
};
use glam::{Mat4, Vec2, Vec3};

const SIDE: usize = 96;

static HERO: LazyLock<Asset> = LazyLock::new(|| {
    let no_files = |_: &str| Err(ErrorKind::NotFound.into());
    Asset::open(gambol_demo::hero_glb(), &OpenOptions::new("hero.glb"), no_files).unwrap()
});

fn meshes() -> Vec<Mesh> {
    HERO.meshes(|_| Err(ErrorKind::NotFound.into())).unwrap()
}

fn hero() -> Character {
    Character::new(HERO.skeleton(), meshes())
}

fn rest() -> Frame {
    Frame::from_joints(HERO.skeleton().rest_model().to_vec())
}

fn options() -> Options {
    let mut options = Options::default();
    (options.width, options.height) = (SIDE as u32, SIDE as u32);
    options.view = View::named("front").unwrap();
    options
}

struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn of(character: &Character, frames: &[Frame], options: &Options) -> Self {
        let png = contact_sheet(character, frames, options).unwrap();
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut samples).unwrap().width as usize;
        Self { width, pixels: samples.as_chunks().0.to_vec() }
    }

    fn places(&self, wanted: impl Fn([u8; 3]) -> bool) -> Vec<(usize, usize)> {
        let indices = (0..self.pixels.len()).filter(|&index| wanted(self.pixels[index]));
        indices.map(|index| (index % self.width, index / self.width)).collect()
    }

    /// How many pixels differ by enough to see.
    fn differences(&self, other: &Self) -> usize {
        let pairs = self.pixels.iter().zip(&other.pixels);
        pairs.filter(|(a, b)| (0..3).any(|i| a[i].abs_diff(b[i]) > 48)).count()
    }
}

fn is_tunic([r, g, b]: [u8; 3]) -> bool {
    r < 60 && g > 90 && b > 110
}

fn is_bone([r, g, b]: [u8; 3]) -> bool {
    r > 170 && (100..175).contains(&g) && b < 90
}

#[test]
fn framing_ignores_units_and_travel() {
    let plain = Picture::of(&hero(), &[rest()], &options());
    assert!(plain.places(is_tunic).len() > 200);
    for scale in [0.001, 100.0] {
        let mut frame = rest();
        frame.root = Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(Vec3::Z * 50.0);
        assert!(Picture::of(&hero(), &[frame], &options()).differences(&plain) < 5, "{scale}");
    }
}

#[test]
fn the_nearer_surface_wins() {
    let is_scarf = |[r, g, _]: [u8; 3]| r > 150 && g < 75;
    let scarf_below_the_chest = |view| {
        let mut options = options();
        options.view = View::named(view).unwrap();
        let places = Picture::of(&hero(), &[rest()], &options).places(is_scarf);
        places.iter().filter(|place| place.1 > SIDE * 2 / 5).count()
    };
    assert_eq!(scarf_below_the_chest("front"), 0);
    assert!(scarf_below_the_chest("back") > 30);
}

#[test]
fn curves_weigh_morph_targets_by_name() {
    let mut options = options();
    (options.width, options.height) = (320, 320);
    let with = |curve: &str| {
        let mut frame = rest();
        frame.curves.push((curve.into(), 1.0));
        Picture::of(&hero(), &[frame], &options)
    };
    let plain = Picture::of(&hero(), &[rest()], &options);
    assert!(with("smile").differences(&plain) > 20);
    assert_eq!(with("lean").differences(&plain), 0);
}

#[test]
fn bones_show_without_meshes_or_on_request() {
    let mut options = options();
    (options.width, options.height) = (200, 200);
    let bones = |character: &Character, options: &Options| {
        Picture::of(character, &[rest()], options).places(is_bone).len()
    };
    assert!(bones(&Character::new(HERO.skeleton(), Vec::new()), &options) > 200);
    let hidden = bones(&hero(), &options);
    options.skeleton = true;
    assert!(bones(&hero(), &options) > hidden + 200);
}

#[test]
fn a_marker_shows_on_its_side_even_from_behind() {
    let mut frame = rest();
    frame.markers = vec![Vec3::new(0.1, 0.6, -0.4), Vec3::Z * 1e9];
    let places =
        Picture::of(&hero(), &[frame], &options()).places(|[r, g, b]| r > 150 && g < 70 && b > 110);
    assert!(!places.is_empty() && places.iter().all(|place| place.0 > SIDE / 2));
}

#[test]
fn a_sheet_has_rows_of_frames_with_captions_under_them() {
    let mut frames = vec![rest(); 5];
    let mut options = options();
    options.columns = 3;
    let bare = Picture::of(&hero(), &frames, &options);
    assert_eq!((bare.width, bare.pixels.len() / bare.width), (3 * SIDE + 4, 2 * SIDE + 2));
    frames[1].caption = "wälk 歩く and a good deal more than fits ".repeat(9);
    let ink = Picture::of(&hero(), &frames, &options).places(|[r, ..]| r < 128);
    let under: Vec<_> = ink.iter().filter(|place| (SIDE..2 * SIDE).contains(&place.1)).collect();
    assert!(under.len() > 100 && under.iter().all(|place| place.0 / (SIDE + 2) == 1));
}

#[test]
fn textures_colour_the_mesh_and_broken_ones_warn() {
    let textured = |image: &[u8]| {
        let (mut meshes, image) = (meshes(), Some(image.into()));
        for mesh in &mut meshes {
            (mesh.texture, mesh.base_color) = (image.clone(), [1.0; 4]);
            mesh.uvs = vec![Vec2::new(1.75, 0.5); mesh.positions.len()];
        }
        Character::new(HERO.skeleton(), meshes)
    };
    let mut image = Vec::new();
    let mut encoder = png::Encoder::new(&mut image, 2, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&[255, 0, 0, 0, 255, 0]).unwrap();
    let picture = Picture::of(&textured(&image), &[rest()], &options());
    assert!(picture.places(|[r, g, _]| r < 10 && g > 100).len() > 500);
    for broken in [&image[..40], b"\xff\xd8\xff", b"KTX"] {
        assert_eq!(textured(broken).warnings().len(), 1);
    }
}

#[test]
fn a_gif_keeps_time_and_looks_like_the_sheet() {
    let gif = animated_gif(&hero(), &vec![rest(); 3], 30.0, &options()).unwrap();
    let mut decoder = gif::DecodeOptions::new();
    decoder.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> = decoder.read_info(&gif[..]).unwrap().into_iter().flatten().collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).collect::<Vec<_>>(), [3, 4, 3]);
    let pixels = frames[0].buffer.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    let sheet = Picture::of(&hero(), &[rest()], &options());
    assert!(sheet.differences(&Picture { width: SIDE, pixels }) < 10);
}

#[test]
fn bad_input_is_refused_and_odd_input_is_drawn() {
    let hero = hero();
    let draw = |frames: &[Frame]| contact_sheet(&hero, frames, &options());
    assert!(matches!(draw(&[]), Err(RenderError::NoFrames)));
    let jointless = Frame::from_joints(Vec::new());
    assert!(matches!(draw(&[rest(), jointless]), Err(RenderError::JointCount { frame: 1, .. })));
    let all = |matrix| [Frame::from_joints(vec![matrix; rest().joints.len()])];
    assert!(matches!(draw(&all(Mat4::NAN)), Err(RenderError::NotFinite { frame: 0 })));
    for scale in [0.0, 1e-30, 1e30, f32::MAX] {
        assert!(draw(&all(Mat4::from_scale(Vec3::splat(scale)))).is_ok());
    }
    assert!(matches!(animated_gif(&hero, &[rest()], 0.0, &options()), Err(RenderError::Rate(_))));
    let mut options = options();
    options.width = 0;
    assert!(matches!(
        contact_sheet(&hero, &[rest()], &options),
        Err(RenderError::FrameSize { .. })
    ));
}

#[test]
fn a_skeleton_that_leaves_its_root_behind_stays_large() {
    let mut frame = rest();
    frame.joints[1..].iter_mut().for_each(|joint| joint.w_axis.x += 40.0);
    let picture = Picture::of(&Character::new(HERO.skeleton(), Vec::new()), &[frame], &options());
    let bones = picture.places(is_bone);
    assert!(bones[bones.len() - 1].1 - bones[0].1 > SIDE / 2);
}

#[test]
fn a_frame_copies_a_model_pose() {
    let rig = gambol_pose::Rig::new(gambol_pose::RigParts::new(HERO.skeleton().clone())).unwrap();
    assert_eq!(Frame::new(&gambol_pose::Pose::new(&rig)), rest());
}

#[test]
fn real_rigs_show_their_png_and_jpeg_textures() {
    let rigs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/rigs");
    if !rigs.is_dir() {
        assert!(env::var_os("GAMBOL_REQUIRE_SHARED").is_none(), "{} is missing", rigs.display());
        return eprintln!("skipped: {} is missing", rigs.display());
    }
    let orange: fn([u8; 3]) -> bool = |[r, _, b]| r > 170 && b < 70;
    let green: fn([u8; 3]) -> bool = |[r, g, b]| g > r.max(b).saturating_add(20);
    for (file, colour) in [("fox/Fox.gltf", orange), ("cesium-man/CesiumMan.glb", green)] {
        let path = rigs.join(file);
        let beside = |name: &str| fs::read(path.with_file_name(name));
        let asset = Asset::open(fs::read(&path).unwrap(), &OpenOptions::new(file), beside).unwrap();
        let character = Character::new(asset.skeleton(), asset.meshes(beside).unwrap());
        let frame = Frame::from_joints(asset.skeleton().rest_model().to_vec());
        assert!(Picture::of(&character, &[frame], &options()).places(colour).len() > 20, "{file}");
    }
}

#[test]
fn marks_lie_in_the_world_and_a_raised_floor_takes_the_camera_along() {
    let (mut frame, red) = (rest(), |[r, g, b]: [u8; 3]| r > 180 && g < 40 && b < 40);
    frame.root = Mat4::from_translation(Vec3::new(7.0, 0.0, 0.0));
    let mark = |y| Mark::new([Vec3::new(7.4, y, -0.4), Vec3::new(7.4, y, 0.4)], 0.2, [230, 0, 0]);
    frame.marks = vec![mark(0.0), Mark::new([Vec3::NAN, Vec3::MAX], f32::NAN, [0; 3])];
    let level = Picture::of(&hero(), &[frame.clone()], &options());
    let places = level.places(red);
    assert!(places.len() > 20 && places.iter().all(|&(x, y)| x > SIDE / 2 && y > SIDE * 3 / 4));
    frame.root = Mat4::from_translation(Vec3::new(7.0, 3.0, 0.0));
    (frame.marks, frame.floor) = (vec![mark(3.0)], 3.0);
    assert!(Picture::of(&hero(), &[frame], &options()).differences(&level) < 10);
}
