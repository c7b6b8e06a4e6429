// Draws the world's entities as they are, from behind the player.

import * as THREE from "three";
import { vector } from "./battle.js";
import { CARRIER, TURRET } from "./shapes.js";
import { makeSky } from "./sky.js";

/** @import { Entity, Id, Vector, WorldEvent } from "leadshot" */
/** @import { Battle } from "./battle.js" */

const NOSE = new THREE.Vector3(1, 0, 0);
const CHASE = new THREE.Vector3(-52, 0, 14);
/** Turns a camera, which looks along −z with +y up, to look along +x with +z up. */
const AHEAD = new THREE.Quaternion().setFromEuler(new THREE.Euler(Math.PI / 2, -Math.PI / 2, 0));

const HULL = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });
const BALL = new THREE.IcosahedronGeometry(1, 2);
const BOLT = new THREE.BoxGeometry(18, 1, 1);
/** @type {(color: string) => THREE.Material} */
const glow = (color) =>
  new THREE.MeshBasicMaterial({
    color,
    blending: THREE.AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
const [BLUE, ORANGE] = [glow("#4fd2ff"), glow("#ff7a2e")];

export class View {
  camera = new THREE.PerspectiveCamera(60, 1, 2, 10_000);
  #sky = makeSky();
  #scene = new THREE.Scene().add(this.#sky);
  #chase = new THREE.Quaternion();
  /** @type {Map<Id, THREE.Mesh>} */
  #meshes = new Map();
  /** @type {Set<THREE.Mesh>} Each flies at its `userData.velocity`, and shrinks to nothing. */
  #sparks = new Set();
  #renderer;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.#scene.background = new THREE.Color("#070b1a");
  }

  /** Forgets the last battle, whose ids the next one uses again. */
  clear() {
    this.#scene.remove(...this.#meshes.values());
    this.#meshes.clear();
    this.#chase.identity();
  }

  /** @type {(battle: Battle, events: WorldEvent[], seconds: number) => void} */
  draw(battle, events, seconds) {
    for (const event of events) {
      if (event.kind === "hit" || event.kind === "collision") this.#burst(event.point, 3, 5);
      const lost = event.kind === "destroyed" && this.#meshes.get(event.id);
      if (lost) this.#burst(lost.position, lost.userData.radius, 50);
    }
    this.#placeMeshes(battle);
    for (const spark of this.#sparks) {
      spark.position.addScaledVector(spark.userData.velocity, seconds);
      spark.scale.subScalar(spark.userData.shrink * seconds);
      if (spark.scale.x <= 0 && this.#sparks.delete(spark)) spark.removeFromParent();
    }

    const player = this.#meshes.get(battle.player);
    if (player) {
      this.#chase.slerp(player.quaternion, 1 - Math.exp(-7 * seconds));
      this.camera.position.copy(CHASE).applyQuaternion(this.#chase).add(player.position);
      this.camera.quaternion.multiplyQuaternions(this.#chase, AHEAD);
    }
    this.#sky.position.copy(this.camera.position);
    this.#fitCanvas();
    this.#renderer.render(this.#scene, this.camera);
  }

  #fitCanvas() {
    const { clientWidth: width, clientHeight: height } = this.#renderer.domElement;
    if (this.#renderer.getSize(new THREE.Vector2()).equals(new THREE.Vector2(width, height))) return;
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.camera.aspect = width / height;
    this.camera.fov = width < height ? 80 : 60;
    this.camera.updateProjectionMatrix();
  }

  /** @param {Battle} battle */
  #placeMeshes(battle) {
    const gone = new Map(this.#meshes);
    const sinceTick = battle.world.remainder / 60;
    for (const entity of battle.entities()) {
      gone.delete(entity.id);
      const mesh = this.#meshes.get(entity.id) ?? this.#add(entity, battle.shapes.get(entity.id));
      mesh.position.copy(vector(entity.position)).addScaledVector(vector(entity.velocity), sinceTick);
      mesh.quaternion.copy(entity.rotation);
      if (entity.kind === "missile" && mesh.position.distanceTo(mesh.userData.puffedAt) > 8) {
        mesh.userData.puffedAt.copy(mesh.position);
        this.#spark(mesh.position, 1.6, new THREE.Vector3(), 0.8);
      }
      // A barrel's place and direction are in the world's axes.
      const toOwn = mesh.quaternion.clone().invert();
      const turrets = mesh.getObjectsByProperty("geometry", TURRET);
      for (const [index, { position, direction }] of entity.guns?.entries() ?? []) {
        const turret = turrets[index];
        if (!turret || !direction) continue;
        turret.position.subVectors(vector(position), vector(entity.position)).applyQuaternion(toOwn);
        turret.quaternion.setFromUnitVectors(NOSE, vector(direction).applyQuaternion(toOwn));
      }
    }
    for (const [id, mesh] of gone) {
      mesh.removeFromParent();
      this.#meshes.delete(id);
    }
  }

  /** @type {(entity: Entity, shape: THREE.BufferGeometry | undefined) => THREE.Mesh} */
  #add({ id, kind, team, radius, guns = [] }, shape) {
    const light = team === "blue" ? BLUE : ORANGE;
    const mesh = shape ? new THREE.Mesh(shape, HULL) : new THREE.Mesh(BOLT, light);
    if (shape === CARRIER) mesh.add(...guns.map(() => new THREE.Mesh(TURRET, HULL)));
    else if (kind === "ship" || kind === "missile") {
      const flame = new THREE.Mesh(BALL, light);
      const length = kind === "missile" ? 12 : 2.5;
      flame.scale.set(length, 0.8, 0.8);
      mesh.add(flame.translateX(-3 - length));
    }
    mesh.userData = { radius, puffedAt: new THREE.Vector3() };
    this.#meshes.set(id, mesh);
    this.#scene.add(mesh);
    return mesh;
  }

  /** @type {(point: Vector, radius: number, count: number) => void} */
  #burst(point, radius, count) {
    const life = Math.sqrt(radius) / 4;
    for (let index = 0; index < count; index++) {
      const velocity = new THREE.Vector3().randomDirection().setLength((3 * radius * Math.random()) / life);
      this.#spark(point, 0.5 * radius ** 0.8 * Math.random(), velocity, life);
    }
  }

  /** @type {(point: Vector, size: number, velocity: THREE.Vector3, life: number) => void} */
  #spark(point, size, velocity, life) {
    const spark = new THREE.Mesh(BALL, ORANGE);
    spark.position.copy(vector(point));
    spark.scale.setScalar(size);
    spark.userData = { velocity, shrink: size / life };
    this.#sparks.add(spark);
    this.#scene.add(spark);
  }
}
