import { sizeOf } from "../model/puzzle.ts";
import { onClick, show, write } from "./dom.ts";
import { Engine } from "./engine.ts";
import { redraw, session, watch } from "./session.ts";

/** For what is answered at once. A search cannot be stopped from outside, so the long ones have a worker of their own. */
export const quick = new Engine(redraw);
export const deep = new Engine(redraw);

const troubleWith = (file: string): string | undefined => quick.troubles.get(file) ?? deep.troubles.get(file);

/** Whether answers for this board are poorer than they could be, for want of a download. */
export const isHampered = (): boolean => troubleWith(sizeOf(session.game.puzzle)) !== undefined;

function trouble(): string {
  const size = sizeOf(session.game.puzzle);
  const [engine, net] = [troubleWith("engine"), troubleWith(size)];
  if (engine) return `The solver ${engine}. ${quick.troubles.has("engine") ? "Shuffles, hints and solutions" : "Long searches"} wait for it.`;
  return net ? `The file that shortens ${size} solutions ${net}. Until it comes, hints and the shortest solution found are longer than they need be.` : "";
}

export function offerRetry(): void {
  onClick("retry", () => {
    for (const engine of [quick, deep]) engine.retry();
    redraw();
  });
  watch(() => {
    show("trouble", trouble());
    write("trouble-text", trouble());
  });
}
