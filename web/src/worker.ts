// The only module that touches the engine.
import { Taquin, type Check, type GoalName, type PuzzleInput } from "taquin";
import { distanceFor, movesToLeave, type Difficulty } from "./difficulty.ts";
import { Game, type Route } from "./game.ts";
import { fromPattern, isPainted, isSolved, painted, paintedLike, plain, toPattern, type Mark, type Pattern } from "./paint.ts";
import { maxSide, type Move, type Puzzle } from "./puzzle.ts";

export interface Examined extends Pick<Check, "solvable" | "reason" | "reaches"> {
  puzzle: Puzzle;
  goalName: GoalName | "own";
}

export type Reply = { answer: unknown } | { error: string };

const loading = Taquin.load();
const goalNames = ["blank-last", "blank-first", "snail"] as const;
const maxDraws = 200;

async function read(input: PuzzleInput, goal?: string): Promise<Puzzle> {
  const pattern: Pattern = (await loading).parse(input, goal ? { goal } : {});
  const { rows, cols } = pattern;
  if (Math.max(rows, cols) > maxSide) {
    throw new Error(`the board is ${rows}x${cols}, and this page shows up to ${maxSide} rows and columns`);
  }
  return fromPattern(pattern);
}

async function examine(puzzle: Puzzle): Promise<Examined> {
  const taquin = await loading;
  const { solvable, reason, reaches } = taquin.check(toPattern(puzzle));
  const { rows, cols, board, blank } = puzzle;
  const isGoal = (goal: GoalName) => taquin.parse({ rows, cols, board, blank }, { goal }).goal.join() === puzzle.goal.join();
  return { puzzle, solvable, reason, reaches, goalName: goalNames.find(isGoal) ?? "own" };
}

/** Draws for the plain goal, so that the board stays solvable when the paint is wiped. */
async function shufflePainted(solved: Puzzle, difficulty: Difficulty): Promise<Puzzle> {
  const taquin = await loading;
  const { rows, cols, goal, blank } = solved;
  const start = taquin
    .generateMany(maxDraws, { size: { rows, cols }, goal, blank })
    .map(({ board }) => ({ ...solved, board }))
    .find((puzzle) => !isSolved(puzzle));
  if (!start) throw new Error("this painting leaves nothing to solve");
  if (difficulty === "random") return start;

  const { path } = await route(start, 1);
  const game = new Game(start);
  for (const move of path.slice(0, -movesToLeave(difficulty, rows, cols, path.length))) game.step(move as Move);
  return game.puzzle;
}

async function route(puzzle: Puzzle, timeLimit: number, knownPath?: string): Promise<Route> {
  const hint = (await loading).hint(toPattern(puzzle), { timeLimit, knownPath });
  if (!hint.solvable) throw new Error(hint.reason);
  return { path: hint.moves, bound: hint.lower_bound, best: hint.best.map(({ move }) => move as Move) };
}

const operations = {
  examine,
  route,

  /** The painting is that of `model`, unless the input has look-alike tiles or free cells of its own. */
  async load(input: PuzzleInput, goal: string | undefined, model: Puzzle | undefined): Promise<Examined> {
    const puzzle = await read(input, goal);
    return examine(isPainted(puzzle) ? puzzle : paintedLike(puzzle, model));
  },

  async open(json: string, paint: Mark[] | undefined): Promise<Examined> {
    const puzzle = await read(json);
    if (paint && paint.length !== puzzle.goal.length) throw new Error("its paint does not have one mark for each cell");
    return examine(paint ? painted(puzzle, (cell) => paint[cell]) : puzzle);
  },

  /** A board that reaches the plain goal reaches the painted one. */
  async fix(puzzle: Puzzle): Promise<Examined> {
    const { board } = (await loading).fix(toPattern(painted(puzzle, () => plain)));
    return examine({ ...puzzle, board });
  },

  /** `goalName` is "own" for the goal of `model`, whose painting is kept in any case. */
  async shuffle(size: string, goalName: string, difficulty: Difficulty, model: Puzzle | undefined): Promise<Examined> {
    const taquin = await loading;
    const target = goalName === "own" && model ? { size, goal: model.goal, blank: model.blank } : { size, goal: goalName };
    const solved = paintedLike(fromPattern(taquin.goal(target)), model);
    if (isPainted(solved)) return examine(await shufflePainted(solved, difficulty));
    const distance = distanceFor(difficulty, solved.rows, solved.cols);
    return examine(fromPattern(taquin.generate({ ...target, distance, timeLimit: 10 })));
  },
};

export type Operations = typeof operations;

onmessage = ({ data }: MessageEvent<{ name: keyof Operations; args: unknown[] }>) => {
  const byName = operations as Record<keyof Operations, (...args: unknown[]) => Promise<unknown>>;
  byName[data.name](...data.args).then(
    (answer) => postMessage({ answer } satisfies Reply),
    (error: unknown) => postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply),
  );
};
