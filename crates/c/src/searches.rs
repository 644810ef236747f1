//! Why each `match` plays what it does.

use gambol_runtime::{Candidate, Search};

use crate::pointers::{Growing, given, put, put_list, put_sized};
use crate::status::{Result, bad_index, guard};
use crate::{GAMBOL_NONE, GambolInstance, GambolStatus};

/// One of `GAMBOL_SEARCH_*`: what a search did. 0 is none of them.
pub type GambolSearched = u32;
/// It began the `match`, which followed something else.
pub const GAMBOL_SEARCH_ENTERED: GambolSearched = 1;
/// It played on.
pub const GAMBOL_SEARCH_STAYED: GambolSearched = 2;
/// It jumped to a better frame.
pub const GAMBOL_SEARCH_JUMPED: GambolSearched = 3;
/// It had to jump, for the end of a take, a bar or a tag.
pub const GAMBOL_SEARCH_FORCED: GambolSearched = 4;

/// A frame of a take, held against what a search sought. It comes in arrays, and will not grow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GambolCandidate {
    /// Its place in its clip, in seconds.
    pub time: f64,
    /// Its clip.
    pub clip: u32,
    /// 1 if left and right are swapped, or else 0.
    pub mirrored: u32,
    /// What it costs in feet, swing, hips, path, facing and ending. A search looks for the least sum.
    pub costs: [f32; 6],
}

impl From<Candidate> for GambolCandidate {
    fn from(Candidate { clip, time, mirrored, costs, .. }: Candidate) -> Self {
        Self { time, clip: clip.index() as u32, mirrored: mirrored.into(), costs }
    }
}

/// A point. It comes in arrays, and will not grow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GambolPoint {
    /// In model space.
    pub position: [f32; 3],
}

/// The latest search of a `match`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GambolSearch {
    /// The frame from which it played on.
    pub chosen: GambolCandidate,
    /// The frame that it jumped from. If there is none, its clip is `GAMBOL_NONE`.
    pub left: GambolCandidate,
    /// The seconds since the search.
    pub age: f64,
    /// What it did.
    pub outcome: GambolSearched,
    /// The state that has the `match`.
    pub state: u32,
    /// That state's layer.
    pub layer: u32,
    /// The weight of the `match` within its layer.
    pub weight: f32,
    /// How fast the take has played since.
    pub rate: f32,
    /// Zero.
    pub reserved: u32,
}

impl Growing for GambolSearch {
    const FIRST_SIZE: usize = 112;
}

fn search(instance: Option<&GambolInstance>, index: u32) -> Result<Search<'_>> {
    let mut searches = given(instance, "instance")?.character.instance.searches();
    searches.nth(index as usize).ok_or_else(|| bad_index("search", index))
}

/// How many searches there are: one for each `match` of a live state, once it has searched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_search_count(
    instance: Option<&GambolInstance>,
    out: *mut u32,
) -> GambolStatus {
    guard(|| unsafe {
        put(out, given(instance, "instance")?.character.instance.searches().count() as u32)
    })
}

/// What one of them found.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_search(
    instance: Option<&GambolInstance>,
    index: u32,
    out: *mut GambolSearch,
    size: usize,
) -> GambolStatus {
    guard(|| {
        let search = search(instance, index)?;
        let none = GambolCandidate { clip: GAMBOL_NONE, ..Default::default() };
        let found = GambolSearch {
            chosen: search.chosen().into(),
            left: search.left().map_or(none, Into::into),
            age: search.age(),
            outcome: match search.outcome() {
                "entered" => GAMBOL_SEARCH_ENTERED,
                "stayed" => GAMBOL_SEARCH_STAYED,
                "jumped" => GAMBOL_SEARCH_JUMPED,
                "forced" => GAMBOL_SEARCH_FORCED,
                _ => 0,
            },
            state: search.state().index() as u32,
            layer: search.layer().index() as u32,
            weight: search.weight(),
            rate: search.rate(),
            reserved: 0,
        };
        unsafe { put_sized(out, size, found) }
    })
}

/// The best frame of each of up to `capacity` other takes, the best first. It searches and allocates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_search_runners_up(
    instance: Option<&GambolInstance>,
    index: u32,
    out: *mut GambolCandidate,
    capacity: usize,
    count: *mut usize,
) -> GambolStatus {
    guard(|| {
        let found = search(instance, index)?.runners_up(capacity);
        unsafe { put_list(out, capacity, count, || found.iter().map(|&it| it.into())) }
    })
}

/// Where the character is `wanted` at each frame until the horizon, or else where the take that
/// plays would carry it. It allocates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gambol_search_path(
    instance: Option<&GambolInstance>,
    index: u32,
    wanted: bool,
    out: *mut GambolPoint,
    capacity: usize,
    count: *mut usize,
) -> GambolStatus {
    guard(|| {
        let search = search(instance, index)?;
        let path = if wanted { search.wanted_path() } else { search.chosen_path() };
        let points = || path.iter().map(|point| GambolPoint { position: point.to_array() });
        unsafe { put_list(out, capacity, count, points) }
    })
}
