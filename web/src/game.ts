import { isSolved } from "./paint.ts";
import { blankCell, neighbour, opposite, swapped, type Move, type Puzzle } from "./puzzle.ts";

/** What is known of the way from a board to its goal. */
export interface Route {
  path: string;
  /** No path is shorter. */
  bound: number;
  /** The best first moves, once the engine has seen this very board. */
  best: Move[];
}

export const isShortest = (route: Route): boolean => route.path.length === route.bound;

/** A puzzle in play. Its route follows each step, so the count is right before the engine has answered. */
export class Game {
  readonly start: Puzzle;
  puzzle: Puzzle;
  route: Route | undefined;
  private readonly trail: Move[] = [];

  constructor(start: Puzzle) {
    this.start = this.puzzle = start;
  }

  get made(): number {
    return this.trail.length;
  }

  /** Gives the tile that slid, if any could. */
  step(move: Move): number | undefined {
    const tile = this.slide(move);
    if (tile !== undefined) this.trail.push(move);
    return tile;
  }

  undo(): void {
    const move = this.trail.pop();
    if (move) this.slide(opposite[move]);
  }

  /** Keeps the shorter path and the higher bound, so following hints always reaches the goal. */
  learn(found: Route): void {
    const known = this.route ?? found;
    const { path, best } = found.path.length <= known.path.length ? found : known;
    const bound = Math.max(known.bound, found.bound);
    this.route = { path, bound, best: best.length || !path ? best : [path[0] as Move] };
  }

  private slide(move: Move): number | undefined {
    const from = blankCell(this.puzzle);
    const to = neighbour(this.puzzle, from, move);
    if (to === undefined) return undefined;
    this.puzzle = swapped(this.puzzle, from, to);
    if (isSolved(this.puzzle)) {
      this.route = { path: "", bound: 0, best: [] };
    } else if (this.route) {
      const { path, bound } = this.route;
      const rest = path.startsWith(move) ? path.slice(1) : opposite[move] + path;
      this.route = { path: rest, bound: Math.max(bound - 1, 1), best: [] };
    }
    return this.puzzle.board[from];
  }
}
