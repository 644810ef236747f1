// Shows an instance's pose on a model.

import type { Object3D } from "three";
import type { Output } from "../instance.js";

/** One way to do that, for one program. */
export interface Binding {
  /** How much of the pose it needs. */
  readonly output: Output;
  /** Called after each evaluation. */
  posed(): void;
  /** Takes the place of `updateMatrixWorld` on the model. */
  updateMatrices(): void;
  /** Leaves the model free for another binding. */
  release(): void;
}

export type Joints = (Object3D | undefined)[];
