// Writes the whole site to dist/: the static files, the page's scripts, and the npm package as it is.
import { cpSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
cpSync("../bindings/js/dist", "dist/taquin", { recursive: true, filter: (file) => !/\.d\.ts$|embedded/.test(basename(file)) });
cpSync("node_modules/idb-keyval/LICENCE", "dist/idb-keyval-LICENCE");

// The package finds its WebAssembly and nets beside its own modules, so it stays out of the bundle.
const packageBeside = {
  name: "package-beside",
  setup: ({ onResolve }) => onResolve({ filter: /^taquin($|\/)/ }, ({ path }) => ({ path: `./${path}/index.js`, external: true })),
};
await build({
  entryPoints: { main: "src/main.ts", worker: "src/worker/worker.ts", reader: "src/worker/reader.ts" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  plugins: [packageBeside],
});
