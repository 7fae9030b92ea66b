// A search blocks its worker, so the page itself carries the last answer along with the player's moves.
import { opposite, type Move } from "./puzzle.ts";

/** What is known of the way from a board to its goal. */
export interface Route {
  path: string;
  /** No path is shorter. */
  bound: number;
  /** The moves to advise. */
  best: Move[];
  /** Whether the advice is more than the way back from a stray move. */
  firm: boolean;
}

export const isShortest = (route: Route): boolean => route.path.length === route.bound;

export function routeOf(path: string, bound: number, firm = true): Route {
  return { path, bound, best: [...path.slice(0, 1)] as Move[], firm };
}

export const reversed = (path: string): string => [...path].reverse().map((move) => opposite[move as Move]).join("");

/** Without the steps that the next one takes back. */
export function straightened(path: string): string {
  const kept: string[] = [];
  for (const move of path) {
    if (kept.at(-1) === opposite[move as Move]) kept.pop();
    else kept.push(move);
  }
  return kept.join("");
}

/** The route from the board that these moves lead to. */
export function carried(route: Route, moves: string): Route {
  const way = straightened(moves);
  if (!way) return route;
  return routeOf(straightened(reversed(way) + route.path), Math.max(route.bound - way.length, 0), route.path.startsWith(way));
}

/** The shorter path and the higher bound, so that following hints always reaches the goal. */
export function merged(known: Route | undefined, found: Route): Route {
  if (!known) return found;
  const shorter = found.path.length <= known.path.length ? found : known;
  return { ...shorter, bound: Math.max(known.bound, found.bound), firm: known.firm || found.firm };
}
