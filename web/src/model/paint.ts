// A painting loosens a goal. Tiles keep their own numbers, and so their pieces of a picture; only the engine sees
// the pattern of repeated labels and "?".
import type { Label, Puzzle as PuzzleOf } from "taquin";
import { place, sameShape, type Puzzle } from "./puzzle.ts";

export type Pattern = PuzzleOf<Label>;

/** What is painted on a goal cell and its tile: `plain`, `free`, or from 1 up, a group of tiles that look alike. */
export type Mark = number;
export const plain = 0;
export const free = -1;

const readyMarks = {
  "first-row": (row: number): Mark => (row === 0 ? plain : free),
  fringe: (row: number, col: number): Mark => (row === 0 || col === 0 ? plain : free),
  "row-colours": (row: number): Mark => row + 1,
};
export type Ready = keyof typeof readyMarks;
export const readyNames = Object.keys(readyMarks) as Ready[];

export const isPainted = ({ paint }: Puzzle): boolean => paint.some((mark) => mark !== plain);

/** The blank looks like no tile, so it joins no group. */
export function painted(puzzle: Puzzle, markOf: (cell: number) => Mark): Puzzle {
  const paint = puzzle.goal.map((label, cell) => (label === puzzle.blank && markOf(cell) !== free ? plain : markOf(cell)));
  return { ...puzzle, paint };
}

export function paintedAs(puzzle: Puzzle, name: Ready): Puzzle {
  return painted(puzzle, (cell) => {
    const { row, col } = place(puzzle, cell);
    return readyMarks[name](row, col);
  });
}

export function readyName(puzzle: Puzzle): Ready | undefined {
  return readyNames.find((name) => isPainted(puzzle) && paintedAs(puzzle, name).paint.join() === puzzle.paint.join());
}

/** For a puzzle with no paint of its own. A ready painting carries over to any size, and another only to its own. */
export function paintedLike(puzzle: Puzzle, model: Puzzle): Puzzle {
  if (isPainted(puzzle)) return puzzle;
  const name = readyName(model);
  if (name) return paintedAs(puzzle, name);
  return sameShape(model, puzzle) ? painted(puzzle, (cell) => model.paint[cell]) : puzzle;
}

/** The puzzle whose goal is this one's board. Each tile keeps its mark. */
export function asGoal(puzzle: Puzzle): Puzzle {
  const { board, goal, paint } = puzzle;
  return { ...puzzle, goal: board, goalName: "own", goalText: undefined, paint: board.map((label) => paint[goal.indexOf(label)]) };
}

/** By tile, the label that the engine knows it by: in a group, that of the group's first tile. */
function looks({ goal, paint }: Puzzle): number[] {
  const look = Array<number>(goal.length + 1);
  const first: number[] = [];
  goal.forEach((label, cell) => (look[label] = paint[cell] > 0 ? (first[paint[cell]] ??= label) : label));
  return look;
}

/** For each cell, whether it holds what the goal wants there. */
export function fitting(puzzle: Puzzle): boolean[] {
  const { board, goal, paint } = puzzle;
  const look = looks(puzzle);
  return board.map((label, cell) => paint[cell] === free || look[label] === look[goal[cell]]);
}

export const isSolved = (puzzle: Puzzle): boolean => fitting(puzzle).every(Boolean);

export function toPattern(puzzle: Puzzle): Pattern {
  const { rows, cols, board, goal, blank, paint } = puzzle;
  const look = looks(puzzle);
  const wanted = goal.map((label, cell) => (paint[cell] === free ? "?" : look[label]));
  return { rows, cols, board: board.map((label) => look[label]), goal: wanted, blank };
}

function isNumbered(labels: Label[]): labels is number[] {
  const least = labels.includes(0) ? 0 : 1;
  return labels.every((_, place) => labels.includes(least + place));
}

/** The goal with the tiles that it leaves out on its free cells: in order, and the blank last. */
function filled({ board, goal, blank }: Pattern): Label[] {
  const spare: Label[] = board.toSorted((a, b) => Number(a === blank) - Number(b === blank) || Number(a) - Number(b));
  for (const label of goal) if (label !== "?") spare.splice(spare.indexOf(label), 1);
  const torn = spare.find((label) => goal.includes(label));
  if (torn !== undefined) throw new Error(`the goal places only some tiles ${torn}, and this page needs all or none`);
  return goal.map((label) => (label === "?" ? spare.splice(0, 1)[0] : label));
}

/** Tiles that have no numbers of their own get them in the order of the goal. */
export function fromPattern(pattern: Pattern): Puzzle {
  const { rows, cols, board, goal, blank } = pattern;
  const groups = [...new Set(goal.filter((label, cell) => label !== "?" && goal.includes(label, cell + 1)))];
  const paint = goal.map((label) => (label === "?" ? free : groups.indexOf(label) + 1));
  const solved = filled(pattern);
  if (isNumbered(board) && isNumbered(solved)) return { rows, cols, board, goal: solved, blank, paint, goalName: "own" };

  let count = 0;
  const tiles = solved.map((label) => ({ label, number: label === blank ? 0 : ++count }));
  const numbers = tiles.map(({ number }) => number);
  const take = (label: Label): number => tiles.splice(tiles.findIndex((tile) => tile.label === label), 1)[0].number;
  return { rows, cols, board: board.map(take), goal: numbers, blank: 0, paint, goalName: "own" };
}
