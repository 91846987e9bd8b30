import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { basename, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import sirv from "sirv";
import { SERVER_META, type Served } from "../../cells/saving/notebook-storage.ts";
import { decodeText, refuseOversize } from "../../formats/text/file-text.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { readText } from "../io/files.ts";
import { applyServed, servedPlan } from "./served-apply.ts";
import { hashOf, type ServedFile } from "./served-file.ts";

type Route = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

/** Serves the built page from `pageFolder`, and the one notebook. No request names a path of the user's. */
export function routes(pageFolder: string, file: ServedFile | undefined): RequestListener {
  // The route is the file's own, so a tab left open cannot save into another notebook that later gets its port.
  const served = file && { name: basename(file.path), route: `/notebook/${hashOf(resolve(file.path)).slice(0, 16)}` };
  const page = markServed(readText(join(pageFolder, "index.html")), served ?? null);
  const sendPage: Route = (_, response) => send(response, 200, page, "text/html");
  const table: Record<string, Route> = {
    "GET /": sendPage,
    "GET /index.html": sendPage,
    ...(served && notebookRoutes(served.route, file)),
  };
  const assets = sirv(pageFolder, { etag: true });

  return async (request, response) => {
    response.setHeader("X-Frame-Options", "DENY").setHeader("Cross-Origin-Resource-Policy", "same-origin");
    if (!isOwn(request)) return send(response, 403, "Apexbook answers only its own page, at the address it printed.");
    try {
      await (table[`${request.method} ${request.url!.split("?")[0]}`] ?? assets)(request, response);
    } catch (error) {
      send(response, error instanceof InputError ? 422 : 500, (error as Error).message);
    }
  };
}

function notebookRoutes(route: string, file: ServedFile): Record<string, Route> {
  return {
    [`GET ${route}`]: (_, response) => sendJson(response, file.held),

    [`PUT ${route}`]: async (request, response) => {
      const saved = await file.save(await bodyOf(request), request.headers["if-match"]);
      sendJson(response, { saved });
    },

    // The body is the text of one of the server's own warnings, so that the page names no file and no value.
    [`POST ${route}/overwrite`]: async (request, response) => {
      file.overwrite(await bodyOf(request));
      sendJson(response, {});
    },

    [`GET ${route}/levels`]: (_, response) => send(response, 200, file.levels.files, "application/json"),

    [`GET ${route}/games`]: (_, response) => sendJson(response, file.games.held),

    [`GET ${route}/script-changes`]: (_, response) => sendJson(response, file.games.scriptChanges),

    [`GET ${route}/apply`]: async (_, response) => sendJson(response, await servedPlan(file)),

    [`POST ${route}/apply`]: async (request, response) =>
      sendJson(response, await applyServed(file, await bodyOf(request))),

    [`GET ${route}/changes`]: (_, response) => {
      const tell = (): void => void response.write("data: changed\n\n");
      response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
      response.on("close", () => file.off("change", tell));
      file.on("change", tell);
      tell();
    },
  };
}

async function bodyOf(request: IncomingMessage): Promise<string> {
  const length = request.headers["content-length"];
  if (length === undefined) throw new InputError("a request must give its length");
  refuseOversize(Number(length));
  return decodeText(await buffer(request));
}

/** Any site can send a request to loopback, and can point a name of its own there too. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(host ?? "") && (origin === undefined || origin === `http://${host}`);
}

function markServed(page: string, served: Served | null): string {
  const meta = `<meta name="${SERVER_META}" content="${encodeURIComponent(JSON.stringify(served))}" />`;
  return page.replace("</head>", `${meta}</head>`);
}

const sendJson = (response: ServerResponse, value: object): void =>
  send(response, 200, JSON.stringify(value), "application/json");

function send(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" }).end(body);
}
