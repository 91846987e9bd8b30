import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { text as readAll } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { startServer } from "../../src/cli/server/server.ts";

export const eventually = (look) => expect.poll(look, { timeout: 20_000 });

/** Serves a stand-in for the built page, and talks to the server as that page does. */
export async function serve(options = {}) {
  mkdirSync("page", { recursive: true });
  writeFileSync("page/index.html", "<head></head>");
  writeFileSync("page/main.js", "// the page");
  const warned = [];
  const warn = (message) => warned.push(message);
  const { address, close } = await startServer({ path: "game.md", port: 0, pageFolder: "page", warn, ...options });
  onTestFinished(close);

  const { hostname, port } = new URL(address);
  const ask = async (path, { body, ...more } = {}) => {
    const [response] = await once(request({ hostname, port, path, agent: false, ...more }).end(body), "response");
    return { status: response.statusCode, headers: response.headers, body: await readAll(response) };
  };
  const served = JSON.parse(decodeURIComponent(/content="(.*?)"/.exec((await ask("/")).body)[1]));
  const held = async () => JSON.parse((await ask(served.route)).body);
  const put = (body, hash, headers) =>
    ask(served.route, { method: "PUT", body, headers: { ...(hash && { "If-Match": hash }), ...headers } });
  const save = async (body) => put(body, (await held()).hash);
  return { address, port, close, warned, served, ask, held, put, save };
}
