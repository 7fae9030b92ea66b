// The board on the screen, with the figures and words around it. What they show and do depends on the mode.
import { reviewingOf } from "../coach/review.ts";
import { followingOf } from "../coach/solution.ts";
import { isSolved } from "../model/paint.ts";
import { atGoal } from "../model/puzzle.ts";
import { spelled } from "../model/words.ts";
import { part, write } from "../shell/dom.ts";
import { quick } from "../shell/engines.ts";
import { draft, hasBoard, outcome, present, session, watch, watchFor } from "../shell/session.ts";
import { BoardView } from "./board-view.ts";
import { editingOf } from "./editor.ts";
import { listenToKeys, listenToPointer } from "./gestures.ts";
import type { Mode } from "./mode.ts";
import { playing } from "./play.ts";
import { isPlaying } from "./player.ts";

const board = part("board");
const view = new BoardView(board);
const goalView = new BoardView(part("goal-view"));

const waiting: Mode = { ...playing, tap() {}, drag() {}, arrow() {}, key: () => false };

function mode(): Mode {
  const { view } = session;
  if (view.kind === "play") return hasBoard() ? playing : waiting;
  return view.kind === "solution" ? followingOf(view) : view.kind === "review" ? reviewingOf(view) : editingOf(view);
}

function drawGoal(): void {
  goalView.draw(atGoal(present()));
  part("goal-view").ariaLabel = `Goal: ${spelled(present())}`;
}

function drawCursor(): void {
  const cursor = view.cells[draft()?.cursor ?? -1] as HTMLElement | undefined;
  board.querySelector(".cursor")?.classList.remove("cursor");
  cursor?.classList.add("cursor");
  if (cursor) board.setAttribute("aria-activedescendant", cursor.id);
  else board.removeAttribute("aria-activedescendant");
}

function draw(): void {
  const { puzzle, marks, unproven, doubtful, made, figure, status, spoken } = mode().scene();
  view.draw(puzzle, marks);
  view.doubt(doubtful ?? []);
  drawCursor();
  board.ariaBusy = String(!hasBoard() || quick.isBusyWith("board"));
  board.classList.toggle("unproven", !!unproven);
  part("game").classList.toggle("solved", hasBoard() && isSolved(puzzle) && !draft());
  part("game").dataset.view = session.view.kind;
  write("made", String(made));
  write("remaining-name", figure[0]);
  write("remaining", figure[1]);
  write("status", status);
  // A solution plays too fast for speech.
  if (!isPlaying()) write("speech", [outcome.news, spoken ?? status].filter(Boolean).join(" "));
}

export function offerTable(): void {
  listenToPointer(board, () => view.cells, mode);
  listenToKeys(board, mode);
  watchFor(() => [present().goal, present().paint], drawGoal);
  watch(draw);
}
