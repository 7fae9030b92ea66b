// Arranging a board and painting its goal, on a draft with its own Undo.
import { openSolution } from "../coach/solution.ts";
import { asGoal, isPainted, isSolved, painted, paintedAs, plain, readyName, readyNames } from "../model/paint.ts";
import { atGoal, neighbour, sameShape, swapped, type Puzzle } from "../model/puzzle.ts";
import { corrected } from "../model/shot.ts";
import { tileName } from "../model/words.ts";
import { ownTiles } from "../screenshot/overlay.ts";
import { enable, onClick, part, revealBoard, setPressed, show, write } from "../shell/dom.ts";
import { commit, draft, hasBoard, outcome, present, session, watch, type Draft } from "../shell/session.ts";
import { aim, amend, followMenus, replace } from "../sources/boards.ts";
import type { Mode, Scene } from "./mode.ts";
import { stroke, takeBrush } from "./palette.ts";

function cancel(): void {
  Object.assign(session, { view: { kind: "play" }, verdict: undefined });
  commit("The board is as it was.");
}

async function finish(): Promise<void> {
  const [editing, puzzle, { verdict }] = [draft(), present(), session];
  const shot = editing?.shot;
  if (!shot && JSON.stringify(puzzle) === JSON.stringify(session.game.puzzle)) return cancel();
  const settings = shot ? { verdict, picture: await ownTiles(shot, puzzle) } : { verdict };
  if (draft() !== editing || present() !== puzzle) return;
  // Back is to find the game, and not its draft.
  Object.assign(session, { view: { kind: "play" }, verdict: undefined });
  replace({ puzzle }, "Done.", settings);
  if (shot && verdict?.solvable && !isSolved(puzzle)) openSolution();
}

function toggle(kind: Draft["kind"]): void {
  if (draft()?.kind === kind) void finish();
  else {
    const wanted = aim();
    Object.assign(session, { view: { kind, steps: draft()?.steps ?? [present()], cursor: 0, shot: draft()?.shot }, verdict: undefined });
    commit();
    // A shuffle of the new size may still be on its way.
    if (!sameShape(wanted, present())) void followMenus(wanted);
  }
  revealBoard();
}

function undo(editing: Draft): void {
  if (editing.steps.length < 2) return;
  Object.assign(editing, { steps: editing.steps.slice(0, -1), picked: undefined });
  editing.cursor = Math.min(editing.cursor, present().board.length - 1);
  session.verdict = undefined;
  commit("Undone.");
}

function swap(editing: Draft, from: number, to: number): void {
  Object.assign(editing, { cursor: to, picked: undefined });
  amend(editing.shot ? corrected(present(), editing.shot, from, to) : swapped(present(), from, to), "Swapped.");
}

function paint(editing: Draft, from: number, to: number, toggles: boolean): void {
  const puzzle = stroke(present(), from, to, toggles);
  editing.cursor = to;
  amend(puzzle, from === to ? `Now ${tileName(puzzle, to)}.` : "Painted.");
}

function pick(editing: Draft, cell: number): void {
  const { kind, picked } = editing;
  if (kind === "paint") return paint(editing, cell, cell, true);
  if (picked !== undefined && picked !== cell) return swap(editing, picked, cell);
  Object.assign(editing, { cursor: cell, picked: picked === cell ? undefined : cell });
  commit();
}

function task({ kind, shot }: Draft): string {
  if (kind === "paint") return "This is the goal: choose tiles to paint.";
  if (!shot) return "Choose two cells to swap.";
  if (!shot.hasNumbers && shot.doubtful.length === present().board.length) return "All in doubt: check the pieces, or add the finished picture.";
  if (shot.doubtful.length) return "The cells with ? are in doubt: swap any that are wrong.";
  return session.verdict?.solvable === false ? "Are two tiles misread? Swap them." : "If two tiles are misread, swap them.";
}

function scene(editing: Draft): Scene {
  const { kind, picked, shot } = editing;
  const puzzle = present();
  const marked = picked === undefined ? (outcome.tiles ?? []) : [puzzle.board[picked]];
  const verdict = !session.verdict ? "" : session.verdict.solvable ? "Solvable. " : "Unsolvable. ";
  return {
    puzzle: kind === "paint" ? atGoal(puzzle) : puzzle,
    marks: new Map(marked.map((tile) => [tile, ""])),
    doubtful: kind === "arrange" ? shot?.doubtful : [],
    made: 0,
    figure: ["Moves remaining", "–"],
    status: picked === undefined ? verdict + task(editing) : "Now choose the cell to swap it with.",
  };
}

export const editingOf = (editing: Draft): Mode => ({
  scene: () => scene(editing),
  tap: (cell) => pick(editing, cell),
  drag(from, to) {
    if (to < 0) return;
    if (editing.kind === "paint") paint(editing, from, to, true);
    else swap(editing, from, to);
  },
  arrow(way) {
    editing.cursor = neighbour(present(), editing.cursor, way) ?? editing.cursor;
    revealBoard();
    commit();
  },
  key(key) {
    if (editing.kind === "paint" && takeBrush(key)) paint(editing, editing.cursor, editing.cursor, false);
    else if (key === "enter" || key === " ") pick(editing, editing.cursor);
    else if (key === "u" || key === "backspace") undo(editing);
    else if (key === "escape" && editing.shot) cancel();
    else if (key === "escape") void finish();
    else return false;
    return true;
  },
});

function repaint(change: (puzzle: Puzzle) => Puzzle): void {
  amend(change(present()), "Changed the goal.");
  revealBoard();
}

export function offerEditing(): void {
  onClick("arrange", () => toggle("arrange"));
  onClick("paint", () => toggle("paint"));
  onClick("edit-undo", () => undo(draft() as Draft));
  onClick("edit-cancel", cancel);
  onClick("edit-done", finish);
  onClick("edit-goal", () => amend(asGoal(present()), "", {}, { message: "This is now your goal. Arrange a board to start from, or press Done and shuffle." }));
  onClick("wipe", () => repaint((puzzle) => ({ ...painted(puzzle, () => plain), goalText: undefined })));
  for (const name of readyNames) onClick(name, () => repaint((puzzle) => paintedAs(puzzle, name)));

  watch(() => {
    const editing = draft();
    show("editor", editing);
    show("palette", editing?.kind === "paint");
    show("edit-goal", editing?.kind === "arrange" && !editing.shot);
    write("edit-done", editing?.shot && session.verdict?.solvable !== false ? "Solve" : "Done");
    enable("edit-done", !editing?.shot || session.verdict);
    enable("edit-undo", editing && editing.steps.length > 1);
    for (const kind of ["arrange", "paint"]) setPressed(kind, editing?.kind === kind);
    const ready = readyName(present());
    for (const name of readyNames) setPressed(name, name === ready);
    for (const id of ["arrange", "paint", ...readyNames]) enable(id, hasBoard());
    enable("wipe", isPainted(present()));
    part("board").classList.toggle("editing", !!editing);
    part("board").classList.toggle("painting", editing?.kind === "paint");
  });
}
