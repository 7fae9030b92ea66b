import { enable, input, onClick, part, write } from "./dom.ts";
import type { Game, Route } from "./game.ts";
import type { Move } from "./puzzle.ts";

/** Plays a solution on a game, with play, pause, step and a slider. */
export class Player {
  private game: Game | undefined;
  private path = "";
  private bound = 0;
  private at = 0;
  private timer: number | undefined;
  private readonly moved: (aloud: boolean) => void;

  /** `moved` is called after each change of the board; `aloud` is false in mid-play, which is too fast for speech. */
  constructor(moved: (aloud: boolean) => void) {
    this.moved = moved;
    onClick("play", () => (this.timer === undefined ? this.play() : this.stopAt(this.at)));
    onClick("back", () => this.stopAt(this.at - 1));
    onClick("forward", () => this.stopAt(this.at + 1));
    input("slider").addEventListener("input", () => this.stopAt(input("slider").valueAsNumber));
  }

  get isOpen(): boolean {
    return this.game !== undefined;
  }

  open(game: Game, { path, bound }: Route): void {
    this.game = game;
    this.path = path;
    this.bound = bound;
    this.at = 0;
    input("slider").max = String(path.length);
    part("player").hidden = false;
    part("play").focus();
    this.play();
  }

  close(): void {
    this.pause();
    this.game = undefined;
    part("player").hidden = true;
  }

  private play(): void {
    this.pause();
    const milliseconds = Math.min(350, Math.max(30, 30_000 / this.path.length));
    this.timer = setInterval(() => this.seek(this.at + 1), milliseconds);
    this.seek(this.at === this.path.length ? 0 : this.at);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private stopAt(target: number): void {
    this.pause();
    this.seek(target);
  }

  private seek(target: number): void {
    const { game, path } = this;
    if (!game) return;
    for (; this.at < target; this.at++) game.step(path[this.at] as Move);
    for (; this.at > target; this.at--) game.undo();
    // A step back would otherwise weaken the bound.
    game.learn({ path: path.slice(this.at), bound: this.bound - this.at, best: [] });
    if (this.at === path.length) this.pause();

    input("slider").value = String(this.at);
    input("slider").ariaValueText = `Move ${this.at} of ${path.length}`;
    write("position", `${this.at} / ${path.length}`);
    write("play", this.timer === undefined ? "Play" : "Pause");
    enable("back", this.at > 0);
    enable("forward", this.at < path.length);
    this.moved(this.timer === undefined);
  }
}
