// The only module that touches the engine.
import { Taquin, type Check, type GoalName, type PuzzleInput } from "taquin";
import type { Route } from "./game.ts";
import { maxSide, type Move, type Puzzle } from "./puzzle.ts";

export interface Examined extends Check {
  goalName: GoalName | "own";
}

export type Reply = { answer: unknown } | { error: string };

const loading = Taquin.load();
const goalNames = ["blank-last", "blank-first", "snail"] as const;

async function examine(input: PuzzleInput, goal?: string): Promise<Examined> {
  const taquin = await loading;
  const check = taquin.check(input, goal ? { goal } : {});
  const { rows, cols, board, blank } = check;
  if (Math.max(rows, cols) > maxSide) {
    throw new Error(`the board is ${rows}x${cols}, and this page shows up to ${maxSide} rows and columns`);
  }
  const isGoal = (goal: GoalName) => taquin.parse({ rows, cols, board, blank }, { goal }).goal.join() === check.goal.join();
  return { ...check, goalName: goalNames.find(isGoal) ?? "own" };
}

const operations = {
  examine,

  async fix(puzzle: Puzzle): Promise<Examined> {
    return examine((await loading).fix(puzzle));
  },

  /** `goal` is a name, or a puzzle whose goal to keep. */
  async shuffle(size: string, goal: string | Puzzle, distance?: number): Promise<Examined> {
    const target = typeof goal === "string" ? { goal } : { goal: goal.goal, blank: goal.blank };
    return examine((await loading).generate({ size, ...target, distance, timeLimit: 10 }));
  },

  async route(puzzle: Puzzle, timeLimit: number, knownPath?: string): Promise<Route> {
    const taquin = await loading;
    const hint = taquin.hint(puzzle, { timeLimit, knownPath });
    if (!hint.solvable) throw new Error(hint.reason);
    return { path: hint.moves, bound: hint.lower_bound, best: hint.best.map(({ move }) => move as Move) };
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
