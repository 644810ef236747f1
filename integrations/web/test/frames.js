// Plays a busy crowd, and prints the bytes of garbage that each character makes in a frame.

import { Program } from "gambol";
import { Character, updateAll } from "gambol/three";
import { Object3D, Scene } from "three";
import { loadModel, skinnedMeshes } from "./support.js";

const [program, model] = await Promise.all([Program.load(process.argv[2]), loadModel()]);
const crowd = Array.from({ length: 20 }, () => new Character(program, model));
const scene = new Scene().add(...crowd);
const skeletons = crowd.map((each) => skinnedMeshes(each)[0].skeleton);
let heard = 0;
for (const each of crowd) {
  each.timeScale = 1.1;
  each.joint("hand.l").add(new Object3D());
  each.on("*", (event) => {
    heard += event.arg.length;
  });
  each.onNotice(() => heard++);
}

function steer({ instance, position }, nth, count) {
  instance.set("speed", 0.17 * nth);
  instance.set("aiming", count % 200 < 100);
  if (instance.isIn("move")) position.z += 0.02;
  if ((count + nth) % 50 === 0) instance.request("roll");
  if ((count + nth) % 170 === 0) instance.play("combo");
}

function frame(count) {
  for (let nth = 0; nth < crowd.length; nth++) steer(crowd[nth], nth, count);
  updateAll(crowd, 1 / 60);
  scene.updateMatrixWorld();
  for (let nth = 0; nth < skeletons.length; nth++) skeletons[nth].update();
}

function measure(frames) {
  const before = process.memoryUsage().heapUsed;
  for (let count = 0; count < frames; count++) frame(count);
  return (process.memoryUsage().heapUsed - before) / frames / crowd.length;
}

// Until the engine has optimised a function, each fraction in it is garbage. A rare one takes long.
globalThis.gc();
let bytes = Number.POSITIVE_INFINITY;
for (let round = 0; round < 40 && bytes >= 1; round++) bytes = measure(500);
console.log(JSON.stringify({ bytes, heard }));
