// Each reading has a worker of its own, whose end frees the pixels, and stops a download that hangs.
import { patienceMilliseconds } from "../model/patience.ts";
import type { Found, ReaderReply, ReaderRequest } from "../worker/reader.ts";

let worker: Worker | undefined;
let timer: number | undefined;

/** The promise of that reading never settles. */
export function stopReading(): void {
  clearTimeout(timer);
  worker?.terminate();
}

export function readInWorker(request: ReaderRequest, isSlow: () => void): Promise<Found> {
  stopReading();
  const own = (worker = new Worker(new URL("reader.js", import.meta.url), { type: "module" }));
  timer = setTimeout(isSlow, patienceMilliseconds);
  return new Promise<Found>((resolve, reject) => {
    own.onerror = () => reject(new Error("the reader could not be loaded"));
    own.onmessage = ({ data }: MessageEvent<ReaderReply>) => {
      if (data === "loaded") clearTimeout(timer);
      else if ("error" in data) reject(new Error(data.error));
      else resolve(data);
    };
    own.postMessage(request, [request.pixels.data.buffer]);
  }).finally(stopReading);
}
