//! Controls, the timeline and the clip browser.

use serde_json::json;

use crate::support::{FIGHTER, Folder, Page, assert_near, assert_says, asset, list, number};

#[test]
fn a_parameter_moves_the_weights_of_the_tree() {
    let folder = Folder::with(FIGHTER);
    let (_studio, mut page) = folder.open();
    assert_eq!(page.graph["params"][0]["range"], json!([0.0, 2.0]));
    let tree = &page.graph["states"][0]["tree"];
    assert_eq!((&tree["kind"], &tree["detail"]), (&json!("blend-1d"), &json!("speed")));
    let run = tree["inputs"][1].clone();
    assert_eq!((&run["key"], &run["detail"]), (&json!("2"), &json!("run")));

    page.set("speed", 1.5);
    assert_near(page.weight("idle"), 0.25);
    let live = list(&page.frame["readout"]["clips"]).iter().find(|it| it["leaf"] == run["leaf"]);
    assert_near(number(&live.unwrap()["weight"]), 0.75);
}

#[test]
fn each_clip_of_the_demo_s_trees_is_the_leaf_that_the_runtime_reports() {
    let folder = Folder::with("");
    ["hero.scm", "hero.glb"].into_iter().for_each(|name| folder.write(name, asset(name)));
    let studio = folder.serve("hero.scm");
    let mut page = Page::open(&studio);
    page.send(json!({ "do": "scenario", "name": "tour" }));
    page.press("pause");
    let mut seen = std::collections::BTreeSet::new();
    for tenth in 0..(page.time("last") * 10.0) as u32 {
        page.seek(f64::from(tenth) / 10.0);
        for clip in list(&page.frame["readout"]["clips"]) {
            let mut nodes = vec![&page.graph["states"][number(&clip["state"]) as usize]["tree"]];
            let leaf =
                std::iter::from_fn(|| nodes.pop().inspect(|it| nodes.extend(list(&it["inputs"]))))
                    .find(|node| node["leaf"] == clip["leaf"]);
            assert_eq!(leaf.unwrap()["detail"], clip["name"]);
            seen.insert(clip["name"].to_string());
        }
    }
    assert!(seen.len() > 15, "{seen:?}");
}

#[test]
fn a_request_shows_its_answer_before_it_is_made() {
    let folder = Folder::with(FIGHTER);
    let (_studio, mut page) = folder.open();
    assert_eq!(page.frame["readout"]["answers"], json!(["taken"]));
    assert_eq!(page.state(), "move");
    page.set("armed", false);
    assert_eq!(page.frame["readout"]["answers"], json!(["condition"]));
    page.request("attack");
    assert_eq!(page.entries("input")[0]["answer"], "condition");
    page.set("armed", true);
    page.request("attack");
    assert_eq!(page.state(), "slash");
    assert_eq!(page.frame["readout"]["answers"], json!(["no-such-transition"]));
}

#[test]
fn a_transition_tells_its_cause_and_its_line() {
    let folder = Folder::with(FIGHTER);
    let (_studio, mut page) = folder.open();
    page.step(30);
    page.request("attack");
    // This comes too late to be what the transition read.
    page.set("armed", false);
    page.step(60);
    let [attack, end] = page.entries("transition")[..] else { panic!("not two transitions") };
    assert_near(number(&attack["at"]), 0.5);
    assert_eq!((&attack["cause"], &attack["values"]), (&json!("request"), &json!(["armed = #t"])));
    let place = &attack["about"]["place"];
    assert_eq!(place["line"], "graph.scm:7");
    assert_says(&place["text"], ":if armed");
    assert_eq!(
        (&end["cause"], &end["about"]["place"]["line"]),
        (&json!("end"), &json!("graph.scm:8"))
    );
    let [begins, ends] = page.entries("event")[..] else { panic!("not two edges") };
    assert_near(number(&begins["at"]), 0.6);
    assert_near(number(&ends["at"]), 0.8);
}

#[test]
fn a_smoothed_value_is_told_as_it_was_at_the_transition() {
    let folder = Folder::with(
        r#"(define-param heat :float 0 :smooth 0.11) (define-clip "c" :duration 1)
           (define-state simple :name "a" :clip "c"
             :transitions ((auto "b" (range 0.11 -) :when (> heat 0))))
           (define-state simple :name "b" :clip "c")"#,
    );
    let (_studio, mut page) = folder.open();
    page.set("heat", 1);
    page.step(10);
    assert_eq!(page.entries("transition")[0]["values"][0], "heat = 1 (smoothed: 0.500)");
}

#[test]
fn a_rewind_plays_the_same_again_until_there_is_new_input() {
    let folder = Folder::with(FIGHTER);
    let (_studio, mut page) = folder.open();
    page.step(30);
    page.request("attack");
    page.step(3);
    let fading = page.frame["readout"].clone();
    page.step(57);

    page.seek(0.25);
    assert_eq!(page.state(), "move");
    page.step(19);
    page.act(json!({ "do": "step", "forward": false }));
    assert_eq!(page.frame["readout"], fading);
    assert_near(page.time("last"), 1.5);

    page.seek(0.25);
    page.set("speed", 2);
    assert_near(page.time("last"), 0.25);
    page.step(20);
    assert_eq!(page.state(), "move");
    assert!(page.entries("transition").is_empty());
}

#[test]
fn the_timeline_keeps_the_last_thirty_seconds() {
    let folder = Folder::with(FIGHTER);
    let (studio, mut page) = folder.open();
    page.step(60 * 42);
    page.seek(0.0);
    assert_near(page.time("time"), 12.0);
    let latecomer = Page::open(&studio);
    assert_eq!(latecomer.entries("state")[0]["state"], "move");
}

#[test]
fn a_scenario_plays_to_its_end_and_stops() {
    let folder = Folder::with(FIGHTER);
    let (_studio, mut page) = folder.open();
    page.send(json!({ "do": "speed", "speed": 4 }));
    page.act(json!({ "do": "scenario", "name": "one blow" }));
    page.look_until(|page| page.frame["playing"] == false);
    assert_near(page.time("time"), 1.5);
    assert_eq!(page.entries("transition")[0]["to"], "slash");
}

#[test]
fn clips_list_their_markers_and_events() {
    let folder = Folder::with(FIGHTER);
    let (_studio, page) = folder.open();
    let clip =
        |name: &str| list(&page.graph["clips"]).iter().find(|it| it["name"] == name).unwrap();
    assert_eq!(clip("run")["markers"], json!([{ "label": "L", "at": 0.25 }]));
    assert_eq!(
        clip("slash")["events"],
        json!([{ "label": "hitbox sword", "at": 0.1, "end": 0.3 }])
    );
}

#[test]
fn a_clip_previews_as_the_graph_plays_it_whether_packed_or_not() {
    let folder = Folder::with_rig(
        r#"(define-clip "hello" :source "wave") (define-state simple :name "s" :clip "hello")"#,
    );
    let (_studio, mut page) = folder.open();
    let joints = |page: &Page| list(&page.frame["readout"]["joints"]).iter().map(number).collect();
    let first: Vec<_> = joints(&page);
    page.step(30);
    let played: Vec<_> = joints(&page);
    let nth = list(&page.graph["curves"]).iter().position(|name| name == "smile").unwrap();
    let smile = number(&page.frame["readout"]["curves"][nth]);
    assert!(smile > 0.1);
    let distance =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
    assert!(distance(&first, &played) > 0.1);
    for clip in ["hello", "wave"] {
        page.send(json!({ "do": "preview", "clip": clip }));
        page.seek(0.5);
        assert!(distance(&joints(&page), &played) < 0.01, "{clip}");
        assert!((number(&page.frame["preview"]["curves"]["smile"]) - smile).abs() < 0.01);
        page.seek(0.0);
        assert!(distance(&joints(&page), &first) < 0.01, "{clip}");
    }
}

#[test]
fn a_pack_plays_without_its_source() {
    let folder = Folder::with(FIGHTER);
    folder.write("graph.gambol", folder.program().pack().to_bytes());
    let studio = folder.serve("graph.gambol");
    let mut page = Page::open(&studio);
    page.request("attack");
    assert_eq!(page.state(), "slash");
    assert!(page.entries("transition")[0]["about"]["place"].is_null());
}

#[test]
fn the_diagram_knows_the_ways_that_rules_and_events_open() {
    let folder = Folder::with(
        r#"(define-clip "c" :duration 1) (define-clip "trip" :duration 1 :events ((1 stateExit "down")))
           (define-state simple :name "up" :clip "trip")
           (define-state simple :name "down" :clip "c")
           (define-state simple :name "rise" :clip "c" :transitional #t)
           (define-transitions (trans :from "*" :to "*") (trans :from "down" :to "up" :via "rise"))"#,
    );
    let (_studio, page) = folder.open();
    let gotos = |state: usize| &page.graph["states"][state]["gotos"];
    assert_eq!(gotos(0), &json!([{ "to": 1, "via": null, "exit": true }]));
    assert_eq!(gotos(1), &json!([{ "to": 0, "via": 2, "exit": false }]));
}

#[test]
fn a_scenario_has_the_updates_of_its_test_at_any_rate_and_a_custom_leaf_is_at_rest() {
    let folder = Folder::with_rig(
        r#"(define-clip "wave" :duration 1)
           (define-state simple :name "a" :clip "wave" :transitions ((transition-end "b" :fade-time 0)))
           (define-state complex :name "b" :tree (custom "bob"))
           (define-scenario "odd" :fps 13 (wait 1) (expect-state "b"))"#,
    );
    let (_studio, mut page) = folder.open();
    page.act(json!({ "do": "scenario", "name": "odd" }));
    page.seek(2.0);
    assert_eq!(page.time("last"), 1.0);
    assert_eq!(page.state(), "b");
    assert!(page.frame["readout"]["fault"].is_null());
}

#[test]
fn the_page_moves_the_character_and_is_shown_its_footprints() {
    let folder = Folder::with(
        r#"(define-rig "hero.glb") (define-state complex :name "s" :tree (locomotion "idle" "walk"))"#,
    );
    folder.write("hero.glb", asset("hero.glb"));
    let (_studio, mut page) = folder.open();
    assert!((number(&page.graph["speed"]) - 1.4).abs() < 0.05);
    let input = json!({ "verb": "move", "velocity": [0, 0, 1.5], "degrees": 0 });
    page.act(json!({ "do": "input", "input": input }));
    page.step(120);
    assert_eq!(page.frame["readout"]["carried"], json!([[0.0, 0.0, 1.5], 0.0]));
    assert_near(number(&page.frame["readout"]["root"][2]), 3.0);
    let marks = |page: &Page| list(&page.frame["readout"]["marks"]).to_vec();
    let all = marks(&page);
    assert!(all.len() >= 10 && all.iter().all(|it| number(&it["color"][1]) > 100.0), "{all:?}");
    page.seek(0.5);
    assert!(marks(&page).len() < all.len());
}
