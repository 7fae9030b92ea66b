// A reading laid over the player's own tiles, and those tiles put in order.
import { atGoal, cutOf, place, type Puzzle } from "../model/puzzle.ts";
import { rolled, withHomesSwapped, type Shot } from "../model/shot.ts";
import { onClick, part, show } from "../shell/dom.ts";
import { find, hang, keep, mosaic } from "../shell/images.ts";
import { commit, draft, outcome, present, watch, watchFor, type Picture } from "../shell/session.ts";
import { amend } from "../sources/boards.ts";
import { BoardView } from "../table/board-view.ts";
import { listenToPointer } from "../table/gestures.ts";

const assembled = new BoardView(part("assembled"));
/** A goal cell, until the next action. */
let picked: { home: number; outcome: unknown } | undefined;

const pickedHome = (): number | undefined => (picked?.outcome === outcome ? picked.home : undefined);

async function inOrder(shot: Shot | undefined, puzzle: Puzzle): Promise<Blob | undefined> {
  const tiles = await find(shot?.id);
  if (!tiles) return undefined;
  const source = await createImageBitmap(tiles);
  const side = source.width / puzzle.cols;
  const boxes = puzzle.goal.map((label) => {
    const { row, col } = place(puzzle, puzzle.board.indexOf(label));
    return { x: col * side, y: row * side, width: side, height: side };
  });
  return mosaic(source, boxes, puzzle);
}

/** For a game on the screenshot's own tiles. */
export async function ownTiles(shot: Shot, puzzle: Puzzle): Promise<Picture | undefined> {
  const picture = await inOrder(shot, puzzle);
  return picture && { id: await keep(picture), numbers: false, cut: cutOf(puzzle), hasNumbers: shot.hasNumbers };
}

function swap(from: number, to: number): void {
  if (to >= 0) amend(withHomesSwapped(present(), from, to), "Swapped.");
}

function tap(home: number): void {
  const other = pickedHome();
  if (other !== undefined) return other === home ? commit() : swap(other, home);
  commit();
  picked = { home, outcome };
  draw();
}

function draw(): void {
  const { shot, kind } = draft() ?? {};
  const isOverlaid = !!shot && kind === "arrange";
  part("board").classList.toggle("overlay", isOverlaid);
  show("assembly", isOverlaid && !shot.hasNumbers);
  if (!isOverlaid) return;
  const { board, goal } = present();
  const home = pickedHome();
  assembled.draw(atGoal(present()), new Map(home === undefined ? [] : [[goal[home], ""]]));
  assembled.doubt(shot.doubtful.map((cell) => goal.indexOf(board[cell])));
}

export function offerOverlay(): void {
  listenToPointer(part("assembled"), () => assembled.cells, () => ({ tap, drag: swap }));
  for (const [way, [down, right]] of Object.entries({ left: [0, -1], up: [-1, 0], down: [1, 0], right: [0, 1] })) {
    onClick(`roll-${way}`, () => amend(rolled(present(), down, right), `Rolled the picture ${way}.`));
  }
  watch(draw);
  watchFor(() => [draft()?.shot], () => void hang("--shot", find(draft()?.shot?.id)));
  watchFor(() => [draft()?.shot && present()], () => void hang("--assembled", inOrder(draft()?.shot, present())));
}
