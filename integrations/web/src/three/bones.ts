// Writes the pose to each bone's position, quaternion and scale, as `AnimationMixer` does.

import type { Object3D } from "three";
import { type Instance, Output } from "../instance.js";
import { TRANSFORM } from "../program.js";
import type { Binding, Joints } from "./binding.js";

export class BoneBinding implements Binding {
  readonly output = Output.Local;
  readonly #instance: Instance;
  readonly #inner: Object3D;
  readonly #joints: Joints;
  readonly #scale: number;
  readonly #pose: Float32Array;

  constructor(instance: Instance, inner: Object3D, joints: Joints, scale: number) {
    this.#instance = instance;
    this.#inner = inner;
    this.#joints = joints;
    this.#scale = scale;
    this.#pose = new Float32Array(TRANSFORM * joints.length);
  }

  posed(): void {
    const pose = this.#instance.localPose(this.#pose);
    for (let joint = 0, at = 0; joint < this.#joints.length; joint++, at += TRANSFORM) {
      const bone = this.#joints[joint];
      if (!bone) continue;
      bone.position.x = pose[at] / this.#scale;
      bone.position.y = pose[at + 1] / this.#scale;
      bone.position.z = pose[at + 2] / this.#scale;
      bone.quaternion.fromArray(pose, at + 3);
      bone.scale.fromArray(pose, at + 7);
    }
  }

  updateMatrices(): void {
    this.#inner.updateMatrixWorld(true);
  }

  release(): void {}
}
