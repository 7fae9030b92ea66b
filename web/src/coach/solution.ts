// A solution to follow: its stages, and its moves in words.
import { learn, rewind, trail } from "../model/game.ts";
import { isPainted, isSolved } from "../model/paint.ts";
import { walk, type Move } from "../model/puzzle.ts";
import { isShortest, routeOf, type Route } from "../model/route.ts";
import * as words from "../model/words.ts";
import { enable, fill, listButton, make, onClick, part, setCurrent, setPressed, show, write } from "../shell/dom.ts";
import { deep, isHampered, quick } from "../shell/engines.ts";
import { commit, redraw, session, showsNumbers, watch, watchFor, type Guide } from "../shell/session.ts";
import type { Mode, Scene } from "../table/mode.ts";
import { arrowsOn, best, closeView, playing, result } from "../table/play.ts";
import { seek } from "../table/player.ts";
import type { Method, Plan } from "../worker/coaching.ts";
import { searchFailed, thoughtSeconds } from "./adviser.ts";

const methods: Method[] = ["shortest", "rows", "fringe"];
/** The list holds this many moves at a time. */
const pageLength = 150;

const guide = (): Guide | undefined => (session.view.kind === "solution" ? session.view : undefined);
const stepOf = ({ from }: Guide): number => session.game.pushes.length - from;
const stageAt = ({ stages }: Plan, step: number): number => stages.findLastIndex(({ first, length }) => first <= step && length > 0);
const hasStages = (): boolean => !isPainted(session.game.puzzle);

/** Unless the player has chosen, a proven path is shown as it is. Any other is easier to follow by rows. */
function usualMethod(): Method {
  const { route, puzzle } = session.game;
  if (!hasStages()) return "shortest";
  return session.method ?? (puzzle.board.length <= 16 || (route && isShortest(route)) ? "shortest" : "rows");
}

export function openSolution(method = usualMethod()): void {
  Object.assign(session, { view: { kind: "solution", from: session.game.pushes.length, method }, helped: true });
  commit();
}

function choose(method: Method): void {
  if (isSolved(session.game.puzzle)) rewind(session.game, guide()?.from ?? 0);
  session.method = method;
  openSolution(method);
}

const planOf = ({ path, bound }: Route): Plan => ({ path, bound, stages: [] });

async function findPlan(method: Method): Promise<Plan | undefined> {
  const { game } = session;
  const { puzzle, route } = game;
  const at = trail(game);
  if (method !== "shortest") {
    const plan = await deep.ask("advice", "stages", puzzle, method, thoughtSeconds(puzzle));
    if (plan) learn(game, at, routeOf(plan.path, plan.bound));
    return plan && { ...plan, bound: Math.max(plan.bound, route?.bound ?? 0) };
  }
  if (route && isShortest(route)) return planOf(route);
  const found = await deep.ask("advice", "route", puzzle, thoughtSeconds(puzzle), route?.path);
  if (found) learn(game, at, found);
  return found && game.route && planOf(game.route);
}

async function complete(wanted: Guide): Promise<void> {
  try {
    wanted.plan = await findPlan(wanted.method);
    redraw();
    if (guide() === wanted && ["solve", "board"].includes(document.activeElement?.id ?? "")) part("forward").focus({ preventScroll: true });
  } catch (error) {
    if (guide() === wanted) closeView();
    searchFailed(error);
  }
}

function scene(shown: Guide): Scene {
  const { puzzle, pushes } = session.game;
  const { plan } = shown;
  const plain = { puzzle, marks: new Map<number, string>(), made: pushes.length };
  if (!plan) return { ...plain, figure: ["Steps left", "…"], status: "Looking for a solution…" };
  const step = stepOf(shown);
  if (step === plan.path.length) return { ...plain, figure: best(), status: result() };
  const move = plan.path[step] as Move;
  const stage = plan.stages.length ? `${plan.stages[stageAt(plan, step)].name}, step` : "Step";
  return {
    ...plain,
    marks: arrowsOn(puzzle, [move]),
    figure: ["Steps left", String(plan.path.length - step)],
    status: `${stage} ${step + 1} of ${plan.path.length}: slide ${words.slide(puzzle, move, showsNumbers())}.`,
  };
}

export const followingOf = (shown: Guide): Mode => ({ ...playing, scene: () => scene(shown) });

function summary({ path, bound, stages }: Plan): string {
  const length = words.moves(path.length) + (stages.length > 1 ? ` in ${stages.length} stages` : "");
  if (path.length === bound) return `${length}, proven shortest.`;
  return `${length}${stages.length ? "" : ", the shortest found"}. No solution has fewer than ${bound}.`;
}

function drawLists(shown: Guide, plan: Plan): void {
  const step = stepOf(shown);
  const index = stageAt(plan, step);
  fill(part("stages"), [plan], () =>
    plan.stages.map(({ name, first, length, optimal }) =>
      listButton(() => seek(first), make("b", {}, name), `: ${length ? words.moves(length) + (optimal ? ", shortest" : "") : "already in place"}`),
    ),
  );
  show("stages", plan.stages.length);
  setCurrent(part("stages"), index);

  const stage = plan.stages[index] ?? { first: 0, length: plan.path.length };
  const offset = Math.min(step - stage.first, stage.length - 1);
  const first = stage.first + offset - (offset % pageLength);
  const end = Math.min(first + pageLength, stage.first + stage.length);
  fill(part("steps"), [plan, first, showsNumbers()], () => {
    const { tiles } = walk(session.game.start, trail(session.game).slice(0, shown.from) + plan.path.slice(0, end));
    return [...plan.path.slice(first, end)].map((move, place) =>
      listButton(() => seek(first + place), words.step(tiles[shown.from + first + place], move as Move, showsNumbers())),
    );
  });
  write("steps-name", `Steps ${first + 1} to ${end}`);
  setCurrent(part("steps"), step - first);
}

function draw(): void {
  const shown = guide();
  enable("solve", session.verdict?.solvable && !quick.isBusyWith("board") && !isSolved(session.game.puzzle));
  setPressed("solve", !!shown);
  show("solution", shown);
  if (!shown) return;
  show("methods", hasStages());
  for (const method of methods) setPressed(`by-${method}`, method === shown.method);
  write("solution-summary", shown.plan ? summary(shown.plan) : "Looking for a solution…");
  show("plan", shown.plan);
  if (shown.plan) drawLists(shown, shown.plan);
}

export function offerSolutions(): void {
  onClick("solve", () => (guide() ? closeView() : openSolution()));
  onClick("close-solution", closeView);
  for (const method of methods) onClick(`by-${method}`, () => choose(method));
  watch(draw);
  // A net that comes late gives a shorter solution to a player who has not begun.
  watchFor(() => [isHampered()], () => {
    const shown = guide();
    if (shown?.plan && shown.method === "shortest" && !isHampered() && stepOf(shown) === 0) openSolution(shown.method);
  });
  watchFor(() => [session.view], () => {
    const shown = guide();
    if (shown && !shown.plan) void complete(shown);
  });
}
