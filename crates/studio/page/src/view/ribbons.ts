// Ribbons that lie on the ground: footprints, and paths.

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  SRGBColorSpace,
} from "three";
import type { Ribbon } from "../protocol";

const MAX_VERTICES = 6 * 6000;

export class Ribbons {
  // Without depth, a later ribbon lies on an earlier one at any distance.
  readonly mesh = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      vertexColors: true,
      side: DoubleSide,
      transparent: true,
      depthWrite: false,
    }),
  );

  constructor() {
    for (const name of ["position", "color"]) {
      const numbers = new Float32Array(MAX_VERTICES * 3);
      this.mesh.geometry.setAttribute(name, new BufferAttribute(numbers, 3));
    }
    this.mesh.frustumCulled = false;
  }

  /** They lie `lift` above their points. */
  lay(marks: Ribbon[], lift: number): void {
    const { position, color } = this.mesh.geometry.attributes;
    let vertex = 0;
    for (const { points, width, color: bytes } of marks) {
      const [red, green, blue] = bytes.map((it) => it / 255);
      const { r, g, b } = new Color().setRGB(red, green, blue, SRGBColorSpace);
      for (let nth = 1; nth < points.length && vertex < MAX_VERTICES; nth++) {
        const [from, to] = [points[nth - 1], points[nth]];
        const [dx, dz] = [to[0] - from[0], to[2] - from[2]];
        const half = width / 2 / (Math.hypot(dx, dz) || 1);
        for (const [[x, y, z], side] of [
          [from, -1],
          [from, 1],
          [to, 1],
          [from, -1],
          [to, 1],
          [to, -1],
        ] as const) {
          color.setXYZ(vertex, r, g, b);
          position.setXYZ(vertex++, x + side * half * dz, y + lift, z - side * half * dx);
        }
      }
    }
    position.needsUpdate = color.needsUpdate = vertex > 0;
    this.mesh.geometry.setDrawRange(0, vertex);
  }
}
