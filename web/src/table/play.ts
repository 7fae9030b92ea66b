// The player's own moves, and the hints.
import { advance, rewind, trail, undo } from "../model/game.ts";
import { isSolved } from "../model/paint.ts";
import { opposite, push, tileOf, walk, type Move, type Puzzle } from "../model/puzzle.ts";
import { isShortest, type Route } from "../model/route.ts";
import * as words from "../model/words.ts";
import { enable, onClick, setPressed, show } from "../shell/dom.ts";
import { commit, draft, hasBoard, outcome, session, showsNumbers, watch } from "../shell/session.ts";
import { leaveGame } from "../shell/storage.ts";
import { begin } from "../sources/boards.ts";
import type { Mode, Scene } from "./mode.ts";

/** The board that a move is made on, which in a review is an earlier one. */
export function onShow(): Puzzle {
  const { game, view } = session;
  return view.kind === "review" ? walk(game.start, trail(game).slice(0, view.at)).puzzle : game.puzzle;
}

export const arrowsOn = (puzzle: Puzzle, moves: Move[]): Scene["marks"] =>
  new Map(moves.map((move) => [tileOf(puzzle, move), words.tileArrow[move]]));

/** A solution stays open while the player keeps to it. A game that is won goes to its review. */
function moved(news: string, message?: string): void {
  const { game, view } = session;
  const made = trail(game);
  const follows = view.kind === "solution" && made.length >= view.from && view.plan?.path.startsWith(made.slice(view.from));
  const won = made && isSolved(game.puzzle) && !isSolved(game.start);
  if (!follows) session.view = won ? { kind: "review", at: made.length } : { kind: "play" };
  commit(news, { message });
}

function move(steps: string): void {
  const { game, view } = session;
  if (!steps) return commit("No tile can slide that way.");
  const branches = view.kind === "review" && view.at < game.pushes.length;
  if (branches) {
    leaveGame();
    rewind(game, view.at);
  }
  session.helped ||= session.hints;
  const tiles = advance(game, steps);
  const news = `${tiles.join(", ")} slid ${words.tileWay[steps[0] as Move]}.`;
  moved(news, branches ? `Playing on from move ${view.at}. The browser's Back returns to the review.` : undefined);
}

/** Slides the one tile that can go that way. */
function slide(way: Move): void {
  const puzzle = onShow();
  const cell = puzzle.board.findIndex((_, cell) => push(puzzle, cell) === opposite[way]);
  move(cell < 0 ? "" : opposite[way]);
}

function takeBack(): void {
  const { game, unfixed } = session;
  if (!game.pushes) return unfixed && begin({ puzzle: unfixed }, "The board is as it was.");
  undo(game);
  moved("Undone.");
}

function restart(): void {
  leaveGame();
  rewind(session.game, 0);
  Object.assign(session, { view: { kind: "play" }, helped: false });
  commit("Restarted.");
}

function toggleHints(): void {
  session.hints = !session.hints;
  commit();
}

function advice(puzzle: Puzzle, route: Route): string {
  if (!route.best.length) return "Thinking…";
  const slides = route.best.map((move) => words.slide(puzzle, move, showsNumbers())).join(" or ");
  return isShortest(route) ? `Slide ${slides}.` : `Try sliding ${slides}. Not proven best.`;
}

export function result(): string {
  const { pushes, par } = session.game;
  const solved = `Solved in ${words.moves(pushes.length)}.`;
  if (!par) return solved;
  if (isShortest(par)) return `${solved} ${pushes.length === par.bound ? "That is the best possible!" : `The best is ${par.bound}.`}`;
  return `${solved} The best found is ${par.path.length}.`;
}

export const best = (): Scene["figure"] => ["Best", session.game.par ? words.span(session.game.par) : "…"];

function scene(): Scene {
  const { game, verdict, hints } = session;
  const { puzzle, route } = game;
  const marks = new Map(outcome.tiles?.map((tile) => [tile, ""]));
  const plain: Scene = { puzzle, marks, made: game.pushes.length, figure: ["Moves remaining", "…"], status: "Thinking…", spoken: "" };
  const saying = (status: string, figure = plain.figure): Scene => ({ ...plain, figure, status, spoken: status });
  if (!hasBoard()) return saying("Waiting for the solver…");
  if (isSolved(puzzle)) return game.pushes ? saying(result(), best()) : saying("The board is at its goal.", ["Moves remaining", "0"]);
  if (verdict?.solvable === false) return saying(`This board cannot reach ${words.goalName(puzzle)}.`, ["Moves remaining", "∞"]);
  if (!route) return plain;

  const counted: Scene = { ...plain, figure: ["Moves remaining", words.span(route)], spoken: words.remaining(route) };
  if (!hints || marks.size) {
    return { ...counted, status: isShortest(route) ? "The count is proven shortest." : "The shortest solution lies in that range." };
  }
  const status = advice(puzzle, route);
  return { ...counted, marks: arrowsOn(puzzle, route.best), unproven: !isShortest(route), status, spoken: `${counted.spoken} ${status}` };
}

export const playing: Mode = {
  scene,
  tap: (cell) => move(push(onShow(), cell)),
  drag(from, _to, way, byFinger) {
    const steps = push(onShow(), from);
    // A finger may swipe anywhere. A mouse moves the tile that it pressed, or none.
    if (steps.startsWith(opposite[way])) move(steps);
    else if (byFinger) slide(way);
  },
  arrow: slide,
  key(key) {
    if (key === "u" || key === "backspace") takeBack();
    else if (key === "h") toggleHints();
    else if (key === "escape" && session.view.kind !== "play") closeView();
    else return false;
    return true;
  },
};

export function closeView(): void {
  session.view = { kind: "play" };
  commit();
}

export function offerPlay(): void {
  onClick("undo", takeBack);
  onClick("restart", restart);
  onClick("hint", toggleHints);
  watch(() => {
    const { game, hints, unfixed } = session;
    const over = game.pushes && isSolved(game.puzzle);
    show("controls", !draft());
    enable("undo", game.pushes || unfixed);
    enable("restart", game.pushes);
    setPressed("hint", hints);
    show("hint", !over);
    show("solve", !over);
    show("open-review", over && !isSolved(game.start));
    show("next", over);
  });
}
