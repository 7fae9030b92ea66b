// A finished game beside the best: where it lost ground, and what was better.
import { learn, rewind, trail } from "../model/game.ts";
import { tileOf, walk, type Move } from "../model/puzzle.ts";
import { isShortest, routeOf } from "../model/route.ts";
import * as words from "../model/words.ts";
import { fill, listButton, make, onClick, part, revealBoard, setCurrent, setPressed, show, write } from "../shell/dom.ts";
import { deep } from "../shell/engines.ts";
import { commit, redraw, session, showsNumbers, watch, watchFor, type Review } from "../shell/session.ts";
import { leaveGame } from "../shell/storage.ts";
import type { Mode, Scene } from "../table/mode.ts";
import { arrowsOn, best, closeView, onShow, playing, result } from "../table/play.ts";
import { seek } from "../table/player.ts";
import type { Report } from "../worker/coaching.ts";
import { searchFailed, thoughtSeconds } from "./adviser.ts";
import { drawChart } from "./chart.ts";
import { openSolution } from "./solution.ts";

/** The list holds the first this many. The chart and the slider reach the rest. */
const maxListed = 200;

const review = (): Review | undefined => (session.view.kind === "review" ? session.view : undefined);

async function complete(wanted: Review): Promise<void> {
  const { game } = session;
  try {
    wanted.report = await deep.ask("advice", "review", game.start, trail(game), 2 * thoughtSeconds(game.start));
    if (wanted.report) learn(game, "", wanted.report.best);
    redraw();
  } catch (error) {
    if (review() === wanted) closeView();
    searchFailed(error);
  }
}

function scene({ at, report }: Review): Scene {
  const puzzle = onShow();
  const moves = trail(session.game);
  const plain = { puzzle, marks: new Map<number, string>(), made: at, figure: best() };
  if (at === moves.length) return { ...plain, status: result() };
  const slide = (move: Move): string => words.slide(puzzle, move, showsNumbers());
  const played = `Move ${at + 1}: you slid ${slide(moves[at] as Move)}.`;
  const mistake = report?.mistakes.find((other) => other.at === at);
  if (!mistake?.better) return { ...plain, status: mistake ? `${played} It lost ground.` : played };
  const status = `${played} Better: ${slide(mistake.better)}.`;
  return { ...plain, marks: arrowsOn(puzzle, [mistake.better]), unproven: !report?.proven, status };
}

export const reviewingOf = (shown: Review): Mode => ({ ...playing, scene: () => scene(shown) });

function summary({ mistakes, proven, pushes }: Report): string {
  const { par = routeOf(trail(session.game), 0) } = session.game;
  const excess = session.game.pushes.length - par.path.length;
  const best = (isProven: boolean): string => (isProven ? "the best" : "the best found");
  return [
    excess ? `${words.moves(excess)} over ${best(isShortest(par))}.` : [],
    `${mistakes.length ? words.moves(mistakes.length) : "No move"} lost ground${proven ? "" : ", as far as the search could tell"}.`,
    `Counting a straight push as one move, you made ${pushes.length}, and ${best(pushes.optimal)} is ${pushes.best}.`,
  ].flat().join(" ");
}

function mistakeItems({ mistakes }: Report): HTMLElement[] {
  const moves = trail(session.game);
  let [puzzle, made] = [session.game.start, 0];
  return mistakes.slice(0, maxListed).map(({ at, better }) => {
    puzzle = walk(puzzle, moves.slice(made, at)).puzzle;
    made = at;
    const name = (move: Move): string => words.step(tileOf(puzzle, move), move, showsNumbers());
    return listButton(() => seek(at), make("b", {}, `Move ${at + 1}:`), ` ${name(moves[at] as Move)}`, better ? `; better ${name(better)}` : "");
  });
}

function splitItems({ splits }: Report): HTMLElement[] {
  return splits.map(({ row, end, length, lost }) =>
    listButton(() => seek(end), make("b", {}, `Row ${row + 1}:`), ` ${words.moves(length)}${lost ? `, ${lost} lost` : ""}; done at ${end}`),
  );
}

function draw(): void {
  const shown = review();
  show("review", shown);
  setPressed("open-review", !!shown);
  if (!shown) return;
  const { at, report } = shown;
  write("review-summary", report ? summary(report) : "Going through your moves…");
  show("report", report);
  if (!report) return;
  drawChart(report, at);
  fill(part("mistakes"), [report, showsNumbers()], () => mistakeItems(report));
  fill(part("splits"), [report], () => splitItems(report));
  show("mistakes-part", report.mistakes.length);
  show("splits-part", report.splits.length);
  setCurrent(part("mistakes"), report.mistakes.findIndex((mistake) => mistake.at === at));
}

function openReview(): void {
  session.view = { kind: "review", at: session.game.pushes.length };
  commit();
}

function showBest(): void {
  leaveGame();
  rewind(session.game, 0);
  openSolution("shortest");
  revealBoard();
}

export function offerReviews(): void {
  onClick("open-review", () => (review() ? closeView() : openReview()));
  onClick("close-review", closeView);
  onClick("show-best", showBest);
  watch(draw);
  watchFor(() => [session.view], () => {
    const shown = review();
    if (shown && !shown.report) void complete(shown);
  });
}
