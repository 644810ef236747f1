//! Loads the banks that lie beside a pack as characters come to need them, and drops them again.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use gambol_runtime::{Bank, BankId, Program};

use crate::{Character, GambolGraph, GambolPlayer};

/// How often characters are asked what they need.
const INTERVAL: Duration = Duration::from_millis(100);

/// A `.gambank` file, for [`Program::add_bank`]. The plugin loads those of a `.gambol` file by itself.
#[derive(Asset, TypePath, Debug, Deref)]
pub struct GambolBank(Bank);

/// Which banks of `.gambol` files are kept in memory.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub struct GambolBanks {
    /// Whether a bank is loaded when a character needs it, or is one transition from that. It is at first.
    pub automatic: bool,
    /// The names of banks to load whether or not they are needed, such as those of a coming scene.
    pub kept: HashSet<String>,
    /// How long a bank stays once it is not wanted: ten seconds at first.
    pub linger: Duration,
}

impl Default for GambolBanks {
    fn default() -> Self {
        Self { automatic: true, kept: HashSet::new(), linger: Duration::from_secs(10) }
    }
}

#[derive(TypePath, Default)]
pub(crate) struct BankLoader;

impl AssetLoader for BankLoader {
    type Asset = GambolBank;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> Result<GambolBank> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(GambolBank(Bank::load(&bytes)?))
    }

    fn extensions(&self) -> &[&str] {
        &["gambank"]
    }
}

#[derive(Default)]
pub(crate) struct Stream {
    next: Duration,
    /// By graph and file, with when each was last wanted. A file is named by its content, so a
    /// pack that is built again asks for other files.
    held: HashMap<(AssetId<GambolGraph>, String), (Handle<GambolBank>, Duration)>,
}

pub(crate) fn stream(
    (server, time, settings): (Res<AssetServer>, Res<Time<Real>>, Res<GambolBanks>),
    (graphs, banks): (Res<Assets<GambolGraph>>, Res<Assets<GambolBank>>),
    characters: Query<(&GambolPlayer, &Character)>,
    mut stream: Local<Stream>,
) {
    let now = time.elapsed();
    if now < stream.next {
        return;
    }
    stream.next = now + INTERVAL;
    for (player, character) in &characters {
        let (id, program, instance) = (player.graph.id(), &character.program, character.instance());
        if program.all::<BankId>().len() == 0 || !graphs.get(id).is_some_and(|it| it.is_pack_file) {
            continue;
        }
        let Some(pack) = server.get_path(id) else { continue };
        let needed =
            settings.automatic.then(|| instance.banks_needed().chain(instance.banks_ahead()));
        let kept = settings.kept.iter().filter_map(|name| program.find::<BankId>(name));
        for bank in needed.into_iter().flatten().chain(kept) {
            let Some(key) = program.bank_file(bank).map(|file| (id, file)) else { continue };
            // One that the game has added is the game's to drop.
            if program.has_bank(bank) && !stream.held.contains_key(&key) {
                continue;
            }
            let (handle, wanted) = stream.held.entry(key).or_insert_with_key(|(_, file)| {
                let path = AssetPath::from(pack.path().with_file_name(file));
                (server.load(path.with_source(pack.source().clone_owned())), now)
            });
            *wanted = now;
            if let Some(loaded) = banks.get(&*handle).filter(|_| !program.has_bank(bank))
                && let Err(error) = program.add_bank(loaded)
            {
                warn_once!("a bank of {pack} is refused: {error}");
            }
        }
    }
    for ((id, file), _) in stream.held.extract_if(|_, (_, wanted)| now - *wanted > settings.linger)
    {
        let playing = characters.iter().filter(|(player, _)| player.graph.id() == id);
        let own = graphs.get(id).and_then(GambolGraph::program);
        playing.map(|(_, it)| &it.program).chain(own).for_each(|program| drop_file(program, &file));
    }
}

fn drop_file(program: &Program, file: &str) {
    let is_it = |&bank: &BankId| program.bank_file(bank).is_some_and(|own| own == file);
    program.all().filter(is_it).for_each(|bank| _ = program.drop_bank(bank));
}
