//! A game that `gambol studio assets/hero.scm` follows, and that takes each edit made there.
//! Its hero rolls every two seconds, until it is stopped. An argument names the studio's port.

use std::time::Duration;

use gambol_runtime::pose::History;
use gambol_runtime::{Frame, Input, Instance, StudioLink};

gambol_runtime::include_graph!(hero);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let port = std::env::args().nth(1).map_or(Ok(StudioLink::DEFAULT_PORT), |it| it.parse())?;
    let (mut link, mut program) = (StudioLink::new(port)?, hero::program());
    let (mut hero, mut frame) = (Instance::new(&program), Frame::new(&program));
    let (dt, mut rolled) = (1.0 / 60.0, 0);
    for tick in 1u64.. {
        if let Some(edited) = link.take_program() {
            hero.reload(&edited, &mut History::default());
            (frame, program) = (Frame::new(&edited), edited);
            println!("reloaded");
        }
        if let Some(roll) = program.request("roll").filter(|_| tick % 120 == 0) {
            link.tell(&hero, Input::request(roll));
            hero.request(roll);
        }
        link.tell(&hero, Input::Update(dt));
        hero.update(dt, &mut frame)?;
        // How long the roll shows depends on the fade out of it.
        if hero.states().any(|it| program.name(it.state) == "roll") {
            rolled += 1;
        } else if rolled > 0 {
            println!("the roll showed for {} updates", std::mem::take(&mut rolled));
        }
        std::thread::sleep(Duration::from_secs_f32(dt));
    }
    Ok(())
}
