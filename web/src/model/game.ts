import { isSolved } from "./paint.ts";
import { opposite, walk, type Move, type Puzzle } from "./puzzle.ts";
import { carried, isShortest, merged, reversed, routeOf, straightened, type Route } from "./route.ts";

/** A puzzle in play. */
export interface Game {
  start: Puzzle;
  puzzle: Puzzle;
  /** The moves made. A step in lower case goes on with the push before it. */
  pushes: string;
  /** From the board as it stands. */
  route?: Route;
  /** From the start. */
  par?: Route;
}

export const newGame = (start: Puzzle, par?: Route): Game => ({ start, puzzle: start, pushes: "", route: par, par });

export const trail = (game: Game): string => game.pushes.toUpperCase();

/** Makes legal moves, as one push unless `apart`. Gives the tiles that slid. */
export function advance(game: Game, moves: string, apart = false): number[] {
  game.pushes += apart ? moves : moves.charAt(0) + moves.slice(1).toLowerCase();
  return slide(game, moves);
}

/** Takes back all but the first `count` moves. */
export function rewind(game: Game, count: number): void {
  const undone = trail(game).slice(count);
  game.pushes = game.pushes.slice(0, count);
  slide(game, reversed(undone));
  if (game.par) game.route = merged(game.route, carried(game.par, trail(game)));
}

export function undo(game: Game): void {
  rewind(game, game.pushes.replace(/[A-Z][a-z]*$/, "").length);
}

/**
 * Takes in a route from the board that the moves `at` make of the start, wherever the player has gone since.
 * If `steady`, advice that was given stands: only a proof replaces it, and none that takes back the last move.
 */
export function learn(game: Game, at: string, found: Route, steady = false): void {
  game.par = merged(game.par, carried(found, reversed(at)));
  const known = game.route;
  const route = merged(known, carried(found, reversed(at) + trail(game)));
  const next = route.path[0] as Move;
  const takesBack = opposite[next] === trail(game).at(-1);
  const stands = steady && known?.firm && known.best.length && !known.best.includes(next) && (takesBack || !isShortest(route));
  game.route = stands ? { ...known, bound: route.bound } : route;
}

function slide(game: Game, moves: string): number[] {
  const { puzzle, tiles } = walk(game.puzzle, moves);
  const before = game.route;
  game.puzzle = puzzle;
  if (isSolved(puzzle)) {
    game.route = routeOf("", 0);
    game.par = merged(game.par, routeOf(straightened(trail(game)), 0));
  } else if (before?.path && moves) {
    const route = carried(before, moves);
    // The way back from another best move would be bad advice.
    const best = !route.firm && before.best.includes(moves[0] as Move) ? [] : route.best;
    game.route = { ...route, best, bound: Math.max(route.bound, (game.par?.bound ?? 0) - straightened(trail(game)).length, 1) };
  } else if (before && moves) {
    game.route = routeOf(straightened(reversed(moves)), 1, false);
  }
  return tiles;
}
