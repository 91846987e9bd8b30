import type { Player } from "../../../formats/own-game/guess/find-game.ts";
import { FolderReader } from "../../game-folder/folder-reader.ts";
import type { PickedFolder } from "../../game-folder/picked-folder.ts";
import type { Choices, Preview } from "../../game-folder/preview.ts";
import type { NotebookTab } from "../../storage/notebook-tab.ts";

/** One folder on its way to being a notebook. `changed` is called whenever there is something new to show. */
export class Opening {
  readonly reader: FolderReader;
  /** The last that worked, and the choices that it was made with. */
  preview: Preview | undefined;
  choices: Choices = { corrections: [] };
  /** Those that were found before any was chosen. */
  candidates: readonly Player[] = [];
  /** What is being done, while anything is. */
  doing: string | undefined;
  problem: string | undefined;
  readonly #changed: () => void;

  constructor(folder: PickedFolder, changed: () => void) {
    this.reader = new FolderReader(folder);
    this.#changed = changed;
    this.reader.onProgress = (doing) => {
      this.doing = doing;
      changed();
    };
  }

  /** If they are refused, the earlier choices stand. */
  choose(changes: Partial<Choices>): Promise<void> {
    const choices = { ...this.choices, ...changes };
    return this.#work(async () => {
      this.preview = await this.reader.ask("preview", choices);
      this.choices = choices;
      if (choices.player === undefined) this.candidates = this.preview.players;
    });
  }

  /** Opens the notebook beside the others in this browser, and gives it the folder. False if that did not happen. */
  async accept(tab: NotebookTab): Promise<boolean> {
    const { folder } = this.reader;
    const { opened } = tab.store;
    await this.#work(async () => tab.openNew(`${folder.name}.md`, await this.reader.ask("notebook", this.choices)));
    if (tab.store.opened === opened) return false;
    tab.tryOpening(folder.name, async () => (await tab.loadGameFolder())?.use(folder));
    return true;
  }

  async #work(work: () => Promise<void>): Promise<void> {
    if (this.doing !== undefined) return;
    this.problem = undefined;
    this.reader.onProgress("Reading");
    await work().catch(({ message }: Error) => {
      this.problem = message;
    });
    this.doing = undefined;
    this.#changed();
  }
}
