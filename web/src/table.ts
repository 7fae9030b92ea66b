import { Adviser } from "./adviser.ts";
import { BoardView } from "./board-view.ts";
import { complain, enable, onClick, part, say, write } from "./dom.ts";
import { Game, isShortest } from "./game.ts";
import { listen } from "./gestures.ts";
import { Player } from "./player.ts";
import { blankCell, isSolved, neighbour, opposite, push, swapped, tileWay, type Move, type Puzzle } from "./puzzle.ts";
import * as words from "./words.ts";

const tileArrow = { U: "↓", D: "↑", L: "→", R: "←" };

/** The board on the screen and its controls: playing, arranging, and watching a solution. */
export class Table {
  game: Game;
  /** Undefined until the engine has said. */
  private solvable: boolean | undefined;
  private hints = false;
  private solving = false;
  private arranging: { cursor: number; picked?: number } | undefined;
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
  private readonly arranged: (puzzle: Puzzle) => void;

  /** `arranged` is given each board that the player arranges, and answers by `begin`. */
  constructor(puzzle: Puzzle, arranged: (puzzle: Puzzle) => void) {
    this.game = new Game(puzzle);
    this.arranged = arranged;
    onClick("undo", () => this.undo());
    onClick("restart", () => this.begin(this.game.start, this.solvable, "Restarted."));
    onClick("hint", () => this.toggleHints());
    onClick("solve", () => this.solve());
    listen(part("board"), this.view, {
      tap: (cell) => (this.arranging ? this.pick(cell) : this.move(push(this.game.puzzle, cell))),
      swipe: (from, to, way) => this.swipe(from, to, way),
      arrow: (way) => (this.arranging ? this.moveCursor(way) : this.move([opposite[way]])),
      key: (key) => this.press(key),
    });
  }

  get isArranging(): boolean {
    return this.arranging !== undefined;
  }

  begin(puzzle: Puzzle, solvable: boolean | undefined, news: string): void {
    this.game = new Game(puzzle);
    this.solvable = solvable;
    this.goalView.draw({ ...puzzle, board: puzzle.goal });
    part("goal-view").ariaLabel = `Goal: ${words.spelled(puzzle, puzzle.goal)}`;
    this.changed(news);
  }

  /** Takes the engine's word on the game begun without it. */
  judge(solvable: boolean): void {
    this.solvable = solvable;
    this.changed(this.news);
  }

  arrange(on: boolean): void {
    this.arranging = on ? { cursor: 0 } : undefined;
    this.changed("");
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
    this.arrange(false);
    this.solving = true;
    this.draw();
    const route = await this.adviser.solve(this.game);
    this.solving = false;
    if (route) this.player.open(this.game, route);
    else this.draw();
  }

  private swipe(from: number, to: number, way: Move): void {
    if (this.arranging) {
      if (to >= 0 && to !== from) this.swap(from, to);
      return;
    }
    const steps = push(this.game.puzzle, from);
    this.move(steps[0] === opposite[way] ? steps : [opposite[way]]);
  }

  private press(key: string): boolean {
    if (key === "u" || key === "backspace") part("undo").click();
    else if (key === "h") this.toggleHints();
    else if (this.arranging && (key === "enter" || key === " ")) this.pick(this.arranging.cursor);
    else if (this.arranging && key === "escape") this.arrange(false);
    else return false;
    return true;
  }

  private moveCursor(way: Move): void {
    if (!this.arranging) return;
    this.arranging.cursor = neighbour(this.game.puzzle, this.arranging.cursor, way) ?? this.arranging.cursor;
    this.draw(false);
  }

  private pick(cell: number): void {
    const picked = this.arranging?.picked;
    if (picked !== undefined && picked !== cell) return this.swap(picked, cell);
    this.arranging = { cursor: cell, picked: picked === cell ? undefined : cell };
    this.changed("");
  }

  private swap(from: number, to: number): void {
    this.arranging = { cursor: to };
    this.begin(swapped(this.game.puzzle, from, to), undefined, "Swapped.");
    this.arranged(this.game.puzzle);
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
    if (this.arranging?.picked !== undefined) return "Now choose the cell to swap it with.";
    if (this.arranging) {
      const verdict = this.solvable === undefined ? "" : this.solvable ? "Solvable. " : "Unsolvable. ";
      return `${verdict}Choose two cells to swap.`;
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
    if (this.arranging) {
      return new Map(this.arranging.picked === undefined ? [] : [[puzzle.board[this.arranging.picked], ""]]);
    }
    const best = this.hints && route && !this.player.isOpen ? route.best : [];
    return new Map(best.map((move) => [words.tileOf(puzzle, move), tileArrow[move]]));
  }

  private draw(aloud = true): void {
    const { puzzle, route, made } = this.game;
    const solved = isSolved(puzzle);
    const status = this.status();
    this.view.draw(puzzle, this.marks());
    this.drawCursor();
    part("game").classList.toggle("solved", solved && !this.arranging);
    part("hint").ariaPressed = String(this.hints);
    part("arrange").ariaPressed = String(this.isArranging);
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
    const counted = route && !solved && !this.arranging;
    const worthSaying = !counted || this.hints || this.solving;
    say([this.news, counted && words.remaining(route), worthSaying && status].filter(Boolean).join(" "));
  }

  private drawCursor(): void {
    const board = part("board");
    const cursor = this.arranging && this.view.cells[this.arranging.cursor];
    board.classList.toggle("arranging", this.isArranging);
    board.querySelector(".cursor")?.classList.remove("cursor");
    cursor?.classList.add("cursor");
    if (cursor) board.setAttribute("aria-activedescendant", cursor.id);
    else board.removeAttribute("aria-activedescendant");
  }
}
