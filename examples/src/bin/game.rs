//! A whole game: the hero runs and rolls, and the game hears footsteps and gets matrices to draw.

use gambol_runtime::{Animator, pose::Output};

gambol_runtime::include_graph!(hero);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut animator = Animator::new(&hero::program(), Output::Palette).ok_or("no rig")?;
    let mut crowd = [animator.character(())];
    for tick in 0..120 {
        hero::Params { speed: 4.0, ..Default::default() }.apply(&mut crowd[0].instance)?;
        if tick == 60 {
            println!("roll: {:?}", crowd[0].instance.request(hero::Request::Roll));
        }
        animator.update(&mut crowd, 1.0 / 60.0, |_, frame| {
            for step in frame.events().filter(|event| event.kind() == hero::Event::Footstep) {
                println!("footstep: {}", step.arg());
            }
        })?;
    }
    println!("rolling: {}", crowd[0].instance.is_in(hero::State::Roll));
    println!("matrices to draw: {}", crowd[0].pose.palette(0).len());
    Ok(())
}
