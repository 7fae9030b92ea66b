// A board that was read from a screenshot.
import { swapped, type Puzzle } from "./puzzle.ts";

export interface Shot {
  /** Of the picture of its tiles, side by side as they stood. */
  id: string;
  /** Whether the tiles show numbers, rather than pieces of a picture. */
  hasNumbers: boolean;
  /** The cells that may be misread. */
  doubtful: number[];
}

function exchanged<T>(list: T[], a: number, b: number): T[] {
  return list.with(a, list[b]).with(b, list[a]);
}

/** The pieces of two goal cells trade places in the finished picture. Each stays like those that it was like. */
export function withHomesSwapped(puzzle: Puzzle, a: number, b: number): Puzzle {
  const { board, goal, blank } = puzzle;
  const paint = exchanged(puzzle.paint, a, b);
  if (goal[a] === blank || goal[b] === blank) return { ...puzzle, goal: exchanged(goal, a, b), goalName: "own", paint };
  return { ...swapped(puzzle, board.indexOf(goal[a]), board.indexOf(goal[b])), paint };
}

/** What was read in two cells trades places. */
export function corrected(puzzle: Puzzle, { hasNumbers }: Shot, a: number, b: number): Puzzle {
  const { board, goal, blank } = puzzle;
  if (hasNumbers || board[a] === blank || board[b] === blank) return swapped(puzzle, a, b);
  return withHomesSwapped(puzzle, goal.indexOf(board[a]), goal.indexOf(board[b]));
}
