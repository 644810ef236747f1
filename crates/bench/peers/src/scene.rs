//! What every library is given: the file's own keys, and what each character plays.

use gambol_bench::{FRAME, Subject};
use gambol_import::{Asset, Keyable, OpenOptions, RawClip, Track};
use gambol_runtime::pose::Skeleton;
use gambol_runtime::{Frame, Instance};

/// One clip on one character.
#[derive(Clone, Copy)]
pub struct Playback {
    /// Its place in [`Scene::clips`].
    pub clip: usize,
    pub seconds: f32,
    /// Gambol stretches the clips of a blend space to one cycle.
    pub rate: f32,
    pub weight: f32,
}

pub struct Scene {
    asset: Asset,
    pub clips: Vec<RawClip>,
    pub characters: Vec<Vec<Playback>>,
}

impl Scene {
    /// Takes each character's phases and weights from an instance of a workload.
    pub fn new<'a>(subject: &Subject, instances: impl Iterator<Item = &'a Instance>) -> Self {
        let options = OpenOptions::new("rig.glb");
        let asset = Asset::open(subject.rig.clone(), &options, |path| std::fs::read(path));
        let asset = asset.expect("the workload was compiled from it");
        let clip = |name: &&str| asset.clip(asset.find_clip(name)?).ok();
        let clips: Option<Vec<_>> = subject.clips[..3].iter().map(clip).collect();
        let clips = clips.expect("the rig has its clips");
        let playbacks = |instance: &Instance| {
            let mut later = instance.clone();
            later.update(FRAME, &mut Frame::new(instance.program())).expect("a fair time");
            let playbacks = instance.clips().zip(later.clips()).map(|(now, later)| {
                let (clip, _copy) = instance.program().name(now.clip).split_once('-')?;
                let clip: usize = clip.parse().ok()?;
                let rate = (later.time - now.time).rem_euclid(clips[clip].duration) as f32 / FRAME;
                Some(Playback { clip, seconds: now.time as f32, rate, weight: now.weight })
            });
            playbacks.collect::<Option<_>>().expect("a workload numbers its clips")
        };
        let characters = instances.map(playbacks).collect();
        Self { asset, clips, characters }
    }

    pub fn skeleton(&self) -> &Skeleton {
        self.asset.skeleton()
    }
}

/// A track's times and values. A single key comes twice, as a curve needs two.
pub fn keys<T: Keyable>(track: &Track<T>) -> impl Iterator<Item = (f32, T)> {
    let keys = track.times.iter().zip(&track.values).map(|(&time, &value)| (time as f32, value));
    let second = keys.clone().filter(|_| track.times.len() == 1);
    keys.chain(second.map(|(time, value)| (time + 1e-3, value)))
}
