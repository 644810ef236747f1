// Points and rotations, as they go into the module and come out of it.

import { heap } from "./wasm.js";

/** A point or a direction. three.js's `Vector3` is one. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A rotation. three.js's `Quaternion` is one. */
export interface Quat extends Vec3 {
  w: number;
}

/** Writes a point at an address, and gives the address. */
export function putVec3(address: number, value: Readonly<Vec3>): number {
  const { f32 } = heap();
  const at = address >>> 2;
  f32[at] = value.x;
  f32[at + 1] = value.y;
  f32[at + 2] = value.z;
  return address;
}

export function putQuat(address: number, value: Readonly<Quat>): number {
  const { f32 } = heap();
  const at = address >>> 2;
  f32[at] = value.x;
  f32[at + 1] = value.y;
  f32[at + 2] = value.z;
  f32[at + 3] = value.w;
  return address;
}

/** Copies floats out. Unlike `set` of a `subarray`, it makes no garbage. */
export function copyOut(address: number, out: Float32Array): void {
  const { f32 } = heap();
  for (let nth = 0, at = address >>> 2; nth < out.length; nth++) out[nth] = f32[at + nth];
}
