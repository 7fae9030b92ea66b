import type { Puzzle } from "./puzzle.ts";

/** The board travels in the fragment, which no server sees. */
export function linkTo({ rows, cols, board, goal, blank }: Puzzle, goalName: string): string {
  const fields = [`size=${rows}x${cols}`, `board=${board.join()}`];
  if (goalName !== "blank-last") fields.push(`goal=${goalName === "own" ? goal.join() : goalName}`);
  if (blank !== 0) fields.push(`blank=${blank}`);
  return new URL(`#${fields.join("&")}`, location.href).href;
}

/** The puzzle of a fragment, as JSON for the engine to read and judge. */
export function readLink(fragment: string): string {
  const { size, board, goal, blank } = Object.fromEntries(new URLSearchParams(fragment.slice(1))) as Partial<
    Record<string, string>
  >;
  if (!board) throw new Error("it has no board");
  const sides = size?.match(/^(\d{1,6})x(\d{1,6})$/i);
  if (sides === null) throw new Error("its size is not ROWSxCOLUMNS");
  if (blank !== undefined && !/^\d{1,7}$/.test(blank)) throw new Error("its blank is not a number");
  const shape = sides && { rows: Number(sides[1]), cols: Number(sides[2]) };
  return JSON.stringify({ ...shape, board, goal, blank: blank && Number(blank) });
}
