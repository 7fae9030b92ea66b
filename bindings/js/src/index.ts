import { label } from "./arrays.js";
import { Engine } from "./engine.js";
import { netsFor, type PackageFile } from "./files.js";
import {
  generateRequest,
  puzzleRequest,
  readRequest,
  reviewRequest,
  searchRequest,
  stagesRequest,
  verifyRequest,
} from "./request.js";
import type {
  ArrayOptions,
  Check,
  GenerateOptions,
  Generated,
  Hint,
  Label,
  LoadOptions,
  Puzzle,
  PuzzleInput,
  ReadOptions,
  Review,
  ReviewOptions,
  SeriesOptions,
  Size,
  Solution,
  SolveOptions,
  StagedSolution,
  StageOptions,
  StagePlan,
  Verdict,
  VerifyOptions,
} from "./types.js";

export { type ErrorKind, TaquinError } from "./error.js";
export type * from "./types.js";

/** What `distances` gives in place of one. */
export const UNSOLVABLE = -1;
export const UNPROVEN = -2;

/**
 * One engine, with the tables and nets that it has gathered: keep it for the whole game.
 * Searches run on the calling thread, so a page should search in a worker. Bad input throws a `TaquinError`.
 *
 *     const taquin = await Taquin.load();
 *     const puzzle = taquin.generate({ size: 4 });
 *     const { best } = taquin.hint(puzzle);
 */
export class Taquin<L extends Label = number> {
  readonly #engine: Engine;

  private constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** `load<Label>()` types the results for boards with letters and goals with "?". */
  static async load<L extends Label = number>(options: LoadOptions = {}): Promise<Taquin<L>> {
    return new Taquin<L>(await Engine.start(options));
  }

  /** Reads exactly one puzzle: a board, with a goal if the input has one. */
  parse(input: PuzzleInput, options: ReadOptions = {}): Puzzle<L> {
    return this.#engine.call("parse", puzzleRequest(input, options)) as Puzzle<L>;
  }

  /** Reads moves in any spelling of `notation`, and gives a letter for each step of the blank. All must be legal. */
  parseMoves(input: PuzzleInput, moves: string, options: VerifyOptions = {}): string {
    return this.#engine.call("parse_moves", verifyRequest(input, moves, options)) as string;
  }

  /** The puzzle whose board is at its goal. The size is by default that of `goal`, else 4x4. */
  goal(options: ReadOptions = {}): Puzzle<L> {
    return this.#engine.call("goal", readRequest(options)) as Puzzle<L>;
  }

  isSolvable(input: PuzzleInput, options: ReadOptions = {}): boolean {
    return this.#engine.call("is_solvable", puzzleRequest(input, options)) as boolean;
  }

  /** Whether the board can reach its goal, why, and which named goals it can reach. */
  check(input: PuzzleInput, options: ReadOptions = {}): Check<L> {
    return this.#engine.call("check", puzzleRequest(input, options)) as Check<L>;
  }

  /** The working behind that verdict, as lines of text: how a course counts inversions, in both usual forms. */
  explain(input: PuzzleInput, options: ReadOptions = {}): string {
    return (this.#engine.call("check", { ...puzzleRequest(input, options), explain: true }) as { working: string }).working;
  }

  /** The puzzle itself if it is solvable; else with two tiles swapped or, on one row or column, the tiles reordered. */
  fix(input: PuzzleInput, options: ReadOptions = {}): Puzzle<L> {
    return this.#engine.call("fix", puzzleRequest(input, options)) as Puzzle<L>;
  }

  /** Draws a solvable board other than the goal: uniformly, or at a proven `distance`. */
  generate(options: GenerateOptions = {}): Generated<L> {
    return this.generateMany(1, options)[0] as Generated<L>;
  }

  /** The first `count` boards of a seed. With `distance` and `rising`, a pack of levels. */
  generateMany(count: number, options: SeriesOptions = {}): Generated<L>[] {
    const seed = options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    const boards = this.#engine.call("generate", generateRequest(count, { ...options, seed })) as Generated<L>[];
    return boards.map((board) => ({ ...board, seed }));
  }

  /** A shortest solution, or the best one within the limits. It first loads the nets that the board needs, if any. */
  async solve(input: PuzzleInput, options: SolveOptions = {}): Promise<Solution<L>> {
    const request = searchRequest(input, options);
    await this.#loadNets(this.#neededNets(input, options));
    return this.#engine.call("solve", request) as Solution<L>;
  }

  /** A solution that a person can follow: named steps, none of which moves a tile of an earlier one. It needs no net. */
  stages(input: PuzzleInput, plan: StagePlan = "rows", options: StageOptions = {}): StagedSolution<L> {
    return this.#engine.call("stages", stagesRequest(input, plan, options)) as StagedSolution<L>;
  }

  /**
   * The moves remaining and the best next ones. Following them reaches the goal.
   * If the board needs a net that `loadNet` or `solve` has not loaded, the thread waits while it loads.
   */
  hint(input: PuzzleInput, options: SolveOptions = {}): Hint<L> {
    const request = searchRequest(input, options);
    for (const net of this.#neededNets(input, options)) this.#engine.loadNetNow(net);
    return this.#engine.call("hint", request) as Hint<L>;
  }

  /** The length of a shortest path of each board, `UNSOLVABLE`, or `UNPROVEN` if a limit came first. */
  distances(labels: ArrayLike<number>, options: ArrayOptions): Int32Array {
    return label(this.#engine, "distances", labels, options);
  }

  /** For each board four flags, 1 or 0: whether the blank's U, D, L and R start a shortest path. A limit throws. */
  bestMoves(labels: ArrayLike<number>, options: ArrayOptions): Uint8Array {
    return new Uint8Array(label(this.#engine, "best_moves", labels, options).buffer);
  }

  /** Whether the moves solve the puzzle, and the board that they reach. */
  verify(input: PuzzleInput, moves: string, options: VerifyOptions = {}): Verdict<L> {
    return this.#engine.call("verify", verifyRequest(input, moves, options)) as Verdict<L>;
  }

  /** Judges moves against the best: the excess, each mistake and what was better, and splits by row. */
  async review(input: PuzzleInput, moves: string, options: ReviewOptions = {}): Promise<Review<L>> {
    const request = reviewRequest(input, moves, options);
    await this.#loadNets(this.#neededNets(input, options));
    return this.#engine.call("review", request) as Review<L>;
  }

  /** The 0-based place of the labels among all N! orders, for up to 34 cells. */
  rank(input: PuzzleInput, options: ReadOptions = {}): bigint {
    return BigInt(this.#engine.call("rank", puzzleRequest(input, options)) as string);
  }

  /** The digits of the rank and their sum, as lines of text. */
  explainRank(input: PuzzleInput, options: ReadOptions = {}): string {
    return this.#engine.call("rank", { ...puzzleRequest(input, options), explain: true }) as string;
  }

  /** Loads the nets that shorten paths on boards of this size, once. Boards of up to 16 cells need none. */
  async loadNet(size: Size, options: Pick<SolveOptions, "metric"> = {}): Promise<void> {
    const { rows, cols } = this.goal({ size });
    await this.#loadNets(netsFor(rows, cols, options.metric));
  }

  async #loadNets(nets: PackageFile[]): Promise<void> {
    if (nets.length > 0) await Promise.all(nets.map((net) => this.#engine.loadNet(net)));
  }

  #neededNets(input: PuzzleInput, options: SolveOptions): PackageFile[] {
    const isSmall = Array.isArray(input) && input.length <= 16 && input.every((label) => typeof label === "number");
    if (isSmall || options.timeLimit === 0) return [];
    const { rows, cols, metric } = this.parse(input, options);
    const nets = netsFor(rows, cols, options.metric ?? metric);
    return nets.length > 0 && this.isSolvable(input, options) ? nets : [];
  }
}
