// Play, pause, step and a slider, for a solution or a review.
import { advance, rewind } from "../model/game.ts";
import { enable, input, onClick, show, write } from "../shell/dom.ts";
import { commit, outcome, redraw, session, watch } from "../shell/session.ts";

/** The `outcome` of the last step while it plays. Any other action stops it. */
let running: { outcome: unknown; timer: number } | undefined;

export const isPlaying = (): boolean => running?.outcome === outcome;

function reel(): { at: number; length: number } | undefined {
  const { game, view } = session;
  if (view.kind === "review") return { at: view.at, length: game.pushes.length };
  if (view.kind === "solution" && view.plan) return { at: game.pushes.length - view.from, length: view.plan.path.length };
  return undefined;
}

function goTo(target: number): void {
  const { game, view } = session;
  if (view.kind === "review") view.at = target;
  if (view.kind !== "solution" || !view.plan) return;
  const at = game.pushes.length - view.from;
  if (target > at) advance(game, view.plan.path.slice(at, target), true);
  else rewind(game, view.from + target);
}

export function seek(target: number): void {
  goTo(target);
  commit();
}

function pause(): void {
  clearInterval(running?.timer);
  running = undefined;
}

function play(): void {
  const { at, length } = reel() ?? { at: 0, length: 0 };
  seek(at === length ? 0 : at);
  let next = at === length ? 0 : at;
  const step = (): void => {
    goTo(++next);
    if (next === length) pause();
    redraw();
  };
  running = { outcome, timer: setInterval(step, Math.min(450, Math.max(30, 45_000 / length))) };
  redraw();
}

function draw(): void {
  if (!isPlaying()) pause();
  const shown = reel();
  show("player", shown);
  if (!shown) return;
  const { at, length } = shown;
  Object.assign(input("slider"), { max: length, value: at, ariaValueText: `Move ${at} of ${length}` });
  write("play", isPlaying() ? "Pause" : "Play");
  enable("back", at > 0);
  enable("forward", at < length);
}

export function offerPlayer(): void {
  const by = (steps: number) => (): void => seek((reel()?.at ?? 0) + steps);
  onClick("play", () => (isPlaying() ? commit() : play()));
  onClick("back", by(-1));
  onClick("forward", by(1));
  input("slider").addEventListener("input", () => seek(input("slider").valueAsNumber));
  watch(draw);
}
