//! Keeps the last two seconds of a character, to find out why a roll did not happen.
//! With a path as its argument, it saves them for `gambol run`.

use gambol_runtime::pose::History;
use gambol_runtime::{Answer, Frame, Input, Instance, Logged, Outcome, Recorder};

gambol_runtime::include_graph!(hero);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = hero::program();
    // This is a server: it computes no poses, so its history is empty.
    let (mut hero, mut history) = (Instance::new(&program), History::default());
    let (mut frame, mut recorder) = (Frame::new(&program), Recorder::new(&hero, &history, 120));

    for tick in 1..=600 {
        let params = hero::Params { speed: 4.0, grounded: tick < 540, ..Default::default() };
        let roll = (tick == 570).then(|| Input::request(hero::Request::Roll));
        for input in params.inputs().into_iter().chain(roll).chain([Input::Update(1.0 / 60.0)]) {
            recorder.apply(input, &mut hero, &history, &mut frame);
        }
    }
    if let Some(path) = std::env::args_os().nth(1) {
        std::fs::write(path, recorder.recording().to_bytes())?;
    }

    let refusal = recorder.entries().find_map(|entry| match entry.what {
        Logged::Input(_, Outcome::Answered(Answer::Refused(why))) => Some((entry.update, why)),
        _ => None,
    });
    let (update, why) = refusal.ok_or("nothing was refused")?;
    recorder.rewind(update, &mut hero, &mut history, &mut frame, |_, _, _| {})?;
    println!("update {update} refused a request: {why}");
    println!("the hero was in {:?}", hero::State::from_id(hero.state()).ok_or("no such state")?);
    Ok(())
}
