//! Events in a graph.

use gambol_format::{Datum, Edge};

use super::*;

/// Each cue of the first clock, as `seconds type argument`, with `[` or `]` on a range's edges.
fn cues(pack: &Pack) -> Vec<String> {
    let graph = &pack.graph;
    let cues = graph.stops[graph.clocks[Id::new(0)].stops].iter().filter_map(|stop| {
        let (cue, at) = (stop.cue?, to_seconds(stop.at));
        let event = &graph.events[cue.event];
        let edge = match cue.edge {
            Edge::Begin(_) => "[",
            Edge::End(_) => "]",
            _ => "",
        };
        Some(format!("{at}{edge} {} {}", graph.event_kinds[event.kind].name, event.arg))
    });
    cues.collect()
}

fn with_manifest(manifest: &str, definitions: &str, tree: &str) -> Pack {
    let source = format!("{RIG}(import-events \"events.json\"){definitions}{}", state(tree));
    build_in(&files::all().with("events.json", manifest), &source)
}

#[test]
fn ranges_of_one_type_may_overlap_and_carry_values() {
    let pack = build(
        r#"(define-clip "slide" :events (((range - 1) hitbox "a" :damage 20 :kind blunt :crit #t)
                                         ((range 12f -) hitbox "b") (100% done)))"#,
        r#""slide""#,
    );
    let mut cues = cues(&pack);
    cues.sort();
    assert_eq!(cues, ["0.5[ hitbox b", "0[ hitbox a", "1] hitbox a", "2 done ", "2] hitbox b"]);
    let values = &pack.graph.event_values[pack.graph.events[Id::new(0)].values];
    let values: Vec<_> = values.iter().map(|it| (&*it.key, it.value.clone())).collect();
    let blunt = Datum::Text("blunt".into());
    assert_eq!(
        values,
        [("damage", Datum::Number(20.0)), ("kind", blunt), ("crit", Datum::Bool(true))]
    );
}

#[test]
fn an_event_stands_at_each_marker_of_its_name() {
    let pack = build(
        r#"(define-clip "slide" :markers ((0 "L") (0.5 "R") (1 "L"))
             :events (("R" step "right") (0.25 puff) ("L" step "left") (1.5 puff)))"#,
        r#""slide""#,
    );
    assert_eq!(
        cues(&pack),
        ["0 step left", "0.25 puff ", "0.5 step right", "1 step left", "1.5 puff "]
    );
}

#[test]
fn an_event_stands_where_a_foot_is_found_to_land() {
    let clip = r#"(define-clip "walk" :loop #t :markers (feet "foot.l" "foot.r")
                    :events (("L" step "L") ("R" step "R")))"#;
    let pack = build(clip, r#""walk""#);
    let markers = &pack.graph.named_markers[pack.graph.clips[Id::new(0)].markers];
    let expected: Vec<_> =
        markers.iter().map(|it| format!("{} step {}", to_seconds(it.at), it.name)).collect();
    assert_eq!(expected.len(), 2);
    assert_eq!(cues(&pack), expected);
}

#[test]
fn events_at_markers_obey_the_rules_in_both_syntaxes() {
    let codes = |name: &str, text: String| -> Vec<_> {
        let files = gambol_compiler::source::MemoryFiles::new().with(name, text);
        let checked = gambol_compiler::compile(name, &files, &Options::build());
        checked.diagnostics.iter().map(|found| found.code).collect()
    };
    for (marker, kind, expected) in [
        ("L", "puff", &[][..]),
        ("l", "puff", &["E_MARKER"]),
        ("L", "step", &["E_EVENT_DUP"]),
        ("L", "puf", &["E_EVENT_TYPE"]),
        ("L", "window", &["E_EVENT_RANGE"]),
    ] {
        let scheme = format!(
            r#"(define-events :types (step puff)) (define-state simple :name "s" :clip "c")
               (define-clip "c" :duration 1 :markers ((0 "L") (0.5 "L")) :events ((0 step) ("{marker}" {kind})))"#
        );
        let ron = format!(
            r#"[Events(types: [step, puff]), State(name: "s", clip: "c"),
                Clip(name: "c", duration: 1, markers: [(0, "L"), (0.5, "L")], events: [(0, step), ("{marker}", {kind})])]"#
        );
        assert_eq!(codes("a.scm", scheme), expected, "{marker} {kind}");
        assert_eq!(codes("a.ron", ron), expected, "{marker} {kind}");
    }
}

#[test]
fn events_and_markers_cannot_multiply_without_end() {
    let markers: String = (0..300).map(|at| format!(r#"({at} "L")"#)).collect();
    let events: String = (0..300).map(|kind| format!(r#"("L" e{kind})"#)).collect();
    let source = format!(
        r#"(define-clip "c" :duration 300 :markers ({markers}) :events ({events})) {}"#,
        state("(rest)")
    );
    let files = gambol_compiler::source::MemoryFiles::new().with("a.scm", source);
    let built = gambol_compiler::compile("a.scm", &files, &Options::build());
    assert_eq!(built.diagnostics.iter().map(|it| it.code).collect::<Vec<_>>(), ["E_LIMIT"]);
}

#[test]
fn windows_and_sounds_need_no_declaration_and_some_types_share_a_frame() {
    let pack = build(
        r#"(define-events :types (hitbox) :simultaneous (hitbox))
           (define-clip "slide" :events ((0 hitbox "a") (0 hitbox "b") (0 sound "hit.wav")
                                         ((range 0 1) window "combo") ((range 0 2) window "cancel")))"#,
        r#""slide""#,
    );
    assert_eq!(pack.graph.events.len(), 5);
}

#[test]
fn a_manifests_frame_is_a_share_of_the_clip_and_joins_what_is_written() {
    let manifest = r#"{"eventTypes": ["sfx"], "clips": [{"name": "c", "frames": 8,
        "events": [{"frame": 1, "type": "sfx", "arg": "a"}, {"frame": 8, "type": "sfx"}]}]}"#;
    for declared in ["", "(define-events :types (step))"] {
        let clip = r#"(define-clip "c" :source "slide" :events ((1 step "b")))"#;
        let pack = with_manifest(manifest, &format!("{declared}{clip}"), r#""c""#);
        assert_eq!(cues(&pack), ["0.25 sfx a", "1 step b", "2 sfx "]);
    }
}

#[test]
fn a_clip_has_the_events_of_its_source_that_lie_in_its_range() {
    let manifest = r#"{"clips": [{"name": "slide", "frames": 4, "events": [
        {"frame": 1, "type": "a"}, {"frame": 3, "type": "b"}]}]}"#;
    let part = r#"(define-clip "c" :source "slide" :range (range 1 2))"#;
    assert_eq!(cues(&with_manifest(manifest, part, r#""c""#)), ["0.5 b "]);
    assert_eq!(cues(&with_manifest(manifest, "", r#""slide""#)), ["0.5 a ", "1.5 b "]);
}
