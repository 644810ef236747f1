//! Banks and bodies.

use bevy_gambol::runtime::BankId;

use crate::*;

/// "wave" is two transitions from the start, and has no way back.
const BANKED: &str = r#"(define-rig "hero.glb") (define-bank "rare" "wave")
    (define-state simple :name "idle" :clip "idle" :transitions ((transition "on" "near")))
    (define-state simple :name "near" :clip "aim" :transitions ((transition "on" "wave")))
    (define-state simple :name "wave" :clip "wave")"#;

/// Writes `graph.gambol` with its bank, and gives that one's name.
fn build(game: &Game, source: &str) -> String {
    game.write("graph.scm", source);
    let built =
        gambol_compiler::compile(game.folder.path().join("graph.scm"), &DiskFiles, &default());
    game.write(&built.banks[0].name, &built.banks[0].bytes);
    game.write("graph.gambol", built.pack.unwrap().to_bytes());
    built.banks[0].name.clone()
}

fn bank(game: &Game, hero: Entity) -> (Program, BankId) {
    let program = game.get::<Character>(hero).instance().program();
    (program.clone(), program.find("rare").unwrap())
}

fn has_bank(game: &Game, hero: Entity) -> bool {
    let (program, bank) = bank(game, hero);
    program.has_bank(bank)
}

#[test]
fn a_bank_comes_a_transition_ahead_follows_a_new_build_and_goes_when_it_is_not_wanted() {
    let mut game = Game::new(&[]);
    build(&game, BANKED);
    let hero = game.hero_of("graph.gambol");
    game.step(20);
    assert!(!has_bank(&game, hero));
    game.character(hero).request("on").unwrap();
    game.until(|game| has_bank(game, hero));

    let file = build(&game, &format!(r#"{BANKED} (define-clip "wave" :range (range 0f 20f))"#));
    game.until(|game| {
        let (program, bank) = bank(game, hero);
        program.bank_file(bank).as_ref() == Some(&file) && program.has_bank(bank)
    });

    game.app.world_mut().resource_mut::<GambolBanks>().linger = Duration::from_millis(300);
    game.character(hero).instance_mut().reset();
    game.until(|game| !has_bank(game, hero));
    game.app.world_mut().resource_mut::<GambolBanks>().kept.insert("rare".into());
    game.until(|game| has_bank(game, hero));
}

#[test]
fn a_damaged_bank_is_refused_and_the_coarse_copy_plays() {
    let mut game = Game::new(&[]);
    let file = build(&game, BANKED);
    game.write(&file, "not a bank");
    let (hero, handle) = (game.hero_of("graph.gambol"), game.load::<GambolBank>(&file));
    let rest = game.arm(hero);
    for _ in 0..2 {
        game.character(hero).request("on").unwrap();
        game.step(30);
    }
    game.until(|game| game.app.world().resource::<AssetServer>().load_state(&handle).is_failed());
    assert!(
        !has_bank(&game, hero) && game.character(hero).state() == "wave" && game.arm(hero) != rest
    );
}

#[test]
fn a_source_comes_with_its_banks() {
    let mut game = Game::new(&[("graph.scm", BANKED.as_bytes())]);
    let hero = game.hero();
    assert!(has_bank(&game, hero));
}

#[test]
fn a_player_chooses_its_body() {
    let graph = GRAPH.to_owned() + r#"(define-body "giant" "hero.glb" :scale 2)"#;
    let mut game = Game::new(&[("graph.scm", graph.as_bytes())]);
    let player = GambolPlayer::new(game.load("graph.scm")).with_body("giant");
    let (giant, plain) = (game.spawn((game.scene("hero.glb"), player), "hips"), game.hero());
    let height =
        |game: &Game, hero| game.get::<GlobalTransform>(game.joint(hero, "head")).translation().y;
    game.step(2);
    assert!((height(&game, giant) / height(&game, plain) - 2.0).abs() < 0.02);

    game.player(giant).body = None;
    game.step(2);
    assert!((height(&game, giant) / height(&game, plain) - 1.0).abs() < 0.02);
}
