import type { Puzzle as Numbered } from "taquin";
import type { Mark } from "./paint.ts";

/** On the page every tile has a number of its own. */
export interface Puzzle extends Numbered {
  /** By goal cell. */
  paint: Mark[];
}

/** One step, named by where the blank goes. A path is a string of these. */
export type Move = "U" | "D" | "L" | "R";

/** Above this, tiles are too small to see or touch. */
export const maxSide = 32;

export const opposite = { U: "D", D: "U", L: "R", R: "L" } as const;
/** Where the tile goes, which is what a player sees. */
export const tileWay = { U: "down", D: "up", L: "right", R: "left" } as const;

export const blankCell = (puzzle: Puzzle): number => puzzle.board.indexOf(puzzle.blank);

export function place({ cols }: Puzzle, cell: number): { row: number; col: number } {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

export function neighbour(puzzle: Puzzle, cell: number, move: Move): number | undefined {
  const { row, col } = place(puzzle, cell);
  const inside = { U: row > 0, D: row < puzzle.rows - 1, L: col > 0, R: col < puzzle.cols - 1 }[move];
  return inside ? cell + { U: -puzzle.cols, D: puzzle.cols, L: -1, R: 1 }[move] : undefined;
}

export function swapped(puzzle: Puzzle, a: number, b: number): Puzzle {
  const board = puzzle.board.slice();
  [board[a], board[b]] = [board[b], board[a]];
  return { ...puzzle, board };
}

/** The steps that push the tile on `cell` toward the blank: none unless the two are in line. */
export function push(puzzle: Puzzle, cell: number): Move[] {
  const from = place(puzzle, blankCell(puzzle));
  const to = place(puzzle, cell);
  if (from.row === to.row) return Array<Move>(Math.abs(to.col - from.col)).fill(to.col < from.col ? "L" : "R");
  if (from.col === to.col) return Array<Move>(Math.abs(to.row - from.row)).fill(to.row < from.row ? "U" : "D");
  return [];
}
