// The binding, against three.js's own animation of the same files.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Instance, Program } from "gambol";
import { Character, updateAll } from "gambol/three";
import { AnimationMixer, Group, Matrix4, Object3D, Scene, Vector3 } from "three";
import {
  build,
  compile,
  DT,
  FOLDER,
  HERO,
  loadModel,
  near,
  ROOT,
  shared,
  skinnedMeshes,
} from "./support.js";

const model = await loadModel();
const demo = await Program.load(build(join(ROOT, "assets/hero.scm")));
const only = (clip) => `(define-state complex :name "only" :tree (clip "${clip}" :loop #t))`;
const worldOf = (object) => object.getWorldPosition(new Vector3());

/** Some vertices of each mesh in the world, as the shader would place them, and as a ray finds them. */
function vertices(root) {
  root.updateMatrixWorld(true);
  return root.getObjectsByProperty("isMesh", true).flatMap((mesh) => {
    const { position, skinIndex, skinWeight } = mesh.geometry.attributes;
    mesh.skeleton?.update();
    return [0, 0.3, 0.6, 0.9].flatMap((share) => {
      const index = Math.floor(share * position.count);
      const found = mesh.getVertexPosition(index, new Vector3()).applyMatrix4(mesh.matrixWorld);
      const drawn = new Vector3();
      for (let nth = 0; mesh.skeleton && nth < 4; nth++) {
        const at = 16 * skinIndex.getComponent(index, nth);
        const bone = new Matrix4().fromArray(mesh.skeleton.boneMatrices, at);
        const bound = new Vector3().fromBufferAttribute(position, index).applyMatrix4(bone);
        drawn.addScaledVector(bound, skinWeight.getComponent(index, nth));
      }
      if (mesh.skeleton) drawn.applyMatrix4(mesh.bindMatrixInverse).applyMatrix4(mesh.matrixWorld);
      return [...found, ...drawn];
    });
  });
}

/** Plays a clip both ways. `size` is the model's reach, with all that it holds, and `scale` the rig's `:scale`. */
async function agree(file, clip, { size = 2, scale = 1, edit, rig = file } = {}) {
  const program = await Program.load(compile(only(clip), rig, `:scale ${scale}`));
  const gltf = await loadModel(file, edit);
  const characters = [false, true].map(
    (writeBones) => new Character(program, gltf, { writeBones }),
  );
  const mixer = new AnimationMixer(gltf.scene);
  const theirs = gltf.animations.find((it) => it.name === clip) ?? gltf.animations[0];
  mixer.clipAction(theirs).play();
  const reference = new Group().add(gltf.scene);
  gltf.scene.scale.setScalar(scale);
  for (const each of [...characters, reference]) {
    each.position.set(3, 1, -2);
    each.rotation.y = 1;
  }
  // Gambol's clips start at their first key.
  mixer.update(0.4 + Math.min(...theirs.tracks.map((track) => track.times[0])));
  updateAll(characters, 0.4);
  for (const each of characters) near(vertices(each), vertices(reference), 1e-3 * size * scale);
}

test("meshes and morph targets are where AnimationMixer puts them", async (t) => {
  const warn = t.mock.method(console, "warn");
  await agree(HERO, "wave");
  await agree(HERO, "wave", { scale: 0.01 });
  assert.equal(warn.mock.callCount(), 0);
});

for (const [file, clip, options] of [
  ["kaykit-knight/Knight.glb", "Running_A", { size: 4 }],
  ["cesium-man/CesiumMan.glb", "animation-0"],
  ["fox/Fox.glb", "Run", { size: 150, scale: 0.01 }],
  ["animated-morph-cube/AnimatedMorphCube.glb", "Square"],
]) {
  test(`so are those of ${file}`, async (t) => {
    const [warn, path] = [t.mock.method(console, "warn"), shared(t, file)];
    if (path) await agree(path, clip, options);
    assert.equal(warn.mock.callCount(), 0);
  });
}

test("a model that was quantized after the pack was built keeps its own inverse binds", async (t) => {
  const [file, rig] = [shared(t, "fox-repacked/Fox-quantized.glb"), shared(t, "fox/Fox.glb")];
  if (file && rig) await agree(file, "Run", { size: 150, rig });
});

test("joints with no name, the same name, or a mesh's name are told apart", async (t) => {
  const warn = t.mock.method(console, "warn");
  const { bytes } = await loadModel(HERO, ({ nodes }) => {
    for (const node of nodes) {
      if (/^(thigh|shin|foot)/.test(node.name)) node.name = node.name.slice(0, -2);
      else if (/^scarf/.test(node.name)) delete node.name;
      else if (node.mesh !== undefined) node.name = "hips";
      else if (node.name === "head") node.name = "te\u0302te";
    }
  });
  const file = join(FOLDER, "names.glb");
  writeFileSync(file, bytes);
  await agree(file, "run");
  assert.equal(warn.mock.callCount(), 0);
});

test("a missing bone is a warning, and the rest plays", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  const renamed = await loadModel(HERO, ({ nodes }) => {
    nodes.find((node) => node.name === "toe.l").name = "claw";
  });
  const [hero, whole] = [new Character(demo, renamed), new Character(demo, model)];
  assert.equal(warn.mock.callCount(), 1);
  assert.match(warn.mock.calls[0].arguments[0], /lacks 1 of the pack's 25 joints: "toe.l"/);
  updateAll([hero, whole], 0.3);
  near(vertices(hero), vertices(whole), 0.02);
  assert.throws(() => hero.joint("toe.l"), /the model lacks the joint "toe.l"/);
  assert.throws(() => hero.joint("toe.L"), /Did you mean "toe.l"/);
  assert.throws(() => hero.on("footsteps", () => {}), /Did you mean "footstep"/);
});

test("another rig's pack is refused, or if only its bones' lengths differ, warned of", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  const other = await loadModel(HERO, ({ nodes }) => {
    for (const node of nodes) node.name = `other ${node.name}`;
  });
  assert.throws(() => new Character(demo, other), /pack is for another rig: the model lacks 25 of/);
  assert.throws(() => new Character(demo, "hero.glb"), /neither a loaded glTF nor/);
  const lanky = await loadModel(HERO, ({ nodes }) => {
    for (const node of nodes.filter((it) => /\.[lr]$/.test(it.name))) {
      node.translation = node.translation.map((it) => 1.3 * it);
    }
  });
  new Character(demo, lanky).update(DT);
  assert.match(warn.mock.calls[0].arguments[0], /another rig with the same names/);
});

test("what is attached goes along, at its own size", async () => {
  const graph = `${only("run")} (define-socket "grip" :joint "hand.r" :offset (0 0.1 0))`;
  const program = await Program.load(compile(graph, HERO, ":scale 2"));
  for (const writeBones of [false, true]) {
    const [hero, sword] = [new Character(program, model, { writeBones }), new Object3D()];
    const scene = new Scene().add(hero);
    scene.updateMatrixWorld();
    hero.socket("grip").add(sword);
    hero.position.x = 7;
    hero.update(0.3);
    scene.updateMatrixWorld();
    const twin = new Instance(program);
    twin.update(0.3);
    twin.evaluate();
    const expected = new Matrix4().fromArray(twin.socket("grip")).premultiply(hero.matrixWorld);
    near(sword.matrixWorld.elements, expected.elements);
    near(worldOf(sword), new Vector3().setFromMatrixPosition(expected));
  }
});

test("root motion moves a character, whatever it hangs from", () => {
  for (const size of [
    [1, 1, 1],
    [2, 2, 2],
    [-3, 3, 3],
  ]) {
    const [hero, carrier] = [new Character(demo, model), new Group()];
    if (size[0] !== 1) carrier.add(hero).rotateY(2).position.set(1, 2, 3);
    hero.scale.fromArray(size);
    hero.position.set(1, 0, 1);
    hero.rotation.y = Math.PI / 2;
    hero.instance.request("roll");
    for (let frame = 0; frame < 90; frame++) hero.update(DT);
    near(hero.position, [1 + 2.5 * size[2], 0, 1]);
    near(hero.quaternion, [0, Math.SQRT1_2, 0, Math.SQRT1_2]);
  }
});

test("a game that moves a character itself is followed", () => {
  const hero = new Character(demo, model);
  hero.rootMotion = false;
  hero.instance.request("roll");
  let travel = 0;
  for (let frame = 0; frame < 90; frame++) {
    hero.update(DT);
    travel += hero.instance.rootMotion[2];
  }
  near([travel, hero.position.z, hero.instance.placement()[2]], [2.5, 0, 0]);

  hero.scale.setScalar(2);
  for (let frame = 0; frame < 3; frame++) hero.translateZ(3 * DT).update(DT);
  near(hero.instance.placement().subarray(7), [0, 0, 1.5]);
  hero.position.x = 50;
  hero.teleported();
  hero.update(DT);
  near(hero.instance.placement().subarray(7), [0, 0, 0]);
});

test("a restore puts the character back, and it plays as a bare instance does", () => {
  const [hero, server] = [new Character(demo, model), new Instance(demo)];
  const start = hero.instance.save();
  hero.instance.request("roll");
  hero.update(1);
  hero.instance.restore(start);
  for (const each of [hero.instance, server]) each.request("roll");
  for (let frame = 0; frame < 40; frame++) {
    hero.update(DT);
    server.update(DT);
    server.evaluate();
  }
  assert.deepEqual(hero.instance.save(), server.save());
  assert.equal(hero.position.z, server.placement()[2]);
});

test("listeners hear of their events, and may take a character out of the crowd", () => {
  const crowd = [0, 1, 2].map(() => new Character(demo, model));
  const heard = [];
  for (const [nth, each] of crowd.entries()) {
    each.instance.request("roll");
    each.on("hitbox", () => assert.fail());
    each.on("invulnerable", (event) => heard.push(`${nth} ${event.edge}`));
  }
  crowd[0].on("*", (_, first) => crowd.splice(crowd.indexOf(first), 1)[0].dispose());
  const stop = crowd[2].onNotice((notice) => {
    heard.push(notice.what);
    stop();
  });
  updateAll(crowd, 1);
  assert.deepEqual(heard, ["0 begin", "1 begin", "1 end", "2 begin", "2 end", "entered"]);
});

test("a crowd is posed as each would be alone, though the memory grows", async () => {
  const child = `(define-body "child" ${JSON.stringify(HERO)} :scale 0.5) ${only("run")}`;
  const program = await Program.load(compile(child));
  const make = (_, nth) => {
    const each = new Character([demo, program, program.withBody("child")][(nth >> 2) % 3], model);
    return Object.assign(each, { timeScale: nth / 9, posed: nth !== 5 });
  };
  const alone = Array.from({ length: 13 }, make);
  vertices(alone[0]);
  const crowd = Array.from({ length: 300 }, make);
  updateAll(crowd, 0.2);
  for (const [nth, each] of alone.entries()) {
    each.update(0.2);
    assert.deepEqual(vertices(each), vertices(crowd[nth]));
  }
  near(worldOf(alone[9].joint("head")).y, 0.75, 0.1);
  assert.deepEqual(vertices(alone[5]), vertices(new Character(program, model)));
  assert.equal(new Set(skinnedMeshes(alone[0]).map((mesh) => mesh.skeleton)).size, 1);
});

test("a reload keeps the pose, and one that does not fit changes nothing", async () => {
  const hero = new Character(demo, model);
  hero.update(0.5);
  const before = vertices(hero);
  const file = join(FOLDER, "other.glb");
  const rename = ({ nodes }) => nodes.map((node) => Object.assign(node, { name: `${node.name}2` }));
  writeFileSync(file, (await loadModel(HERO, rename)).bytes);
  const other = await Program.load(compile(only("run"), file));
  assert.throws(() => hero.reload(other), /another rig/);
  assert.equal(hero.instance.program, demo);

  const running = await Program.load(compile(only("run")));
  hero.reload(running);
  near(vertices(hero), before);
  const fresh = new Character(running, model);
  updateAll([hero, fresh], 1);
  near(vertices(hero), vertices(fresh));
});
