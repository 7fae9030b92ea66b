// Writes dist/embedded.js: the package with its files inside, for bundlers that do not bring a module's files along.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const files = ["taquin.wasm", ...readdirSync("dist/nets").map((net) => `nets/${net}`)];
const texts = Object.fromEntries(files.map((file) => [file, readFileSync(`dist/${file}`, "base64")]));
writeFileSync(
  "dist/embedded.js",
  `import { embed } from "./files.js";
export * from "./index.js";
embed(${JSON.stringify(texts, null, 2)});
`,
);
