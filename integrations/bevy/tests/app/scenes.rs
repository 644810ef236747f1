//! Finding joints and morph targets in awkward scenes.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use serde_json::{Value as Json, json};

use crate::*;

/// The demo character's file, with its JSON edited.
fn edited_hero(edit: impl FnOnce(&mut Json)) -> Vec<u8> {
    let end = 20 + u32::from_le_bytes(HERO[12..16].try_into().unwrap()) as usize;
    let mut document = serde_json::from_slice(&HERO[20..end]).unwrap();
    edit(&mut document);
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let lengths =
        [20 + text.len() + HERO.len() - end, text.len()].map(|it| (it as u32).to_le_bytes());
    [&HERO[..8], &lengths[0], &lengths[1], b"JSON", &text, &HERO[end..]].concat()
}

const WAVING: &[u8] = br#"(define-rig "odd.glb") (define-state simple :name "wave" :clip "wave")"#;

/// Plays the wave on the demo character and on an edited copy, and gives the two.
fn wave_both(edit: impl FnOnce(&mut Json), joint: &str) -> (Game, Entity, Entity) {
    let mut game = Game::new(&[("odd.glb", &edited_hero(edit)), ("odd.scm", WAVING)]);
    let plain = game.hero();
    let odd = game.spawn((game.scene("odd.glb"), GambolPlayer::new(game.load("odd.scm"))), joint);
    game.character(plain).request("wave").unwrap();
    game.step(48);
    (game, plain, odd)
}

fn below(game: &Game, entity: Entity) -> Vec<Entity> {
    let children = game.app.world().get::<Children>(entity).into_iter().flatten();
    children.flat_map(|&child| [vec![child], below(game, child)].concat()).collect()
}

#[track_caller]
fn assert_same_pose(game: &Game, plain: Entity, odd: Entity) {
    let (plain, odd) = (below(game, plain), below(game, odd));
    assert_eq!(plain.len(), odd.len());
    for (plain, odd) in plain.into_iter().zip(odd) {
        let [expected, got] = [plain, odd].map(|it| game.get::<GlobalTransform>(it).to_matrix());
        assert!(got.abs_diff_eq(expected, 0.02), "{}", game.get::<Name>(plain));
    }
}

fn each_node(document: &mut Json, edit: impl FnMut(&mut Json)) {
    document["nodes"].as_array_mut().unwrap().iter_mut().for_each(edit);
}

#[test]
fn nodes_need_no_names() {
    let unname = |node: &mut Json| _ = node.as_object_mut().unwrap().remove("name");
    let (game, plain, odd) = wave_both(|document| each_node(document, unname), "node-1");
    assert_same_pose(&game, plain, odd);
}

#[test]
fn nodes_and_the_scene_may_all_share_a_name() {
    let rename = |document: &mut Json| {
        each_node(document, |node| node["name"] = json!("Bone"));
        document["scenes"][0]["name"] = json!("Bone");
    };
    let (mut game, plain, odd) = wave_both(rename, "Bone");
    assert_same_pose(&game, plain, odd);

    // A newcomer has the joints found again, away from their rest.
    for hero in [plain, odd] {
        game.app.world_mut().spawn((Name::new("Bone"), Transform::IDENTITY, ChildOf(hero)));
    }
    game.step(16);
    assert_same_pose(&game, plain, odd);
}

#[test]
fn a_morph_target_is_told_from_another_of_its_name() {
    for named in [true, false] {
        let add_mask = |document: &mut Json| {
            let nodes = document["nodes"].as_array_mut().unwrap();
            nodes.push(json!({"name": "mask", "mesh": 1, "skin": 0}));
            let mask = json!(nodes.len() - 1);
            document["scenes"][0]["nodes"].as_array_mut().unwrap().insert(0, mask);
            if !named {
                document["meshes"][1].as_object_mut().unwrap().remove("extras");
            }
        };
        let (game, plain, odd) = wave_both(add_mask, "hips");
        let weights = |entity| game.get::<MorphWeights>(entity).weights();
        assert_eq!(weights(game.joint(odd, "face")), weights(game.joint(plain, "face")));
        let mask =
            below(&game, odd).into_iter().find(|&it| game.get::<Name>(it).as_str() == "mask");
        assert!(weights(mask.unwrap()).iter().all(|&weight| weight == 0.0));
    }
}

#[test]
fn morph_targets_are_found_after_the_renderer_has_taken_the_meshes() {
    let mut game = Game::new(&[]);
    let early = game.hero();
    let mut meshes = game.app.world_mut().resource_mut::<Assets<Mesh>>();
    meshes.iter_mut().for_each(|(_, mesh)| _ = mesh.take_gpu_data().unwrap());
    // A newcomer has the first one bound again.
    game.app.world_mut().spawn((Name::new("hat"), ChildOf(early)));
    let heroes = [early, game.hero()];
    for hero in heroes {
        game.character(hero).request("wave").unwrap();
    }
    game.step(48);
    for hero in heroes {
        let weights = game.get::<MorphWeights>(game.joint(hero, "face")).weights();
        assert!(weights.iter().any(|&weight| weight > 0.5), "{weights:?}");
    }
}

#[test]
fn a_scaled_rig_is_the_same_shape_at_another_size() {
    let small = GRAPH.replace(":root \"root\"", ":root \"root\" :scale 0.25");
    let mut game = Game::new(&[("small.scm", small.as_bytes())]);
    let (plain, small) = (game.hero(), game.hero_of("small.scm"));
    for request in ["roll", "wave"] {
        for hero in [plain, small] {
            game.character(hero).request(request).unwrap();
            game.app.world_mut().spawn((Name::new("newcomer"), ChildOf(hero)));
        }
        game.step(80);
        // A skin follows these matrices, by inverse binds that know nothing of `:scale`.
        for joint in ["hips", "upperarm.r", "hand.r", "foot.l"] {
            let [big, got] = [plain, small]
                .map(|hero| game.get::<GlobalTransform>(game.joint(hero, joint)).to_matrix());
            assert!(got.abs_diff_eq(Mat4::from_scale(Vec3::splat(0.25)) * big, 0.005), "{joint}");
        }
    }

    // A prop and its socket's offset are in the graph's units.
    let socket = game.character(small).socket("sword").unwrap();
    let prop = game.app.world_mut().spawn(socket).id();
    game.step(1);
    let [prop, hand] =
        [prop, game.joint(small, "hand.r")].map(|it| game.get::<GlobalTransform>(it));
    assert_near(prop.scale(), Vec3::ONE);
    assert_near(prop.translation(), hand.translation() + hand.rotation() * Vec3::Y * 0.1);
}

#[test]
fn a_prop_in_a_socket_is_left_alone_and_a_rider_plays_its_own_graph() {
    let mut game = Game::new(&[]);
    let hero = game.hero();
    let socket = game.character(hero).socket("sword").unwrap();
    let prop = game.app.world_mut().spawn((Name::new("hips"), socket)).id();
    let rider = (game.scene("hero.glb"), GambolPlayer::new(game.load("graph.scm")));
    let rider = game.spawn((rider, ChildOf(hero)), "hips");
    game.character(hero).request("wave").unwrap();
    game.step(30);

    let hand = game.get::<GlobalTransform>(game.joint(hero, "hand.r"));
    assert_near(
        game.get::<GlobalTransform>(prop).translation(),
        hand.transform_point(Vec3::Y * 0.1),
    );
    assert_ne!(game.arm(hero), game.arm(rider));
}

#[test]
fn a_scene_that_comes_later_is_posed_in_its_first_frame() {
    let mut game = Game::new(&[]);
    let early = game.hero();
    let player = GambolPlayer::new(game.load("graph.scm"));
    let late = game.app.world_mut().spawn(player).id();
    game.until(|game| game.app.world().get::<Character>(late).is_some());
    for hero in [early, late] {
        game.character(hero).request("wave").unwrap();
    }
    game.step(30);
    let scene = game.scene("hero.glb");
    game.app.world_mut().entity_mut(late).insert(scene);
    game.until(|game| !below(game, late).is_empty());
    assert_eq!(game.arm(late), game.arm(early));
}

/// A root that goes 1 along +Z in a second, while it turns a quarter to the left.
fn swerve() -> [(&'static str, Vec<u8>); 3] {
    let half = FRAC_1_SQRT_2;
    let numbers = [
        &[0.0, 1.0][..],
        &[0.0, 0.0, 0.0, 0.0, 0.0, 1.0],
        &[0.0, 0.0, 0.0, 1.0, 0.0, half, 0.0, half],
    ];
    let accessor = |offset, kind| json!({"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": 2, "type": kind});
    let mut times = accessor(0, "SCALAR");
    (times["min"], times["max"]) = (json!([0]), json!([1]));
    let channel = |sampler, path| json!({"sampler": sampler, "target": {"node": 0, "path": path}});
    let document = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "root"}],
        "buffers": [{"uri": "swerve.bin", "byteLength": 64}],
        "bufferViews": [{"buffer": 0, "byteLength": 64}],
        "accessors": [times, accessor(8, "VEC3"), accessor(32, "VEC4")],
        "animations": [{
            "name": "swerve",
            "samplers": [{"input": 0, "output": 1}, {"input": 0, "output": 2}],
            "channels": [channel(0, "translation"), channel(1, "rotation")],
        }],
    });
    let graph = r#"(define-rig "swerve.gltf" :root "root") (define-clip "swerve" :root-motion full)
                   (define-state simple :name "swerve" :clip "swerve")"#;
    [
        ("swerve.gltf", document.to_string().into()),
        ("swerve.bin", numbers.concat().into_iter().flat_map(f32::to_le_bytes).collect()),
        ("swerve.scm", graph.into()),
    ]
}

#[test]
fn root_motion_moves_a_model_as_it_would_wherever_it_hangs_below_its_player() {
    let files = swerve();
    let mut game = Game::new(&files.each_ref().map(|(name, bytes)| (*name, &bytes[..])));
    let models = [
        Transform::IDENTITY,
        Transform::from_xyz(1.0, -0.9, 0.0)
            .with_rotation(Quat::from_rotation_y(PI))
            .with_scale(Vec3::splat(3.0)),
        Transform::from_rotation(Quat::from_rotation_x(1.0)).with_scale(Vec3::new(-1.0, 1.0, 1.0)),
    ];
    let players = models.map(|model| {
        let player = GambolPlayer::new(game.load("swerve.scm"));
        game.spawn((player, children![(game.scene("swerve.gltf"), model)]), "root")
    });
    game.step(64);
    let motion = Transform::from_xyz(0.0, 0.0, 1.0).with_rotation(Quat::from_rotation_y(PI / 2.0));
    for (player, model) in players.into_iter().zip(models) {
        let got = game.get::<GlobalTransform>(game.joint(player, "root")).to_matrix();
        assert!(got.abs_diff_eq(model.to_matrix() * motion.to_matrix(), 0.01), "{model:?}: {got}");
    }
}
