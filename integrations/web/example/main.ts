// The demo character under the keyboard, in a ring of others. `npm run example` serves it.

import { Program } from "gambol";
import { Character, updateAll } from "gambol/three";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const [program, model] = await Promise.all([
  Program.load("hero.gambol"),
  new GLTFLoader().loadAsync("hero.glb"),
]);
model.scene.traverse((object) => {
  object.castShadow = true;
});

const hero = new Character(program, model);
const others = Array.from({ length: 12 }, (_, nth) => {
  const other = new Character(program, model);
  other.position.setFromCylindricalCoords(8, (nth * Math.PI) / 6, 0);
  other.rotation.y = (nth * Math.PI) / 6 + Math.PI;
  other.timeScale = 0.8 + nth / 30;
  return other;
});
const everyone = [hero, ...others];

// What is added to a joint goes along.
const lantern = new THREE.Mesh(
  new THREE.OctahedronGeometry(0.1),
  new THREE.MeshBasicMaterial({ color: "orange" }),
);
lantern.position.x = 0.25;
hero.joint("hand.l").add(lantern);

let steps = 0;
const output = document.querySelector("output") as HTMLOutputElement;
const tell = () => {
  output.value = `${hero.instance.state()}, ${steps} steps`;
};
hero.onNotice(tell);
hero.on("footstep", () => {
  steps++;
  tell();
});
hero.on("hitbox", (event) => {
  if (event.edge === "begin") for (const other of others) other.instance.request("hit");
});

const held = new Set<string>();
addEventListener("keyup", (event) => held.delete(event.key));
addEventListener("keydown", (event) => {
  held.add(event.key);
  if (event.code === "KeyR") hero.instance.request("roll");
  if (event.code === "KeyF") hero.instance.play("combo");
  if (event.code === "KeyE") for (const each of everyone) each.instance.request("wave");
});
const axis = (more: string, less: string) => Number(held.has(more)) - Number(held.has(less));

const ground = new THREE.Mesh(
  new THREE.CircleGeometry(40).rotateX(-Math.PI / 2),
  new THREE.MeshLambertMaterial({ color: "#b9c7a8" }),
);
ground.receiveShadow = true;
const sun = new THREE.DirectionalLight("white", 2);
sun.position.set(4, 9, 6);
sun.castShadow = true;
Object.assign(sun.shadow.camera, { left: -9, right: 9, top: 9, bottom: -9 });
sun.shadow.mapSize.set(1024, 1024);
const scene = new THREE.Scene();
scene.background = new THREE.Color("#dfe8f2");
scene.add(...everyone, ground, sun, new THREE.HemisphereLight("white", "gray", 1.6));
scene.add(new THREE.PolarGridHelper(30, 0, 30, 96, "#a3b293", "#a3b293").translateY(0.01));

const camera = new THREE.PerspectiveCamera(40, 1, 0.5, 100);
const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);
function fit() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", fit);
fit();

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const dt = Math.min(timer.update().getDelta(), 0.1);
  const { instance } = hero;
  const pace = axis("ArrowUp", "ArrowDown");
  instance.set("speed", pace > 0 ? (held.has("Shift") ? 4 : 1.4) : pace);

  // The game moves it as it walks, and its feet follow. In a roll, root motion moves it.
  if (instance.isIn("move")) {
    hero.rotateY(2.5 * axis("ArrowLeft", "ArrowRight") * dt);
    hero.translateZ((instance.get("speed") as number) * dt);
  }
  updateAll(everyone, dt);

  camera.position.set(hero.position.x + 3.2, 2.2, hero.position.z + 4.2);
  camera.lookAt(hero.position.x, 1, hero.position.z);
  renderer.render(scene, camera);
});
tell();
