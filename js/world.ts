import * as calls from "./boundary/calls.generated.js";
import { own, release } from "./boundary/resource.js";
import type {
  BodyOptions,
  Controls,
  Entity,
  Id,
  Job,
  PilotControls,
  Placement,
  ShipOptions,
  WorldEvent,
  WorldMissileOptions,
  WorldOptions,
} from "./types.generated.js";

/** Bodies, ships, missiles and bullets in 2D or 3D, at 60 ticks a second. A call that throws changes nothing. */
export class World {
  constructor(options: WorldOptions = {}) {
    own(this, calls.world_new(options));
  }

  /** The world that a snapshot holds, from this version of the library or an older one. */
  static restore(snapshot: string): World {
    const world: World = Object.create(World.prototype);
    own(world, calls.world_restore({ snapshot }));
    return world;
  }

  addBody(options: BodyOptions): Id {
    return calls.world_add_body({ world: this, options });
  }

  addShip(options: ShipOptions): Id {
    return calls.world_add_ship({ world: this, options });
  }

  addMissile(options: WorldMissileOptions): Id {
    return calls.world_add_missile({ world: this, options });
  }

  /** Runs so many ticks, at most an hour's worth, and returns their events in order. */
  step(ticks = 1): WorldEvent[] {
    return calls.world_step({ world: this, ticks });
  }

  /** Runs the ticks that fit in `seconds`, at most an hour, and keeps the rest for the next call. */
  advance(seconds: number): WorldEvent[] {
    return calls.world_advance({ world: this, seconds });
  }

  /** Whether it is a plane or all of space. */
  get dimensions(): 2 | 3 {
    return calls.world_dimensions({ world: this }) === 3 ? 3 : 2;
  }

  /** How many ticks have passed. */
  get tick(): number {
    return calls.world_tick({ world: this });
  }

  /** The share of a tick, from 0 to 1, that `advance` has left over. Draw that far between the last two ticks. */
  get remainder(): number {
    return calls.world_remainder({ world: this });
  }

  /** What a ship's pilot asked for in the last tick, for a game that applies it with its own physics. */
  controls(id: Id): PilotControls {
    return calls.world_controls({ world: this, id });
  }

  /** A living entity, or one of the last 4,096 ships to be destroyed. Any other id is an error. */
  get(id: Id): Entity {
    return calls.world_get({ world: this, id });
  }

  /** Everything that is alive, bullets too, in the order of their ids. */
  entities(): Entity[] {
    return calls.world_entities({ world: this });
  }

  /** Mirrors something that the game's own physics moves, or changes what it has. It may be called at every tick. */
  set(id: Id, placement: Placement): void {
    calls.world_set({ world: this, id, placement });
  }

  /** Replaces the queue of jobs of a ship, or of each of a group. A group that flies to a point gathers round it. */
  order(id: Id | readonly Id[], jobs: readonly Job[]): void {
    calls.world_order({ world: this, id, jobs });
  }

  /** Appends to the queue of jobs of a ship, or of each of a group. */
  enqueue(id: Id | readonly Id[], jobs: readonly Job[]): void {
    calls.world_enqueue({ world: this, id, jobs });
  }

  /** Sets the controls of a player's or a network pilot's ship, which hold until they are set again. */
  control(id: Id, controls: Controls): void {
    calls.world_control({ world: this, id, controls });
  }

  /** Takes an entity out, or forgets a destroyed ship. There is no event. */
  remove(id: Id): void {
    calls.world_remove({ world: this, id });
  }

  /** Sixteen hex digits that change with any of the state that decides what later ticks do. */
  hash(): string {
    return calls.world_hash({ world: this });
  }

  /** The whole world as versioned JSON, from which `World.restore` goes on identically. */
  snapshot(): string {
    return calls.world_snapshot({ world: this });
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}
