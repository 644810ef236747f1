//! The cache changes how long a build takes, and nothing else.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use gambol_compiler::{Cache, CacheKey, MemoryCache, Progress};

use super::*;

#[derive(Default)]
struct Watched {
    inner: MemoryCache,
    stored: AtomicUsize,
    damages: bool,
}

impl Cache for Watched {
    fn get(&self, key: &CacheKey) -> Option<Vec<u8>> {
        let mut entry = self.inner.get(key)?;
        entry[0] ^= u8::from(self.damages);
        Some(entry)
    }

    fn put(&self, key: &CacheKey, bytes: &[u8]) {
        self.stored.fetch_add(1, Ordering::Relaxed);
        self.inner.put(key, bytes);
    }
}

impl Watched {
    /// Builds through the cache, holds the pack to one built without, and says if work was done.
    #[track_caller]
    fn works(&self, files: &MemoryFiles, source: &str) -> bool {
        let pack = run(files, source, &Options::build().with_cache(self)).pack.unwrap();
        assert!(pack == build_in(files, source), "{source}");
        self.stored.swap(0, Ordering::Relaxed) > 0
    }
}

const GRAPH: &str = r#"(define-rig "rig.gltf") (import-clips "moves/a.gltf")
    (define-clip "walk" :loop #t :markers (feet "foot.l" "foot.r"))
    (define-clip "dash" :root-motion #t :range (range 0 1))
    (define-clip "d" :source "shared" :additive ("smile" 0.5))
    (define-state complex :name "s" :tree (additive (average (1 "walk") (2 "dash")) "d"))"#;

#[test]
fn only_an_edit_that_changes_a_clip_does_work() {
    let (cache, mut files) = (Watched::default(), files::all());
    assert!(cache.works(&files, GRAPH));
    for (from, to, changes_a_clip) in [
        ("(2 ", "(3 ", false),
        (r#""d""#, r#""renamed""#, false),
        (":root-motion #t", ":root-motion #t :events ((0 sfx))", false),
        (":root-motion #t", ":root-motion xz", true),
        (":root-motion #t", ":root-motion #t :duration 2", true),
        ("(range 0 1)", "(range 0 0.5)", true),
        ("0.5", "0.25", true),
        (":additive", ":space mesh :additive", true),
        (":loop #t", ":loop #t :tolerance 0.01", true),
        (r#""foot.l" "foot.r""#, r#""foot.r" "foot.l""#, true),
        (r#""rig.gltf""#, r#""rig.gltf" :root "hips""#, true),
        (r#"a.gltf""#, r#"a.gltf" :scale 2"#, true),
        (r#"a.gltf""#, r#"a.gltf" :retarget #t"#, true),
    ] {
        assert_eq!(cache.works(&files, &GRAPH.replace(from, to)), changes_a_clip, "{to}");
    }
    // The .gltf stays the same, and only its .bin changes.
    files::add_gltf(
        &mut files,
        "moves/a",
        &[("shared", files::slide(5.0)), ("only-a", files::slide(2.0))],
    );
    assert!(cache.works(&files, GRAPH));
}

#[test]
fn damaged_entries_are_made_again() {
    let cache = Watched { damages: true, ..Watched::default() };
    assert!(cache.works(&files::all(), GRAPH) && cache.works(&files::all(), GRAPH));
}

#[test]
fn progress_counts_up_to_the_number_of_clips() {
    let heard = Mutex::new(Vec::new());
    let listen = |progress: Progress<'_>| {
        if let Progress::Clip { done, total, .. } = progress {
            heard.lock().unwrap().push((done, total));
        }
    };
    run(&files::all(), GRAPH, &Options::build().with_progress(&listen));
    assert_eq!(heard.into_inner().unwrap(), [(1, 3), (2, 3), (3, 3)]);
}

#[test]
fn a_check_with_a_full_cache_poses_no_clip_again() {
    let graph = r#"(define-rig "rig.gltf") (import-clips "wag.bvh" :retarget #t)
        (define-clip "a" :source "wag" :range (range 0 0.25) :loop #t :fps 30)
        (define-clip "b" :source "wag" :range (range 0.25 0.5) :loop #t)
        (define-state simple :name "a" :clip "a" :transitions ((transition "go" "b" FADE)))
        (define-state simple :name "b" :clip "b" :transitions ((transition "go" "a")))"#;
    let (cache, files) = (Watched::default(), files::all());
    let check_works = |fade: &str| {
        let source = graph.replace("FADE", fade);
        let [cached, plain] = [Options::check().with_cache(&cache), Options::check()]
            .map(|options| run(&files, &source, &options).render_diagnostics(false));
        assert!(cached == plain && cached.contains("W_LOOP_OPEN"), "{cached}");
        cache.stored.swap(0, Ordering::Relaxed) > 0
    };
    assert!(cache.works(&files, &graph.replace("FADE", "")));
    assert!(!check_works(":fade-time 0.3"));
    // Only a cut needs more poses than a clip's ends.
    assert!(check_works(":fade-time 0") && !check_works(":fade-time 0"));
}

#[test]
fn a_check_gives_the_names_of_the_pack_without_compressing_a_clip() {
    let heard = AtomicUsize::new(0);
    let listen = |progress: Progress<'_>| {
        heard.fetch_add(usize::from(matches!(progress, Progress::Clip { .. })), Ordering::Relaxed);
    };
    let mut checked = run(&files::all(), GRAPH, &Options::check().with_progress(&listen));
    let (outline, pack) = (checked.take_outline().unwrap(), build_in(&files::all(), GRAPH));
    assert_eq!(heard.into_inner(), 0);
    assert_eq!((&outline.graph.curves, outline.graph.curves.len()), (&pack.graph.curves, 2));
    assert_eq!(rig(&outline).skeleton(), rig(&pack).skeleton());
    assert!(run(&files::all(), &state(r#""assumed""#), &Options::check()).take_outline().is_none());
}

/// Counts the reads of one file, which is another from the read numbered `swapped` on.
struct Counted {
    files: [MemoryFiles; 2],
    reads: AtomicUsize,
    swapped: usize,
}

impl gambol_compiler::source::Files for Counted {
    fn read(&self, path: &std::path::Path) -> std::io::Result<Vec<u8>> {
        let nth = self.reads.fetch_add(path.ends_with("a.gltf").into(), Ordering::Relaxed);
        self.files[usize::from(nth >= self.swapped && path.ends_with("a.gltf"))].read(path)
    }

    fn list(&self, folder: &std::path::Path) -> std::io::Result<Vec<String>> {
        self.files[0].list(folder)
    }
}

#[test]
fn a_known_file_is_opened_only_to_make_a_clip_and_must_not_have_changed() {
    let cache = Watched::default();
    assert!(cache.works(&files::all(), GRAPH));
    let build = |source: &str, swapped| {
        let [before, mut after] = [(); 2].map(|()| files::all().with("graph.scm", source));
        files::add_gltf(&mut after, "moves/a", &[("shared", files::slide(5.0))]);
        let files = Counted { files: [before, after], reads: AtomicUsize::new(0), swapped };
        let built =
            gambol_compiler::compile("graph.scm", &files, &Options::build().with_cache(&cache));
        (built.render_diagnostics(false), files.reads.into_inner())
    };
    assert_eq!(build(GRAPH, 9), (String::new(), 1));
    let edited = GRAPH.replace("0.5", "0.25");
    assert!(build(&edited, 1).0.contains("it changed during the build"));
    assert_eq!(build(&edited, 9), (String::new(), 2));
}
