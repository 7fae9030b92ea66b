// Where boards come from: a shuffle, a link, a paste, or the player's own arranging and painting.
import type { Difficulty } from "./difficulty.ts";
import { complain, element, input, onClick, onSubmit, part, say, write } from "./dom.ts";
import { Engine } from "./engine.ts";
import { linkTo, readLink } from "./link.ts";
import { asGoal, painted, paintedAs, plain, readyNames } from "./paint.ts";
import { offerPictures } from "./picture.ts";
import { maxSide, type Puzzle } from "./puzzle.ts";
import { Table, type Tool } from "./table.ts";
import { cause, sentence } from "./words.ts";
import type { Examined } from "./worker.ts";

const engine = new Engine();
const goalChoice = element("goal", HTMLSelectElement);
let current: { table: Table; examined: Examined } | undefined;

function showVerdict(examined: Examined): void {
  const { solvable, reason, reaches } = examined;
  part("verdict").hidden = false;
  part("verdict").classList.toggle("bad", !solvable);
  part("remedies").hidden = solvable;
  part("other-goal").hidden = reaches.length === 0;
  write("solvable", solvable ? "Solvable." : "Unsolvable.");
  write("reason", sentence(reason));
  write("other-goal", `Use the ${reaches.at(0) ?? ""} goal`);
}

function chooseGoal(name: string): void {
  const own = element("own-goal", HTMLOptionElement);
  own.hidden = own.disabled = name !== "own";
  goalChoice.value = name;
}

function begin(examined: Examined | undefined, news: string): void {
  if (!examined) return;
  const { puzzle, solvable } = examined;
  const table = current?.table ?? new Table(puzzle, (edited) => void judge(edited).catch(fail));
  current = { table, examined };
  table.begin(puzzle, solvable, news);
  if (table.tool) table.edit(undefined);

  input("rows").value = String(puzzle.rows);
  input("cols").value = String(puzzle.cols);
  chooseGoal(examined.goalName);
  showVerdict(examined);
  part("shared").hidden = true;
  write("text-problem", "");
}

/** Begins a board that the player asked for, and brings it before them. */
function present(examined: Examined | undefined, news: string): void {
  if (!examined) return;
  complain("");
  history.replaceState(null, "", location.pathname + location.search);
  begin(examined, news);
  part("board").focus({ preventScroll: true });
  part(examined.solvable ? "game" : "verdict").scrollIntoView({ block: "nearest" });
}

async function judge(puzzle: Puzzle): Promise<void> {
  const examined = await engine.ask("examine", puzzle);
  if (!examined || !current) return;
  current.examined = examined;
  current.table.judge(examined.solvable);
  showVerdict(examined);
}

function fail(error: unknown): void {
  complain(cause(error));
}

async function shuffle(): Promise<Examined | undefined> {
  const rows = input("rows").valueAsNumber;
  const cols = input("cols").valueAsNumber;
  const difficulty = new FormData(element("new-game", HTMLFormElement)).get("difficulty") as Difficulty;
  write("shuffle", "Shuffling…");
  return engine
    .ask("shuffle", `${rows}x${cols}`, goalChoice.value, difficulty, current?.table.game.puzzle)
    .finally(() => write("shuffle", "Shuffle"));
}

async function load(): Promise<void> {
  const text = element("text", HTMLTextAreaElement).value;
  const model = current?.table.game.puzzle;
  const own = goalChoice.value === "own" ? model : undefined;
  try {
    let examined = await engine.ask("load", text, own ? undefined : goalChoice.value, model);
    if (own && examined?.puzzle.rows === own.rows && examined.puzzle.cols === own.cols) {
      const { rows, cols, goal, blank } = own;
      examined = await engine.ask("load", text, JSON.stringify({ rows, cols, board: goal, blank }), model);
    }
    present(examined, examined ? `Loaded. ${sentence(examined.reason)}` : "");
  } catch (error) {
    write("text-problem", `That is not a board. ${cause(error)}`);
  }
}

async function openLink(): Promise<void> {
  complain("");
  if (location.hash) {
    try {
      return begin(await engine.ask("open", ...readLink(location.hash)), "Opened the board of the link.");
    } catch (error) {
      complain(`This link does not hold a board. ${sentence(cause(error).replace(/^Line 1: /, ""))}`);
    }
  }
  if (!current) begin(await shuffle(), "");
}

async function share(puzzle: Puzzle, goalName: string): Promise<void> {
  const link = input("link");
  link.value = linkTo(puzzle, goalName);
  let text = "Link copied";
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    text = "Copy this link";
  }
  write("shared-text", text);
  say(text);
  part("shared").hidden = false;
  link.focus();
  link.select();
}

function toggle(tool: Tool): void {
  current?.table.edit(current.table.tool === tool ? undefined : tool);
  part("board").focus({ preventScroll: true });
  part("game").scrollIntoView({ block: "nearest" });
}

function repaint(change: (puzzle: Puzzle) => Puzzle): void {
  current?.table.replace(change(current.table.game.puzzle), "Changed the goal.");
  part("game").scrollIntoView({ block: "nearest" });
}

/** For buttons that act on the board as it stands. */
function onBoard(id: string, action: (puzzle: Puzzle, examined: Examined) => Promise<void>): void {
  onClick(id, () => current && action(current.table.game.puzzle, current.examined).catch(fail));
}

onSubmit("new-game", () => shuffle().then((examined) => present(examined, "Shuffled."), fail));
onSubmit("own-board", load);
onBoard("share", (puzzle, { goalName }) => share(puzzle, goalName));
onBoard("fix", async (puzzle) => present(await engine.ask("fix", puzzle), "Made solvable."));
onBoard("as-goal", async (puzzle) => {
  present(await engine.ask("examine", asGoal(puzzle)), "This board is now the goal.");
});
onBoard("other-goal", async (puzzle, { reaches }) => {
  const { rows, cols, board, blank } = puzzle;
  present(await engine.ask("load", { rows, cols, board, blank }, reaches[0], puzzle), "Changed the goal.");
});
onClick("arrange", () => toggle("arrange"));
onClick("paint", () => toggle("paint"));
onClick("painted", () => toggle("paint"));
onClick("wipe", () => repaint((puzzle) => painted(puzzle, () => plain)));
for (const name of readyNames) onClick(name, () => repaint((puzzle) => paintedAs(puzzle, name)));
onClick("dismiss", () => {
  complain("");
  part("board").focus();
});
for (const side of [input("rows"), input("cols")]) {
  side.max = String(maxSide);
  // A goal of one's own has only one size.
  side.addEventListener("input", () => chooseGoal(goalChoice.value === "own" ? "blank-last" : goalChoice.value));
}
offerPictures();
addEventListener("hashchange", () => void openLink().catch(fail));
openLink().catch(fail);
