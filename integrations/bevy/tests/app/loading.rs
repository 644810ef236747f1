//! Packs, sources and hot reload, through Bevy's own file watcher.

use bevy::asset::LoadState;
use bevy_gambol::runtime::{Edge, ParamValue};

use crate::*;

const DOOR: &str =
    r#"(define-clip "swing" :duration 1) (define-state simple :name "shut" :clip "swing")"#;

impl Game {
    fn knows(&self, hero: Entity, param: &str) -> bool {
        let character = self.app.world().get::<Character>(hero);
        character.is_some_and(|it| it.instance().program().param(param).is_some())
    }

    fn complains(&self, graph: &Handle<GambolGraph>, words: &str) -> bool {
        self.graph(graph).is_some_and(|graph| graph.diagnostics().contains(words))
    }
}

#[test]
fn a_pack_plays_and_reloads() {
    let mut game = Game::new(&[]);
    game.write("hero.gambol", game.pack("graph.scm"));
    let hero = game.hero_of("hero.gambol");
    assert_eq!(game.character(hero).state(), "idle");

    game.write("door.scm", DOOR);
    game.write("hero.gambol", game.pack("door.scm"));
    game.until(|game| game.character(hero).state() == "shut");
    game.step(2);
}

#[test]
fn a_damaged_pack_fails_to_load() {
    let mut game = Game::new(&[]);
    game.write("cut.gambol", &game.pack("graph.scm")[..100]);
    let graph = game.load::<GambolGraph>("cut.gambol");
    let state = |game: &Game| game.app.world().resource::<AssetServer>().load_state(&graph);
    game.until(|game| matches!(state(game), LoadState::Failed(_) | LoadState::Loaded));
    assert!(state(&game).is_failed());
}

#[test]
fn the_demo_graph_compiles_from_ron() {
    let mut game = Game::new(&[("hero.ron", include_bytes!("../../../../assets/hero.ron"))]);
    let hero = game.hero_of("hero.ron");
    game.character(hero).set("speed", 4.0).unwrap();
    game.step(10);
    assert_eq!(game.character(hero).state(), "move");
}

#[test]
fn an_observer_sets_parameters_before_the_first_update() {
    let graph = r#"(define-param ajar :bool #f) (define-clip "swing" :duration 1)
        (define-state simple :name "shut" :clip "swing" :transitions ((auto "open" :when ajar)))
        (define-state simple :name "open" :clip "swing")"#;
    let mut game = Game::new(&[("door.scm", graph.as_bytes())]);
    let program = Program::load(&game.pack("door.scm")).unwrap();
    let world = game.app.world_mut();
    let graph = world.resource_mut::<Assets<GambolGraph>>().add(program);
    world.add_observer(|added: On<Add, Character>, mut characters: Query<&mut Character>| {
        characters.get_mut(added.entity).unwrap().set("ajar", true).unwrap();
    });
    let door = world.spawn(GambolPlayer::new(graph)).id();
    game.step(1);
    assert_eq!(game.character(door).state(), "open");
}

#[test]
fn an_edit_keeps_the_state_and_the_pose_and_closes_ranges() {
    let mut game = Game::new(&[]);
    let hero = game.hero();
    game.character(hero).set("speed", 3.0).unwrap();
    game.character(hero).request("roll").unwrap();
    game.step(20);
    let arm = game.arm(hero);
    game.listen::<GambolReloaded>();
    game.listen::<GambolEvent>();

    game.write("graph.scm", format!("(define-param new :bool #f) {GRAPH}"));
    game.until(|game| {
        assert!(game.arm(hero).rotation.abs_diff_eq(arm.rotation, 1e-5), "a frame of another pose");
        game.knows(hero, "new")
    });
    let character = game.get::<Character>(hero);
    let speed = character.instance().get(character.instance().program().param("speed").unwrap());
    assert_eq!((character.state(), speed), ("roll", Some(ParamValue::Float(3.0))));
    assert_eq!(game.heard::<GambolReloaded>().len(), 1);
    assert!(
        game.heard::<GambolEvent>().iter().any(|it| it.edge == Edge::End { interrupted: true })
    );
}

#[test]
fn a_mistake_changes_nothing_until_it_is_mended() {
    let mut game = Game::new(&[]);
    let (hero, graph) = (game.hero(), game.load("graph.scm"));
    game.listen::<GambolReloaded>();
    game.write("graph.scm", GRAPH.replace(":clip \"wave\"", ":clip \"wavve\""));
    game.until(|game| game.complains(&graph, "did you mean \"wave\"?"));
    let newcomer = game.hero();
    assert!(game.heard::<GambolReloaded>().is_empty());
    assert!(game.character(hero).request("wave").unwrap().is_taken());

    game.write("graph.scm", format!("(define-param new :bool #f) {GRAPH}"));
    game.until(|game| game.knows(hero, "new") && game.knows(newcomer, "new"));
}

#[test]
fn an_include_is_watched_whether_it_is_missing_wrong_or_right() {
    let root = format!(r#"(include "../共有 parts/params.scm") {DOOR}"#);
    let mut game = Game::new(&[("doors/door.scm", root.as_bytes()), ("共有 parts/other.scm", b"")]);
    let graph = game.load("doors/door.scm");
    let door = game.app.world_mut().spawn(GambolPlayer::new(graph.clone())).id();
    game.until(|game| game.complains(&graph, "no such file"));
    assert!(game.graph(&graph).unwrap().program().is_none());

    game.write("共有 parts/params.scm", "(define-parm first :float 0)");
    game.until(|game| game.complains(&graph, "define-parm"));
    for name in ["first", "second"] {
        game.write("共有 parts/params.scm", format!("(define-param {name} :float 0)"));
        game.until(|game| game.knows(door, name));
    }
}

#[test]
fn a_new_file_that_matches_a_pattern_is_noticed() {
    let graph = format!(
        r#"{GRAPH} (import-clips "moves/*.glb" :prefix "more/")
        (define-state simple :name "extra" :clip "more/wave")"#
    );
    let mut game = Game::new(&[("graph.scm", graph.as_bytes()), ("moves/notes.txt", b"")]);
    let graph = game.load("graph.scm");
    game.until(|game| game.complains(&graph, "error"));
    game.write("moves/new.glb", HERO);
    game.until(|game| game.graph(&graph).unwrap().program().is_some());
}

#[test]
fn a_file_outside_the_asset_folder_is_refused() {
    let mut game = Game::new(&[("door.scm", br#"(include "../params.scm")"#)]);
    let graph = game.load("door.scm");
    game.until(|game| game.graph(&graph).is_some());
    assert!(game.complains(&graph, "it is outside the asset folder"));
}

#[test]
fn a_new_rig_file_reaches_both_the_scene_and_the_graph() {
    let mut game = Game::new(&[]);
    let hero = game.hero();
    let mut renamed = HERO.to_vec();
    let name = renamed.windows(6).position(|bytes| bytes == b"\"neck\"").unwrap();
    renamed[name..name + 6].copy_from_slice(b"\"nape\"");
    game.write("hero.glb", renamed);
    game.until(|game| game.character(hero).joint("nape").is_some());
    let before = game.arm(hero);
    game.character(hero).request("wave").unwrap();
    game.step(30);
    assert_ne!(game.arm(hero), before);
}
