import { free, painted, plain, type Mark } from "../model/paint.ts";
import { place, type Puzzle } from "../model/puzzle.ts";
import { markSign } from "../model/words.ts";
import { part } from "../shell/dom.ts";

const brushes = [...part("palette").querySelectorAll("input")];

const brush = (): Mark => Number(brushes.find(({ checked }) => checked)?.value);

/** Takes up the brush of a key, which is in lower case. Gives whether there is one. */
export function takeBrush(key: string): boolean {
  const sign = ["backspace", "delete"].includes(key) ? markSign(plain) : key.toUpperCase();
  const found = brushes.find(({ value }) => markSign(Number(value)) === sign);
  if (found) found.checked = true;
  return found !== undefined;
}

/** Paints the rectangle with these corners. If `toggles`, one that has the brush's mark already is wiped. */
export function stroke(puzzle: Puzzle, from: number, to: number, toggles: boolean): Puzzle {
  const covers = (cell: number): boolean => {
    const [a, b, at] = [from, to, cell].map((corner) => place(puzzle, corner));
    return (at.row - a.row) * (at.row - b.row) <= 0 && (at.col - a.col) * (at.col - b.col) <= 0;
  };
  const wipes = toggles && puzzle.paint.every((mark, cell) => !covers(cell) || mark === brush());
  const mark = wipes ? plain : brush();
  return painted(puzzle, (cell) => (covers(cell) ? mark : puzzle.paint[cell]));
}

/** Dresses a tile or a brush in a mark's colour, or in the stripes of a free cell. */
export function dress(element: HTMLElement, mark: Mark): void {
  element.classList.toggle("free", mark === free);
  element.classList.toggle("alike", mark > 0);
  // Steps of the golden angle keep any number of neighbours apart.
  element.style.setProperty("--hue", String((mark * 137.5 + 110) % 360));
}

for (const { parentElement, value } of brushes) if (parentElement) dress(parentElement, Number(value));
