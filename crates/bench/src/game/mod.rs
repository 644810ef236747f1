//! A whole game's animation, generated at any size.

mod glb;

use std::path::{Path, PathBuf};
use std::{fs, io};

use gambol_import::{Asset, OpenOptions, RawClip};
use gambol_runtime::pose::{Skeleton, Transform};

use crate::Subject;

const WEAPONS: [&str; 6] = ["sword", "axe", "spear", "bow", "staff", "club"];
const TEAMS: [&str; 5] = ["ann", "bo", "cy", "di", "ed"];

const LIBRARY: &str = r#"(define fade 0.1)
(define-clip "strike" :source (concat "bare-" move) :events (((range 30% 60%) hitbox "hand") (40% hit)))
(define-clip "recover" :source (concat "bare-" move "-end"))
(define-state simple :name "strike" :clip "strike"
  :transitions ((transition "again" "strike" (range 60% -) :buffer 0.2) (transition-end "recover" :fade-time fade)))
(define-state simple :name "recover" :clip "recover" :transitions ((transition-end "idle")))
(extend-state "idle" :transitions ((transition move "strike" :fade-time fade)))
"#;

/// A project on the disk. Each of its moves has a file, three states and eight clips: a strike, a
/// recovery, and the strike with each of six weapons, which are clip sets and have a bank each.
#[derive(Debug)]
pub struct Game {
    folder: PathBuf,
}

impl Game {
    /// The moves of the benchmark, which make 2,000 clips, 20 bodies and 300 files of source.
    pub const MOVES: usize = 250;

    /// Writes one into `folder`. Its clips and bodies are the subject's, each changed a little.
    ///
    /// # Panics
    ///
    /// If the subject cannot be read.
    pub fn write(subject: &Subject, moves: usize, folder: &Path) -> io::Result<Self> {
        let game = Self { folder: folder.to_owned() };
        let rig =
            Asset::open(subject.rig.clone(), &OpenOptions::new("rig.glb"), |_| unreachable!())
                .unwrap();
        let (skeleton, mut random) = (rig.skeleton(), fastrand::Rng::with_seed(0));
        let takes = subject.clips.iter().chain(&subject.more_clips);
        let takes: Vec<_> =
            takes.map(|name| rig.clip(rig.find_clip(name).unwrap()).unwrap()).collect();
        game.put("rig.glb", glb::write(skeleton, skeleton.rest(), "", &[]))?;
        game.put("move.scm", LIBRARY)?;
        for nth in 0..moves {
            let armed = WEAPONS.map(|weapon| format!("{weapon}-m{nth}"));
            for name in
                armed.into_iter().chain([format!("bare-m{nth}"), format!("bare-m{nth}-end")])
            {
                let frames = vary(&takes[random.usize(..takes.len())], skeleton, &mut random);
                game.put(
                    &format!("clips/{name}.glb"),
                    glb::write(skeleton, skeleton.rest(), &name, &frames),
                )?;
            }
            game.write_move(nth, 0.1)?;
        }
        for first in (0..moves).step_by(5) {
            let scenario = |nth| {
                format!(
                    "(define-scenario \"m{nth}\" (request \"m{nth}\") (expect-state \"m{nth}-strike\"))\n"
                )
            };
            let text: String = (first..moves.min(first + 5)).map(scenario).collect();
            game.put(&format!("tests/m{first}.scm"), text)?;
        }
        let mut root = format!(
            "(define-rig \"rig.glb\")\n(import-clips \"clips/*.glb\")\n(define-param weapon :enum (bare {}))\n\
             (define-state complex :name \"idle\" :tree (rest))\n(define-transitions (trans :from \"*\" :to \"*\"))\n\
             (include \"moves/**/*.scm\")\n(include \"tests/*.scm\")\n",
            WEAPONS.join(" ")
        );
        root.extend(WEAPONS.map(|weapon| format!("(define-bank \"{weapon}\" \"{weapon}-*\")\n")));
        root += "(define-bank \"bare\" \"m*\")\n";
        for body in 0..(20 * moves).div_ceil(Self::MOVES) {
            let size = 0.7 + 0.6 * random.f32();
            let stretch = |it: &Transform| Transform { translation: it.translation * size, ..*it };
            let rest: Vec<_> = skeleton.rest().iter().map(stretch).collect();
            game.put(&format!("bodies/b{body}.glb"), glb::write(skeleton, &rest, "", &[]))?;
            root += &format!("(define-body \"b{body}\" \"bodies/b{body}.glb\")\n");
        }
        game.put("game.scm", root).map(|()| game)
    }

    /// Its root file.
    pub fn root(&self) -> PathBuf {
        self.folder.join("game.scm")
    }

    /// Writes the file of one move, in which one state has this fade.
    pub fn write_move(&self, nth: usize, fade: f32) -> io::Result<()> {
        let sets =
            WEAPONS.map(|weapon| format!("\n  ({weapon} (\"m{nth}-strike\" \"{weapon}-m{nth}\"))"));
        let text = format!(
            "(include \"../../move.scm\" :prefix \"m{nth}-\" :with ((move \"m{nth}\")))\n\
             (define-state complex :name \"m{nth}-feint\" :tree (lerp \"m{nth}-strike\" \"m{nth}-recover\" :weight 0.3)\n  \
             :transitions ((transition-end \"idle\" :fade-time {fade})))\n\
             (extend-state \"m{nth}-strike\" :transitions ((transition \"feint\" \"m{nth}-feint\")))\n\
             (define-clip-set weapon{})\n",
            sets.concat()
        );
        self.put(&format!("moves/{}/m{nth}.scm", TEAMS[nth % TEAMS.len()]), text)
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        fs::write(path, content)
    }
}

/// A take played over one to three seconds, with each joint a little nearer to rest.
fn vary(take: &RawClip, skeleton: &Skeleton, random: &mut fastrand::Rng) -> Vec<Vec<Transform>> {
    let (last, share) = (random.u32(30..=90), 0.8 + 0.2 * random.f32());
    let frame = |frame| {
        let mut pose = take.pose(skeleton, take.duration * f64::from(frame) / f64::from(last));
        for (own, rest) in pose.iter_mut().zip(skeleton.rest()) {
            own.rotation = rest.rotation.lerp(own.rotation, share);
        }
        pose
    };
    (0..=last).map(frame).collect()
}
