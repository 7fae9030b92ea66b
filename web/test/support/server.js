// Serves the site to one test. Its port is its own, and so is all that the browser stores for it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import axe from "axe-core";
import sirv from "sirv";

const site = process.env.SITE ?? "dist";
const files = sirv(site, { dev: true });

// The page's policy forbids other hosts, so a request to one is among these faults.
const spy = `
  const note = (fault) => (localStorage.faults = (localStorage.faults ?? "") + fault + "\\n");
  addEventListener("error", (event) => note(event.message + " " + event.error?.stack));
  addEventListener("unhandledrejection", (event) => note(event.reason + " " + event.reason?.stack));
  addEventListener("securitypolicyviolation", (event) => note("blocked " + event.blockedURI));`;
const extras = {
  "/": ["text/html", readFileSync(`${site}/index.html`, "utf8").replace("<title>", '<script src="spy.js"></script>$&')],
  "/elsewhere": ["text/html", "<!doctype html><title>Elsewhere</title>"],
  "/spy.js": ["text/javascript", spy],
  "/axe.js": ["text/javascript", axe.source],
};

// They all listen to the end, so that no port comes twice.
const servers = [];
after(() => servers.forEach((server) => server.close().closeAllConnections()));

export async function serve() {
  const network = {
    requests: [],
    /** Patterns of paths that get an error, and that get no answer. */
    blocked: undefined,
    stalled: undefined,
  };
  const server = createServer((request, response) => {
    network.requests.push(`${request.method} ${request.url}`);
    const [type, body] = extras[request.url] ?? [];
    if (network.blocked?.test(request.url)) response.writeHead(503).end();
    else if (network.stalled?.test(request.url)) response.writeHead(200, { "cache-control": "no-store" }).flushHeaders();
    else if (body) response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(body);
    else files(request, response);
  });
  servers.push(server.listen(0, "127.0.0.1"));
  await once(server, "listening");
  return Object.assign(network, { address: `http://127.0.0.1:${server.address().port}/` });
}
