//! Writes each target's first inputs into `corpus/`.

use gambol_fuzz::{SMALL, SMALL_GRAPH, convert, history, pack, play};
use gambol_runtime::Instance;
use std::{fs, io, path::Path};

const HERO_GRAPH: &str = include_str!("../../../assets/hero.scm");
const OPTIONS_GRAPH: &str = include_str!("../../../tests/it/every-option.scm");

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let write = |target: &str, name: &str, bytes: &[u8]| {
        let folder = root.join("corpus").join(target);
        fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name), bytes))
    };
    write("bvh", "small", include_bytes!("../../small.bvh"))?;
    for (name, scheme) in [("small", SMALL_GRAPH), ("hero", HERO_GRAPH), ("options", OPTIONS_GRAPH)]
    {
        let ron = convert("graph.scm", scheme, "graph.ron").expect("the graph is correct");
        write("scheme", name, scheme.as_bytes())?;
        write("ron", name, ron.as_bytes())?;
        let mut pack = pack(scheme);
        if name != "small" {
            // Its keys would take most of the mutations.
            pack.rig = None;
        }
        write("pack", name, &pack.to_bytes())?;
    }
    let old = include_bytes!("../../../crates/runtime/tests/fixtures/v1/hero.gambol");
    write("pack", "version-1", old)?;
    for seed in 0..8 {
        let (mut instance, mut history, mut bytes) =
            (Instance::new(&SMALL), history(&SMALL), vec![]);
        play(&mut instance, &mut history, seed);
        instance.save(&history, &mut bytes);
        write("snapshot", &seed.to_string(), &bytes)?;
    }
    Ok(())
}
