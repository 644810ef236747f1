//! The files that give a graph its skeleton and clips, and the names that those clips go by.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use gambol_import::{Asset, ImportError, Rebinder};
use gambol_pose::{JointIndex, Skeleton};
use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use super::file::{File, Hash, Listing, Place, hash};
use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::shared::cache::{self, Cache, CacheKey};
use crate::shared::findings::Findings;
use crate::shared::index::SymbolKind;
use crate::source::{Loader, Span, TextError};

impl File {
    pub fn fault(&self, error: &ImportError) -> Diagnostic {
        import_fault(&self.place.shown, self.place.span, error)
    }
}

/// A clip of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Source {
    pub file: usize,
    pub clip: usize,
}

/// The rig's file, and those that clips are imported from.
pub(super) struct Library {
    /// The rig's is the first.
    pub files: Vec<File>,
    /// That one, which is always opened.
    pub rig: Asset,
    /// `:root`
    pub root: Option<JointIndex>,
    /// `:tolerance`
    pub tolerance: Option<ast::Number>,
    /// Whether some file could not be read, so that a name may be missing through no fault of its own.
    pub incomplete: bool,
    clips: IndexMap<String, Vec<Source>>,
}

/// A file to open.
struct Wanted<'a> {
    path: PathBuf,
    named: &'a ast::FilePath,
    prefix: &'a str,
    scale: f32,
    retarget: Option<&'a [(Name, Name)]>,
}

/// An imported file, as far as it can be read without the others.
enum Read {
    /// The cache knows it, and that the rig can play it.
    Known(File),
    /// With the key under which to keep its listing.
    New(File, Box<Asset>, CacheKey),
}

impl Library {
    /// `None` if the rig cannot be read, which is then reported.
    pub fn load(
        findings: &mut Findings,
        rig: &ast::Rig,
        imports: &[ast::ClipImport],
        loader: &Loader<'_>,
        cache: Option<&dyn Cache>,
    ) -> Option<Self> {
        let (wanted, all_match) = wanted_files(findings, rig, imports, loader);
        // Threads would meet them in any order.
        wanted.iter().for_each(|file| loader.expect(&file.path));
        let own =
            wanted[0].read(loader).and_then(|(bytes, own)| wanted[0].open(bytes, own, loader));
        let digest = own.as_ref().ok().map(|(file, _)| file.digest);
        let imported = crate::shared::parallel::map(wanted[1..].iter().collect(), |file| {
            file.import(digest, loader, cache)
        });
        let own = own.map_err(|error| findings.report(error));
        let imported = imported.into_iter().map(|file| file.map_err(|it| findings.report(it)).ok());
        let imported: Vec<_> = imported.collect();
        let (own, asset) = own.ok()?;

        let mut library = Self {
            files: Vec::new(),
            rig: asset,
            root: None,
            tolerance: rig.tolerance,
            incomplete: !all_match,
            clips: IndexMap::new(),
        };
        library.add(own, "");
        library.root = rig.root.as_ref().and_then(|name| library.joint(findings, name));
        for (read, wanted) in imported.into_iter().zip(&wanted[1..]) {
            let file = read.and_then(|read| match read {
                Read::Known(file) => library.with_table(findings, file, wanted),
                Read::New(file, asset, key) => {
                    let file = library.fit(findings, file, &asset, wanted)?;
                    if let Some(cache) = cache.filter(|_| !file.listing.clips.is_empty()) {
                        cache::store(cache, &key, &file.listing);
                    }
                    Some(file.with(*asset))
                }
            });
            match file {
                Some(file) => library.add(file, wanted.prefix),
                None => library.incomplete = true,
            }
        }
        Some(library)
    }

    /// Checks that the rig can play an imported file's clips.
    fn fit(
        &self,
        findings: &mut Findings,
        file: File,
        asset: &Asset,
        wanted: &Wanted<'_>,
    ) -> Option<File> {
        let (from, to) = (asset.skeleton(), self.skeleton());
        let (shown, span) = (file.place.shown.clone(), file.place.span);
        if asset.clips().is_empty() {
            // A pattern may sweep up a character's mesh along with its clips.
            if wanted.is_pattern() {
                let message = format!("\"{shown}\" has no animation");
                let warning = Diagnostic::warning("W_NO_ANIMATION", message, span);
                findings.report(
                    warning.with_help("narrow the pattern so that it leaves this file out"),
                );
                return Some(file);
            }
            findings.report(file.fault(&ImportError::NoAnimation));
            return None;
        }
        if let Some(table) = wanted.retarget {
            // An empty name takes the rig's joint out of the table.
            let is_unknown =
                |name: &&Name| !name.value.is_empty() && !from.names().contains(&name.value);
            let unknown: Vec<_> =
                table.iter().map(|(source, _)| source).filter(is_unknown).collect();
            for source in &unknown {
                let message = format!("\"{shown}\" has no joint \"{}\"", source.value);
                let error = Diagnostic::error("E_UNKNOWN_JOINT", message, source.span);
                let error = error.with_help("a pair names the file's joint, then the rig's");
                findings.report(error.with_suggestion(&source.value, from.names()));
            }
            let file = self.with_table(findings, file, wanted).filter(|_| unknown.is_empty())?;
            file.retargeter(asset, &self.rig)
                .map_err(|it| findings.report(file.fault(&it)))
                .ok()?;
            return Some(file);
        }
        let rebinder =
            Rebinder::new(asset, &self.rig).map_err(|it| findings.report(file.fault(&it))).ok()?;
        if !rebinder.shares_a_joint() && asset.morph_targets().is_empty() {
            let sample = |of: &Skeleton| of.names().get(of.len() / 2).cloned().unwrap_or_default();
            let message = format!(
                "cannot import \"{shown}\": it has no joint in common with the rig: it has joints such \
                 as \"{}\", and the rig has joints such as \"{}\"",
                sample(from),
                sample(to)
            );
            findings.report(Diagnostic::error("E_IMPORT", message, span).with_help(RETARGET));
            return None;
        }
        Some(file)
    }

    /// Gives a file the pairs of its `:retarget`, if it has that.
    fn with_table(
        &self,
        findings: &mut Findings,
        mut file: File,
        wanted: &Wanted<'_>,
    ) -> Option<File> {
        let Some(table) = wanted.retarget else { return Some(file) };
        let pairs = table.iter().map(|(source, target)| {
            let target = self.joint(findings, target)?;
            Some((source.value.clone(), self.skeleton().names()[target.index()].clone()))
        });
        let pairs = pairs.collect::<Vec<_>>().into_iter().collect::<Option<Vec<_>>>()?;
        file.digest = CacheKey::of(&(file.digest, &pairs));
        file.retarget = Some(pairs);
        Some(file)
    }

    fn add(&mut self, file: File, prefix: &str) {
        for (clip, info) in file.listing.clips.iter().enumerate() {
            for name in info.alias.iter().chain([&info.name]) {
                let name = prefix.chars().chain(name.chars()).nfc().collect();
                self.clips.entry(name).or_default().push(Source { file: self.files.len(), clip });
            }
        }
        self.files.push(file);
    }

    pub fn skeleton(&self) -> &Skeleton {
        self.rig.skeleton()
    }

    pub fn clip_names(&self) -> impl Iterator<Item = &String> {
        self.clips.keys()
    }

    pub fn clips(&self) -> impl Iterator<Item = (&String, Source)> {
        self.clips.iter().map(|(name, sources)| (name, sources[0]))
    }

    pub fn has_clip(&self, name: &str) -> bool {
        self.clips.contains_key(name)
    }

    /// The clip of that name, if there is one. That several files have it is reported.
    pub fn clip(&self, findings: &mut Findings, name: &Name) -> Option<Source> {
        let sources = self.clips.get(&name.value)?;
        let [first, second, ..] = sources[..] else { return sources.first().copied() };
        let info = &self.files[first.file].listing.clips[first.clip];
        let help = match info.alias.as_ref().filter(|_| name.value.ends_with(&info.name)) {
            Some(alias) => format!("such a take also goes by its file's name, as in \"{alias}\""),
            None => "import one of the files on its own, with a `:prefix`".to_owned(),
        };
        let [first, second] = [first, second].map(|source| &self.files[source.file]);
        let more = match sources.len() - 2 {
            0 => String::new(),
            more => format!(" (and in {more} more)"),
        };
        let message = format!(
            "the clip \"{}\" is both in \"{}\" and in \"{}\"{more}",
            name.value, first.place.shown, second.place.shown
        );
        let error = Diagnostic::error("E_AMBIGUOUS_CLIP", message, name.span)
            .with_label(second.place.span, "imported here");
        findings.report(error.with_help(help));
        None
    }

    pub fn find_joint(&self, name: &str) -> Option<JointIndex> {
        self.skeleton().find(name)
    }

    /// The joint of that name, or an error.
    pub fn joint(&self, findings: &mut Findings, name: &Name) -> Option<JointIndex> {
        findings.index.refer(name.span, SymbolKind::Joint, &name.value, None);
        let found = self.find_joint(&name.value);
        if found.is_none() {
            let message = format!("the rig has no joint \"{}\"", name.value);
            let help =
                format!("`gambol inspect` lists the joints of \"{}\"", self.files[0].place.shown);
            let mut error =
                Diagnostic::error("E_UNKNOWN_JOINT", message, name.span).with_help(help);
            if findings.may_suggest() {
                error = error.with_suggestion(&name.value, self.skeleton().names());
            }
            findings.report(error);
        }
        found
    }
}

const RETARGET: &str = "for a clip made on another skeleton, add `:retarget #t` to `import-clips`";

pub(super) fn scale_of(rig: &ast::Rig) -> f32 {
    rig.scale.map_or(1.0, |scale| scale.value as f32)
}

/// The rig's file and then each imported one, once; and whether every pattern matched something.
fn wanted_files<'a>(
    findings: &mut Findings,
    rig: &'a ast::Rig,
    imports: &'a [ast::ClipImport],
    loader: &Loader<'_>,
) -> (Vec<Wanted<'a>>, bool) {
    let scale = scale_of(rig);
    let own =
        Wanted { path: rig.file.path.clone(), named: &rig.file, prefix: "", scale, retarget: None };
    let (mut wanted, mut all_match) = (vec![own], true);
    for import in imports {
        let paths = loader.glob(&import.files.path);
        if paths.is_empty() {
            let message = format!("no file matches \"{}\"", import.files.written);
            let error = Diagnostic::error("E_FILE", message, import.files.span);
            findings
                .report(error.with_help("a path counts from the folder of the file that names it"));
            all_match = false;
        }
        wanted.extend(paths.into_iter().map(|path| Wanted {
            path,
            named: &import.files,
            prefix: import.prefix.as_ref().map_or("", |prefix| &prefix.value),
            scale: import.scale.map_or(scale, |scale| scale.value as f32),
            retarget: import.retarget.as_ref().map(|table| &table.value[..]),
        }));
    }
    let mut seen = HashSet::new();
    wanted.retain(|file| {
        let pair = |(a, b): &'a (Name, Name)| (&a.value, &b.value);
        let table = file.retarget.map(|table| table.iter().map(pair).collect::<Vec<_>>());
        seen.insert((loader.identity(&file.path), file.prefix, file.scale.to_bits(), table))
    });
    (wanted, all_match)
}

/// Opens a file that gives the library no clips.
pub(super) fn open_alone(
    named: &ast::FilePath,
    scale: f32,
    loader: &Loader<'_>,
) -> Result<(File, Asset), Diagnostic> {
    let wanted = Wanted { path: named.path.clone(), named, prefix: "", scale, retarget: None };
    wanted.read(loader).and_then(|(bytes, own)| wanted.open(bytes, own, loader))
}

impl Wanted<'_> {
    fn is_pattern(&self) -> bool {
        self.named.written.contains('*')
    }

    fn place(&self) -> Place {
        let shown = shown(&self.path, self.named);
        Place { path: self.path.clone(), shown, span: self.named.span, scale: self.scale }
    }

    fn read(&self, loader: &Loader<'_>) -> Result<(Vec<u8>, Hash), Diagnostic> {
        let bytes = loader.read_bytes(&self.path).map_err(|cause| {
            match cause.downcast::<ImportError>() {
                Ok(error) => import_fault(&self.place().shown, self.named.span, &error),
                Err(cause) => unreadable(&self.path, self.named, &cause.into(), loader),
            }
        })?;
        let own = hash(&bytes);
        Ok((bytes, own))
    }

    fn open(
        &self,
        bytes: Vec<u8>,
        own: Hash,
        loader: &Loader<'_>,
    ) -> Result<(File, Asset), Diagnostic> {
        let place = self.place();
        let opened = place.open(bytes, own, loader);
        let (asset, listing) =
            opened.map_err(|error| import_fault(&place.shown, place.span, &error))?;
        Ok((File::new(place, listing), asset))
    }

    /// `rig` is the digest of the rig's file.
    fn import(
        &self,
        rig: Option<CacheKey>,
        loader: &Loader<'_>,
        cache: Option<&dyn Cache>,
    ) -> Result<Read, Diagnostic> {
        let ((bytes, own), place) = (self.read(loader)?, self.place());
        let pairs = self
            .retarget
            .map(|table| Vec::from_iter(table.iter().map(|(a, b)| (&a.value, &b.value))));
        // A clip may take its name from its file's.
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let key = CacheKey::of(&("listing", own, &*name, self.scale.to_bits(), pairs, rig));
        let known = cache.and_then(|cache| cache::load::<Listing>(cache, &key));
        match known.filter(|listing| place.still_has(listing, loader)) {
            Some(listing) => Ok(Read::Known(File::new(place, listing))),
            None => self
                .open(bytes, own, loader)
                .map(|(file, asset)| Read::New(file, asset.into(), key)),
        }
    }
}

/// The path as written, with what a pattern matched filled in.
fn shown(path: &Path, named: &ast::FilePath) -> String {
    let written: Vec<_> = named.written.split(['/', '\\']).collect();
    let Some(fixed) = written.iter().position(|part| part.contains('*')) else {
        return named.written.clone();
    };
    let wild = written[fixed..].iter().filter(|part| !matches!(**part, "" | ".")).count();
    let found: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let found = found[found.len().saturating_sub(wild)..].iter().map(|part| &**part);
    written[..fixed].iter().copied().chain(found).collect::<Vec<_>>().join("/")
}

/// The error for a file that cannot be read, at `path`, which is `named` or matches it.
pub(crate) fn unreadable(
    path: &Path,
    named: &ast::FilePath,
    cause: &TextError,
    loader: &Loader<'_>,
) -> Diagnostic {
    let message = format!("cannot read \"{}\": {cause}", shown(path, named));
    let error = Diagnostic::error("E_FILE", message, named.span);
    match cause {
        TextError::Io(cause) if cause.kind() == io::ErrorKind::NotFound => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let error = error.with_help("a path counts from the folder of the file that names it");
            error.with_suggestion(&name, loader.list(path.parent().unwrap_or(Path::new(""))))
        }
        TextError::Encoding { .. } => error.with_help("save it as UTF-8"),
        _ => error.with_help("give the path of a file that can be read"),
    }
}

fn import_fault(shown: &str, span: Span, error: &ImportError) -> Diagnostic {
    let help = match error {
        ImportError::SideFile { .. } => "keep the files that were exported together side by side",
        ImportError::Truncated { .. } => "copy or export the file again",
        ImportError::LfsPointer => "install Git LFS, and run `git lfs pull` in the repository",
        ImportError::Encoding { .. } => "save it as UTF-8",
        ImportError::NoAnimation => "export it again, with its animations",
        ImportError::NoSkeleton => "export it again, with its skin or its animations",
        ImportError::NoCommonJoint { .. } | ImportError::OtherAxes { .. } => RETARGET,
        ImportError::Retarget { .. } => {
            "pair them yourself: `:retarget ((\"its\" \"the rig's\") ...)`"
        }
        ImportError::BadScale { .. } => "give a `:scale` nearer to 1",
        ImportError::UnknownFormat { .. } | ImportError::Unsupported { .. } => {
            "export it as glTF 2.0"
        }
        _ => "correct it in the program that made it, and export it again",
    };
    Diagnostic::error("E_IMPORT", format!("cannot import \"{shown}\": {error}"), span)
        .with_help(help)
}
