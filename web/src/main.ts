// Where boards come from: a shuffle, a link, a paste, or the player's own arranging.
import { distanceFor, type Difficulty } from "./difficulty.ts";
import { complain, element, input, onClick, onSubmit, part, say, write } from "./dom.ts";
import { Engine } from "./engine.ts";
import { linkTo, readLink } from "./link.ts";
import { offerPictures } from "./picture.ts";
import { maxSide, type Puzzle } from "./puzzle.ts";
import { Table } from "./table.ts";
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
  const { rows, cols, board, goal, blank, solvable } = examined;
  const puzzle = { rows, cols, board, goal, blank };
  const table = current?.table ?? new Table(puzzle, (arranged) => void judge(arranged).catch(fail));
  current = { table, examined };
  table.begin(puzzle, solvable, news);
  if (table.isArranging) table.arrange(false);

  input("rows").value = String(rows);
  input("cols").value = String(cols);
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
  const goal = goalChoice.value === "own" && current ? current.table.game.puzzle : goalChoice.value;
  write("shuffle", "Shuffling…");
  return engine
    .ask("shuffle", `${rows}x${cols}`, goal, distanceFor(difficulty, rows, cols))
    .finally(() => write("shuffle", "Shuffle"));
}

async function load(): Promise<void> {
  const text = element("text", HTMLTextAreaElement).value;
  try {
    let examined = await engine.ask("examine", text, goalChoice.value === "own" ? undefined : goalChoice.value);
    const own = goalChoice.value === "own" ? current?.examined : undefined;
    if (own && examined?.rows === own.rows && examined.cols === own.cols) {
      const { rows, cols, goal, blank } = own;
      examined = await engine.ask("examine", text, JSON.stringify({ rows, cols, board: goal, blank }));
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
      return begin(await engine.ask("examine", readLink(location.hash)), "Opened the board of the link.");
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

/** For buttons that act on the board as it stands. */
function onBoard(id: string, action: (puzzle: Puzzle, examined: Examined) => Promise<void>): void {
  onClick(id, () => current && action(current.table.game.puzzle, current.examined).catch(fail));
}

onSubmit("new-game", () => shuffle().then((examined) => present(examined, "Shuffled."), fail));
onSubmit("own-board", load);
onBoard("share", (puzzle, { goalName }) => share(puzzle, goalName));
onBoard("fix", async (puzzle) => present(await engine.ask("fix", puzzle), "Made solvable."));
onBoard("as-goal", async (puzzle) => {
  present(await engine.ask("examine", { ...puzzle, goal: puzzle.board }), "This board is now the goal.");
});
onBoard("other-goal", async ({ rows, cols, board, blank }, { reaches }) => {
  present(await engine.ask("examine", { rows, cols, board, blank }, reaches[0]), "Changed the goal.");
});
onClick("arrange", () => {
  current?.table.arrange(!current.table.isArranging);
  part("board").focus();
});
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
