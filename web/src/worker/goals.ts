import { fromPattern, type Pattern } from "../model/paint.ts";
import { maxSide, sizeOf, type Puzzle } from "../model/puzzle.ts";
import type { Solver } from "./downloads.ts";

const goalNames = ["blank-last", "blank-first", "snail"] as const;

/** The page's form of a puzzle that came from outside, with the name of its goal. */
export function adopt(solver: Solver, pattern: Pattern): Puzzle {
  if (Math.max(pattern.rows, pattern.cols) > maxSide) {
    throw new Error(`the board is ${sizeOf(pattern)}, and this page shows up to ${maxSide} rows and columns`);
  }
  const puzzle = fromPattern(pattern);
  const { rows, cols, board, blank } = puzzle;
  const goalName = goalNames.find((goal) => solver.parse({ rows, cols, board, blank }, { goal }).goal.join() === puzzle.goal.join());
  return { ...puzzle, goalName: goalName ?? "own" };
}
