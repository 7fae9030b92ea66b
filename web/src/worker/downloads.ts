// The engine and its nets. A net only shortens paths, so no answer waits long for one.
import { Taquin, type Label } from "taquin";
import { patienceMilliseconds } from "../model/patience.ts";
import { sizeOf, type Shape } from "../model/puzzle.ts";

export type Solver = Taquin<Label>;

/** News of a download: of "engine", or of the net for a size of board. With no `trouble`, all is well again. */
export interface Trouble {
  file: string;
  trouble?: string;
}

interface Download {
  arrived: Promise<boolean>;
  overdue: Promise<boolean>;
}

const nets = new Map<string, Download>();
let canceller = new AbortController();

const tell = (news: Trouble): void => postMessage(news);
const falseAfter = (milliseconds: number): Promise<boolean> => new Promise((resolve) => setTimeout(resolve, milliseconds, false));

async function read(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(`taquin/${file}`, { signal: canceller.signal });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function report(file: string, download: Promise<unknown>): Promise<boolean> {
  const trouble = await download.then(
    () => undefined,
    (error: Error) => `could not be loaded (${(error.cause instanceof Error ? error.cause : error).message})`,
  );
  tell({ file, trouble });
  return !trouble;
}

export const loading = Taquin.load<Label>({ read });
void report("engine", loading);

function start(solver: Solver, size: string): Download {
  const download = { arrived: report(size, solver.loadNet(size)), overdue: falseAfter(patienceMilliseconds) };
  const timer = setTimeout(() => tell({ file: size, trouble: "is slow to arrive" }), patienceMilliseconds);
  void download.arrived.then(() => clearTimeout(timer));
  nets.set(size, download);
  return download;
}

/** The time limit for a search of this board: zero, which needs no net, if its net has not come. A glance hardly waits. */
export async function allowance(solver: Solver, shape: Shape, seconds: number): Promise<number> {
  const { arrived, overdue } = nets.get(sizeOf(shape)) ?? start(solver, sizeOf(shape));
  return (await Promise.race([arrived, seconds < 1 ? falseAfter(1000 * seconds) : overdue])) ? seconds : 0;
}

/** Gives up the nets that hang, and forgets those that failed. */
export async function retry(): Promise<void> {
  canceller.abort();
  canceller = new AbortController();
  for (const [file, { arrived }] of nets) {
    await arrived;
    tell({ file });
  }
  nets.clear();
}
