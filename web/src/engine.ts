import type { Operations, Reply } from "./worker.ts";

type Name = keyof Operations;
type Answer<N extends Name> = Awaited<ReturnType<Operations[N]>>;

interface Job {
  request: { name: Name; args: unknown[] };
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** A worker that serves only the newest request: an older one is never started, or its answer is dropped. */
export class Engine {
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private wanted: Job | undefined;
  private running: Job | undefined;
  private failure: Error | undefined;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const job = this.running;
      this.running = undefined;
      if (job !== this.wanted) return this.start();
      this.wanted = undefined;
      if ("error" in data) job?.reject(new Error(data.error));
      else job?.resolve(data.answer);
    };
    this.worker.onerror = () => {
      this.failure = new Error("the engine could not be loaded");
      this.wanted?.reject(this.failure);
    };
  }

  /** Gives undefined if a later `ask` or `drop` came first. */
  ask<N extends Name>(name: N, ...args: Parameters<Operations[N]>): Promise<Answer<N> | undefined> {
    this.drop();
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.wanted = { request: { name, args }, resolve, reject };
      this.start();
    });
  }

  drop(): void {
    this.wanted?.resolve(undefined);
    this.wanted = undefined;
  }

  private start(): void {
    if (this.running || !this.wanted) return;
    this.running = this.wanted;
    this.worker.postMessage(this.running.request);
  }
}
