import { Adviser } from "./adviser.ts";
import { BoardView } from "./board-view.ts";
import { complain, enable, onClick, part, say, write } from "./dom.ts";
import { Game, isShortest } from "./game.ts";
import { listen } from "./gestures.ts";
import { isPainted, isSolved, readyName, readyNames } from "./paint.ts";
import { stroke, takeBrush } from "./palette.ts";
import { Player } from "./player.ts";
import { blankCell, neighbour, opposite, push, swapped, tileWay, type Move, type Puzzle } from "./puzzle.ts";
import * as words from "./words.ts";

export type Tool = "arrange" | "paint";

const tileArrow = { U: "↓", D: "↑", L: "→", R: "←" };

/** The board on the screen and its controls: playing, arranging, painting, and watching a solution. */
export class Table {
  game: Game;
  /** Undefined until the engine has said. */
  private solvable: boolean | undefined;
  private hints = false;
  private solving = false;
  private editing: { tool: Tool; cursor: number; picked?: number } | undefined;
  /** What happened last, which a screen reader hears before the state of the game. */
  private news = "";
  private readonly view = new BoardView(part("board"));
  private readonly goalView = new BoardView(part("goal-view"));
  private readonly adviser = new Adviser(
    () => this.draw(),
    (error) => complain(`The search failed. ${words.cause(error)}`),
  );
  private readonly player = new Player((aloud) => {
    this.adviser.stop();
    this.news = `The blank is at ${words.where(this.game.puzzle, blankCell(this.game.puzzle))}.`;
    this.draw(aloud);
  });
  private readonly edited: (puzzle: Puzzle) => void;

  /** `edited` is given each puzzle that the player arranges or paints, and answers by `judge`. */
  constructor(puzzle: Puzzle, edited: (puzzle: Puzzle) => void) {
    this.game = new Game(puzzle);
    this.edited = edited;
    onClick("undo", () => this.undo());
    onClick("restart", () => this.begin(this.game.start, this.solvable, "Restarted."));
    onClick("hint", () => this.toggleHints());
    onClick("solve", () => this.solve());
    listen(part("board"), this.view, {
      tap: (cell) => (this.editing ? this.pick(cell) : this.move(push(this.game.puzzle, cell))),
      swipe: (from, to, way) => this.swipe(from, to, way),
      arrow: (way) => (this.editing ? this.moveCursor(way) : this.move([opposite[way]])),
      key: (key) => this.press(key),
    });
  }

  get tool(): Tool | undefined {
    return this.editing?.tool;
  }

  begin(puzzle: Puzzle, solvable: boolean | undefined, news: string): void {
    this.game = new Game(puzzle);
    this.solvable = solvable;
    this.goalView.draw({ ...puzzle, board: puzzle.goal });
    part("goal-view").ariaLabel = `Goal: ${words.spelled(puzzle)}`;
    const ready = readyName(puzzle);
    for (const name of readyNames) part(name).ariaPressed = String(name === ready);
    enable("wipe", isPainted(puzzle));
    this.changed(news);
  }

  /** Takes the engine's word on the game begun without it. */
  judge(solvable: boolean): void {
    this.solvable = solvable;
    this.changed(this.news);
  }

  edit(tool: Tool | undefined): void {
    this.editing = tool && { tool, cursor: 0 };
    this.changed("");
  }

  /** Begins a puzzle that the engine has yet to judge. */
  replace(puzzle: Puzzle, news: string): void {
    this.begin(puzzle, undefined, news);
    this.edited(puzzle);
  }

  private move(steps: Move[]): void {
    const tiles = steps.flatMap((step) => this.game.step(step) ?? []);
    if (tiles.length) this.changed(`${tiles.join(", ")} slid ${tileWay[steps[0]]}.`);
    else say("No tile can slide that way.");
  }

  private undo(): void {
    this.game.undo();
    this.changed("Undone.");
  }

  private toggleHints(): void {
    this.hints = !this.hints;
    this.changed("");
  }

  private async solve(): Promise<void> {
    this.edit(undefined);
    this.solving = true;
    this.draw();
    const route = await this.adviser.solve(this.game);
    this.solving = false;
    if (route) this.player.open(this.game, route);
    else this.draw();
  }

  private swipe(from: number, to: number, way: Move): void {
    if (this.editing) {
      if (to >= 0 && this.tool === "paint") this.paint(from, to, true);
      else if (to >= 0 && to !== from) this.swap(from, to);
      return;
    }
    const steps = push(this.game.puzzle, from);
    this.move(steps[0] === opposite[way] ? steps : [opposite[way]]);
  }

  private press(key: string): boolean {
    if (this.editing?.tool === "paint" && takeBrush(key)) this.paint(this.editing.cursor, this.editing.cursor, false);
    else if (this.tool !== "paint" && (key === "u" || key === "backspace")) part("undo").click();
    else if (key === "h") this.toggleHints();
    else if (this.editing && (key === "enter" || key === " ")) this.pick(this.editing.cursor);
    else if (this.editing && key === "escape") this.edit(undefined);
    else return false;
    return true;
  }

  private moveCursor(way: Move): void {
    if (!this.editing) return;
    this.editing.cursor = neighbour(this.game.puzzle, this.editing.cursor, way) ?? this.editing.cursor;
    this.draw(false);
  }

  private pick(cell: number): void {
    if (this.tool === "paint") return this.paint(cell, cell, true);
    const picked = this.editing?.picked;
    if (picked !== undefined && picked !== cell) return this.swap(picked, cell);
    this.editing = { tool: "arrange", cursor: cell, picked: picked === cell ? undefined : cell };
    this.changed("");
  }

  private swap(from: number, to: number): void {
    this.editing = { tool: "arrange", cursor: to };
    this.replace(swapped(this.game.puzzle, from, to), "Swapped.");
  }

  private paint(from: number, to: number, toggles: boolean): void {
    const puzzle = stroke(this.game.puzzle, from, to, toggles);
    this.editing = { tool: "paint", cursor: to };
    this.replace(puzzle, from === to ? `Now ${words.tileName(puzzle, to)}.` : "Painted.");
  }

  private changed(news: string): void {
    this.news = news;
    this.solving = false;
    this.player.close();
    this.adviser.stop();
    if (this.solvable) void this.adviser.follow(this.game);
    this.draw();
  }

  private status(): string {
    const { puzzle, route, made } = this.game;
    if (this.editing?.picked !== undefined) return "Now choose the cell to swap it with.";
    if (this.editing) {
      const verdict = this.solvable === undefined ? "" : this.solvable ? "Solvable. " : "Unsolvable. ";
      return verdict + (this.tool === "paint" ? "This is the goal: choose tiles to paint." : "Choose two cells to swap.");
    }
    if (isSolved(puzzle)) return made ? `Solved in ${words.moves(made)}.` : "The board is at its goal.";
    if (this.solvable === false) return "This board cannot reach its goal.";
    if (this.solving) return "Looking for a solution…";
    if (!route || (this.hints && !route.best.length && !this.player.isOpen)) return "Thinking…";
    if (this.hints && !this.player.isOpen) return words.advice(puzzle, route.best);
    return isShortest(route) ? "The count is proven shortest." : "The shortest solution lies in that range.";
  }

  private marks(): Map<number, string> {
    const { puzzle, route } = this.game;
    if (this.editing) {
      return new Map(this.editing.picked === undefined ? [] : [[puzzle.board[this.editing.picked], ""]]);
    }
    const best = this.hints && route && !this.player.isOpen ? route.best : [];
    return new Map(best.map((move) => [words.tileOf(puzzle, move), tileArrow[move]]));
  }

  private draw(aloud = true): void {
    const { puzzle, route, made } = this.game;
    const solved = isSolved(puzzle);
    const status = this.status();
    this.view.draw(this.tool === "paint" ? { ...puzzle, board: puzzle.goal } : puzzle, this.marks());
    this.drawCursor();
    part("game").classList.toggle("solved", solved && !this.editing);
    part("hint").ariaPressed = String(this.hints);
    part("arrange").ariaPressed = String(this.tool === "arrange");
    part("paint").ariaPressed = String(this.tool === "paint");
    part("palette").hidden = this.tool !== "paint";
    part("controls").hidden = this.tool === "paint";
    // The reason counts swaps and steps, which each move changes.
    part("reason").hidden = made > 0;
    enable("undo", made > 0);
    enable("restart", made > 0);
    enable("solve", !!this.solvable && !solved && !this.solving);

    write("made", String(made));
    const count = route && (isShortest(route) ? String(route.bound) : `${route.bound}–${route.path.length}`);
    write("remaining", count ?? (this.solvable === false ? "∞" : "…"));
    write("status", status);

    if (!aloud) return;
    const counted = route && !solved && !this.editing;
    const worthSaying = !counted || this.hints || this.solving;
    say([this.news, counted && words.remaining(route), worthSaying && status].filter(Boolean).join(" "));
  }

  private drawCursor(): void {
    const board = part("board");
    const cursor = this.editing && this.view.cells[this.editing.cursor];
    board.classList.toggle("editing", !!this.tool);
    board.classList.toggle("painting", this.tool === "paint");
    board.querySelector(".cursor")?.classList.remove("cursor");
    cursor?.classList.add("cursor");
    if (cursor) board.setAttribute("aria-activedescendant", cursor.id);
    else board.removeAttribute("aria-activedescendant");
  }
}
