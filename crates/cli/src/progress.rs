//! Shows what a slow compilation is doing, on a terminal only.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gambol_compiler::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget};

/// Most compilations end sooner, and show nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(80);

/// Runs `work` with a listener for the compiler's progress.
pub fn watch<T>(path: &Path, work: impl FnOnce(&(dyn Fn(Progress<'_>) + Sync)) -> T) -> T {
    let terminal = ProgressDrawTarget::stderr();
    if terminal.is_hidden() {
        return work(&|_| {});
    }
    let spinner = &ProgressBar::new_spinner();
    spinner.set_draw_target(ProgressDrawTarget::hidden());
    let tell = |progress: Progress<'_>| {
        let doing = match progress {
            Progress::Reading => "reading".to_owned(),
            Progress::Importing => "importing the rig and its clips".to_owned(),
            Progress::Clip { name, done, total } => {
                format!("compressing clips, {done} of {total} ({})", crate::words::visible(name))
            }
            _ => "compiling".to_owned(),
        };
        spinner.set_message(format!("{}: {doing}", path.display()));
    };
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let waits = |time| done.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if waits(PATIENCE) {
                spinner.set_draw_target(terminal);
                while waits(REDRAW) {
                    spinner.tick();
                }
                spinner.finish_and_clear();
            }
        });
        work(&tell)
    })
}
