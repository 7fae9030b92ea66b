// Whether the board can reach its goal, and what to do if it cannot.
import { isPainted } from "../model/paint.ts";
import type { Puzzle } from "../model/puzzle.ts";
import { cause, goalName, sentence } from "../model/words.ts";
import { element, menu, onClick, part, show, write } from "../shell/dom.ts";
import { quick } from "../shell/engines.ts";
import { draft, hasBoard, present, redraw, session, showsNumbers, watch, watchFor } from "../shell/session.ts";
import { amend, askForBoard, fail, followMenus } from "../sources/boards.ts";

const working = element("working", HTMLDetailsElement);

const subject = (): Puzzle => (draft() ? present() : session.game.start);

async function judge(): Promise<void> {
  const puzzle = subject();
  if (session.verdict || !hasBoard()) return;
  const verdict = await quick.ask("verdict", "judge", puzzle).catch(fail);
  if (!verdict || puzzle !== subject()) return;
  session.verdict = verdict;
  redraw();
}

async function fix(): Promise<void> {
  const unfixed = present();
  const fixed = await askForBoard("fix", unfixed).catch(fail);
  if (!fixed || unfixed !== present()) return;
  const tiles = unfixed.board.filter((label, cell) => label !== fixed.board[cell]);
  const swapped = `Swapped ${showsNumbers() ? tiles.join(" and ") : "the two marked pieces"}.`;
  const message = `${tiles.length === 2 ? swapped : "Put the marked tiles in order."} Undo takes that back.`;
  amend(fixed, "", { unfixed }, { message, tiles });
}

/** Of the board as it stands, whose count of inversions each move changes. */
async function explain(): Promise<void> {
  if (!working.open || part("verdict").hidden) return;
  const puzzle = present();
  const text = await quick.ask("working", "working", puzzle).catch(cause);
  if (text !== undefined && puzzle === present()) write("working-text", text);
}

function draw(): void {
  const { verdict, game } = session;
  // While a draft waits for its verdict, the last one keeps its room.
  if (!verdict) return show("verdict", draft() && !part("verdict").hidden);
  const { solvable, reason, reaches } = verdict;
  // The reason counts swaps and steps, which each move changes.
  const isCurrent = draft() ?? !game.pushes;
  show("verdict", !solvable || draft() || (isCurrent && !session.dealt && session.view.kind === "play"));
  part("verdict").classList.toggle("bad", !solvable);
  write("solvable", solvable ? `Solvable: it can reach ${goalName(subject())}.` : `Unsolvable: it cannot reach ${goalName(subject())}.`);
  write("reason", isCurrent ? sentence(reason) : "No move changes that.");
  show("working", !isPainted(subject()));
  show("remedies", !solvable);
  // A reading is to be corrected, and not fixed.
  show("fix", !draft()?.shot);
  show("other-goal", reaches.length);
  write("other-goal", `Use the ${reaches.at(0) ?? ""} goal`);
}

export function offerVerdicts(): void {
  onClick("fix", fix);
  onClick("other-goal", () => {
    menu("goal").value = session.verdict?.reaches[0] ?? menu("goal").value;
    return followMenus();
  });
  watchFor(() => [subject(), session.verdict], () => void judge());
  watch(draw);
  working.ontoggle = explain;
  watchFor(() => [present(), part("verdict").hidden], () => void explain());
}
