//! Compiles a source as it loads, and has it loaded again when anything that it read changes.

mod files;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::asset::{AssetPath, LoadContext};
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, IoTaskPool, Task};
use gambol_compiler::{MemoryCache, Options, compile};
use gambol_runtime::Program;

use self::files::AssetFiles;
pub(crate) use self::files::Unwatched;
use crate::GambolGraph;

const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct Compiler {
    server: AssetServer,
    /// Compressed clips, so that an edit to the logic takes no time.
    cache: Arc<MemoryCache>,
    last_good: Mutex<HashMap<AssetPath<'static>, Program>>,
}

impl FromWorld for Compiler {
    fn from_world(world: &mut World) -> Self {
        let server = world.resource::<AssetServer>().clone();
        Self { server, cache: default(), last_good: default() }
    }
}

impl Compiler {
    pub async fn load(&self, context: &mut LoadContext<'_>) -> Result<GambolGraph> {
        let root = context.path().clone();
        let files = AssetFiles::new(self.server.clone(), root.source().clone_owned());
        let (cache, path) = (self.cache.clone(), root.path().to_owned());
        let work = AsyncComputeTaskPool::get().spawn(async move {
            let compiled = compile(path, &files, &Options::build().with_cache(&*cache));
            (compiled.render_diagnostics(false), compiled.pack, compiled.banks, files.finish())
        });
        let (diagnostics, pack, banks, (found, unwatched)) = work.await;

        // Reading through the context is the only way to make Bevy watch a file.
        for path in found.into_iter().filter(|path| path != root.path()) {
            let path = AssetPath::from(path).with_source(root.source().clone_owned());
            _ = context.read_asset_bytes(path).await;
        }

        let mut last_good = self.last_good.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(pack) = pack {
            if !diagnostics.is_empty() {
                warn!("{root}:\n{}", diagnostics.trim_end());
            }
            let program = Program::load(&pack.to_bytes())?;
            banks.iter().try_for_each(|bank| program.load_bank(&bank.bytes).map(drop))?;
            // After an edit to a comment, old and new characters go on sharing one program.
            if last_good.get(&root).is_none_or(|old| old.fingerprint() != program.fingerprint()) {
                last_good.insert(root.clone(), program);
            }
        } else {
            error!("{root} does not compile:\n{}", diagnostics.trim_end());
        }
        let program = last_good.get(&root).cloned();
        Ok(GambolGraph { program, diagnostics, is_pack_file: false, unwatched })
    }
}

#[derive(Default)]
pub(crate) struct Poll {
    next: Duration,
    task: Option<Task<()>>,
}

/// Looks now and then at what Bevy's watcher leaves out.
pub(crate) fn watch(
    server: Res<AssetServer>,
    graphs: Res<Assets<GambolGraph>>,
    time: Res<Time<Real>>,
    mut poll: Local<Poll>,
) {
    if !server.watching_for_changes() || time.elapsed() < poll.next {
        return;
    }
    if poll.task.as_mut().is_some_and(|task| check_ready(task).is_none()) {
        return;
    }
    let due: Vec<_> = graphs
        .iter()
        .filter(|(_, graph)| graph.unwatched.is_due())
        .filter_map(|(id, graph)| {
            Some((server.get_path(id)?.into_owned(), graph.unwatched.clone()))
        })
        .collect();
    let server = server.clone();
    poll.next = time.elapsed() + POLL_INTERVAL;
    poll.task = Some(IoTaskPool::get().spawn(async move {
        for (root, unwatched) in due {
            if unwatched
                .take_change(&AssetFiles::new(server.clone(), root.source().clone_owned()))
                .await
            {
                server.reload(root);
            }
        }
    }));
}
