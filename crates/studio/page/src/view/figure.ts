// The rig's meshes. They follow the joints that the runtime has posed; nothing is animated here.

import {
  Bone,
  BufferAttribute,
  BufferGeometry,
  Color,
  DetachedBindMode,
  DoubleSide,
  Group,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  RepeatWrapping,
  Skeleton,
  SkinnedMesh,
  SRGBColorSpace,
  Texture,
} from "three";

/** An offset and a length, in bytes, in the arrays that follow the header. */
type Slice = [number, number];

interface MeshData {
  name: string;
  positions: Slice;
  normals: Slice;
  uvs: Slice;
  colors: Slice;
  indices: Slice;
  color: number[];
  texture: number | null;
  binding:
    | { skin: number; joints: Slice; weights: Slice }
    | { joint: number | null; offset: number[] };
  morphs: { curve: string; rest: number; positions: Slice }[];
}

interface Header {
  meshes: MeshData[];
  skins: { joints: number[]; inverseBinds: Slice }[];
  textures: Slice[];
  warning?: string | null;
}

type Part = { data: MeshData; mesh: Mesh<BufferGeometry, MeshLambertMaterial> };

export class Figure {
  readonly group = new Group();
  readonly parts: Part[];
  readonly warning?: string | null;
  /** The joints that move some vertex. */
  readonly used = new Set<number>();

  private readonly skins: { joints: number[]; skeleton: Skeleton }[];
  private readonly textures: Texture[] = [];
  private readonly slice: (slice: Slice) => ArrayBuffer;

  /** From a 32-bit length, a header in JSON, and arrays. Textures come later, and call `changed`. */
  constructor(bytes: ArrayBuffer, changed: () => void) {
    const start = 4 + new DataView(bytes).getUint32(0, true);
    const header: Header = JSON.parse(new TextDecoder().decode(bytes.slice(4, start)));
    this.slice = ([offset, length]) => bytes.slice(start + offset, start + offset + length);
    this.warning = header.warning;
    this.skins = header.skins.map(({ joints, inverseBinds }) => {
      const numbers = new Float32Array(this.slice(inverseBinds));
      const inverses = joints.map((_, nth) => new Matrix4().fromArray(numbers, nth * 16));
      return {
        joints,
        skeleton: new Skeleton(
          joints.map(() => new Bone()),
          inverses,
        ),
      };
    });
    this.parts = header.meshes.map((data) => ({ data, mesh: this.mesh(data) }));
    for (const { mesh } of this.parts) this.group.add(mesh);
    for (const [index, image] of header.textures.entries()) {
      // An image that the browser cannot decode leaves its meshes in their plain colour.
      this.paint(index, image).then(changed, changed);
    }
  }

  pose(joints: Matrix4[], curve: (name: string) => number | undefined): void {
    for (const skin of this.skins) {
      for (const [nth, joint] of skin.joints.entries()) {
        if (joints[joint]) skin.skeleton.bones[nth].matrixWorld.copy(joints[joint]);
      }
    }
    for (const { data, mesh } of this.parts) {
      if ("offset" in data.binding) {
        const carrier = joints[data.binding.joint ?? -1];
        mesh.matrix.fromArray(data.binding.offset);
        if (carrier) mesh.matrix.premultiply(carrier);
        mesh.matrixWorldNeedsUpdate = true;
      }
      if (data.morphs.length > 0) {
        mesh.morphTargetInfluences = data.morphs.map((morph) => curve(morph.curve) ?? morph.rest);
      }
    }
  }

  dispose(): void {
    this.group.removeFromParent();
    const owned = this.parts.flatMap(({ mesh }) => [mesh.geometry, mesh.material]);
    for (const it of [...owned, ...this.textures, ...this.skins.map((it) => it.skeleton)])
      it.dispose();
  }

  private floats(slice: Slice, width: number): BufferAttribute {
    return new BufferAttribute(new Float32Array(this.slice(slice)), width);
  }

  private mesh(data: MeshData): Part["mesh"] {
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(new Uint32Array(this.slice(data.indices)), 1))
      .setAttribute("position", this.floats(data.positions, 3))
      .setAttribute("normal", this.floats(data.normals, 3));
    const vertexColors = data.colors[1] > 0;
    if (vertexColors) geometry.setAttribute("color", this.floats(data.colors, 4));
    if (data.uvs[1] > 0) geometry.setAttribute("uv", this.floats(data.uvs, 2));
    if (data.morphs.length > 0) {
      geometry.morphAttributes.position = data.morphs.map((it) => this.floats(it.positions, 3));
      geometry.morphTargetsRelative = true;
    }
    const color = new Color().fromArray(data.color);
    const material = new MeshLambertMaterial({ color, vertexColors, side: DoubleSide });

    let mesh: Part["mesh"];
    if ("skin" in data.binding) {
      const { joints, skeleton } = this.skins[data.binding.skin];
      const places = new Uint16Array(this.slice(data.binding.joints));
      const weights = this.floats(data.binding.weights, 4);
      for (const [nth, place] of places.entries())
        if (weights.array[nth] > 0) this.used.add(joints[place]);
      geometry.setAttribute("skinIndex", new BufferAttribute(places, 4));
      geometry.setAttribute("skinWeight", weights);
      const skinned = new SkinnedMesh(geometry, material);
      skinned.bindMode = DetachedBindMode;
      skinned.bind(skeleton, new Matrix4());
      mesh = skinned;
    } else {
      mesh = new Mesh(geometry, material);
      if (data.binding.joint !== null) this.used.add(data.binding.joint);
    }
    return Object.assign(mesh, { matrixAutoUpdate: false, frustumCulled: false, castShadow: true });
  }

  private async paint(index: number, image: Slice): Promise<void> {
    const texture = new Texture(await createImageBitmap(new Blob([this.slice(image)])));
    texture.colorSpace = SRGBColorSpace;
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.flipY = false;
    texture.needsUpdate = true;
    this.textures.push(texture);
    for (const { data, mesh } of this.parts) {
      if (data.texture === index) Object.assign(mesh.material, { map: texture, needsUpdate: true });
    }
  }
}
