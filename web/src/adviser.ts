import { Engine } from "./engine.ts";
import { isShortest, type Game, type Route } from "./game.ts";

// A search cannot be stopped from outside, so the long one waits until the player pauses.
const glanceSeconds = 0.15;
const pauseMilliseconds = 500;
// Up to 16 cells a search ends early with a proof, but the first must have time to build its tables.
const thoughtSeconds = (game: Game): number => (game.puzzle.board.length <= 16 ? 10 : 2);

/** Keeps a game's route up to date. It has a worker of its own, so a search never delays a shuffle or a paste. */
export class Adviser {
  private readonly engine = new Engine();
  private timer: number | undefined;
  private readonly learned: () => void;
  private readonly failed: (error: unknown) => void;

  constructor(learned: () => void, failed: (error: unknown) => void) {
    this.learned = learned;
    this.failed = failed;
  }

  /** Call this, or `stop`, after each change of the board. */
  async follow(game: Game): Promise<void> {
    if (!(await this.search(game, glanceSeconds)) || (game.route && isShortest(game.route))) return;
    this.timer = setTimeout(() => void this.search(game, thoughtSeconds(game)), pauseMilliseconds);
  }

  /** The best route that a full search finds, or undefined if the board changed first. */
  async solve(game: Game): Promise<Route | undefined> {
    const settled = (game.route && isShortest(game.route)) || (await this.search(game, thoughtSeconds(game)));
    return settled ? game.route : undefined;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.engine.drop();
  }

  private async search(game: Game, seconds: number): Promise<boolean> {
    this.stop();
    const route = await this.engine.ask("route", game.puzzle, seconds, game.route?.path).catch(this.failed);
    if (!route) return false;
    game.learn(route);
    this.learned();
    return true;
  }
}
