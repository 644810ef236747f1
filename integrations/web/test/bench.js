// Times Gambol and AnimationMixer on the Knight, in turns, from `dt` to the skeleton's matrices.
//
//   npm run bench -- Knight.glb

import { resolve } from "node:path";
import { Program } from "gambol";
import { Character, updateAll } from "gambol/three";
import { AnimationMixer, Scene } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { compile, DT, loadModel, skinnedMeshes } from "./support.js";

const FILE = resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
const CLIPS = ["Walking_A", "Running_A", "Walking_B"];
const CROWD = 100;

const state = (tree) => `(define-state complex :name "only" :tree ${tree})`;
const [a, b, c] = CLIPS.map((name) => `(clip "${name}" :loop #t)`);
const GRAPHS = [
  [1, state(a)],
  [
    3,
    `(define-param w :float 0.5) ${state(`(lerp (lerp ${a} ${b} :weight w) ${c} :weight 0.333)`)}`,
  ],
];

/** The two sides' frames. Each has one skeleton for a character, which clones do not by themselves. */
function sides(program, model, clips, options) {
  const crowd = Array.from({ length: CROWD }, () => new Character(program, model, options));
  const roots = crowd.map(() => clone(model.scene));
  const mixers = roots.map((root) => new AnimationMixer(root));
  mixers.forEach((mixer, nth) => {
    for (const name of CLIPS.slice(0, clips)) {
      const clip = model.animations.find((it) => it.name === name);
      mixer
        .clipAction(clip)
        .setEffectiveWeight(1 / clips)
        .play();
    }
    mixer.update(nth / 37);
    crowd[nth].update(nth / 37);
  });
  const side = (objects, animate) => {
    const scene = new Scene().add(...objects);
    const skeletons = objects.map((object) => skinnedMeshes(object)[0].skeleton);
    for (const mesh of options.meshes ? [] : scene.getObjectsByProperty("isMesh", true)) {
      mesh.removeFromParent();
    }
    return () => {
      animate();
      scene.updateMatrixWorld();
      for (const skeleton of skeletons) skeleton.update();
    };
  };
  return [
    side(roots, () => {
      for (const mixer of mixers) mixer.update(DT);
    }),
    side(crowd, () => updateAll(crowd, DT)),
  ];
}

/** For each side, the median microseconds for a character, over rounds that take turns. */
function time(frames) {
  const rounds = frames.map(() => []);
  for (let round = 0; round < 30; round++) {
    frames.forEach((frame, side) => {
      const [count, start] = [side === 0 ? 3 : 30, performance.now()];
      for (let nth = 0; nth < count; nth++) frame();
      if (round >= 10) rounds[side].push((1000 * (performance.now() - start)) / count / CROWD);
    });
  }
  return rounds.map((times) => times.sort((one, other) => one - other)[times.length >> 1]);
}

const model = await loadModel(FILE);
for (const [clips, graph] of GRAPHS) {
  const program = await Program.load(compile(graph, FILE));
  const cases = [["bones", {}]];
  if (clips === 3)
    cases.push(["meshes too", { meshes: true }], ["writeBones", { writeBones: true }]);
  for (const [name, options] of cases) {
    const [mixer, gambol] = time(sides(program, model, clips, options));
    const figures = `AnimationMixer ${mixer.toFixed(1)} µs, Gambol ${gambol.toFixed(2)} µs`;
    console.log(`${clips} clips, ${name}: ${figures}, ${(mixer / gambol).toFixed(1)} times`);
  }
}
