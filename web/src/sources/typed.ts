// A board, a goal or moves that the player types.
import { asGoal } from "../model/paint.ts";
import { sameShape, toward } from "../model/puzzle.ts";
import { cause } from "../model/words.ts";
import { element, part, revealBoard, write } from "../shell/dom.ts";
import { commit, outcome, present, session, watchFor } from "../shell/session.ts";
import type { Typed } from "../worker/texts.ts";
import { aim, amend, askForBoard, replace } from "./boards.ts";

const fields = ["text", "blank", "moves", "notation"] as const;

const field = (id: keyof Typed): HTMLInputElement => part(id) as HTMLInputElement;

async function load(): Promise<void> {
  const deal = await askForBoard("load", session.typed, aim());
  if (deal) replace(deal, "Loaded.");
}

/** With nothing typed, the board as it stands becomes the goal. */
async function setGoal(): Promise<void> {
  if (!session.typed.text.trim()) return amend(asGoal(present()), "", {}, { message: "The board as it stands is now your goal." });
  const solved = await askForBoard("readGoal", session.typed, aim());
  if (!solved) return;
  if (sameShape(solved, present())) amend(toward(present(), solved), "", {}, { message: "Your goal is set." });
  else amend(solved, "", {}, { message: "Your goal is set. Now load, arrange or shuffle a board." });
}

export function offerTyping(): void {
  for (const id of fields) {
    part(id).addEventListener("input", () => {
      session.typed = { ...session.typed, [id]: field(id).value };
      commit();
    });
  }
  part("own-board").addEventListener("submit", (event) => {
    event.preventDefault();
    (event.submitter?.id === "as-goal" ? setGoal() : load()).then(revealBoard, (error) => {
      commit();
      write("text-problem", cause(error));
    });
  });
  watchFor(() => [outcome], () => write("text-problem", ""));
  watchFor(() => [session], () => {
    for (const id of fields) field(id).value = session.typed[id];
    // What is typed there counts, so it must be in sight.
    if (session.typed.blank || session.typed.moves) element("more", HTMLDetailsElement).open = true;
  });
}
