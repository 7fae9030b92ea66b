// All that the page shows, as plain data that is saved whole. Actions change it and call `commit`; each part of the
// page watches it, draws itself, and asks the engine for what is missing.
import type { Difficulty } from "../model/difficulty.ts";
import { newGame, type Game } from "../model/game.ts";
import type { Puzzle } from "../model/puzzle.ts";
import type { Shot } from "../model/shot.ts";
import type { Method, Plan, Report, Verdict } from "../worker/coaching.ts";
import type { Typed } from "../worker/texts.ts";

/** Arranging the board or painting the goal. The game is untouched until Done. */
export interface Draft {
  kind: "arrange" | "paint";
  /** The last is the present one, and the others are for Undo. */
  steps: Puzzle[];
  cursor: number;
  picked?: number;
  /** If the board is a reading, to be checked. */
  shot?: Shot;
}

/** A solution from the board after `from` moves. The game's further moves are its first steps. */
export interface Guide {
  kind: "solution";
  from: number;
  method: Method;
  plan?: Plan;
}

export interface Review {
  kind: "review";
  /** The board on show is the one after this many moves. */
  at: number;
  report?: Report;
}

export interface Picture {
  id: string;
  /** Whether the page writes the numbers on it. */
  numbers: boolean;
  /** For the tiles of a screenshot: the one size and goal that they fit, and whether they show numbers themselves. */
  cut?: string;
  hasNumbers?: boolean;
}

export interface Session {
  game: Game;
  view: { kind: "play" } | Draft | Guide | Review;
  /** On the draft, or else on the game's start. */
  verdict?: Verdict;
  /** Whether the board is only a shuffle or a level, which nobody would miss before a move is made. */
  dealt: boolean;
  /** Whether a hint or a solution was shown in this game. */
  helped: boolean;
  /** What Undo goes back to from the start of a board that was made solvable. */
  unfixed?: Puzzle;
  /** Its place, from 0, in the pack of this size and goal. */
  level?: number;
  /** The latest puzzle with a goal of the player's own, which stays in the menu. */
  own?: Puzzle;
  hints: boolean;
  /** Unless the player has chosen one, it depends on the board. */
  method?: Method;
  difficulty: Difficulty;
  typed: Typed;
  picture?: Picture;
}

const labels = Array.from({ length: 16 }, (_, cell) => (cell + 1) % 16);
/** Stands in until the first board comes. */
const standIn: Puzzle = { rows: 4, cols: 4, board: labels, goal: labels, blank: 0, paint: labels.map(() => 0), goalName: "blank-last" };

export let session: Session = {
  game: newGame(standIn),
  view: { kind: "play" },
  dealt: true,
  helped: false,
  hints: false,
  difficulty: "medium",
  typed: { text: "", blank: "", moves: "", notation: "" },
};

/** What the last action brought about. It is not saved, and the next action wipes it. */
export let outcome: { news: string; message?: string; bad?: boolean; tiles?: number[] } = { news: "" };

export const hasBoard = (): boolean => session.game.start !== standIn;
export const draft = (): Draft | undefined => ("steps" in session.view ? session.view : undefined);
/** The puzzle that a change of goal, a fix or a link starts from. */
export const present = (): Puzzle => draft()?.steps.at(-1) ?? session.game.puzzle;
export const showsNumbers = (): boolean => !session.picture || session.picture.numbers || !!session.picture.hasNumbers;

const watchers: (() => void)[] = [];

export function watch(watcher: () => void): void {
  watchers.push(watcher);
}

/** Runs `effect` whenever one of the values that `sources` gives has changed. */
export function watchFor(sources: () => unknown[], effect: () => void): void {
  let seen: unknown[] | undefined;
  watch(() => {
    const now = sources();
    if (seen?.every((source, index) => source === now[index])) return;
    seen = now;
    effect();
  });
}

/** After an answer of the engine. */
export function redraw(): void {
  for (const watcher of watchers) watcher();
}

/** After an action. A screen reader hears `news` before the state of the game. */
export function commit(news = "", more: Partial<typeof outcome> = {}): void {
  outcome = { news, ...more };
  redraw();
}

export function complain(message: string): void {
  commit("", { message, bad: true });
}

export function restore(saved: Session): void {
  session = saved;
  commit();
}
