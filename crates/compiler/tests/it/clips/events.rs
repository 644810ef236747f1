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
