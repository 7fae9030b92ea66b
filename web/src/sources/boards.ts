// Where boards come from: a shuffle, a link, or a change of size or goal.
import type { GoalName } from "taquin";
import type { Difficulty } from "../model/difficulty.ts";
import { advance, newGame } from "../model/game.ts";
import { readLink } from "../model/link.ts";
import { isPainted, isSolved } from "../model/paint.ts";
import { cutOf, maxSide, sameShape, sizeOf, toward, type Puzzle, type Shape } from "../model/puzzle.ts";
import { cause, goalName, sentence } from "../model/words.ts";
import { element, make, menu, onChange, onClick, revealBoard } from "../shell/dom.ts";
import type { Answer, Arguments, Name } from "../shell/engine.ts";
import { quick } from "../shell/engines.ts";
import { commit, complain, draft, hasBoard, outcome, present, redraw, session, watchFor, type Session } from "../shell/session.ts";
import { leaveGame } from "../shell/storage.ts";
import type { Aim, Deal } from "../worker/deals.ts";

const maxUndos = 100;

type Outcome = Partial<typeof outcome>;

/** What the player had made of the goal and the new puzzle lacks. */
function losses(before: Puzzle, puzzle: Puzzle): string[] {
  const size = sizeOf(before);
  const lost = [];
  if (before.goalName === "own" && puzzle.goalName !== "own") {
    lost.push(`This board has ${goalName(puzzle)}. Your own ${size} goal stays in the Goal menu.`);
  }
  if (isPainted(before) && !isPainted(puzzle) && !sameShape(before, puzzle)) lost.push(`Your painting fits only ${size} boards.`);
  return lost;
}

function announce(before: Puzzle, news: string, more: Outcome): void {
  if (present().goalName === "own") session.own = present();
  commit(news, { ...more, message: [more.message ?? [], losses(before, present())].flat().join(" ") });
}

/** Starts a game in place of the present one. `settings` are those that differ from a new game's. */
export function begin({ puzzle, par, made }: Deal, news: string, settings: Partial<Session> = {}, more: Outcome = {}): void {
  const before = present();
  const game = newGame(puzzle, par);
  if (made) advance(game, made, true);
  const view: Session["view"] = made && isSolved(game.puzzle) ? { kind: "review", at: made.length } : { kind: "play" };
  if (session.picture?.cut && session.picture.cut !== cutOf(puzzle)) session.picture = undefined;
  const fresh = { game, view, dealt: false, helped: false, verdict: undefined, unfixed: undefined, level: undefined };
  Object.assign(session, fresh, settings);
  announce(before, news, more);
}

/** For a board that the player asked for: Back returns to the one before. */
export function replace(...start: Parameters<typeof begin>): void {
  quick.drop("board");
  leaveGame();
  begin(...start);
}

/** A step of the draft if there is one, and else a new game. */
export function amend(puzzle: Puzzle, news: string, settings: Partial<Session> = {}, more: Outcome = {}): void {
  const editing = draft();
  if (!editing) return replace({ puzzle }, news, settings, more);
  const before = present();
  if (!sameShape(before, puzzle)) Object.assign(editing, { cursor: 0, picked: undefined, shot: undefined });
  editing.steps = [...editing.steps.slice(-maxUndos), puzzle];
  session.verdict = undefined;
  announce(before, news, more);
}

/** Only the newest request for a board is answered. The board looks busy meanwhile. */
export function askForBoard<N extends Name>(name: N, ...args: Arguments<N>): Promise<Answer<N> | undefined> {
  quick.drop("board");
  const answer = quick.ask("board", name, ...args);
  redraw();
  return answer.finally(redraw);
}

function drawMenus(): void {
  const { own } = session;
  const option = element("own-goal", HTMLOptionElement);
  option.hidden = option.disabled = !own;
  option.text = own ? `Your own (${sizeOf(own)})` : "Your own";
  menu("rows").value = String(present().rows);
  menu("cols").value = String(present().cols);
  menu("goal").value = present().goalName;
}

export function fail(error: unknown): void {
  drawMenus();
  complain(cause(error));
}

/** What the menus ask for. An own goal has only one size. */
export function aim(): Aim {
  const shape: Shape = { rows: Number(menu("rows").value), cols: Number(menu("cols").value) };
  const name = menu("goal").value as GoalName | "own";
  const own = name === "own" ? session.own : undefined;
  return { ...shape, name: name === "own" ? "blank-last" : name, own, model: present() };
}

export async function shuffle(start = replace): Promise<void> {
  const deal = await askForBoard("shuffle", aim(), session.difficulty).catch(fail);
  if (deal) start(deal, "Shuffled.", { dealt: true });
}

/** Keeps the board where the menus leave its size as it is. */
export async function followMenus(wanted = aim()): Promise<void> {
  const keeps = sameShape(wanted, present());
  if (!keeps && !draft()) return shuffle();
  const solved = await askForBoard("solved", wanted).catch(fail);
  if (solved) amend(keeps ? toward(present(), solved) : solved, keeps ? "Changed the goal." : "Changed the size.");
}

/** With no link, or a bad one, the newest saved game goes on. */
export async function openLink(): Promise<void> {
  let problem: string | undefined;
  if (location.hash) {
    try {
      const puzzle = await askForBoard("open", ...readLink(location.hash));
      return puzzle && begin({ puzzle }, "Opened the board of the link.", { picture: undefined });
    } catch (error) {
      problem = `This link does not hold a board. ${sentence(cause(error).replace(/^Line 1: /, ""))}`;
    }
  }
  if (!hasBoard()) await shuffle(begin);
  if (problem) complain(problem);
}

export function offerBoards(): void {
  for (const id of ["rows", "cols"]) {
    menu(id).append(...Array.from({ length: maxSide }, (_, side) => make("option", {}, String(side + 1))));
    onChange(id, () => followMenus());
  }
  onChange("goal", () => {
    const { own } = session;
    if (own && menu("goal").value === "own") [menu("rows").value, menu("cols").value] = [String(own.rows), String(own.cols)];
    return followMenus();
  });
  watchFor(() => [session.game, draft()?.steps], drawMenus);

  const difficulty = element("new-game", HTMLFormElement).elements.namedItem("difficulty") as RadioNodeList;
  onChange("difficulty", () => {
    session.difficulty = difficulty.value as Difficulty;
    commit();
  });
  onClick("shuffle", () => shuffle().then(revealBoard));

  watchFor(() => [session], () => (difficulty.value = session.difficulty));
  addEventListener("popstate", () => quick.drop("board"));
}
