// Keeps the game's route up to date: a glance after each move, and a longer thought when the player pauses.
import { learn, trail, type Game } from "../model/game.ts";
import { isSolved } from "../model/paint.ts";
import { walk, type Puzzle } from "../model/puzzle.ts";
import { isShortest, type Route } from "../model/route.ts";
import { cause } from "../model/words.ts";
import type { Engine } from "../shell/engine.ts";
import { deep, isHampered, quick } from "../shell/engines.ts";
import { complain, redraw, session, watchFor } from "../shell/session.ts";

const glanceSeconds = 0.15;
const pauseMilliseconds = 500;

/** Up to 16 cells a search ends early with a proof, but the first must have time to build its tables. */
const isSmall = (puzzle: Puzzle): boolean => puzzle.board.length <= 16;
export const thoughtSeconds = (puzzle: Puzzle): number => (isSmall(puzzle) ? 10 : 2);

export const searchFailed = (error: unknown): void => complain(`The search failed. ${cause(error)}`);

/** Counts the changes of the board, so that an old answer starts no further search. */
let turn = 0;
/** The last answer, which tells the most once the player has come to its board. */
let latest: { game: Game; at: string; found: Route } | undefined;

/** From the board that lies `ahead` steps along the route. */
async function search(engine: Engine, game: Game, seconds: number, ahead = 0): Promise<void> {
  const steps = game.route?.path.slice(0, ahead) ?? "";
  const at = trail(game) + steps;
  const { puzzle } = walk(game.puzzle, steps);
  const found = await engine.ask("advice", "route", puzzle, seconds, game.route?.path.slice(ahead)).catch(searchFailed);
  if (!found) return;
  latest = { game, at, found };
  learn(game, at, found, session.hints);
  redraw();
}

async function follow(): Promise<void> {
  const own = ++turn;
  const { game, view, verdict, hints } = session;
  if (view.kind !== "play" || !verdict?.solvable || isSolved(game.puzzle)) return;
  if (latest?.game === game && latest.at === trail(game)) learn(game, latest.at, latest.found, hints);
  const small = isSmall(game.puzzle);
  // A small board's hint shows every best move, and its route has only one.
  const isSettled = (): boolean => !!game.route && isShortest(game.route) && game.route.best.length > 0 && !(small && hints);
  if (isSettled()) return;

  if (!small || !game.route) {
    await search(quick, game, glanceSeconds);
    if (isSettled()) return;
    if (!small) await new Promise((resolve) => setTimeout(resolve, pauseMilliseconds));
  }
  // A hint that is on show stands, so the time is better spent on what follows it.
  if (own === turn) await search(deep, game, thoughtSeconds(game.puzzle), hints && !small ? 1 : 0);
}

export function advise(): void {
  watchFor(
    () => [session.game, session.game.puzzle, session.view, session.verdict, session.hints, isHampered()],
    () => void follow(),
  );
}
