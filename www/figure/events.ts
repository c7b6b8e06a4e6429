// The public shapes of a figure's state and events.

import type { FigureResult } from "./results";

export type Json = null | boolean | number | string | Json[] | { [name: string]: Json };

/** A whole scene, as files and share links hold it. */
export interface SceneState {
  format: "leadshot-scene";
  version: number;
  /** What the playground calls it. A figure has no use for this. */
  name?: string;
  scene: string;
  preset: string;
  params: Record<string, Json>;
  time: number;
  /** What the pointer and keys did, each as a time, a code and a place. */
  recording: [number, number, number, number][];
}

export interface ChangeDetail {
  scene: string;
  preset: string;
  params: Record<string, Json>;
  /** What the figure says under its stage. */
  sentence: string;
}

export interface HitDetail {
  time: number;
  point: { x: number; y: number };
}

export interface ErrorDetail {
  message: string;
}

export interface FigureEventMap extends Omit<HTMLElementEventMap, "change" | "error"> {
  ready: CustomEvent<null>;
  change: CustomEvent<ChangeDetail>;
  result: CustomEvent<FigureResult>;
  hit: CustomEvent<HitDetail>;
  error: CustomEvent<ErrorDetail>;
}

export type ExportFormat = "json" | "link" | "png" | "svg" | "csv" | "webm" | "html" | "javascript" | "rust";

export interface ExportOptions {
  /** The length of a WebM clip. Without it, a clip is one loop of at most 10 seconds. */
  seconds?: number;
  /** Called after each frame of a clip, with the share that is done, up to 1. */
  onProgress?: (share: number) => void;
  /** The scene's name, for a file or a link. */
  name?: string;
}
