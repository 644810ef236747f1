//! One file of clips. The cache keeps what is in it, so it is opened only if a clip must be made.

use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

use borsh::{BorshDeserialize, BorshSerialize};
use gambol_import::{Asset, ImportError, OpenOptions, Retargeter};
use sha2::{Digest, Sha256};

use crate::shared::cache::CacheKey;
use crate::source::{Loader, Span, TextError, resolve_path};

pub(super) type Hash = [u8; 32];

pub(super) fn hash(bytes: &[u8]) -> Hash {
    Sha256::digest(bytes).into()
}

/// Where a file is, and how it is read.
pub(super) struct Place {
    pub path: PathBuf,
    /// Its path as the designer would write it.
    pub shown: String,
    /// The text that named it.
    pub span: Span,
    pub scale: f32,
}

/// All that is wanted of a file when its clips are in the cache.
#[derive(PartialEq, BorshSerialize, BorshDeserialize)]
pub(super) struct Listing {
    own: Hash,
    side_files: Vec<(String, Hash)>,
    pub clips: Vec<Listed>,
    /// The curve of each morph target, with its weight while no clip has it.
    pub morphs: Vec<(String, f32)>,
}

/// See [`gambol_import::ClipInfo`].
#[derive(PartialEq, BorshSerialize, BorshDeserialize)]
pub(super) struct Listed {
    pub name: String,
    pub alias: Option<String>,
    pub duration: f64,
    pub key_rate: Option<f64>,
}

pub(super) struct File {
    pub place: Place,
    pub listing: Listing,
    /// Of its bytes, its side files' bytes, and how it is read.
    pub digest: CacheKey,
    /// If its clips are retargeted, the corrections to the joint table.
    pub retarget: Option<Vec<(String, String)>>,
    asset: OnceLock<Result<Asset, ImportError>>,
}

impl Place {
    /// `own` is the hash of `bytes`.
    pub fn open(
        &self,
        bytes: Vec<u8>,
        own: Hash,
        loader: &Loader<'_>,
    ) -> Result<(Asset, Listing), ImportError> {
        let mut side_files = Vec::new();
        let side_file = |name: &str| {
            let bytes = self.side_file(name, loader)?;
            side_files.push((name.to_owned(), hash(&bytes)));
            Ok(bytes)
        };
        let asset =
            Asset::open(bytes, &OpenOptions::new(&self.shown).with_scale(self.scale), side_file)?;
        let clips = asset.clips().iter().map(|it| Listed {
            name: it.name.clone(),
            alias: it.alias.clone(),
            duration: it.duration,
            key_rate: it.key_rate,
        });
        let morphs = asset.morph_targets().iter().map(|it| (it.curve.clone(), it.default));
        let listing = Listing { own, side_files, clips: clips.collect(), morphs: morphs.collect() };
        Ok((asset, listing))
    }

    fn side_file(&self, name: &str, loader: &Loader<'_>) -> io::Result<Vec<u8>> {
        let read = loader.read_bytes(&resolve_path(&self.path, name));
        read.map_err(|cause| io::Error::other(TextError::from(cause)))
    }

    /// Whether the side files are still those that a listing was made from.
    pub fn still_has(&self, listing: &Listing, loader: &Loader<'_>) -> bool {
        let mut side_files = listing.side_files.iter();
        side_files.all(|(name, was)| self.side_file(name, loader).is_ok_and(|it| hash(&it) == *was))
    }
}

impl File {
    /// One that stays closed until its [`asset`](Self::asset) is wanted.
    pub fn new(place: Place, listing: Listing) -> Self {
        let digest = CacheKey::of(&(listing.own, &listing.side_files, place.scale.to_bits()));
        Self { place, listing, digest, retarget: None, asset: OnceLock::new() }
    }

    /// Saves opening it again.
    pub fn with(self, asset: Asset) -> Self {
        Self { asset: Ok(asset).into(), ..self }
    }

    /// The open file. If it has changed since it was listed, what came of it would be cached as
    /// another's, so that is an error.
    pub fn asset(&self, loader: &Loader<'_>) -> Result<&Asset, ImportError> {
        let open = || {
            let changed = || ImportError::Malformed { cause: "it changed during the build".into() };
            let bytes = loader.read_bytes(&self.place.path).map_err(|_| changed())?;
            let own = hash(&bytes);
            let (asset, listing) = self.place.open(bytes, own, loader)?;
            if listing == self.listing { Ok(asset) } else { Err(changed()) }
        };
        self.asset.get_or_init(open).as_ref().map_err(Clone::clone)
    }

    /// What moves its clips to the rig, unless names alone do.
    pub fn retargeter(&self, own: &Asset, rig: &Asset) -> Result<Option<Retargeter>, ImportError> {
        let Some(pairs) = &self.retarget else { return Ok(None) };
        let pairs: Vec<_> = pairs.iter().map(|(source, target)| (&**source, &**target)).collect();
        Retargeter::between(own, rig, &pairs).map(Some)
    }
}
