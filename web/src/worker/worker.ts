// Answers the page's requests one at a time. Only this folder calls the package.
import * as coaching from "./coaching.ts";
import * as deals from "./deals.ts";
import { loading, retry, type Trouble } from "./downloads.ts";
import { adopt } from "./goals.ts";
import * as texts from "./texts.ts";

const operations = { ...coaching, ...deals, ...texts, adopt, retry };

export type Operations = typeof operations;
export type Reply = { answer: unknown } | { error: string } | Trouble;

onmessage = async ({ data }: MessageEvent<{ name: keyof Operations; args: unknown[] }>) => {
  const operation = operations[data.name] as (...args: unknown[]) => unknown;
  try {
    postMessage({ answer: await operation(await loading, ...data.args) } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
};
