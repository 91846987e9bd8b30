import type { NotebookStorage, Served } from "../../cells/saving/notebook-storage.ts";

const RETRY_MS = 500;
const TIMEOUT_MS = 15_000;

/** Asks at the notebook's own route, or at a `path` under that. What fails throws a message for the user. */
export async function askServer<Answer>({ name, route }: Served, path = "", request?: RequestInit): Promise<Answer> {
  const stopped = (): never => {
    throw new Error(`the server has stopped. Run apexbook on ${name} again to carry on.`);
  };
  const response = await fetch(route + path, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(stopped);
  if (response.status === 404) throw new Error(`the server at this address no longer serves ${name}.`);
  if (!response.ok) throw new Error(await response.text());
  return response.json().catch(stopped);
}

/** The file that the command serves. */
export function serverStorage(served: Served, keepUnsaved: NotebookStorage["keepUnsaved"]): NotebookStorage {
  const { name, route } = served;
  return {
    name,
    where: "on disk",
    read: () => askServer(served),
    async write(body, { hash }) {
      const headers: HeadersInit = hash ? { "If-Match": hash } : {};
      return (await askServer<{ saved: boolean }>(served, "", { method: "PUT", body, headers })).saved;
    },
    watch: (changed, signal) => listen(`${route}/changes`, changed, signal),
    keepUnsaved,
    overwrite: ({ text }) => askServer(served, "/overwrite", { method: "POST", body: text }),
  };
}

/** The server speaks on each connection and each change. Losing it is news too. */
function listen(url: string, changed: () => void, signal: AbortSignal): void {
  let source: EventSource | undefined;
  const connect = (): void => {
    source?.close();
    if (signal.aborted) return;
    source = new EventSource(url);
    source.onmessage = () => {
      changed();
      // A browser has only six connections to a server, so hidden tabs give theirs up.
      if (document.hidden) source?.close();
    };
    // Browsers differ on which failures they retry.
    source.onerror = () => {
      source?.close();
      changed();
      setTimeout(connect, RETRY_MS);
    };
  };
  connect();
  document.addEventListener("visibilitychange", connect, { signal });
  signal.addEventListener("abort", connect);
}
