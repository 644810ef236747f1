//! Rollback as netcode does it. A client guesses the other player's input, hears the truth 8 frames
//! late, rewinds and replays, and so gets the bits that the server has.

use std::collections::VecDeque;
use std::error::Error;

use gambol_runtime::pose::Output;
use gambol_runtime::{Animator, Character, Input, Program, RootMotion};

gambol_runtime::include_graph!(hero);

const LAG: usize = 8;
const FRAMES: usize = 240;

/// What a player does in one frame.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pad {
    speed: f32,
    roll: bool,
}

fn other_player(frame: usize) -> Pad {
    Pad { speed: [0.0, 1.4, 4.0][frame / 50 % 3], roll: frame % 90 == 30 }
}

/// All that a rewind brings back. The place is in the snapshot too, and is kept here to be shown.
#[derive(Clone, Default, PartialEq)]
struct Saved {
    snapshot: Vec<u8>,
    place: RootMotion,
}

struct World {
    animator: Animator,
    hero: Character,
}

impl World {
    fn new(program: &Program) -> Result<Self, Box<dyn Error>> {
        let animator = Animator::new(program, Output::Palette).ok_or("no rig")?;
        let mut hero = animator.character(());
        hero.place(RootMotion::IDENTITY);
        Ok(Self { animator, hero })
    }

    /// Plays one frame, and gives the state from before it.
    fn step(&mut self, pad: Pad) -> Result<Saved, Box<dyn Error>> {
        let before = self.save();
        self.hero.instance.set(hero::Param::Speed, pad.speed)?;
        if pad.roll {
            self.hero.instance.request(hero::Request::Roll);
        }
        self.animator.apply(&mut self.hero, Input::Update(1.0 / 60.0))?;
        Ok(before)
    }

    fn save(&self) -> Saved {
        let place = self.hero.placement();
        let mut saved = Saved { place, ..Saved::default() };
        self.hero.instance.save(&self.hero.history, &mut saved.snapshot);
        saved
    }

    fn restore(&mut self, saved: &Saved) -> Result<(), Box<dyn Error>> {
        self.hero.instance.restore(&saved.snapshot, &mut self.hero.history)?;
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let program = hero::program();
    let (mut server, mut client) = (World::new(&program)?, World::new(&program)?);
    // The frames that the client has played on a guess, each with the state before it.
    let mut guessed: VecDeque<(Saved, Pad)> = VecDeque::new();
    let (mut guess, mut rewinds) = (Pad::default(), 0);

    for frame in 0..FRAMES + LAG {
        if let Some(heard) = frame.checked_sub(LAG).map(other_player) {
            let (before, played) = guessed.pop_front().ok_or("no frame to confirm")?;
            guess = Pad { roll: false, ..heard };
            if heard != played {
                rewinds += 1;
                client.restore(&before)?;
                client.step(heard)?;
                for later in &mut guessed {
                    *later = (client.step(guess)?, guess);
                }
            }
        }
        if frame < FRAMES {
            server.step(other_player(frame))?;
            guessed.push_back((client.step(guess)?, guess));
        }
    }

    println!("rewound {LAG} frames {rewinds} times");
    println!("travelled {:.1} m", client.save().place.translation.length());
    println!("same state: {}", client.save() == server.save());
    println!("same pose: {}", client.hero.pose == server.hero.pose);
    Ok(())
}
