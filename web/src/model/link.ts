import { free, isPainted, type Mark } from "./paint.ts";
import type { Puzzle } from "./puzzle.ts";

// Chat programs cut a "?" off the end of a link.
const freeInLink = "x";

/** The board travels in the fragment, which no server sees. */
export function linkTo(puzzle: Puzzle): string {
  const { rows, cols, board, goal, blank, paint, goalName } = puzzle;
  const fields = [`size=${rows}x${cols}`, `board=${board.join()}`];
  if (goalName !== "blank-last") fields.push(`goal=${goalName === "own" ? goal.join() : goalName}`);
  if (blank !== 0) fields.push(`blank=${blank}`);
  if (isPainted(puzzle)) fields.push(`paint=${paint.map((mark) => (mark === free ? freeInLink : mark)).join()}`);
  return new URL(`#${fields.join("&")}`, location.href).href;
}

function readMark(text: string): Mark {
  if (text === freeInLink) return free;
  if (!/^\d{1,4}$/.test(text)) throw new Error(`its paint has a mark that is neither a number nor ${freeInLink}`);
  return Number(text);
}

/** The puzzle of a fragment, as JSON for the engine to read and judge, and its painting. */
export function readLink(fragment: string): [json: string, paint: Mark[] | undefined] {
  const { size, board, goal, blank, paint } = Object.fromEntries(new URLSearchParams(fragment.slice(1))) as Partial<
    Record<string, string>
  >;
  if (!board) throw new Error("it has no board");
  const sides = size?.match(/^(\d{1,6})x(\d{1,6})$/i);
  if (sides === null) throw new Error("its size is not ROWSxCOLUMNS");
  if (blank !== undefined && !/^\d{1,7}$/.test(blank)) throw new Error("its blank is not a number");
  const shape = sides && { rows: Number(sides[1]), cols: Number(sides[2]) };
  return [JSON.stringify({ ...shape, board, goal, blank: blank && Number(blank) }), paint?.split(",").map(readMark)];
}
