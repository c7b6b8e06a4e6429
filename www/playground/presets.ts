// How the gallery presents each preset. Their names and titles come from the engine's catalogue.

import type { Named, SceneEntry } from "../figure/reports";

/** A line on what a preset shows, and the time in seconds at which its picture is taken. */
type Entry = [line: string, moment: number];

/** By scene, then group, then preset. */
const GROUPS: Record<string, Record<string, Record<string, Entry>>> = {
  aim: {
    "Curved paths": {
      sine: ["Lead a weaving target, on any path that you type.", 2.3],
      circle: ["A circling target can be hit at several times.", 1.6],
      infinity: ["Search a figure of eight, one safe step at a time.", 1.6],
      exponential: ["Two hits merge into a graze, and then vanish.", 2],
    },
    "Real weapons": {
      artillery: ["Gravity gives a low arc and a high one.", 2],
      wind: ["Drag and wind bend the shot.", 1.4],
      "moving-shooter": ["The shot inherits its shooter’s velocity.", 1.6],
      "slow-turret": ["The turret must swing before it can fire.", 2.4],
      engine: ["Each physics engine steps a shell in its own way.", 2.4],
    },
    "In a game": {
      tower: ["Towers with arcs and ranges, along a Bézier lane.", 6],
      lob: ["Fix the apex, the angle or the time, and solve for the speed.", 2],
      cover: ["A mortar takes the high arc when a hill blocks the low one.", 2.4],
      rifle: ["No drag, linear and quadratic, at a kilometre.", 1.2],
    },
    "Straight paths": {
      straight: ["The textbook quadratic, and its discriminant.", 1.3],
      "equal-speeds": ["Where that formula divides by zero.", 1.8],
      "shot-into-the-past": ["A solution whose time is negative.", 1.4],
    },
    "Hard to hit": {
      "out-of-reach": ["A proven miss, and the closest pass.", 2.5],
      "golden-fails": ["Three true hits, and a search that finds none.", 1.5],
      map: ["The time to hit from everywhere a turret could stand.", 1],
    },
    "More targets": {
      draw: ["Sketch any path, loops and all.", 1.8],
      mouse: ["Dodge a turret that leads your pointer.", 3],
      space: ["The same problem in three dimensions.", 1.3],
    },
    "Your own": { "your-code": ["Paste your aiming code, and see where it fails.", 1.2] },
  },
  missile: {
    "Guidance laws": {
      single: ["One missile against one target, for your own numbers.", 2],
      chase: ["Missiles hunt your pointer, one more at each click.", 4],
      race: ["Five laws fly from one launch.", 3],
      space: ["The same race in three dimensions.", 2],
    },
    "First steps": {
      simple: ["The first missile that anyone writes.", 1.6],
      calibration: ["Get the angles right before any steering.", 1],
    },
    "Why missiles miss": {
      "dead-zone": ["A target inside the turning circle gets orbited.", 3.5],
      "fly-through": ["A fast missile skips its target between frames.", 2],
      reach: ["The time to hit from every start, and where it fails.", 1],
    },
    "Your own": { "your-code": ["Paste your steering code, and see where it fails.", 1.2] },
  },
  collide: {
    "Simple shapes": {
      "sphere-sphere": ["Entry, exit and the point of contact.", 1.2],
      "sphere-triangle": ["A corner or an edge, and the normal there.", 1.2],
      "triangle-triangle": ["A corner of one meets an edge of the other.", 1.2],
    },
    "In a game": {
      ships: ["Hulls of many parts, most of them cheaply ruled out.", 1],
      bat: ["A swing of 60° in one frame, and the ball that it hits.", 0.008],
      seams: ["A floor of triangles, and a naive test that catches on it.", 2],
      walk: ["Steer a character over stairs and slopes, beside a naive one.", 5],
      tunnelling: ["A thin wall that stepping misses and a sweep catches.", 0.5],
      space: ["The same sweep in three dimensions.", 1],
    },
  },
  pilots: {
    "Keeping clear": {
      ring: ["Every ship crosses the middle at once.", 3.5],
      asteroids: ["One ship threads a drifting field.", 5],
      door: ["Two-way traffic, and who gives way.", 5],
      maze: ["A route through walls that you can draw.", 4],
      drift: ["The same orders, with inertia and without.", 5],
      convoy: ["Each ship follows the one ahead.", 6],
      "classic-faults": ["Three ways that look-ahead avoidance goes wrong.", 5],
    },
    "Take the controls": {
      command: ["Click to give orders, or queue them.", 1],
      crowd: ["Paint a level, box some units, and send them as a group.", 6],
      fly: ["Fly and shoot with lead markers, in the plane or in space.", 2],
      "two-tabs": ["Two tabs fly one world, in lockstep.", 1],
      hangar: ["Click to send ships in and out, in three dimensions.", 4],
    },
    Battles: {
      dogfight: ["Every personality, with guns and missiles.", 5],
      carrier: ["Turrets, point defence, flares and a wing in formation.", 6],
      space: ["A raid on a carrier among rocks, in three dimensions.", 6],
      swarm: ["250 ships and 1,000 missiles at once.", 3],
    },
  },
};

interface Preset {
  scene: string;
  preset: string;
}

let catalogue: SceneEntry[] = [];

export function setCatalogue(scenes: SceneEntry[]): void {
  catalogue = scenes;
}

export const sceneTitle = (scene: string): string =>
  catalogue.find(({ name }) => name === scene)?.title ?? scene;

function listed({ scene, preset }: Preset): Named | undefined {
  return catalogue.find(({ name }) => name === scene)?.presets.find(({ name }) => name === preset);
}

export const titleOf = (named: Preset): string => listed(named)?.title ?? named.preset;

/** A scene's groups, with only the presets that the engine has. */
export function groupsOf(scene: string): { title: string; presets: { preset: string; line: string }[] }[] {
  return Object.entries(GROUPS[scene] ?? {}).map(([title, entries]) => ({
    title,
    presets: Object.entries(entries)
      .filter(([preset]) => listed({ scene, preset }))
      .map(([preset, [line]]) => ({ preset, line })),
  }));
}

export function momentOf({ scene, preset }: Preset): number {
  return Object.values(GROUPS[scene] ?? {}).find((group) => preset in group)?.[preset]?.[1] ?? 0;
}
