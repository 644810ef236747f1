//! No graph: the game blends a walk with a run, and fades to a roll.

use gambol_runtime::pose::{History, Output, Pose, PoseBackend, VectorBackend};
use gambol_runtime::{Mixer, RootMotion, Track};

gambol_runtime::include_graph!(clips);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = clips::program();
    let rig = program.rig().ok_or("no rig")?;
    let clip = |name| program.find(name).ok_or("no such clip");
    let (walk, run, roll) = (clip("walk")?, clip("run")?, clip("roll")?);
    let head = rig.skeleton().find("head").ok_or("no head")?;
    let (mut backend, mut history, mut pose) =
        (VectorBackend::new(rig), History::new(rig), Pose::new(rig));

    let mut mixer = Mixer::new(&program);
    mixer.fade_to(&[Track::looped(walk), Track::looped(run).with_weight(3.0)], 0.0)?;
    mixer.match_cycles(1.0);

    let mut place = RootMotion::IDENTITY;
    for tick in 1.. {
        place = place.then(mixer.update(1.0 / 60.0)?);
        backend.evaluate(rig, mixer.plan(), &mut history, &mut pose, Output::Palette)?;
        if [30, 36, 60].contains(&tick) {
            let [walk, run, roll] = [walk, run, roll].map(|clip| mixer.weight(clip));
            println!("walk {walk}, run {run}, roll {roll}; head at {:.1} m", pose.position(head).y);
        }
        if tick == 30 {
            mixer.fade_to(&[Track::once(roll)], 0.2)?;
        } else if mixer.is_finished() {
            break;
        }
    }
    println!("rolled {:.1} m", place.translation.z);
    Ok(())
}
