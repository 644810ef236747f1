// Copies a loaded model, and says what its file calls each node.

import type { Object3D } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { GambolError } from "../wasm.js";

/** What `GLTFLoader` gives, or the object from any other loader. */
export type Model =
  Object3D | { scene: Object3D; parser?: { associations: { get(object: Object3D): unknown } } };

/** An object of a model, as it was loaded. */
export interface ModelNode {
  object: Object3D;
  parent: ModelNode | undefined;
  children: ModelNode[];
  /** As Gambol's importer has it, where three.js drops dots and colons and numbers namesakes. */
  name: string;
  /** Its place among a glTF's nodes. The primitives of a mesh have none. */
  index: number | undefined;
  /** Its distance from its parent. */
  length: number;
}

/** A copy of the model, which shares its geometry and materials: its nodes, from the top down. */
export function copyOf(model: Model): ModelNode[] {
  const gltf = model instanceof Object && "scene" in model ? model : undefined;
  const source = gltf ? gltf.scene : (model as Object3D);
  if (!source?.isObject3D) {
    throw new GambolError("model", "the model is neither a loaded glTF nor an Object3D");
  }
  const nodes: ModelNode[] = [];
  const visit = (original: Object3D, object: Object3D, parent?: ModelNode) => {
    const index = (gltf?.parser?.associations.get(original) as { nodes?: number })?.nodes;
    const given = original.userData.name ?? original.userData.originalName;
    const fallback = index === undefined ? original.name : `node-${index}`;
    const name = (typeof given === "string" ? given : fallback).normalize();
    const length = object.position.length();
    const node: ModelNode = { object, parent, children: [], name, index, length };
    nodes.push(node);
    node.children = original.children.map((child, nth) => visit(child, object.children[nth], node));
    return node;
  };
  visit(source, clone(source));
  return nodes;
}
