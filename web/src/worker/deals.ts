// Boards that the engine makes: shuffles and levels.
import type { Generated, GoalName, Label, ReadOptions } from "taquin";
import { distanceFor, movesToLeave, packFor, type Difficulty } from "../model/difficulty.ts";
import { fromPattern, isPainted, isSolved, painted, paintedLike, plain, toPattern } from "../model/paint.ts";
import { atGoal, cutOf, sameShape, walk, type Puzzle, type Shape } from "../model/puzzle.ts";
import { routeOf, type Route } from "../model/route.ts";
import { route } from "./coaching.ts";
import type { Solver } from "./downloads.ts";

/** What the menus ask for. The goal is `own` if that has this shape, and the painting is that of `model`. */
export interface Aim extends Shape {
  name: GoalName;
  own?: Puzzle;
  model: Puzzle;
}

/** A game to begin, with a path that is known from its start, and the moves that were already made. */
export interface Deal {
  puzzle: Puzzle;
  par?: Route;
  made?: string;
}

export interface Level extends Deal {
  par: Route;
  /** Its moves over the Manhattan distance. */
  excess?: number;
}

const maxDraws = 200;
const dealSeconds = 60;

let lastPack: { cut: string; boards: Generated<Label>[] } | undefined;

const plainGoal = ({ rows, cols, goal, blank }: Puzzle): ReadOptions => ({ size: { rows, cols }, goal, blank });

/** The puzzle that stands at the goal of the menus. */
export function solved(solver: Solver, aim: Aim): Puzzle {
  const { rows, cols, name, own, model } = aim;
  if (own && sameShape(own, aim)) return paintedLike(atGoal(own), model);
  return paintedLike({ ...fromPattern(solver.goal({ size: { rows, cols }, goal: name })), goalName: name }, model);
}

/** Draws for the plain goal, so that the board stays solvable when the paint is wiped. */
async function draw(solver: Solver, goal: Puzzle, difficulty: Difficulty): Promise<Deal> {
  const start = solver
    .generateMany(isPainted(goal) ? maxDraws : 1, plainGoal(goal))
    .map(({ board }) => ({ ...goal, board: board as number[] }))
    .find((puzzle) => !isSolved(puzzle));
  if (!start) throw new Error("this painting leaves nothing to solve");
  if (difficulty === "random") return { puzzle: start };

  const { path } = await route(solver, start, 1);
  const left = movesToLeave(difficulty, goal, path.length);
  return { puzzle: walk(start, path.slice(0, -left)).puzzle, par: routeOf(path.slice(-left), 1) };
}

function rated(goal: Puzzle, { board, moves = "", excess }: Generated<Label>): Level {
  return { puzzle: { ...goal, board: board as number[] }, par: routeOf(moves, moves.length), excess };
}

export async function shuffle(solver: Solver, aim: Aim, difficulty: Difficulty): Promise<Deal> {
  const goal = solved(solver, aim);
  if (isPainted(goal) || difficulty === "random") return draw(solver, goal, difficulty);
  return rated(goal, solver.generate({ ...plainGoal(goal), distance: distanceFor(difficulty, goal), timeLimit: dealSeconds }));
}

/** The seed is fixed, so everyone plays the same boards. Levels have no paint. */
export function pack(solver: Solver, model: Puzzle): Level[] {
  const { count, distance } = packFor(model);
  const options = { ...plainGoal(model), distance, rising: true, seed: 1, timeLimit: dealSeconds };
  if (lastPack?.cut !== cutOf(model)) lastPack = { cut: cutOf(model), boards: solver.generateMany(count, options) };
  return lastPack.boards.map((board) => rated(painted(model, () => plain), board));
}

/** A board that reaches the plain goal reaches the painted one. */
export function fix(solver: Solver, puzzle: Puzzle): Puzzle {
  return { ...puzzle, board: solver.fix(toPattern(painted(puzzle, () => plain))).board as number[] };
}
