import type { GoalName, Puzzle as Numbered } from "taquin";
import type { Mark } from "./paint.ts";

/** On the page every tile has a number of its own. */
export interface Puzzle extends Numbered {
  /** By goal cell. */
  paint: Mark[];
  goalName: GoalName | "own";
  /** An own goal as it was typed, by which boards with its letters or repeated labels are read. */
  goalText?: string;
}

export interface Shape {
  rows: number;
  cols: number;
}

/** One step, named by where the blank goes. A path is a string of these. */
export type Move = "U" | "D" | "L" | "R";

/** Above this, tiles are too small to see or touch. */
export const maxSide = 32;

export const opposite = { U: "D", D: "U", L: "R", R: "L" } as const;

export const sizeOf = ({ rows, cols }: Shape): string => `${rows}x${cols}`;
/** The size and the goal, which decide the piece of a picture that each tile gets, and the pack of levels. */
export const cutOf = (puzzle: Puzzle): string => `${sizeOf(puzzle)} ${puzzle.goal.join()}`;
export const sameShape = (a: Shape, b: Shape): boolean => a.rows === b.rows && a.cols === b.cols;
export const blankCell = (puzzle: Puzzle): number => puzzle.board.indexOf(puzzle.blank);
export const atGoal = (puzzle: Puzzle): Puzzle => ({ ...puzzle, board: puzzle.goal });

export function place({ cols }: Shape, cell: number): { row: number; col: number } {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

export function neighbour(shape: Shape, cell: number, move: Move): number | undefined {
  const { row, col } = place(shape, cell);
  const inside = { U: row > 0, D: row < shape.rows - 1, L: col > 0, R: col < shape.cols - 1 }[move];
  return inside ? cell + { U: -shape.cols, D: shape.cols, L: -1, R: 1 }[move] : undefined;
}

export function swapped<T extends { board: number[] }>(puzzle: T, a: number, b: number): T {
  const board = puzzle.board.slice();
  [board[a], board[b]] = [board[b], board[a]];
  return { ...puzzle, board };
}

/** Where a legal path leads, and the tile that each of its steps slides. */
export function walk(start: Puzzle, path: string): { puzzle: Puzzle; tiles: number[] } {
  const board = start.board.slice();
  let blank = blankCell(start);
  const tiles = [...path].map((move) => {
    const from = neighbour(start, blank, move as Move);
    if (from === undefined) throw new Error("a move leaves the board");
    const tile = (board[blank] = board[from]);
    board[(blank = from)] = start.blank;
    return tile;
  });
  return { puzzle: { ...start, board }, tiles };
}

/** The tile that a legal move slides. */
export const tileOf = (puzzle: Puzzle, move: Move): number => walk(puzzle, move).tiles[0];

/** The steps that push the tile on `cell` toward the blank: none unless the two are in line. */
export function push(puzzle: Puzzle, cell: number): string {
  const from = place(puzzle, blankCell(puzzle));
  const to = place(puzzle, cell);
  if (from.row === to.row) return (to.col < from.col ? "L" : "R").repeat(Math.abs(to.col - from.col));
  if (from.col === to.col) return (to.row < from.row ? "U" : "D").repeat(Math.abs(to.row - from.row));
  return "";
}

/** The puzzle's board toward the goal of another of its shape. If their labels differ, tiles pair off in order. */
export function toward(puzzle: Puzzle, other: Puzzle): Puzzle {
  const inOrder = ({ goal, blank }: Puzzle): number[] => [blank, ...goal.filter((label) => label !== blank).sort((a, b) => a - b)];
  const [own, others] = [inOrder(puzzle), inOrder(other)];
  return { ...other, board: puzzle.board.map((label) => others[own.indexOf(label)]) };
}
