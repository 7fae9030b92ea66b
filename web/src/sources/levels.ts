// A pack of rising levels for each size and goal, and how far the player has come in it.
import { packFor } from "../model/difficulty.ts";
import { isPainted, isSolved } from "../model/paint.ts";
import { cutOf, sizeOf, type Puzzle } from "../model/puzzle.ts";
import { goalName, moves } from "../model/words.ts";
import { download, enable, fill, listButton, onClick, part, revealBoard, setCurrent, write } from "../shell/dom.ts";
import { quick } from "../shell/engines.ts";
import { hasBoard, present, session, watch, watchFor } from "../shell/session.ts";
import { read, store } from "../shell/storage.ts";
import { askForBoard, fail, replace, shuffle } from "./boards.ts";

/** By level, the fewest moves over par that it was solved in without help. */
type Records = Partial<Record<number, number>>;

const shelfOf = (puzzle: Puzzle): string => `pack ${cutOf(puzzle)}`;
const recordsOf = (puzzle: Puzzle): Records => read<Records>(shelfOf(puzzle)) ?? {};

async function play(index: number): Promise<void> {
  const message = isPainted(present()) ? "Levels have no paint." : undefined;
  const levels = await askForBoard("pack", present()).catch(fail);
  if (levels) replace(levels[index], `Level ${index + 1}.`, { dealt: true, level: index }, { message });
  revealBoard();
}

function nextLevel(): number | undefined {
  const { level, game } = session;
  return level !== undefined && level + 1 < packFor(game.start).count ? level + 1 : undefined;
}

function record(): void {
  const { level, game, helped } = session;
  if (level === undefined || helped || !game.par || !isSolved(game.puzzle)) return;
  const records = recordsOf(game.start);
  store(shelfOf(game.start), { ...records, [level]: Math.min(records[level] ?? Infinity, game.pushes.length - game.par.bound) });
}

/** The columns have the names that the command reads. */
async function save(): Promise<void> {
  const model = present();
  const levels = await quick.ask("pack", "pack", model).catch(fail);
  if (!levels) return;
  const lines = levels.map(({ puzzle: { board, goal, blank }, par, excess }, index) =>
    [index + 1, sizeOf(model), board.join(" "), goal.join(" "), blank, par.bound, excess, par.path].join(),
  );
  download(`levels-${sizeOf(model)}.csv`, "text/csv", `level,size,board,goal,blank,length,excess,moves\n${lines.join("\n")}\n`);
}

function levelItem(index: number, over: number | undefined): HTMLElement {
  const [sign, state] = over === undefined ? ["", ""] : over ? ["✓", `, solved ${moves(over)} over the best`] : ["★", ", solved at best"];
  const item = listButton(() => void play(index), `${index + 1}${sign}`);
  item.children[0].ariaLabel = `Level ${index + 1}${state}`;
  return item;
}

function drawPack(): void {
  const puzzle = present();
  const records = recordsOf(puzzle);
  const { count, distance } = packFor(puzzle);
  const pack = `${sizeOf(puzzle)} to ${goalName({ ...puzzle, paint: [] })}, from ${distance[0]} to ${moves(distance[1])}`;
  write("pack-name", `${pack}. A shortest solution without help earns a star.`);
  fill(part("levels"), [count, JSON.stringify(records)], () => Array.from({ length: count }, (_, index) => levelItem(index, records[index])));
}

export function offerLevels(): void {
  onClick("next", () => {
    const next = nextLevel();
    return next === undefined ? shuffle() : play(next);
  });
  onClick("save-pack", save);
  watchFor(() => [present().goal, isSolved(session.game.puzzle)], () => {
    record();
    drawPack();
  });
  watch(() => {
    setCurrent(part("levels"), session.level ?? -1);
    write("next", nextLevel() === undefined ? "New game" : "Next level");
    enable("save-pack", hasBoard());
  });
}
