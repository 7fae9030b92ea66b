import type { Puzzle } from "../model/puzzle.ts";
import type { Gestures } from "./gestures.ts";

/** What the board, and the figures and words around it, show. */
export interface Scene {
  puzzle: Puzzle;
  /** The tiles to highlight, each with an arrow or "". */
  marks: Map<number, string>;
  /** Whether the marks are advice that has no proof. */
  unproven?: boolean;
  /** The cells that may be misread. */
  doubtful?: number[];
  made: number;
  figure: [name: string, value: string];
  status: string;
  /** What a screen reader hears of it. By default, the status. */
  spoken?: string;
}

/** Playing, editing, following a solution or reviewing. */
export interface Mode extends Gestures {
  scene(): Scene;
}
