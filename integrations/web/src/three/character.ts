// A model that plays a program, and the steps of its frame.

import { Group, Object3D, type Skeleton, type SkinnedMesh } from "three";
import { Instance, type Output } from "../instance.js";
import type { Program } from "../program.js";
import type { GambolEvent, Notice } from "../results.js";
import { c, check, GambolError, heap, scratch, word } from "../wasm.js";
import type { Binding } from "./binding.js";
import { BoneBinding } from "./bones.js";
import { type Match, match } from "./matching.js";
import { MatrixBinding } from "./matrices.js";
import { copyOf, type Model, type ModelNode } from "./model.js";
import { Placement } from "./placement.js";

/** How a character is made. */
export interface CharacterOptions {
  /** What its `random` nodes draw from. */
  seed?: number | bigint;
  /**
   * Writes each bone's `position`, `quaternion` and `scale`, for code that reads or changes those
   * after an update. three.js then works out the matrices, which takes several times as long.
   */
  writeBones?: boolean;
}

interface Listener<T> {
  kind: string;
  call: (heard: T, character: Character) => void;
}

/** A copy of a model, animated by a program. Add it to a scene, and `update` it in each frame. */
export class Character extends Group {
  /** Its logic: parameters, requests, montages and snapshots. */
  readonly instance: Instance;
  /** How fast its time runs; 0 pauses it. */
  timeScale = 1;
  /** Whether root motion moves it. If not, give `instance.rootMotion` to a controller. */
  rootMotion = true;
  /** Whether it is posed. States, events and root motion go on without. */
  posed = true;
  /** How much of the pose its binding needs. @internal */
  readonly output: Output;
  /** Whether `show` has anything to do. In a crowd, finding that out anew is a miss of the cache. */
  #shows = false;
  readonly #nodes: ModelNode[];
  /** Holds the model, at the scale that fits it to the rig. */
  readonly #inner: Object3D;
  readonly #writeBones: boolean;
  readonly #placement: Placement;
  readonly #sockets = new Map<string, Object3D>();
  #program: Program;
  #match: Match;
  #binding: Binding;
  // Replaced and never changed, so that a listener may remove itself.
  #onEvent: Listener<GambolEvent>[] = [];
  #onNotice: Listener<Notice>[] = [];

  /**
   * Copies `model`, so one serves any number of characters. It warns of joints that the model
   * lacks, and throws if the pack is for another rig.
   */
  constructor(program: Program, model: Model, options: CharacterOptions = {}) {
    super();
    this.#nodes = copyOf(model);
    this.#program = program;
    this.#match = match(program, this.#nodes);
    this.#writeBones = options.writeBones ?? false;
    this.instance = new Instance(program, options.seed);
    this.#placement = new Placement(this, this.instance);

    // A model's own place becomes the character's, unless its top is a joint or a mesh.
    const [top] = this.#nodes;
    const isHolder = top.object.type === "Group" && !this.#match.joints.includes(top);
    const inner = isHolder ? top.object : new Group().add(top.object);
    this.position.copy(inner.position);
    this.quaternion.copy(inner.quaternion);
    this.scale.copy(inner.scale);
    inner.position.set(0, 0, 0);
    inner.quaternion.identity();
    this.add(inner);
    shareSkeletons(this.#nodes);
    this.#inner = inner;
    this.#binding = this.#bind();
    this.output = this.#binding.output;
  }

  #bind(): Binding {
    const { scale } = this.#match;
    const joints = this.#match.joints.map((node) => node?.object);
    this.#inner.scale.setScalar(scale);
    this.#inner.updateMatrix();
    this.#shows = this.#writeBones || this.#match.morphs.length > 0;
    return this.#writeBones
      ? new BoneBinding(this.instance, this.#inner, joints, scale)
      : new MatrixBinding(this.instance, this, this.#inner, joints, scale);
  }

  /** Advances by `dt` seconds, poses it, and calls its listeners. For a crowd, see `updateAll`. */
  update(dt: number): void {
    this.advance(dt);
    if (this.posed) {
      this.instance.evaluate(this.output);
      this.show();
    }
    this.report();
  }

  override updateMatrixWorld(force?: boolean): void {
    this.matrixWorldNeedsUpdate ||= force === true;
    this.updateWorldMatrix(false, false);
    const { children } = this;
    for (let nth = 0; nth < children.length; nth++) {
      if (children[nth] === this.#inner) this.#binding.updateMatrices();
      else children[nth].updateMatrixWorld(true);
    }
  }

  /** Says that it has not walked to where the game has just put it: its feet come along. */
  teleported(): void {
    this.#placement.tell(true);
  }

  /** Calls `listener` for each event of a type, or with "*" of any. The result stops that. */
  on(kind: string, listener: (event: GambolEvent, character: Character) => void): () => void {
    if (kind !== "*") this.#program.find("event", kind);
    const added = { kind: kind.normalize(), call: listener };
    this.#onEvent = [...this.#onEvent, added];
    return () => {
      this.#onEvent = this.#onEvent.filter((it) => it !== added);
    };
  }

  /** The same for each state left or entered, transition, and montage's end. */
  onNotice(listener: (notice: Notice, character: Character) => void): () => void {
    const added = { kind: "*", call: listener };
    this.#onNotice = [...this.#onNotice, added];
    return () => {
      this.#onNotice = this.#onNotice.filter((it) => it !== added);
    };
  }

  /** A joint's object, by its name in the file. What is added to it goes along. */
  joint(name: string): Object3D {
    const node = this.#match.joints[this.#program.find("joint", name)];
    if (!node) throw new GambolError("model", `the model lacks the joint "${name}"`);
    return node.object;
  }

  /** An object at one of the graph's sockets. What is added to it keeps its own size. */
  socket(name: string): Object3D {
    const socket = this.#sockets.get(name) ?? this.#placeSocket(name, new Object3D());
    this.#sockets.set(name, socket);
    return socket;
  }

  #placeSocket(name: string, socket: Object3D): Object3D {
    const [program, { scale }] = [this.#program, this.#match];
    const index = program.find("socket", name);
    const joint = word(c.gambol_socket_offset(program.address, index, scratch, scratch + 4));
    const [{ f32 }, at] = [heap(), (scratch >>> 2) + 1];
    socket.name = name;
    socket.position.fromArray(f32, at).divideScalar(scale);
    socket.quaternion.fromArray(f32, at + 3);
    socket.scale.fromArray(f32, at + 7).divideScalar(scale);
    this.joint(program.names("joint")[joint]).add(socket);
    return socket;
  }

  /** Moves to another program, as after an edit. If that does not fit the model, nothing changes. */
  reload(program: Program): void {
    const next = this.instance.program.successor(program);
    const matched = match(next, this.#nodes);
    this.instance.reload(next);
    this.#rebind(matched);
    this.report();
  }

  #rebind(matched: Match): void {
    this.#binding.release();
    this.#program = this.instance.program;
    this.#match = matched;
    this.#binding = this.#bind();
    for (const [name, socket] of this.#sockets) {
      if (this.#program.names("socket").includes(name)) this.#placeSocket(name, socket);
    }
  }

  /** Frees its instance and its bone textures, and takes it out of the scene. */
  override dispose(): void {
    this.#binding.release();
    this.#binding = new BoneBinding(this.instance, this.#inner, [], 1);
    this.instance.dispose();
    for (const { object } of this.#nodes) (object as SkinnedMesh).skeleton?.dispose();
    this.removeFromParent();
    super.dispose();
  }

  /** Runs its logic. @internal */
  advance(dt: number): void {
    const { instance } = this;
    if (instance.program !== this.#program) this.#rebind(match(instance.program, this.#nodes));
    this.#placement.tell(false);
    instance.update(dt * this.timeScale);
    this.#placement.hear(this.rootMotion);
  }

  /** Shows the pose that has been computed. @internal */
  show(): void {
    if (!this.#shows) return;
    this.#binding.posed();
    const { morphs } = this.#match;
    for (let nth = 0; nth < morphs.length; nth++) {
      const { curve, mesh, target } = morphs[nth];
      check(c.gambol_curve(this.instance.address, curve, scratch));
      (mesh.morphTargetInfluences as number[])[target] = heap().f32[scratch >>> 2];
    }
  }

  /** Calls the listeners. One may change the instance, or dispose of it. @internal */
  report(): void {
    const { instance } = this;
    for (let nth = 0; nth < instance.eventCount; nth++) {
      const listeners = this.#onEvent;
      for (let at = 0; at < listeners.length && nth < instance.eventCount; at++) {
        const { kind, call } = listeners[at];
        const event = instance.event(nth);
        if (kind === "*" || kind === event.kind) call(event, this);
      }
    }
    for (let nth = 0; nth < instance.noticeCount; nth++) {
      const listeners = this.#onNotice;
      for (let at = 0; at < listeners.length && nth < instance.noticeCount; at++) {
        listeners[at].call(instance.notice(nth), this);
      }
    }
  }
}

/** `SkeletonUtils.clone` gives each mesh a skeleton of its own, and so a texture. */
function shareSkeletons(nodes: ModelNode[]): void {
  const shared = new Map<unknown, Skeleton>();
  for (const { object } of nodes) {
    const mesh = object as SkinnedMesh;
    if (!mesh.isSkinnedMesh) continue;
    const { bones, boneInverses } = mesh.skeleton;
    const known = shared.get(boneInverses);
    if (known?.bones.every((bone, nth) => bone === bones[nth])) mesh.skeleton = known;
    else shared.set(boneInverses, mesh.skeleton);
  }
}
