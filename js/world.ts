import { type Answer, call, exports } from "./boundary/call.js";
import { own, release } from "./boundary/resource.js";
import type { Collider, Part } from "./collide.js";
import type { MissileOptions } from "./missile.js";
import type { CallbackSpec, PathInput } from "./path.js";
import type { Controls, Engine, Gun, Id, Job, Pilot } from "./pilot.js";
import type { Vector, VectorInput } from "./vector.js";

/** A side. Anything on another team is an enemy, and anything without one is neutral. */
export type Team = string | number;

export interface WorldOptions {
  /** Any safe integer. The default is 0. */
  seed?: number | undefined;
}

/** Something indestructible that holds its course whatever happens. */
export type BodyOptions = (
  | { position: VectorInput; velocity?: VectorInput | undefined; path?: undefined }
  | {
      /** Its time counts from when the body is added. It cannot be a callback. */
      path: Exclude<PathInput, CallbackSpec>;
      position?: undefined;
      velocity?: undefined;
    }
) & {
  parts: readonly Part[] | Collider;
  /** How the parts are turned. The default is 0. */
  heading?: number | undefined;
  team?: Team | undefined;
};

export interface ShipOptions {
  position: VectorInput;
  /** In radians from +x toward +y. */
  heading: number;
  /** Along the heading. The default is 0. */
  speed?: number | undefined;
  /** With the nose along +x. */
  parts: readonly Part[] | Collider;
  engine: Engine;
  gun?: Gun | undefined;
  /** The damage that destroys it. The default is 1. */
  health?: number | undefined;
  team?: Team | undefined;
  pilot: Pilot;
}

export interface WorldMissileOptions extends MissileOptions {
  /** A ship or a body. Once that is gone, the missile flies straight. */
  target: Id;
  /** The health that it takes. By default it takes all. */
  damage?: number | undefined;
  /** It passes through this team's ships, unless one is its target. */
  team?: Team | undefined;
}

/** What `World.set` changes. */
export interface Placement {
  /** It gets there without passing through what lies between. */
  position?: VectorInput | undefined;
  /** Without a heading too, all but a body turn to face along it. */
  velocity?: VectorInput | undefined;
  heading?: number | undefined;
}

/** In the order of Rust's `EntityKind`. */
const KINDS = ["body", "ship", "missile", "bullet"] as const;

export type EntityKind = "body" | "ship" | "missile" | "bullet";

/** One thing in a world, at one tick. */
export interface Entity {
  id: Id;
  kind: EntityKind;
  position: Vector;
  velocity: Vector;
  /** In radians from +x toward +y, within ±π. */
  heading: number;
  /** Of a circle about its position that holds all its parts. */
  radius: number;
  /** False for a ship that has been destroyed. */
  alive: boolean;
  team?: Team;
  /** For a ship. */
  health?: number;
  /** For a ship: its queue, with the present job first. */
  jobs?: Job<Vector>[];
  /** For a missile, in seconds of cruise. */
  fuel?: number;
}

/** Something that happened. `tick` is the world's tick once it had: 1 for the first step. */
export type WorldEvent =
  | { kind: "collision"; tick: number; a: Id; b: Id; point: Vector }
  | { kind: "shot"; tick: number; by: Id }
  | {
      kind: "hit";
      tick: number;
      /** The ship that fired the bullet, or the missile itself. */
      by: Id;
      target: Id;
      point: Vector;
    }
  | { kind: "destroyed"; tick: number; id: Id }
  | { kind: "spent"; tick: number; id: Id }
  | { kind: "jobDone"; tick: number; ship: Id; job: Job<Vector> };

/** Gives a job's points a `z` if the answer's other vectors have one. */
function matched(job: Job<Vector>, answer: Answer): Job<Vector> {
  if (answer.hasZ) {
    if (job.kind === "fly") job.to = { ...job.to, z: 0 };
    for (const child of job.parallel ?? []) matched(child, answer);
  }
  return job;
}

function readEntities(answer: Answer): Entity[] {
  const others: unknown[] = JSON.parse(answer.text());
  let next = 0;
  return answer.list(() => {
    const entity: Entity = {
      id: answer.number(),
      kind: KINDS[answer.number()] as EntityKind,
      position: answer.vector(),
      velocity: answer.vector(),
      heading: answer.number(),
      radius: answer.number(),
      alive: answer.boolean(),
    };
    if (answer.boolean()) entity.team = others[next++] as Team;
    const amount = answer.number();
    if (entity.kind === "missile") entity.fuel = amount;
    if (entity.kind === "ship") {
      entity.health = amount;
      entity.jobs = (others[next++] as Job<Vector>[]).map((job) => matched(job, answer));
    }
    return entity;
  });
}

function readEvent(answer: Answer): WorldEvent {
  const [tick, kind, id] = [answer.number(), answer.number(), answer.number()];
  switch (kind) {
    case 0:
      return { kind: "collision", tick, a: id, b: answer.number(), point: answer.vector() };
    case 1:
      return { kind: "hit", tick, by: id, target: answer.number(), point: answer.vector() };
    case 2:
      return { kind: "shot", tick, by: id };
    case 3:
      return { kind: "destroyed", tick, id };
    case 4:
      return { kind: "spent", tick, id };
    default:
      return { kind: "jobDone", tick, ship: id, job: matched(JSON.parse(answer.text()), answer) };
  }
}

/** Bodies, ships, missiles and bullets in the plane, at 60 ticks a second. A call that throws changes nothing. */
export class World {
  constructor(options: WorldOptions = {}) {
    own(this, call(exports().world_new, options).number());
  }

  /** The world that a snapshot holds, from this version of the library or an older one. */
  static restore(snapshot: string): World {
    const world: World = Object.create(World.prototype);
    own(world, call(exports().world_restore, { snapshot }).number());
    return world;
  }

  addBody(options: BodyOptions): Id {
    return call(exports().world_add_body, { world: this, options }).number();
  }

  addShip(options: ShipOptions): Id {
    return call(exports().world_add_ship, { world: this, options }).number();
  }

  addMissile(options: WorldMissileOptions): Id {
    return call(exports().world_add_missile, { world: this, options }).number();
  }

  /** Runs so many ticks, at most an hour's worth, and returns their events in order. */
  step(ticks = 1): WorldEvent[] {
    return call(exports().world_step, { world: this, ticks }).list(readEvent);
  }

  /** Runs the ticks that fit in `seconds`, at most an hour, and keeps the rest for the next call. */
  advance(seconds: number): WorldEvent[] {
    return call(exports().world_advance, { world: this, seconds }).list(readEvent);
  }

  /** How many ticks have passed. */
  get tick(): number {
    return call(exports().world_tick, { world: this }).number();
  }

  /** A living entity, or one of the last 4,096 ships to be destroyed. Any other id is an error. */
  get(id: Id): Entity {
    return readEntities(call(exports().world_get, { world: this, id }))[0] as Entity;
  }

  /** Everything that is alive, bullets too, in the order of their ids. */
  entities(): Entity[] {
    return readEntities(call(exports().world_entities, { world: this }));
  }

  /** Mirrors something that the game's own physics moves. It may be called at every tick. */
  set(id: Id, placement: Placement): void {
    call(exports().world_set, { world: this, id, placement });
  }

  /** Replaces a ship's queue of jobs. */
  order(id: Id, jobs: readonly Job[]): void {
    call(exports().world_order, { world: this, id, jobs, replace: true });
  }

  /** Appends to a ship's queue of jobs. */
  enqueue(id: Id, jobs: readonly Job[]): void {
    call(exports().world_order, { world: this, id, jobs, replace: false });
  }

  /** Sets the controls of a player's or a network pilot's ship, which hold until they are set again. */
  control(id: Id, controls: Controls): void {
    call(exports().world_control, { world: this, id, controls });
  }

  /** Takes an entity out, or forgets a destroyed ship. There is no event. */
  remove(id: Id): void {
    call(exports().world_remove, { world: this, id });
  }

  /** Sixteen hex digits that change with any of the state that decides what later ticks do. */
  hash(): string {
    return call(exports().world_hash, { world: this }).text();
  }

  /** The whole world as versioned JSON, from which `World.restore` goes on identically. */
  snapshot(): string {
    return call(exports().world_snapshot, { world: this }).text();
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}
