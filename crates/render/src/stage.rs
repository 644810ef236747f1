//! Lays out a run of frames: one scale, one floor and one lens for all, and a camera that follows.
//!
//! Drawing happens in stage space, where the character is about 1 across, the floor is at height 0
//! and the spot that the camera follows is the origin. So no constant depends on a rig's units.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};

use crate::camera::Camera;
use crate::canvas::Canvas;
use crate::ground::Ground;
use crate::image::{Image, caption_height};
use crate::surface::Surface;
use crate::{Character, Frame, Options, RenderError};

/// How far the body may stray from its root before the camera goes after it.
const SLACK: f32 = 0.2;
/// Markers further than this from the body's middle are not worth zooming out for.
const MARKER_REACH: f32 = 1.5;
const MARKER_RADIUS: f32 = 0.025;
const MARKER_COLOR: Vec3 = Vec3::new(1.0, 0.02, 0.5);

pub struct Stage<'a> {
    character: &'a Character,
    frames: &'a [Frame],
    options: &'a Options,
    /// The character's largest extent, in its own units.
    size: f32,
    /// For each frame, the point of the scene that is the stage's origin.
    origins: Vec<Vec3>,
    camera: Camera,
    caption_band: usize,
}

fn bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

impl<'a> Stage<'a> {
    pub fn new(
        character: &'a Character,
        frames: &'a [Frame],
        options: &'a Options,
    ) -> Result<Self, RenderError> {
        options.check()?;
        if frames.is_empty() {
            return Err(RenderError::NoFrames);
        }
        for (index, frame) in frames.iter().enumerate() {
            frame.check(index, character.joint_count())?;
        }
        let boxes: Vec<_> =
            frames.iter().map(|frame| bounds(character.outline(frame).into_iter())).collect();
        let extent = boxes.iter().map(|(low, high)| (*high - *low).max_element());
        let size = Some(extent.fold(0.0, f32::max)).filter(|size| size.is_normal()).unwrap_or(1.0);
        // A rig that stands on the plane y = 0 keeps it, so that sinking and floating show.
        let lowest = boxes.iter().zip(frames).map(|((low, _), frame)| low.y - frame.floor);
        let lowest = lowest.fold(f32::MAX, f32::min);
        let floor = if (-0.25..1.0).contains(&(lowest / size)) { 0.0 } else { lowest };

        let mut stray = None;
        let follow = |(frame, (low, high)): (&Frame, &(Vec3, Vec3))| {
            let floor = floor + frame.floor;
            let root = Vec3::from(frame.world().translation).with_y(floor);
            let body = ((*low + *high) * 0.5).with_y(floor) - root;
            let behind = (stray.unwrap_or(body) - body).clamp_length_max(SLACK * size);
            root + *stray.insert(body + behind)
        };
        let origins: Vec<_> = frames.iter().zip(&boxes).map(follow).collect();
        let staged = boxes.iter().zip(&origins);
        let (low, high) = bounds(staged.flat_map(|(&(a, b), &o)| [(a - o) / size, (b - o) / size]));
        let centre = (low.with_y(0.0) + high) * 0.5;
        let camera = Camera::facing(options.view, centre, centre.distance(high).max(0.6));
        let captions = frames.iter().map(|f| caption_height(&f.caption, options.width as usize));
        let caption_band = captions.max().unwrap_or(0);
        Ok(Self { character, frames, options, size, origins, camera, caption_band }.framed())
    }

    fn framed(self) -> Self {
        let sights = self.frames.iter().enumerate().flat_map(|(index, frame)| {
            let place = self.placement(index);
            let mut points = self.character.outline(frame);
            points.iter_mut().for_each(|p| *p = (*p - self.origins[index]) / self.size);
            let markers = frame.markers.iter().map(|&marker| place.transform_point3(marker));
            points.extend(markers.filter(|marker| marker.distance(Vec3::Y * 0.5) < MARKER_REACH));
            points.push(Vec3::ZERO);
            points
        });
        let (low, high) = bounds(sights.map(|point| self.camera.project(point)));
        let picture = Vec2::new(self.options.width as f32, self.options.height as f32);
        Self { camera: self.camera.fit(low.xy(), high.xy(), picture), ..self }
    }

    /// From a frame's model space to the stage.
    fn placement(&self, index: usize) -> Affine3A {
        self.staged(index, self.frames[index].world())
    }

    /// What leads to the world, made to lead to a frame's stage.
    fn staged(&self, index: usize, to_world: Affine3A) -> Affine3A {
        Affine3A::from_scale(Vec3::splat(1.0 / self.size))
            * (Affine3A::from_translation(-self.origins[index]) * to_world)
    }

    /// The width and height of what [`Stage::draw`] gives.
    pub fn frame_size(&self) -> [usize; 2] {
        [self.options.width as usize, self.options.height as usize + self.caption_band]
    }

    pub fn draw(&self, index: usize) -> Image {
        let (frame, place) = (&self.frames[index], self.placement(index));
        let mut body = self.character.surfaces(frame, place);
        let mut overlays = Vec::new();
        if body.is_empty() {
            body.push(self.character.bones(frame, place));
        } else if self.options.skeleton {
            overlays.push(self.character.bones(frame, place));
        }
        if !frame.markers.is_empty() {
            let mut gems = Surface::default();
            for &marker in &frame.markers {
                let centre = place.transform_point3(marker);
                gems.add_gem(centre, MARKER_RADIUS, MARKER_COLOR);
            }
            overlays.push(gems);
        }

        let (width, height) = (self.options.width as usize, self.options.height as usize);
        let mut canvas = Canvas::new(self.camera, width, height);
        let (mut marks, from_world) = (Surface::default(), self.staged(index, Affine3A::IDENTITY));
        frame.marks.iter().for_each(|mark| mark.add_to(&mut marks, from_world));
        canvas.draw(&marks);
        body.iter().for_each(|surface| canvas.draw(surface));
        for overlay in &overlays {
            canvas.forget_depth();
            canvas.draw(overlay);
        }
        let (cell, crossing) = (grid_cell(self.size), -self.origins[index].xz());
        let ground =
            Ground::new(cell / self.size, crossing / self.size, &body, self.camera.light());
        let mut image = canvas.resolve(&ground);
        image.add_caption(&frame.caption, self.caption_band);
        image
    }
}

/// A round spacing near a quarter of the character: half a metre for a person.
fn grid_cell(size: f32) -> f32 {
    let decade = libm::exp10f(libm::log10f(size / 3.0).floor());
    [5.0, 2.0]
        .into_iter()
        .map(|step| step * decade)
        .find(|cell| *cell <= size / 3.0)
        .unwrap_or(decade)
}
