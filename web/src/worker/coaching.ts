// What the engine can say of a board: its verdict, a path, stages and a review.
import type { Check, Split, StagePlan } from "taquin";
import { toPattern } from "../model/paint.ts";
import type { Move, Puzzle } from "../model/puzzle.ts";
import { routeOf, type Route } from "../model/route.ts";
import { allowance, type Solver } from "./downloads.ts";

export type Verdict = Pick<Check, "solvable" | "reason" | "reaches">;

export type Method = "shortest" | StagePlan;

export interface Plan {
  path: string;
  bound: number;
  /** `first` is the place of its first step in the path. */
  stages: { name: string; first: number; length: number; optimal: boolean }[];
}

export interface Report {
  /** The best length known from the start, and after each move. */
  remaining: number[];
  proven: boolean;
  /** Each move that lost ground, from 0, and one that would not have. */
  mistakes: { at: number; better?: Move }[];
  splits: Split[];
  /** The moves, and the best path known, with each straight run counted once. */
  pushes: { length: number; best: number; optimal: boolean };
  best: Route;
}

export function judge(solver: Solver, puzzle: Puzzle): Verdict {
  const { solvable, reason, reaches } = solver.check(toPattern(puzzle));
  return { solvable, reason, reaches };
}

export const working = (solver: Solver, puzzle: Puzzle): string => solver.explain(toPattern(puzzle));

export async function route(solver: Solver, puzzle: Puzzle, seconds: number, knownPath?: string): Promise<Route> {
  const hint = solver.hint(toPattern(puzzle), { timeLimit: await allowance(solver, puzzle, seconds), knownPath });
  if (!hint.solvable) throw new Error(hint.reason);
  return { path: hint.moves, bound: hint.lower_bound, best: hint.best.map(({ move }) => move as Move), firm: true };
}

export function stages(solver: Solver, puzzle: Puzzle, plan: StagePlan, timeLimit: number): Plan {
  const solution = solver.stages(toPattern(puzzle), plan, { timeLimit });
  if (!solution.solvable) throw new Error(solution.reason);
  let end = 0;
  const parts = solution.stages.map(({ name, length, optimal }) => ({ name, first: (end += length) - length, length, optimal }));
  return { path: solution.moves, bound: solution.lower_bound, stages: parts };
}

export async function review(solver: Solver, puzzle: Puzzle, moves: string, seconds: number): Promise<Report> {
  const timeLimit = await allowance(solver, puzzle, seconds);
  const { remaining, proven, advice, splits, scores, best } = await solver.review(toPattern(puzzle), moves, { timeLimit });
  if (!best.solvable || !scores) throw new Error("the board is unsolvable");
  const mistakes = advice.map(({ move, better }) => ({ at: move, better: better?.move as Move | undefined }));
  return { remaining, proven, mistakes, splits, pushes: scores.multi, best: routeOf(best.moves, best.lower_bound) };
}
