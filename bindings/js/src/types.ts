// Results have the field names of the command's JSON.

export type GoalName = "blank-last" | "blank-first" | "ordered" | "snail";
/** `single` counts each tile's step; `multi` counts a straight run once. */
export type Metric = "single" | "multi";
/** Where the blank goes ("RR"), where the tile goes ("LL"), or which tile slides ("7 8"). */
export type Notation = "blank" | "tile" | "number";
/** "3x4" is 3 rows of 4, and 4 is 4x4. */
export type Size = number | string | { readonly rows: number; readonly cols: number };

/** A number or, with a goal that is given as a board, a letter or "?". */
export type Label = number | string;

/** A board and its goal, both row by row. Every result is one, so it can be passed to the next call. */
export interface Puzzle<L extends Label = number> {
  rows: number;
  cols: number;
  board: L[];
  goal: L[];
  /** The label that stands for the blank. */
  blank: number;
  /** What the input called it. */
  id?: string;
  /** The input's own, for calls that are given none. */
  metric?: Metric;
}

/** Text in any form that the command reads, the labels row by row, or a list of rows. */
export type BoardInput = string | ArrayLike<Label> | readonly ArrayLike<Label>[];

export type PuzzleInput =
  | BoardInput
  | {
      readonly board: BoardInput;
      readonly goal?: BoardInput;
      readonly rows?: number;
      readonly cols?: number;
      readonly blank?: number;
      readonly id?: string | number;
      readonly metric?: Metric;
    };

export interface ReadOptions {
  size?: Size;
  /** A `GoalName` or a board; "blank-last" by default. A goal that the input carries wins over it. */
  goal?: BoardInput;
  /** The blank's label, or mark, or "max" for the largest label. */
  blank?: number | string;
}

export interface Limits {
  /** Seconds. By default, up to 16 cells are solved optimally and larger boards get 2. Zero gives the first path. */
  timeLimit?: number;
  /** Without a time limit, it gives a reproducible answer. */
  nodeLimit?: number;
  /** Lifts the default time limit. */
  optimal?: boolean;
}

export interface MoveOptions {
  /** By default the input's own, else "single". */
  metric?: Metric;
  notation?: Notation;
}

export interface GenerateOptions extends ReadOptions, Limits {
  /** From 0 to 2^64 - 1. It gives the same board as `taquin generate --seed`. */
  seed?: number | bigint;
  /** Keeps the blank on its goal cell. */
  blankHome?: boolean;
  /** Draws boards that cannot reach the goal. */
  unsolvable?: boolean;
  /** The proven length of a shortest solution, or a range with both ends included. The limits apply to its search. */
  distance?: number | readonly [least: number, most: number];
  metric?: Metric;
  /** Of the `moves` that come with a `distance`. */
  notation?: Notation;
}

export interface SeriesOptions extends GenerateOptions {
  /** Never gives a board twice. */
  unique?: boolean;
  /** Spreads the lengths evenly over `distance`, in order. */
  rising?: boolean;
}

export interface SolveOptions extends ReadOptions, Limits, MoveOptions {
  /** Moves to the goal, in `notation`, which the search starts from and shortens. Ignored if they do not reach it. */
  knownPath?: string;
}

/** "rows": each row but the last two, then those. "fringe": a row, then a column, in turn, until 3x3 is left. */
export type StagePlan = "rows" | "fringe";

/** The stages share the limits, and `optimal` asks for a proof of each. */
export interface StageOptions extends ReadOptions, Limits, MoveOptions {}

export interface VerifyOptions extends ReadOptions, MoveOptions {}

export interface Check<L extends Label = number> extends Puzzle<L> {
  solvable: boolean;
  /** Why it is solvable or not, in plain words. */
  reason: string;
  /** For numbered tiles: the pairs out of order, read row by row with the blank left out. */
  inversions?: number;
  goal_inversions?: number;
  /** The named goals that the board can reach. */
  reaches: GoalName[];
}

export interface Generated<L extends Label = number> extends Puzzle<L> {
  /** Repeats a call that was given none. */
  seed: number | bigint;
  /** With `distance`: of a shortest solution. */
  length?: number;
  /** With `distance`: a shortest solution. */
  moves?: string;
  notation?: Notation;
  /** Its moves over the Manhattan distance, for numbered tiles in the single-tile metric. */
  excess?: number;
  /** How many shortest solutions there are, if at most 1,000 and quickly counted. */
  solution_count?: number;
  /** With `rising`: its place in the pack, from 1. */
  level?: number;
}

export interface Unsolvable<L extends Label = number> extends Puzzle<L> {
  solvable: false;
  length: null;
  reason: string;
}

export interface Solved<L extends Label = number> extends Puzzle<L> {
  solvable: true;
  length: number;
  /** Proven: no path is shorter. */
  lower_bound: number;
  optimal: boolean;
  /** Every step, in either metric. */
  moves: string;
  notation: Notation;
  metric: Metric;
  nodes: number;
  seconds: number;
  /** The limit that cut the answer short, if one did. */
  stopped?: "time" | "nodes" | "memory";
}

export type Solution<L extends Label = number> = Solved<L> | Unsolvable<L>;

export interface Stage<L extends Label = number> {
  /** As "Row 1" or "Rows 3 and 4". */
  name: string;
  /** Those that it places. */
  tiles: L[];
  moves: string;
  length: number;
  /** Proven: from the board before it, nothing shorter places its tiles so. */
  optimal: boolean;
}

/** Its own `optimal` and `lower_bound` compare it with all paths, staged or not. */
export type StagedSolution<L extends Label = number> = (Solved<L> & { stages: Stage<L>[] }) | Unsolvable<L>;

export interface NextMove<L extends Label = number> {
  /** The tile to push: of a run, the farthest from the blank. */
  tile: L;
  /** One letter in the chosen notation or, under `number`, that tile. */
  move: string;
}

export type Hint<L extends Label = number> = Solution<L> & {
  /** Every first move of a shortest path if `optimal`, else the first of the best path found. */
  best: NextMove<L>[];
  /** Whether `best` may not be whole. */
  truncated: boolean;
};

export interface Verdict<L extends Label = number> extends Puzzle<L> {
  solved: boolean;
  /** Of the moves that could be made. */
  length: number;
  /** The board that they reach. */
  result: L[];
  /** If not solved. */
  reason?: string;
}

/** For labels that run on from board to board. They need `size`, or a `goal` that is a board. The limits are for each. */
export interface ArrayOptions extends ReadOptions, Limits {
  metric?: Metric;
}

/** The limits are for the whole review. */
export interface ReviewOptions extends VerifyOptions, Limits {}

/** A move after which the best length known does not fall. */
export interface Advice<L extends Label = number> {
  /** Its place among the moves, from 0. */
  move: number;
  played: NextMove<L> & { steps: number };
  /** The first move of the best path known. Absent if the board was at its goal. */
  better?: NextMove<L> & { steps: number };
  /** How much longer it makes the whole. */
  lost: number;
  /** Whether no shortest path starts with it. If not, more search might clear it. */
  proven: boolean;
}

/** The moves up to the one after which a row stays right. */
export interface Split {
  /** From 0. */
  row: number;
  /** The moves made by then. */
  end: number;
  /** Those since the split before, and what the mistakes among them lost. */
  length: number;
  lost: number;
}

/** Moves are counted in `metric`. The lists are empty if the board is unsolvable. */
export interface Review<L extends Label = number> extends Verdict<L> {
  /** Never longer than moves that solve the board. */
  best: Omit<Solved<L>, keyof Omit<Puzzle, "metric">> | Omit<Unsolvable<L>, keyof Puzzle>;
  /** If solved: the moves beyond `best`. */
  excess?: number;
  /** The best length known from the start, and after each move. */
  remaining: number[];
  /** Whether all of those are shortest. If not, `stopped` names the limit. */
  proven: boolean;
  stopped?: "time" | "nodes";
  /** The places of the moves after which `remaining` does not fall, and for each, what was better. */
  mistakes: number[];
  advice: Advice<L>[];
  /** Of the rows that are right at the end, in the order in which they were finished. */
  splits: Split[];
  /** If solvable: the moves and the best path known, as each metric counts them. */
  scores?: Record<Metric, { length: number; best: number; optimal: boolean }>;
}

export interface LoadOptions {
  /** Bytes for tables and search together: 256 MiB by default, and at most 1 GiB. */
  memory?: number;
  /** Gives a file of the package's dist folder, such as "taquin.wasm" or "nets/5x5.net", if they are served elsewhere. */
  read?: (file: string) => Promise<Uint8Array<ArrayBuffer>>;
}
