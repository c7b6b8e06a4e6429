// A scene's answer as named numbers. `docs/results.md` says when each is there.

/** Yes is 1, and no is 0. */
type Flag = number;
type Vector<Stem extends string> = Record<`${Stem}${"X" | "Y" | "Z"}`, number>;
/** Whether each contender hits, and when. */
type Contenders<Name extends string> = Record<`${Name}Hit`, Flag> & Record<`${Name}Time`, number>;

interface MapValues {
  /** The share of the map, from 0 to 1, from which there is no hit. */
  mapFailing: number;
  /** The longest time to hit on the map. */
  mapSlowest: number;
}

/** The grade of the reader's code, once it has run. */
interface CodeValues extends Contenders<"your"> {
  /** Of the cases that can be hit, the share that it hits. */
  hitRate: number;
  meanDelay: number;
  cases: number;
  throws: number;
  nans: number;
  misses: number;
  refusals: number;
  wastedShots: number;
  lateHits: number;
}

export interface AimValues
  extends Vector<"point" | "direction">,
    Contenders<"earliest" | "quadratic" | "vector" | "golden">,
    CodeValues,
    Record<`${"straight" | "equalSpeeds" | "faster" | "curved" | "pointBlank"}Rate`, number>,
    MapValues {
  hit: Flag;
  /** Whether no earlier hit can exist. */
  proven: Flag;
  /** Of the hit, or else of the closest approach. */
  time: number;
  fireTime: number;
  missDistance: number;
  /** How many ways to hit there are within the horizon. */
  hits: number;
  lowArcTime: number;
  highArcTime: number;
  /** Of the first hit or contact beyond the horizon. */
  hiddenTime: number;
  /** In `cover`, whether it takes the high arc. */
  highArc: Flag;
  noLeadMiss: number;
  discriminant: number;
  textbookTime: number;
  uncheckedTime: number;
  step: number;
  steps: number;
  recentShots: number;
  recentHits: number;
  /** That of a lob. */
  speed: number;
  noDragMiss: number;
  linearDragMiss: number;
  shots: number;
  destroyed: number;
  escaped: number;
  /** How many creeps no shot hits. */
  unhurt: number;
}

export interface MissileValues
  extends Vector<"point">,
    Contenders<
      "simple" | "seeker" | "lead" | "proportional" | "intercept" | "narrowSeeker" | "swept" | "onceAFrame"
    >,
    CodeValues,
    Record<`${"straight" | "faster" | "insideTurn" | "facingAway" | "weave"}Rate`, number>,
    MapValues {
  hit: Flag;
  /** Of the hit, from the launch. */
  time: number;
  /** What is left, in seconds of cruise. */
  fuel: number;
  closestDistance: number;
  flying: number;
  /** In degrees. */
  heading: number;
  /** In degrees. */
  bearing: number;
}

export interface CollideValues extends Vector<"point" | "normal" | "position" | "naivePosition"> {
  contact: Flag;
  ignoredStart: Flag;
  time: number;
  exitTime: number;
  hiddenTime: number;
  depth: number;
  naiveTime: number;
  partA: number;
  partB: number;
  closestDistance: number;
  closestTime: number;
  steppingContact: Flag;
  steppingTime: number;
  pairs: number;
  rejectedPairs: number;
  /** Whether the reader steers the characters of `walk`. */
  steered: Flag;
  grounded: Flag;
  stopped: Flag;
  contacts: number;
  naiveGrounded: Flag;
  naiveStopped: Flag;
  naiveContacts: number;
}

export interface PilotsValues extends Vector<"position"> {
  time: number;
  ships: number;
  missiles: number;
  collisions: number;
  shots: number;
  hits: number;
  destroyed: number;
  /** How many missiles have been, in `carrier` and `space`. */
  shotDown: number;
  /** How many ships each side has lost, in `carrier` and `space`. */
  defendersLost: number;
  raidersLost: number;
  /** How many ships have somewhere to go. */
  travellers: number;
  arrived: number;
  classicCollisions: number;
  classicHits: number;
  heldUp: Flag;
  finishTime: number;
  /** How many units of `crowd` are in each state. */
  underWay: number;
  gathered: number;
  noWay: number;
  obstructed: number;
  idle: number;
  selected: number;
  /** How many units the latest stroke moved out of its wall. */
  movedAside: number;
  linked: Flag;
  tick: number;
  hashesAgree: Flag;
}

export interface FigureResult {
  /** What the figure says under its stage. */
  sentence: string;
  /** Those of its scene. What does not exist, such as the point of no contact, is left out. */
  values: Partial<AimValues & MissileValues & CollideValues & PilotsValues>;
}
