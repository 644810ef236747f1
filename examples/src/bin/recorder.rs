//! Keeps the last two seconds of a character, to find out why a roll did not happen.
//! With a path as its argument, it saves them for `gambol run`. A second argument is the number of
//! seconds to play and keep.

use gambol_runtime::{Animator, Answer, Frame, Logged, Outcome};

gambol_runtime::include_graph!(hero);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = hero::program();
    // This is a server: it computes no poses.
    let mut animator = Animator::without_poses(&program);
    let mut crowd = [animator.character(())];
    let seconds = std::env::args().nth(2).map(|it| it.parse::<usize>()).transpose()?;
    let last = seconds.unwrap_or(10) * 60;
    crowd[0].record(seconds.unwrap_or(2) * 60);

    for tick in 1..=last {
        let params = hero::Params { speed: 4.0, grounded: tick + 60 < last, ..Default::default() };
        params.apply(&mut crowd[0].instance)?;
        if tick + 30 == last {
            crowd[0].instance.request(hero::Request::Roll);
        }
        animator.update(&mut crowd, 1.0 / 60.0, |_, _| {})?;
    }
    let [mut hero] = crowd;
    let recorder = hero.recorder.as_mut().ok_or("it is not recorded")?;
    if let Some(path) = std::env::args_os().nth(1) {
        std::fs::write(path, recorder.recording().to_bytes())?;
    }

    let refusal = recorder.entries().find_map(|entry| match entry.what {
        Logged::Input(_, Outcome::Answered(Answer::Refused(why))) => Some((entry.update, why)),
        _ => None,
    });
    let (update, why) = refusal.ok_or("nothing was refused")?;
    let frame = &mut Frame::new(&program);
    recorder.rewind(update, &mut hero.instance, &mut hero.history, frame, |_, _, _| {})?;
    println!("update {update} refused a request: {why}");
    let state = hero::State::from_id(hero.instance.state()).ok_or("no such state")?;
    println!("the hero was in {state:?}");
    Ok(())
}
