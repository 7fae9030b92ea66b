// A board that was read from a screenshot.
import { place, swapped, type Puzzle } from "./puzzle.ts";

export interface Shot {
  /** Of the picture of its tiles, side by side as they stood. */
  id: string;
  /** Whether the tiles show numbers, rather than pieces of a picture. */
  hasNumbers: boolean;
  /** The cells that may be misread. */
  doubtful: number[];
}

/** Each goal cell gets the piece of the cell `source(home)`. Pieces are numbered anew, and stay like those they were like. */
function rearranged(puzzle: Puzzle, source: (home: number) => number): Puzzle {
  const pieces = puzzle.goal.map((_, home) => puzzle.goal[source(home)]);
  const order = [puzzle.blank, ...pieces.filter((label) => label !== puzzle.blank)];
  const [board, goal] = [puzzle.board, pieces].map((labels) => labels.map((label) => order.indexOf(label)));
  const paint = goal.map((_, home) => puzzle.paint[source(home)]);
  return { ...puzzle, board, goal, paint, blank: 0, goalName: goal.at(-1) === 0 ? "blank-last" : "own" };
}

export const withHomesSwapped = (puzzle: Puzzle, a: number, b: number): Puzzle =>
  rearranged(puzzle, (home) => (home === a ? b : home === b ? a : home));

/** Pieces that were put together by their edges may fit each other well, and yet be cut apart along the wrong line. */
export function rolled(puzzle: Puzzle, down: number, right: number): Puzzle {
  const { rows, cols } = puzzle;
  return rearranged(puzzle, (home) => {
    const { row, col } = place(puzzle, home);
    return ((row - down + rows) % rows) * cols + ((col - right + cols) % cols);
  });
}

/** What was read in two cells trades places. */
export function corrected(puzzle: Puzzle, { hasNumbers }: Shot, a: number, b: number): Puzzle {
  const { board, goal, blank } = puzzle;
  if (hasNumbers || board[a] === blank || board[b] === blank) return swapped(puzzle, a, b);
  return withHomesSwapped(puzzle, goal.indexOf(board[a]), goal.indexOf(board[b]));
}
