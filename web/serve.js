// Usage: node serve.js FOLDER PORT. Serves to this machine only; port 0 takes any free one.
import { context } from "esbuild";

const [servedir, port] = process.argv.slice(2);
const host = "127.0.0.1";
try {
  const server = await (await context({})).serve({ servedir, host, port: Number(port) });
  console.log(`The page is at http://${host}:${server.port}/ until Ctrl-C.`);
} catch (error) {
  console.error(`taquin: cannot serve on port ${port}, so name another: ${error.message}`);
  process.exit(4);
}
