import { patienceMilliseconds } from "../model/patience.ts";
import type { Operations, Reply } from "../worker/worker.ts";

export type Name = keyof Operations;
/** The worker passes its solver first. */
export type Arguments<N extends Name> = Parameters<Operations[N]> extends [unknown, ...infer Rest] ? Rest : [];
export type Answer<N extends Name> = Awaited<ReturnType<Operations[N]>>;

interface Job {
  lane: string;
  request: { name: Name; args: unknown[] };
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** A worker and its queue. Requests outlast a failed download, and are answered after `retry`. */
export class Engine {
  /** Why a download has not come, under "engine" or under the size of board that needs it. */
  readonly troubles = new Map<string, string>();
  private worker: Worker | undefined;
  private ready = false;
  private timer: number | undefined;
  private queue: Job[] = [];
  private running: Job | undefined;
  private readonly troubled: () => void;

  /** `troubled` is called when `troubles` change. */
  constructor(troubled: () => void) {
    this.troubled = troubled;
    this.start();
  }

  /** Gives undefined if it is dropped, or if a later request in its lane comes before it has started. */
  ask<N extends Name>(lane: string, name: N, ...args: Arguments<N>): Promise<Answer<N> | undefined> {
    this.drop(lane, this.running);
    return new Promise((resolve, reject) => {
      this.queue.push({ lane, request: { name, args }, resolve, reject });
      this.serve();
    });
  }

  drop(lane: string, spared?: Job): void {
    const dropped = this.queue.filter((job) => job.lane === lane && job !== spared);
    for (const job of dropped) job.resolve(undefined);
    this.queue = this.queue.filter((job) => !dropped.includes(job));
  }

  isBusyWith(lane: string): boolean {
    return this.queue.some((job) => job.lane === lane);
  }

  /** A worker that has its engine is kept, since the network may still be down. */
  retry(): void {
    if (!this.ready) this.start();
    else if (this.troubles.size) void this.ask("retry", "retry");
  }

  private start(): void {
    this.worker?.terminate();
    this.troubles.clear();
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.onerror = () => this.receive({ file: "engine", trouble: "could not be loaded" });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.report("engine", "is slow to arrive"), patienceMilliseconds);
  }

  private receive(reply: Reply): void {
    if ("file" in reply) {
      if (reply.file === "engine") {
        clearTimeout(this.timer);
        this.ready = !reply.trouble;
      }
      this.report(reply.file, reply.trouble);
    } else {
      const job = this.running;
      this.running = undefined;
      this.queue = this.queue.filter((other) => other !== job);
      if ("error" in reply) job?.reject(new Error(reply.error));
      else job?.resolve(reply.answer);
    }
    this.serve();
  }

  private report(file: string, trouble: string | undefined): void {
    if (this.troubles.get(file) === trouble) return;
    if (trouble) this.troubles.set(file, trouble);
    else this.troubles.delete(file);
    this.troubled();
  }

  private serve(): void {
    if (!this.ready || this.running || !this.queue.length) return;
    this.running = this.queue[0];
    this.worker?.postMessage(this.running.request);
  }
}
