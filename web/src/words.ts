import { isShortest, type Route } from "./game.ts";
import { free, plain, type Mark } from "./paint.ts";
import { blankCell, neighbour, place, tileWay, type Move, type Puzzle } from "./puzzle.ts";

const maxMessage = 300;

export const moves = (count: number): string => `${count} ${count === 1 ? "move" : "moves"}`;

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");

/** An error's message, cut short because it may quote a link or a paste. */
export function cause(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return sentence(text.length > maxMessage ? `${text.slice(0, maxMessage)}…` : text);
}

export function where(puzzle: Puzzle, cell: number): string {
  const { row, col } = place(puzzle, cell);
  return `row ${row + 1}, column ${col + 1}`;
}

export function remaining(route: Route): string {
  return `${isShortest(route) ? "" : `Between ${route.bound} and `}${moves(route.path.length)} remaining.`;
}

/** The tile that a legal move slides. */
export function tileOf(puzzle: Puzzle, move: Move): number {
  const blank = blankCell(puzzle);
  return puzzle.board[neighbour(puzzle, blank, move) ?? blank];
}

export function advice(puzzle: Puzzle, best: Move[]): string {
  return `Slide ${best.map((move) => `${tileOf(puzzle, move)} ${tileWay[move]}`).join(" or ")}.`;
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
