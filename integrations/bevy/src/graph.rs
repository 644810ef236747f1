//! The asset, and its loader.

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use gambol_runtime::Program;

/// A loaded pack, or with the feature `sources` a compiled `.scm` or `.ron` file.
///
/// A source with mistakes still counts as loaded, since Bevy would not watch its files otherwise.
/// It keeps the last program that compiled, if any did.
#[derive(Asset, TypePath, Debug)]
pub struct GambolGraph {
    pub(crate) program: Option<Program>,
    pub(crate) diagnostics: String,
    /// Whether its banks lie beside it.
    pub(crate) is_pack_file: bool,
    #[cfg(feature = "sources")]
    pub(crate) unwatched: crate::sources::Unwatched,
}

impl GambolGraph {
    /// The program, unless the source has never compiled.
    pub fn program(&self) -> Option<&Program> {
        self.program.as_ref()
    }

    /// What the compiler last had to say, as it was logged. A pack has nothing.
    pub fn diagnostics(&self) -> &str {
        &self.diagnostics
    }
}

/// For a pack that the game has loaded itself, such as one that `build.rs` embedded.
impl From<Program> for GambolGraph {
    fn from(program: Program) -> Self {
        Self {
            program: Some(program),
            diagnostics: String::new(),
            is_pack_file: false,
            #[cfg(feature = "sources")]
            unwatched: default(),
        }
    }
}

#[derive(TypePath, FromWorld)]
pub(crate) struct GraphLoader {
    #[cfg(feature = "sources")]
    compiler: crate::sources::Compiler,
}

impl AssetLoader for GraphLoader {
    type Asset = GambolGraph;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<GambolGraph> {
        let extension = context.path().path().extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case("scm") || extension.eq_ignore_ascii_case("ron") {
            #[cfg(feature = "sources")]
            return self.compiler.load(context).await;
            #[cfg(not(feature = "sources"))]
            return Err("make a pack with `gambol build`, or turn on the feature `sources`".into());
        }
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(GambolGraph { is_pack_file: true, ..Program::load(&bytes)?.into() })
    }

    /// Other loaders want `.ron`. A typed handle finds this one whatever the extension.
    fn extensions(&self) -> &[&str] {
        &["gambol", "scm"]
    }
}
