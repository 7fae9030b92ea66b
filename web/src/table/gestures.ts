import type { Move } from "../model/puzzle.ts";

export interface Gestures {
  tap(cell: number): void;
  /** It has left the cell `from`. `way` is where it went, and `to` the cell where it ended, or -1. */
  drag(from: number, to: number, way: Move, byFinger: boolean): void;
  arrow(way: Move): void;
  /** Any other key, in lower case. Gives whether it meant something. */
  key(key: string): boolean;
}

const arrows: Partial<Record<string, Move>> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
/** A press that goes less far than this, or than this share of a cell, has only slipped. */
const slipPixels = 24;
const slipShare = 0.5;

/** Turns a mouse or a finger on a grid into gestures. */
export function listenToPointer(root: HTMLElement, cells: () => HTMLElement[], gestures: () => Pick<Gestures, "tap" | "drag">): void {
  // By place and not by target, because a tile in mid-slide is drawn outside its cell.
  const cellAt = ({ clientX: x, clientY: y }: MouseEvent): number =>
    cells().findIndex((cell) => {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      return left <= x && x < right && top <= y && y < bottom;
    });
  let pressed: PointerEvent | undefined;

  root.addEventListener("pointerdown", (event) => (pressed = event.isPrimary && event.button === 0 ? event : undefined));
  // Chromium would take a swipe for a fling, and spend the next tap on stopping it. Two fingers still zoom.
  root.addEventListener("touchmove", (event) => {
    if (pressed && event.touches.length === 1 && event.cancelable) event.preventDefault();
  });
  addEventListener("pointercancel", () => (pressed = undefined));
  addEventListener("pointerup", (event) => {
    if (!pressed) return;
    const [from, to] = [cellAt(pressed), cellAt(event)];
    const [x, y] = [event.clientX - pressed.clientX, event.clientY - pressed.clientY];
    pressed = undefined;
    if (from < 0) return;
    if (from === to || Math.hypot(x, y) < Math.max(slipPixels, slipShare * cells()[from].offsetWidth)) gestures().tap(from);
    else gestures().drag(from, to, Math.abs(x) > Math.abs(y) ? (x < 0 ? "L" : "R") : y < 0 ? "U" : "D", event.pointerType !== "mouse");
  });
  // A screen reader's click may come with no pointer.
  let pointed = false;
  root.addEventListener("pointerdown", () => (pointed = true));
  root.addEventListener("click", (event) => {
    const cell = cells().findIndex((cell) => cell.contains(event.target as Node));
    if (cell >= 0 && !pointed) gestures().tap(cell);
    pointed = false;
  });
}

export function keyGesture(event: KeyboardEvent, gestures: Pick<Gestures, "arrow" | "key">): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const way = arrows[event.key];
  if (way) gestures.arrow(way);
  if (way || gestures.key(event.key.toLowerCase())) event.preventDefault();
}

/** Gives the board every key that the focused control has no use for, as long as the board is in sight. */
export function listenToKeys(board: HTMLElement, gestures: () => Gestures): void {
  addEventListener("keydown", (event) => {
    const focused = event.target instanceof Element ? event.target : document.body;
    const { top, bottom } = board.getBoundingClientRect();
    const presses = ["Enter", " "].includes(event.key) && focused.closest("button, summary, a");
    const inSight = focused === board || (bottom > 0 && top < innerHeight);
    if (inSight && !presses && !focused.closest("input, textarea, select, dialog")) keyGesture(event, gestures());
  });

  // A menu, a radio button or a slider keeps the arrows only for those who reached it by keys.
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true));
  addEventListener("keydown", () => (byPointer = false));
  addEventListener("change", ({ target }) => {
    const isChoice = target instanceof Element && target.matches("select, [type=radio], [type=checkbox], [type=range]");
    if (byPointer && isChoice) board.focus({ preventScroll: true });
  });
}
