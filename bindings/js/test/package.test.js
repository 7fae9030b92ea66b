import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";

const entry = import.meta.resolve("taquin");

test("all but the nets is under 300 KB compressed", (context) => {
  const files = readdirSync(new URL(".", entry)).filter((file) => /\.(js|wasm)$/.test(file) && file !== "embedded.js");
  assert.ok(files.includes("taquin.wasm"));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, entry))).length, 0);
  context.diagnostic(`${bytes} bytes with gzip`);
  assert.ok(bytes < 300_000);
});

test("holds the licence of each library in it", () => {
  const text = readFileSync(new URL("THIRD-PARTY-LICENSES", entry), "utf8");
  for (const owner of ["Milo Yip", "Yann Collet", "Emscripten authors", "Rich Felker", "LLVM Exceptions"]) {
    assert.ok(text.includes(owner), owner);
  }
});

test("runs in a worker", async () => {
  const source = `
    import { parentPort } from "node:worker_threads";
    import { Taquin } from ${JSON.stringify(entry)};
    parentPort.postMessage((await Taquin.load()).hint("867254301"));`;
  const [hint] = await once(new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`)), "message");
  assert.equal(hint.length, 31);
});
