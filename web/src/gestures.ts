import type { BoardView } from "./board-view.ts";
import type { Move } from "./puzzle.ts";

export interface Gestures {
  tap(cell: number): void;
  /** `way` is where the finger went, and `to` the cell where it ended, or -1. */
  swipe(from: number, to: number, way: Move): void;
  arrow(way: Move): void;
  /** Any other key, in lower case. Gives whether it meant something. */
  key(key: string): boolean;
}

const arrows: Partial<Record<string, Move>> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
const swipePixels = 18;

/** Turns mouse, touch and keys on a board into gestures. */
export function listen(root: HTMLElement, view: BoardView, gestures: Gestures): void {
  // By place and not by target, because a tile in mid-slide is drawn outside its cell.
  const cellAt = ({ clientX: x, clientY: y }: MouseEvent): number =>
    view.cells.findIndex((cell) => {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      return left <= x && x < right && top <= y && y < bottom;
    });
  let pressed: PointerEvent | undefined;
  let swiped = false;

  root.addEventListener("pointerdown", (event) => {
    pressed = event.isPrimary && event.button === 0 ? event : undefined;
    swiped = false;
  });
  // Chromium would take a swipe for a fling, and spend the next tap on stopping it. Two fingers still zoom.
  root.addEventListener("touchmove", (event) => {
    if (!pressed || event.touches.length > 1 || !event.cancelable) return;
    const { clientX, clientY } = event.touches[0];
    if (Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) >= swipePixels) event.preventDefault();
  });
  addEventListener("pointercancel", () => (pressed = undefined));
  addEventListener("pointerup", (event) => {
    if (!pressed) return;
    const from = cellAt(pressed);
    const x = event.clientX - pressed.clientX;
    const y = event.clientY - pressed.clientY;
    pressed = undefined;
    if (from < 0 || Math.hypot(x, y) < swipePixels) return;
    swiped = true;
    gestures.swipe(from, cellAt(event), Math.abs(x) > Math.abs(y) ? (x < 0 ? "L" : "R") : y < 0 ? "U" : "D");
  });
  root.addEventListener("click", (event) => {
    // A screen reader's click has a target, but may have no place.
    const real = event.detail > 0;
    const cell = real ? cellAt(event) : view.cells.findIndex((cell) => cell.contains(event.target as Node));
    if (cell >= 0 && !(real && swiped)) gestures.tap(cell);
    swiped = false;
  });
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = arrows[event.key];
    if (way) gestures.arrow(way);
    if (way || gestures.key(event.key.toLowerCase())) event.preventDefault();
  });
}
