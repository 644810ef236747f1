// Keeps an object and an instance's placement in the same place, whichever of them moves.
//
// The placement is in the rig's units, as if the world were scaled to fit it. For an object that
// is mirrored, it is in a world that is mirrored in X.

import { Matrix4, type Object3D, Quaternion, type Scene, Vector3 } from "three";
import { type Instance, updatedTo } from "../instance.js";

const [world, inverse, IDENTITY] = [new Matrix4(), new Matrix4(), new Matrix4()];
const [position, rotation, size] = [new Vector3(), new Quaternion(), new Vector3()];
const told = new Float32Array(10);

/** The object's position, quaternion and scale, its parent's matrix, and the instance's placement. */
const AT_FIRST = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, ...IDENTITY.elements, 0, 0, 0, 0, 0, 0, 1];
const [PARENT, PLACED] = [10, 26];

export class Placement {
  readonly #object: Object3D;
  readonly #instance: Instance;
  /** Where the two were when they last agreed. It is read in every frame, so it is in one piece. */
  readonly #agreed = Float64Array.from(AT_FIRST);
  /** The object's scale in the world. */
  readonly #size = new Vector3(1, 1, 1);
  /** Whether the instance has gone where the object did not follow. */
  #apart = false;

  constructor(object: Object3D, instance: Instance) {
    this.#object = object;
    this.#instance = instance;
  }

  /** Tells the instance if the game has moved the object. */
  tell(teleport: boolean): void {
    const object = this.#object;
    const parent = this.#parentMatrix();
    if (!this.#apart && !teleport && this.#isStill(parent)) return;

    world.compose(object.position, object.quaternion, object.scale).premultiply(parent);
    // One that is scaled to nothing, as to hide it, is nowhere.
    if (world.determinant() === 0) return;
    if (parent.equals(IDENTITY) && isPositive(object.scale)) {
      // Without a matrix's rounding, these are the numbers that a server would give.
      position.copy(object.position);
      rotation.copy(object.quaternion);
      size.copy(object.scale);
    } else {
      world.decompose(position, rotation, size);
    }
    const resized = Math.abs(size.z / this.#size.z - 1) > 1e-5 || size.x * this.#size.x < 0;
    this.#size.copy(size);
    this.#mirror();
    position.x /= size.z;
    position.y /= size.z;
    position.z /= size.z;
    if (teleport || resized) this.#instance.teleport(position, rotation);
    else this.#instance.place(position, rotation);
    this.#agree(parent, this.#instance.placement(told));
  }

  /** After an update, sees if the instance has moved in any way. If so, the object `follows`. */
  hear(follows: boolean): void {
    const now = updatedTo;
    let moved = false;
    for (let nth = 0; nth < 7; nth++) moved ||= now[nth] !== this.#agreed[PLACED + nth];
    this.#apart = moved;
    if (!(moved && follows)) return;

    const object = this.#object;
    const parent = this.#parentMatrix();
    position.x = now[0] * this.#size.z;
    position.y = now[1] * this.#size.z;
    position.z = now[2] * this.#size.z;
    rotation.fromArray(now, 3);
    this.#mirror();
    if (!(parent.equals(IDENTITY) && isPositive(object.scale))) {
      world.compose(position, rotation, this.#size).premultiply(inverse.copy(parent).invert());
      position.setFromMatrixPosition(world);
      size.copy(object.scale);
      rotation.setFromRotationMatrix(world.scale(size.set(1 / size.x, 1 / size.y, 1 / size.z)));
      rotation.normalize();
    }
    object.position.copy(position);
    object.quaternion.copy(rotation);
    this.#agree(parent, now);
  }

  #parentMatrix(): Matrix4 {
    const { parent } = this.#object;
    // A scene seldom moves, and is brought up to date by each render.
    if (parent && !(parent as Scene).isScene) parent.updateWorldMatrix(true, false);
    return parent ? parent.matrixWorld : IDENTITY;
  }

  #mirror(): void {
    if (this.#size.x > 0) return;
    position.x = -position.x;
    rotation.y = -rotation.y;
    rotation.z = -rotation.z;
  }

  #isStill({ elements }: Matrix4): boolean {
    const { position: at, quaternion: turn, scale } = this.#object;
    const was = this.#agreed;
    for (let nth = 0; nth < 16; nth++) if (elements[nth] !== was[PARENT + nth]) return false;
    const stands = at.x === was[0] && at.y === was[1] && at.z === was[2];
    const faces = turn.x === was[3] && turn.y === was[4] && turn.z === was[5] && turn.w === was[6];
    return stands && faces && scale.x === was[7] && scale.y === was[8] && scale.z === was[9];
  }

  #agree(parent: Matrix4, now: Float32Array): void {
    const agreed = this.#agreed;
    this.#object.position.toArray(agreed, 0);
    this.#object.quaternion.toArray(agreed, 3);
    this.#object.scale.toArray(agreed, 7);
    for (let nth = 0; nth < 16; nth++) agreed[PARENT + nth] = parent.elements[nth];
    for (let nth = 0; nth < 7; nth++) agreed[PLACED + nth] = now[nth];
    this.#apart = false;
  }
}

function isPositive(scale: Vector3): boolean {
  return scale.x > 0 && scale.y > 0 && scale.z > 0;
}
