// Finds a pack's joints and curves among the nodes of a model, and says what does not fit.

import { type Mesh, PropertyBinding } from "three";
import { some } from "../names.js";
import { type Program, TRANSFORM } from "../program.js";
import { GambolError } from "../wasm.js";
import type { ModelNode } from "./model.js";

export interface Match {
  /** Each joint's node. */
  joints: (ModelNode | undefined)[];
  /** The skeleton's lengths over the model's, as a rig's `:scale` makes them. */
  scale: number;
  morphs: Morph[];
}

/** A curve, and one place that it goes to. */
export interface Morph {
  curve: number;
  mesh: Mesh;
  target: number;
}

/** Warns of what differs. Throws if the pack is plainly another rig's. */
export function match(program: Program, nodes: ModelNode[]): Match {
  const names = program.names("joint");
  if (names.length === 0) throw new GambolError("no-rig", "the graph has no rig");
  const joints = findJoints(program, nodes);
  const missing = names.filter((_, joint) => !joints[joint]);
  const lack = `the model lacks ${missing.length} of the pack's ${names.length} joints`;
  if (missing.length > names.length / 2) {
    throw new GambolError("model", `the pack is for another rig: ${lack}: ${some(missing)}`);
  }
  if (missing.length > 0) console.warn(`Gambol: ${lack}: ${some(missing)}`);
  return { joints, scale: scaleOf(program, joints), morphs: findMorphs(program, nodes, joints) };
}

/** Names alone will not do: a mesh may be named like a joint, and a weapon have its own "root". */
function findJoints(program: Program, nodes: ModelNode[]): Match["joints"] {
  const [names, parents] = [program.names("joint"), program.parents()];
  const named = new Map<string, ModelNode[]>();
  // The scene of a glTF and the primitives of its meshes have names too, but are no nodes of it.
  const indexed = nodes.filter((node) => node.index !== undefined);
  for (const node of indexed.length > 0 ? indexed : nodes) {
    // Of joints that share a name, all but one have their index after it.
    const numbered = `${node.name}-${node.index}`;
    const name = names.includes(numbered) ? numbered : node.name;
    named.set(name, [...(named.get(name) ?? []), node]);
  }
  const namesakes = (name: string) =>
    named.get(name) ?? named.get(PropertyBinding.sanitizeNodeName(name)) ?? [];

  const joints: Match["joints"] = [];
  names.forEach((name, joint) => {
    const below = names.filter((_, other) => parents[other] === joint).flatMap(namesakes);
    const fit = (node: ModelNode) =>
      (node.parent === joints[parents[joint]] ? 2 * names.length : 0) +
      2 * below.filter((child) => child.parent === node).length +
      ("isBone" in node.object ? 1 : 0);
    const free = namesakes(name).filter((node) => !joints.includes(node));
    joints.push(free.sort((one, other) => fit(other) - fit(one))[0]);
  });
  return joints;
}

/** The median over the bones. Warns if many are far from it. */
function scaleOf(program: Program, joints: Match["joints"]): number {
  const rest = program.restPose();
  const bones = program.names("joint").map((name, joint) => {
    const length = Math.hypot(...rest.subarray(TRANSFORM * joint, TRANSFORM * joint + 3));
    return { name, length, ratio: length / (joints[joint]?.length ?? 0) };
  });
  // Very short bones are mostly rounding.
  const longest = Math.max(...bones.map((bone) => bone.length));
  const measured = bones.filter((bone) => bone.length > 1e-4 * longest && bone.ratio < Infinity);
  const median =
    measured.map((bone) => bone.ratio).sort((a, b) => a - b)[measured.length >> 1] ?? 1;
  const odd = measured.filter((bone) => Math.abs(bone.ratio / median - 1) > 0.02);
  if (odd.length > measured.length / 4) {
    const which = some(odd.map((bone) => bone.name));
    console.warn(
      `Gambol: the pack seems to be for another rig with the same names, since ${odd.length} ` +
        `bones differ in length: ${which}. To retarget it, see define-body.`,
    );
  }
  return Math.abs(median - 1) > 1e-4 ? median : 1;
}

/** Of targets that share a name, one has the plain name and the others are `<node>/<name>`. */
function findMorphs(program: Program, nodes: ModelNode[], joints: Match["joints"]): Morph[] {
  const curves = program.names("curve");
  const meshes = nodes.flatMap((node) => {
    const mesh = node.object as Mesh;
    const isPrimitive = node.index === undefined && node.parent?.index !== undefined;
    const owner = (isPrimitive && node.parent) || node;
    return mesh.morphTargetDictionary ? [{ mesh, owner, joint: joints.indexOf(owner) }] : [];
  });
  // A node that the file animates is a joint, and comes first for the plain name.
  const order = ({ owner, joint }: (typeof meshes)[number]) =>
    (joint < 0 ? nodes.length : 0) + (owner.index ?? 0);
  meshes.sort((one, other) => order(one) - order(other));

  const owners = new Map<number, ModelNode>();
  return meshes.flatMap(({ mesh, owner, joint }) =>
    Object.entries(mesh.morphTargetDictionary ?? {}).flatMap(([given, target]) => {
      const name = given.normalize();
      const own = curves.indexOf(`${program.names("joint")[joint] ?? owner.name}/${name}`);
      const curve = own >= 0 ? own : curves.indexOf(name);
      if (curve < 0 || (owners.get(curve) ?? owner) !== owner) return [];
      owners.set(curve, owner);
      return [{ curve, mesh, target }];
    }),
  );
}
