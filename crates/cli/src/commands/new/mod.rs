//! `gambol new`

mod guess;
mod starter;

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context as _, Result, bail};
use gambol_compiler::Options;
use gambol_compiler::source::{DiskFiles, Files, MemoryFiles, written_path};
use gambol_import::{Asset, OpenOptions};

use crate::context::{Context, Reported};
use crate::{files, load};
use guess::Cast;
use starter::Remedies;

const DEMO_RIG: &str = "hero.glb";

/// Start a graph that already runs and passes its scenario
#[derive(clap::Args)]
pub struct Args {
    /// The folder to put it in
    dir: PathBuf,
    /// A glTF, BVH or FBX file to guess the graph from [default: the demo character]
    #[arg(long, value_name = "FILE")]
    rig: Option<PathBuf>,
    /// Write RON, and not Scheme
    #[arg(long)]
    ron: bool,
}

/// The files about to be written, in front of the disk.
struct Draft(MemoryFiles);

impl Files for Draft {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.read(path).or_else(|_| DiskFiles.read(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        DiskFiles.list(folder)
    }
}

pub fn run(cx: &mut Context, args: &Args) -> Result<()> {
    let name = if args.ron { "graph.ron" } else { "graph.scm" };
    let (path, demo) = (args.dir.join(name), args.rig.is_none().then(gambol_demo::hero_glb));
    let mut new_files: Vec<_> =
        demo.iter().map(|rig| (args.dir.join(DEMO_RIG), rig.clone())).collect();
    for taken in new_files.iter().map(|(path, _)| path).chain([&path]) {
        if taken.symlink_metadata().is_ok() {
            bail!("{} exists already; choose another folder", taken.display());
        }
    }
    let asset = match &args.rig {
        Some(rig) => load::rig(rig)?,
        None => Asset::open(demo.unwrap_or_default(), &OpenOptions::new(DEMO_RIG), |_| {
            Err(io::ErrorKind::NotFound.into())
        })?,
    };
    fs::create_dir_all(&args.dir)
        .with_context(|| format!("cannot make the folder {}", args.dir.display()))?;
    let rig = args.rig.as_ref().map_or(Ok(DEMO_RIG.to_owned()), |rig| path_from(&args.dir, rig))?;

    let (mut cast, mut remedies) = (Cast::guess(&asset), Remedies::default());
    let text = loop {
        let text = load::in_syntax_of(&path, starter::write(&cast, &remedies, name, &rig));
        let mut draft = MemoryFiles::new().with(&path, text.clone());
        new_files.iter().for_each(|(path, bytes)| draft.insert(path, bytes.clone()));
        let draft = Draft(draft);
        let checked = load::compile_from(cx, &path, &draft, Options::check());
        if remedies.learn(asset.clips(), &checked.diagnostics) {
            continue;
        }
        // Clips whose feet are never planted cannot lay themselves out.
        if checked.has_errors() && cast.velocities.take().is_some() {
            continue;
        }
        let compiled = load::compile_from(cx, &path, &draft, Options::build());
        cx.console.diagnostics(&compiled.diagnostics, &compiled.sources);
        break compiled.pack.map(|_| text).ok_or(Reported)?;
    };
    new_files.push((path.clone(), text.into_bytes()));
    for (path, bytes) in &new_files {
        cx.outputs.rewrite(path, bytes)?;
        writeln!(cx.console, "wrote {}", path.display());
    }
    if asset.clips().is_empty() {
        cx.console.remark("note: the rig has no clips, so it stands at rest; `import-clips` brings them from other files");
    }
    let path = path.to_string_lossy();
    let path = if path.contains(' ') { format!("\"{path}\"") } else { path.into_owned() };
    writeln!(cx.console, "\nNext: gambol run {path}");
    Ok(())
}

/// The way from a folder to a file, with `/`. It is absolute if they share only the root.
fn path_from(folder: &Path, file: &Path) -> Result<String> {
    let folder = fs::canonicalize(folder)?;
    // The file keeps its own name even if it is a link, since a BVH clip is named after it.
    let file = fs::canonicalize(files::folder_of(file))?.join(file.file_name().unwrap_or_default());
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    let path: PathBuf =
        if folder.components().take(shared).any(|part| matches!(part, Component::Normal(_))) {
            let up = folder.components().skip(shared).map(|_| Component::ParentDir);
            up.chain(file.components().skip(shared)).collect()
        } else {
            file
        };
    let path = path.to_str().context("the rig's path is not Unicode, so a graph cannot name it")?;
    Ok(written_path(path))
}
