// Sockets as axes, and colliders as spheres and capsules, on the posed joints.

import {
  AxesHelper,
  CapsuleGeometry,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Quaternion,
  Vector3,
} from "three";
import type { Graph } from "../protocol";

const UP = new Vector3(0, 1, 0);
const PAINT = new MeshBasicMaterial({
  color: 0x6fd08c,
  wireframe: true,
  transparent: true,
  opacity: 0.5,
  depthTest: false,
});

export class Fittings {
  readonly group = new Group();
  private readonly movers: ((joints: Matrix4[]) => void)[] = [];
  private readonly owned: { dispose(): void }[] = [];

  constructor({ fittings, skeleton }: Graph) {
    if (!skeleton) return;
    const index = (name: string) => Math.max(0, skeleton.names.indexOf(name));
    const vector = (parts: number[] = [0, 0, 0]) => new Vector3().fromArray(parts);
    for (const { joint, offset, rotation } of fittings.sockets) {
      const axes = Object.assign(new AxesHelper(skeleton.size * 0.09), { renderOrder: 4 });
      Object.assign(axes.material, { depthTest: false, transparent: true });
      const turn = new Quaternion().fromArray(rotation?.value ?? [0, 0, 0, 1]).normalize();
      const local = new Matrix4().compose(vector(offset?.value), turn, vector([1, 1, 1]));
      this.group.add(axes);
      this.owned.push(axes);
      this.movers.push((joints) => {
        joints[index(joint.value)]
          .clone()
          .multiply(local)
          .decompose(axes.position, axes.quaternion, new Vector3());
      });
    }
    for (const { joint, to, radius, offset } of fittings.colliders) {
      const ends = [joint, to ?? joint].map((it) => index(it.value));
      const length = vector(skeleton.rest[ends[0]]).distanceTo(vector(skeleton.rest[ends[1]]));
      const mesh = Object.assign(
        new Mesh(new CapsuleGeometry(radius.value, length, 4, 12), PAINT),
        { renderOrder: 3 },
      );
      this.group.add(mesh);
      this.owned.push(mesh.geometry);
      this.movers.push((joints) => {
        const [a, b] = ends.map((it) => new Vector3().setFromMatrixPosition(joints[it]));
        const way = b.sub(a);
        mesh.position
          .copy(vector(offset?.value).applyMatrix4(joints[ends[0]]))
          .addScaledVector(way, 0.5);
        if (way.lengthSq() > 0) mesh.quaternion.setFromUnitVectors(UP, way.normalize());
      });
    }
  }

  pose(joints: Matrix4[]): void {
    for (const move of this.movers) move(joints);
  }

  dispose(): void {
    this.group.removeFromParent();
    for (const it of this.owned) it.dispose();
  }
}
