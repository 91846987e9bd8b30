import { type IDBPDatabase, openDB } from "idb";

// A folder's handle for each notebook that was given one. Only IndexedDB can hold a handle.

const STORE = "handles";

async function withHandles<Answer>(use: (database: IDBPDatabase) => Promise<Answer>): Promise<Answer> {
  const database = await openDB("apexbook.folders", 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) });
  return use(database).finally(() => database.close());
}

export const recallFolder = (notebook: string): Promise<FileSystemDirectoryHandle | undefined> =>
  withHandles((database) => database.get(STORE, notebook));

/** With undefined, forgets it. */
export const rememberFolder = (notebook: string, handle: FileSystemDirectoryHandle | undefined): Promise<unknown> =>
  withHandles<unknown>((database) =>
    handle ? database.put(STORE, handle, notebook) : database.delete(STORE, notebook),
  );
