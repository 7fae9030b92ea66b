import type { Shape } from "./puzzle.ts";

const shares = { easy: 0.25, medium: 0.55, hard: 1 };
const levelsInPack = 12;

type Grade = keyof typeof shares;
export type Difficulty = Grade | "random";

/** The length of a shortest solution at that difficulty. */
export function distanceFor(grade: Grade, { rows, cols }: Shape): number {
  const cells = rows * cols;
  // As far as every goal of the shape has boards, and the generator proves one at once.
  const hard = Math.min(rows, cols) === 1 ? cells / 2 : cells * Math.min(0.42 * (rows + cols), 2.7, rows, cols);
  return Math.max(1, Math.floor(hard * shares[grade]));
}

/** How many moves to leave of a random board's solution. A painted goal may have no board as far as `distanceFor`. */
export function movesToLeave(grade: Grade, shape: Shape, length: number): number {
  return Math.min(Math.ceil(length * shares[grade]), distanceFor(grade, shape));
}

/** A pack's levels rise evenly to the length of a hard shuffle. */
export function packFor(shape: Shape): { count: number; distance: [least: number, most: number] } {
  const hard = distanceFor("hard", shape);
  const count = Math.min(levelsInPack, hard);
  return { count, distance: [Math.ceil(hard / count), hard] };
}
