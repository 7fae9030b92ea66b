// Boards and goals from text: what the player types, and what a link holds.
import { TaquinError, type Notation, type ReadOptions } from "taquin";
import { isPainted, painted, paintedLike, toPattern, type Mark, type Pattern } from "../model/paint.ts";
import { sameShape, walk, type Puzzle } from "../model/puzzle.ts";
import { reversed, routeOf, straightened } from "../model/route.ts";
import { solved, type Aim, type Deal } from "./deals.ts";
import type { Solver } from "./downloads.ts";
import { adopt } from "./goals.ts";

export interface Typed {
  text: string;
  blank: string;
  moves: string;
  notation: Notation | "";
}

/** By the option that an error asks for, where the page has it. */
const controls: Partial<Record<string, string>> = {
  size: "its Rows and Columns under New game",
  blank: "“Blank” under More",
  notation: "“Notation” under More as",
  scramble: "“Moves” under More, with no board",
};

function reworded(error: unknown): unknown {
  if (!(error instanceof TaquinError) || !error.field) return error;
  if (error.field === "pairs") return new Error("this page reads one board, and its goal after “Goal:”");
  const control = controls[error.field];
  return control ? new Error(error.worded(control)) : error;
}

/** What the first attempt that works gives. If none does, the first one's error counts. */
function firstOf<T>(attempts: (() => T | undefined)[]): T {
  const errors = [];
  for (const attempt of attempts) {
    try {
      const result = attempt();
      if (result) return result;
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

/** Text that shows no size of its own has that of the menus. */
function readSized({ blank }: Typed, { rows, cols }: Aim, read: (options: ReadOptions) => Pattern): Pattern {
  const options = { blank: blank.trim() || undefined };
  return firstOf([() => read(options), () => read({ ...options, size: { rows, cols } })]);
}

function readBoard(solver: Solver, typed: Typed, aim: Aim): Pattern {
  const toward = (goal: string) => (): Pattern => readSized(typed, aim, (options) => solver.parse(typed.text, { ...options, goal }));
  const { own } = aim;
  if (!own) return toward(aim.name)();
  const { rows, cols, goal, blank, goalText } = own;
  const ownGoals = [goalText ?? [], JSON.stringify({ rows, cols, board: goal, blank })].flat();
  // A board of another size leaves the own goal. One of its size must fit it.
  const other = (): Pattern | undefined => [toward(aim.name)()].find((pattern) => !sameShape(pattern, own));
  return firstOf([...ownGoals.map(toward), other]);
}

function readDeal(solver: Solver, typed: Typed, aim: Aim): Deal {
  const stepsFrom = (pattern: Pattern): string => solver.parseMoves(pattern, typed.moves, { notation: typed.notation || undefined });
  if (!typed.text.trim()) {
    if (!typed.moves.trim()) throw new Error("type or paste a board first");
    const goal = solved(solver, aim);
    const scramble = stepsFrom(toPattern(goal));
    return { puzzle: walk(goal, scramble).puzzle, par: routeOf(straightened(reversed(scramble)), 0) };
  }
  const pattern = readBoard(solver, typed, aim);
  const puzzle = paintedLike(adopt(solver, pattern), aim.model);
  const goalText = aim.own?.goal.join() === puzzle.goal.join() ? aim.own.goalText : undefined;
  return { puzzle: { ...puzzle, goalText }, made: typed.moves.trim() && stepsFrom(pattern) };
}

/** Moves with no board are a scramble of the goal. */
export function load(solver: Solver, typed: Typed, aim: Aim): Deal {
  try {
    return readDeal(solver, typed, aim);
  } catch (error) {
    throw reworded(error);
  }
}

/** The puzzle that stands at the typed goal. */
export function readGoal(solver: Solver, typed: Typed, aim: Aim): Puzzle {
  try {
    const pattern = readSized(typed, aim, (options) => solver.goal({ ...options, goal: typed.text }));
    const puzzle = adopt(solver, pattern);
    const isRenamed = isPainted(puzzle) || puzzle.goal.join() !== pattern.goal.join();
    return isRenamed ? { ...puzzle, goalName: "own", goalText: typed.text } : paintedLike(puzzle, aim.model);
  } catch (error) {
    throw reworded(error);
  }
}

export function open(solver: Solver, json: string, paint: Mark[] | undefined): Puzzle {
  const puzzle = adopt(solver, solver.parse(json));
  if (paint && paint.length !== puzzle.goal.length) throw new Error("its paint does not have one mark for each cell");
  return paint ? painted(puzzle, (cell) => paint[cell]) : puzzle;
}
