// The skeleton, drawn over the meshes or in their place.

import {
  Color,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OctahedronGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import type { Skeleton } from "../protocol";

const UP = new Vector3(0, 1, 0);

/** From the origin to (0, 1, 0), and widest near its start. */
const SHAFT = new OctahedronGeometry(1);
for (let vertex = 0; vertex < SHAFT.attributes.position.count; vertex++) {
  const y = SHAFT.attributes.position.getY(vertex);
  SHAFT.attributes.position.setY(vertex, y > 0.5 ? 1 : y < -0.5 ? 0 : 0.18);
}
SHAFT.computeVertexNormals();
const BALL = new SphereGeometry(1, 8, 6);
const OVER = { depthTest: false, transparent: true };
const SHAFT_PAINT = new MeshLambertMaterial({ emissive: 0x1c2630, ...OVER });
const BALL_PAINT = new MeshBasicMaterial({ color: 0xffffff, ...OVER });
const [PLAIN, OUTSIDE, INSIDE, WHITE] = [0x7fd0ff, 0x4a5262, 0xffa726, 0xffffff].map(
  (it) => new Color(it),
);

export class Bones {
  readonly group = new Group();
  /** The joints that are drawn. */
  readonly shown: number[];
  private readonly shafts: InstancedMesh;
  private readonly balls: InstancedMesh;

  /** If a mesh uses some joints, it draws those and their ancestors, and leaves out helpers. */
  constructor(
    private readonly skeleton: Skeleton,
    used: Set<number>,
  ) {
    const wanted = new Set(used.size > 0 ? used : skeleton.parents.keys());
    for (const joint of wanted) wanted.add(skeleton.parents[joint] ?? joint);
    this.shown = [...wanted].filter((joint) => joint < skeleton.parents.length);
    this.shafts = new InstancedMesh(SHAFT, SHAFT_PAINT, this.shown.length);
    this.balls = new InstancedMesh(BALL, BALL_PAINT, this.shown.length);
    for (const [nth, mesh] of [this.shafts, this.balls].entries()) {
      Object.assign(mesh, { frustumCulled: false, renderOrder: 1 + nth, castShadow: true });
      this.group.add(mesh);
    }
  }

  /** With `weights`, it shows a mask. */
  pose(joints: Matrix4[], weights?: number[]): void {
    const { size, parents } = this.skeleton;
    const [from, to, scale] = [new Vector3(), new Vector3(), new Vector3()];
    const [turn, matrix] = [new Quaternion(), new Matrix4()];
    for (const [nth, joint] of this.shown.entries()) {
      to.setFromMatrixPosition(joints[joint]);
      from.setFromMatrixPosition(joints[parents[joint] ?? joint]);
      // A shaft moves with the joint that it starts at.
      const tint = (own: number) =>
        weights && OUTSIDE.clone().lerp(INSIDE, Math.min(1, weights[own]));
      this.balls.setColorAt(nth, tint(joint) ?? WHITE);
      this.shafts.setColorAt(nth, tint(parents[joint] ?? joint) ?? PLAIN);
      const length = from.distanceTo(to);
      const width = Math.min(length * 0.12, size * 0.02);
      this.balls.setMatrixAt(
        nth,
        matrix.compose(to, turn, scale.setScalar(size * (weights ? 0.011 : 0.007))),
      );
      turn.setFromUnitVectors(UP, length > 0 ? to.sub(from).normalize() : UP);
      this.shafts.setMatrixAt(nth, matrix.compose(from, turn, scale.set(width, length, width)));
    }
    for (const { instanceMatrix, instanceColor } of [this.shafts, this.balls]) {
      instanceMatrix.needsUpdate = true;
      if (instanceColor) instanceColor.needsUpdate = true;
    }
  }

  dispose(): void {
    this.group.removeFromParent();
    this.shafts.dispose();
    this.balls.dispose();
  }
}
