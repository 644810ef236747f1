// The scene around the character: camera, light, the ground and what lies on it.

import {
  type Box3,
  BufferGeometry,
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  ShadowMaterial,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Ribbon } from "../protocol";
import { Ribbons } from "./ribbons";

type Vec3 = [number, number, number];

const BACKDROP = new Color(0x272c36);
const GRID_REACH = 30;
const MAX_TRAIL = 4096;
const TRAIL: Vec3 = [96, 150, 230];
const SUN = new Vector3(1.2, 3, 2);

export class Stage {
  /** Model space: it carries all root motion so far. */
  readonly model = new Group();
  readonly camera = new PerspectiveCamera(32);
  readonly grid = grid();

  private readonly ribbons = new Ribbons();
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly orbit: OrbitControls;
  private readonly fog = new Fog(BACKDROP);
  private readonly sun = new DirectionalLight(0xffffff, 2.2);
  private readonly shade = new Mesh(
    new PlaneGeometry(3, 3).rotateX(-Math.PI / 2),
    new ShadowMaterial({ opacity: 0.35, depthWrite: false }),
  );
  /** The character's largest extent. */
  private size = 1;
  /** Where the camera last saw the root, and the middle of the body. */
  private readonly anchor = new Vector3();
  private body?: Vector3;

  /** Throws if the browser has no WebGL. */
  constructor(canvas: HTMLCanvasElement, changed: () => void) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = this.sun.castShadow = this.shade.receiveShadow = true;
    this.orbit = new OrbitControls(this.camera, canvas);
    this.orbit.addEventListener("change", changed);
    Object.assign(this.scene, { background: BACKDROP, fog: this.fog });
    const sky = new HemisphereLight(0xffffff, 0x707684, 1.9);
    this.scene.add(
      this.model,
      this.grid,
      this.shade,
      this.ribbons.mesh,
      sky,
      this.sun,
      this.sun.target,
    );
  }

  /** The length of a side of the grid's squares. */
  get cell(): number {
    const decade = 10 ** Math.floor(Math.log10(this.size));
    return this.size / decade < 4 ? decade / 2 : decade;
  }

  /** Puts the camera where it sees all of a box in world space, from the front left. */
  frame(box: Box3): void {
    const extent = box.getSize(new Vector3());
    this.size = Math.max(extent.x, extent.y, extent.z) || 1;
    box.getCenter(this.orbit.target);
    this.anchor.copy(this.model.position);
    this.body = undefined;
    const distance = this.size * 2.7;
    const direction = new Vector3(0.55, 0.26, 1).applyQuaternion(this.model.quaternion);
    this.camera.position.copy(this.orbit.target).add(direction.setLength(distance));
    this.orbit.maxDistance = this.size * 100;
    this.orbit.update();

    const reach = this.size * 1.2;
    const bounds = { left: -reach, right: reach, top: reach, bottom: -reach };
    Object.assign(this.sun.shadow.camera, bounds, { near: this.size * 0.1, far: this.size * 10 });
    this.sun.shadow.camera.updateProjectionMatrix();
  }

  /** Keeps up with root motion, and with a body that a clip carries away from its root. */
  follow(body: Vector3): void {
    const shift = this.model.position.clone().sub(this.anchor);
    this.anchor.copy(this.model.position);
    if (this.body) {
      const lead = body.clone().sub(this.body.add(shift)).setY(0);
      lead.setLength(Math.max(0, lead.length() - this.size * 0.4));
      this.body.add(lead);
      shift.add(lead);
    }
    this.body ??= body.clone();
    this.camera.position.add(shift);
    this.orbit.target.add(shift);
  }

  /** Lays a ribbon along the path, oldest point first, and the marks over that. */
  setMarks(path: Vec3[], marks: Ribbon[]): void {
    const trail = { points: path.slice(-MAX_TRAIL), width: this.size * 0.016, color: TRAIL };
    this.ribbons.lay([trail, ...marks], this.size * 0.002);
  }

  resize(width: number, height: number): void {
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height || 1;
    this.camera.zoom = Math.min(1, this.camera.aspect);
  }

  render(): void {
    const { size, cell, camera } = this;
    const centre = this.body ?? this.anchor;
    const distance = camera.position.distanceTo(centre);
    Object.assign(camera, {
      near: size * 0.02,
      far: distance + size * 100,
    }).updateProjectionMatrix();
    Object.assign(this.fog, { near: distance + size * 0.5, far: distance + size * 3.5 });
    this.grid.scale.setScalar(cell);
    this.grid.position.set(centre.x, 0, centre.z).divideScalar(cell).round().multiplyScalar(cell);
    this.shade.scale.setScalar(size);
    this.shade.position.set(centre.x, 0, centre.z);
    this.sun.target.position.copy(centre);
    this.sun.position.copy(centre).addScaledVector(SUN, size);
    this.renderer.render(this.scene, camera);
  }
}

/** Unit squares, edge by edge: some drivers drop a long line that passes behind the camera. */
function grid(): LineSegments {
  const ends: Vector3[] = [];
  for (let x = -GRID_REACH; x < GRID_REACH; x++) {
    for (let z = -GRID_REACH; z < GRID_REACH; z++) {
      const corner = new Vector3(x, 0, z);
      ends.push(corner, new Vector3(x + 1, 0, z), corner, new Vector3(x, 0, z + 1));
    }
  }
  const paint = new LineBasicMaterial({ color: 0x475063 });
  return new LineSegments(new BufferGeometry().setFromPoints(ends), paint);
}
