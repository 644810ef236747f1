// Builds packs with the command, and loads models without a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const GAMBOL = process.env.GAMBOL ?? join(ROOT, "target/debug/gambol");
export const HERO = join(ROOT, "assets/hero.glb");
export const DT = 1 / 60;

export const FOLDER = mkdtempSync(join(tmpdir(), "gambol-web-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true, force: true }));

let packs = 0;

/** Builds a graph's file, and gives the path of the pack. */
export function build(graph) {
  const pack = join(FOLDER, `${packs++}.gambol`);
  execFileSync(GAMBOL, ["build", graph, "-o", pack], { stdio: "pipe" });
  return pack;
}

/** The same for a graph's text, after a `define-rig` with these options. */
export function compile(text, rig = HERO, options = "") {
  const graph = join(FOLDER, `${packs}.scm`);
  writeFileSync(graph, `(define-rig ${JSON.stringify(rig)} ${options})\n${text}`);
  return build(graph);
}

/** A file of the real rigs. Without those the test is skipped, unless they are required. */
export function shared(t, file) {
  const path = join(ROOT, "../shared/rigs", file);
  if (existsSync(path)) return path;
  assert.notEqual(process.env.GAMBOL_REQUIRE_SHARED, "1", `${path} is missing`);
  t.skip(`${path} is missing`);
}

/** Loads a .glb but for its textures, after `edit` has had its JSON. */
export function loadModel(path = HERO, edit = () => {}) {
  const file = readFileSync(path);
  const end = 20 + file.readUInt32LE(12);
  const json = JSON.parse(file.subarray(20, end));
  json.materials = json.materials?.map(() => ({}));
  edit(json);
  const text = Buffer.from(JSON.stringify(json));
  const padded = Buffer.concat([text, Buffer.from("   ".slice(0, -text.length & 3))]);
  const glb = Buffer.concat([file.subarray(0, 20), padded, file.subarray(end)]);
  glb.writeUInt32LE(glb.length, 8);
  glb.writeUInt32LE(padded.length, 12);
  const bytes = new Uint8Array(glb);
  return new GLTFLoader().parseAsync(bytes.buffer, "").then((gltf) => ({ ...gltf, bytes }));
}

export function skinnedMeshes(object) {
  return object.getObjectsByProperty("isSkinnedMesh", true);
}

export function near(actual, expected, within = 1e-3) {
  const [ours, theirs] = [actual, expected].map((it) => (typeof it === "number" ? [it] : [...it]));
  assert.equal(ours.length, theirs.length);
  const gaps = ours.map((number, at) => Math.abs(number - theirs[at]));
  const at = gaps.findIndex((gap) => !(gap <= within));
  assert.ok(at < 0, `number ${at} is ${ours[at]}, and not ${theirs[at]}`);
}
