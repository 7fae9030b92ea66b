import { fitting, free, plain } from "../model/paint.ts";
import { place, push, type Puzzle } from "../model/puzzle.ts";
import { markSign, tileName } from "../model/words.ts";
import { make } from "../shell/dom.ts";
import { dress } from "./palette.ts";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** More tiles than this jump to their cells. */
const maxSliding = 64;

const box = (className: string, role: string | null = null): HTMLElement => make("div", { className, role });

/** Draws a board as a grid of cells in reading order, so a screen reader can walk it like a table. */
export class BoardView {
  cells: HTMLElement[] = [];
  private readonly root: HTMLElement;
  private tiles = new Map<number, HTMLElement>();
  private shown: Puzzle | undefined;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  /** `marks` gives the tiles to highlight, each with an arrow or "". */
  draw(puzzle: Puzzle, marks = new Map<number, string>()): void {
    const before = this.shown?.goal === puzzle.goal && this.shown.paint === puzzle.paint ? this.shown : undefined;
    if (!before) this.build(puzzle);
    this.shown = puzzle;

    const fits = fitting(puzzle);
    const moved = puzzle.board.filter((label, cell) => label !== before?.board[cell]).length;
    const size = before && !calm.matches && moved > 0 && moved <= maxSliding ? this.cells[0].offsetWidth : 0;
    puzzle.board.forEach((label, cell) => {
      const tile = this.tiles.get(label);
      if (!tile) return;
      tile.classList.toggle("home", fits[cell] && puzzle.paint[cell] !== free);
      tile.classList.toggle("marked", marks.has(label));
      tile.dataset.arrow = marks.get(label) ?? "";
      this.cells[cell].classList.toggle("movable", push(puzzle, cell).length > 0);
      if (before?.board[cell] === label) return;

      this.cells[cell].replaceChildren(tile);
      this.cells[cell].ariaLabel = tileName(puzzle, puzzle.goal.indexOf(label));
      if (!before || !size) return;
      const from = place(puzzle, before.board.indexOf(label));
      const to = place(puzzle, cell);
      const offset = `${(from.col - to.col) * size}px ${(from.row - to.row) * size}px`;
      tile.animate({ translate: [offset, "0 0"] }, { duration: 130, easing: "ease-out" });
    });
  }

  doubt(doubtful: number[]): void {
    for (const cell of this.root.querySelectorAll(".doubtful")) Object.assign(cell, { ariaDescription: null }).classList.remove("doubtful");
    for (const cell of doubtful) Object.assign(this.cells[cell], { ariaDescription: "in doubt" }).classList.add("doubtful");
  }

  private build(puzzle: Puzzle): void {
    const { rows, cols, goal, blank, paint } = puzzle;
    this.root.style.setProperty("--rows", String(rows));
    this.root.style.setProperty("--cols", String(cols));
    this.cells = goal.map((_, cell) => Object.assign(box("cell", "gridcell"), { id: `${this.root.id}-${cell}` }));
    const lines = Array.from({ length: rows }, () => box("row", "row"));
    lines.forEach((line, row) => {
      line.append(...this.cells.slice(row * cols, (row + 1) * cols));
      line.ariaHidden = String(this.root.role === "img");
    });
    this.root.replaceChildren(...lines);

    this.tiles = new Map();
    goal.forEach((label, home) => {
      const tile = box(label === blank ? "tile blank" : "tile");
      tile.append(make("span", {}, label === blank ? "blank" : String(label)));
      if (paint[home] !== plain) {
        dress(tile, paint[home]);
        tile.append(" ", make("div", { className: "sign" }, markSign(paint[home])));
      }
      const { row, col } = place(puzzle, home);
      tile.style.setProperty("--row", String(row));
      tile.style.setProperty("--col", String(col));
      this.tiles.set(label, tile);
    });
  }
}
