import { free, isPainted, plain, type Mark } from "./paint.ts";
import { tileOf, type Move, type Puzzle } from "./puzzle.ts";
import { isShortest, type Route } from "./route.ts";

const maxMessage = 300;

/** Where the tile goes, which is what a player sees. */
export const tileWay = { U: "down", D: "up", L: "right", R: "left" } as const;
export const tileArrow = { U: "↓", D: "↑", L: "→", R: "←" } as const;
const tileSide = { U: "above", D: "below", L: "left of", R: "right of" } as const;

export const moves = (count: number): string => `${count} ${count === 1 ? "move" : "moves"}`;

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");

/** An error's message, cut short because it may quote a link or a paste. */
export function cause(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return sentence(text.length > maxMessage ? `${text.slice(0, maxMessage)}…` : text);
}

/** The length of a shortest path, or the range that it lies in. */
export const span = (route: Route): string => (isShortest(route) ? String(route.bound) : `${route.bound}–${route.path.length}`);

export function remaining(route: Route): string {
  return `${isShortest(route) ? "" : `Between ${route.bound} and `}${moves(route.path.length)} remaining.`;
}

/** What follows "slide". Where the numbers do not show, a piece is named by its place. */
export function slide(puzzle: Puzzle, move: Move, numbered: boolean): string {
  return `${numbered ? tileOf(puzzle, move) : `the piece ${tileSide[move]} the gap`} ${tileWay[move]}`;
}

/** A move in a list, which has no room for a piece's place. */
export const step = (tile: number, move: Move, numbered: boolean): string => (numbered ? `${tile} ` : "") + tileWay[move];

export function goalName(puzzle: Puzzle): string {
  const name = puzzle.goalName === "own" ? "your own goal" : `the ${puzzle.goalName} goal`;
  return isPainted(puzzle) ? `${name} as painted` : name;
}

/** What a painted tile shows: "?", or its group's letter. After Z comes A2. */
export function markSign(mark: Mark): string {
  if (mark === plain || mark === free) return mark === free ? "?" : "";
  return String.fromCharCode(65 + ((mark - 1) % 26)) + (mark > 26 ? Math.ceil(mark / 26) : "");
}

/** The tile of a goal cell with its mark, for a screen reader. */
export function tileName({ goal, blank, paint }: Puzzle, home: number): string {
  const name = goal[home] === blank ? "blank" : String(goal[home]);
  if (paint[home] === plain) return name;
  return paint[home] === free ? `${name} (don't care)` : `${name} ${markSign(paint[home])} (alike)`;
}

/** The goal row by row, for a screen reader. */
export function spelled(puzzle: Puzzle): string {
  const { rows, cols, goal } = puzzle;
  const names = goal.map((_, home) => tileName(puzzle, home));
  return Array.from({ length: rows }, (_, row) => names.slice(row * cols, (row + 1) * cols).join(" ")).join("; ");
}
