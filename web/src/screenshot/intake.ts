// Takes a screenshot that is pasted, dropped or chosen, and has it read. The screenshot itself is never stored.
import type { Box } from "taquin/picture";
import { painted, plain } from "../model/paint.ts";
import { toward, type Puzzle, type Shape } from "../model/puzzle.ts";
import { cause } from "../model/words.ts";
import { make, menu, onChange, onClick, onFile, part, revealBoard, show, write } from "../shell/dom.ts";
import { contextOf, decode, keep, mosaic } from "../shell/images.ts";
import { commit, complain, draft, redraw, session, watch, watchFor } from "../shell/session.ts";
import { aim, askForBoard } from "../sources/boards.ts";
import type { Found } from "../worker/reader.ts";
import { drawPreview, listenToCrop } from "./preview.ts";
import { readInWorker, stopReading } from "./reader-call.ts";

/** More than this only slows the reading. */
const maxPixelsASide = 3000;
const maxReadSide = 16;

/** One reading, and what the player has given for it. */
interface Attempt {
  picture: OffscreenCanvas;
  whole?: OffscreenCanvas;
  size?: Shape;
  crop?: Box;
  grid?: Box;
  /** Until it has been read. */
  note?: { text: string; bad?: boolean };
}

let attempt: Attempt | undefined;

const pixelsOf = (canvas: OffscreenCanvas): ImageData => contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);

/** Numbers go to the goal of the menu, without its paint. Pieces bring their own. */
async function puzzleOf({ pattern, hasNumbers }: Found): Promise<Puzzle | undefined> {
  const puzzle = await askForBoard("adopt", pattern);
  if (!puzzle || !hasNumbers) return puzzle;
  const solved = await askForBoard("solved", { ...aim(), rows: puzzle.rows, cols: puzzle.cols });
  return solved && toward(puzzle, painted(solved, () => plain));
}

function showSize(size: Shape | undefined): void {
  menu("shot-rows").value = String(size?.rows ?? "");
  menu("shot-cols").value = String(size?.cols ?? "");
}

async function read(own: Attempt): Promise<void> {
  const { picture, whole, size, crop } = (attempt = own);
  const note = (text: string, bad = false): void => {
    own.note = { text, bad };
    redraw();
    if (attempt === own) part("shot-note").scrollIntoView({ block: "nearest" });
  };
  note("Reading…");
  try {
    const request = { pixels: pixelsOf(picture), whole: whole && pixelsOf(whole), size, crop };
    const found = await readInWorker(request, () => note("The reader is slow to arrive."));
    const id = await keep(await mosaic(picture, found.cells, found.pattern));
    const puzzle = await puzzleOf(found);
    if (attempt !== own) return;
    if (!puzzle) return close();
    const { hasNumbers, doubtful, grid } = found;
    Object.assign(own, { grid, note: undefined });
    session.view = { kind: "arrange", steps: [puzzle], cursor: doubtful.at(0) ?? 0, shot: { id, hasNumbers, doubtful } };
    session.verdict = undefined;
    showSize(puzzle);
    commit("Read the screenshot.");
    revealBoard();
  } catch (error) {
    note(cause(error), true);
  }
}

function readAgain(change: Partial<Attempt> = {}): void {
  if (attempt) void read({ ...attempt, grid: undefined, ...change });
}

function close(): void {
  stopReading();
  attempt = undefined;
  redraw();
}

function take(file: File, use: (picture: OffscreenCanvas) => unknown): Promise<unknown> {
  return decode(file, maxPixelsASide).then(use, (error) => complain(cause(error)));
}

function takeScreenshot(file: File): Promise<unknown> {
  showSize(undefined);
  commit();
  return take(file, (picture) => read({ picture }));
}

function takeFrom(event: Event, transfer: DataTransfer | null): void {
  // A spreadsheet's cells come with a picture of them, and in a field it is the text that is meant.
  const isText = event.target instanceof HTMLTextAreaElement && transfer?.types.includes("text/plain");
  if (!transfer?.files.length || isText) return;
  event.preventDefault();
  void takeScreenshot(transfer.files[0]);
}

function followSizeMenus(): void {
  const [rows, cols] = ["shot-rows", "shot-cols"].map((id) => Number(menu(id).value));
  if (rows && cols) readAgain({ size: { rows, cols } });
  else if (attempt?.size) readAgain({ size: undefined });
}

function draw(): void {
  const shot = draft()?.shot;
  show("screenshot", attempt ?? shot);
  show("shot-source", attempt);
  show("close-shot", attempt?.note);
  show("read-again", attempt?.note && attempt.note.text !== "Reading…");
  show("choose-whole", !shot?.hasNumbers);
  show("uncrop", attempt?.crop);
  write("shot-note", attempt?.note?.text ?? "");
  part("shot-note").classList.toggle("bad", !!attempt?.note?.bad);
}

export function offerScreenshots(): void {
  onFile("shot", takeScreenshot);
  addEventListener("paste", (event) => takeFrom(event, event.clipboardData));
  addEventListener("drop", (event) => takeFrom(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());

  for (const id of ["shot-rows", "shot-cols"]) {
    menu(id).append(...Array.from({ length: maxReadSide - 1 }, (_, index) => make("option", {}, String(index + 2))));
    onChange(id, followSizeMenus);
  }
  onFile("whole", (file) => take(file, (whole) => readAgain({ whole })));
  listenToCrop((crop) => readAgain({ crop }));
  onClick("uncrop", () => readAgain({ crop: undefined }));
  onClick("read-again", readAgain);
  onClick("close-shot", close);

  watch(draw);
  watchFor(() => [attempt, attempt?.grid], () => attempt && drawPreview(attempt.picture, attempt.grid ?? attempt.crop));
  watchFor(() => [session.view], () => attempt && !attempt.note && !draft()?.shot && close());
}
