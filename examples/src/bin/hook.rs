//! A game's own step after blending, which the graph places and weighs.

use gambol_runtime::{Animator, pose::Output};

gambol_runtime::include_graph!(winded);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = winded::program();
    let rig = program.rig().ok_or("no rig")?;
    let joint = |name| rig.skeleton().find(name).ok_or("no such joint");
    let (chest, head) = (joint("chest")?, joint("head")?);

    let mut animator = Animator::new(&program, Output::Palette).ok_or("no rig")?;
    let mut crowd = [animator.character(())];
    crowd[0].pose.set_hook(rig, "heave", move |_, pose, weight| {
        let mut local = pose.local(chest);
        local.scale *= 1.0 + 0.2 * weight;
        pose.set_local(chest, local);
    });

    for winded in [0.0, 0.5, 1.0] {
        winded::Params { winded }.apply(&mut crowd[0].instance)?;
        animator.update(&mut crowd, 1.0 / 60.0, |_, _| {})?;
        let reach = crowd[0].pose.position(head).distance(crowd[0].pose.position(chest));
        println!("winded {winded}: {reach:.2} m from chest to head");
    }
    Ok(())
}
