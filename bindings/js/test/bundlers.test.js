// The page in bundlers/ must give in Chromium what it gives in Node, whatever has built it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import * as vite from "vite";
import "./bundlers/main.js";

const root = fileURLToPath(new URL("bundlers", import.meta.url));
const local = { host: "127.0.0.1", port: 0 };
const settings = { root, logLevel: "error", server: local, preview: local };
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

async function check(context, server) {
  context.after(() => server.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  assert.deepEqual(await page.evaluate("globalThis.lengths"), await globalThis.lengths);
  await page.close();
}

async function bundle(outdir, options) {
  await esbuild.build({ entryPoints: [`${root}/main.js`], bundle: true, outdir, logLevel: "error", ...options });
  cpSync(`${root}/index.html`, `${outdir}/index.html`);
  return vite.preview({ ...settings, build: { outDir: outdir } });
}

test("Vite's dev server", async (context) => {
  await check(context, await (await vite.createServer(settings)).listen());
});

test("Vite's build, which keeps the files apart", async (context) => {
  const nets = readdirSync(new URL(import.meta.resolve("taquin/dist/nets")));
  const { output } = await vite.build(settings);
  assert.equal(output.filter(({ fileName }) => fileName.endsWith(".net")).length, nets.length);
  await check(context, await vite.preview(settings));
});

for (const format of ["esm", "iife"]) {
  test(`esbuild, as ${format}`, async (context) => check(context, await bundle(`${root}/${format}`, { format })));
}

test("esbuild, with the files beside the bundle", async (context) => {
  const outdir = `${root}/small`;
  for (const file of ["taquin.wasm", "nets", "picture/reader.wasm"]) {
    cpSync(new URL(import.meta.resolve(`taquin/dist/${file}`)), `${outdir}/${file}`, { recursive: true });
  }
  await check(context, await bundle(outdir, { format: "esm", conditions: ["production"] }));
  assert.ok(statSync(`${outdir}/main.js`).size < 100_000);
});

test("esbuild, for Node", async () => {
  const outfile = `${root}/node/main.mjs`;
  await esbuild.build({ entryPoints: [`${root}/main.js`], bundle: true, platform: "node", format: "esm", outfile });
  const source = `await import(${JSON.stringify(outfile)}); console.log(JSON.stringify(await lengths))`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", source]);
  assert.deepEqual(JSON.parse(printed), await globalThis.lengths);
});
