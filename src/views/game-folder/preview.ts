import type { Pace } from "../../cells/own-game/pace.ts";
import { type Survey, surveyGame } from "../../cells/own-game/survey.ts";
import { compose, inRoom } from "../../formats/levels/import/compose.ts";
import { LevelCache } from "../../formats/levels/import/level-cache.ts";
import { importOptionsOf, type Settings } from "../../formats/levels/import/settings.ts";
import { findPlayers, type Guess, type Player } from "../../formats/own-game/guess/find-game.ts";
import { numbersToPointAt, rebound } from "../../formats/own-game/guess/pointing.ts";
import { type GameTuning, gameOf, tuningOf } from "../../formats/own-game/model/game.ts";
import { type Numbers, sourcesOf } from "../../formats/own-game/model/numbers.ts";
import { bindingText, parseBinding, type Role, roleNames, type Unit } from "../../formats/own-game/model/roles.ts";
import type { Span } from "../../formats/scripts/syntax.ts";
import type { Folder } from "../../formats/text/paths.ts";
import { attempt, latest, type Result, whenReady } from "../../sim/common/result.ts";
import type { Room } from "../../sim/rooms/room.ts";

// What the designer is shown of a folder before it becomes a notebook. This runs in the folder's worker.

/** A role gets the number that begins `at` that place in the script, or another `unit`. With neither, it is dropped. */
export type Correction = Readonly<{ role: Role; at?: number; unit?: Unit }>;

/** `player` is a script or a scene. What is not given is guessed. */
export type Choices = Readonly<{ player?: string; tilePx?: number; corrections: readonly Correction[] }>;

export type Preview = Omit<Guess, "reading"> &
  Readonly<{
    players: readonly Player[];
    /** What the bindings lead to, once the needed ones are all there. */
    written: Numbers | undefined;
    played: Result<GameTuning> | undefined;
    script: Readonly<{ text: string; numbers: readonly Span[]; bound: readonly (Span & Readonly<{ role: Role }>)[] }>;
    levels: readonly Readonly<{ settings: Settings; room?: Room }>[];
  }>;

/** A picture costs a second import of its level. */
const MOST_PICTURED = 6;

type Surveyed = Readonly<{
  survey: Survey;
  players: readonly Player[];
  notices: readonly string[];
  rooms: readonly (Room | undefined)[];
}>;

/** Surveys a folder again only for another player or size of tile. */
export class Previewer {
  readonly #folder: Folder;
  #last: Readonly<{ key: string; surveyed: Surveyed }> | undefined;

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  async survey(choices: Choices, pace: Pace): Promise<Survey> {
    const { survey } = await this.#surveyed(choices, pace);
    let { guess } = survey;
    for (const { role, at, unit } of choices.corrections)
      guess = unit === undefined ? await rebound(this.#folder, guess, role, at) : withUnit(guess, role, unit);
    return { ...survey, guess };
  }

  async preview(choices: Choices, pace: Pace): Promise<Preview> {
    const { players, notices, rooms } = await this.#surveyed(choices, pace);
    const survey = await this.survey(choices, pace);
    const { reading, ...guess } = survey.guess;
    return {
      ...guess,
      notices: [...notices, ...guess.notices, ...survey.notices],
      players,
      written: reading?.numbers,
      played: reading && attempt(() => tuningOf(gameOf(guess.settings, reading.numbers))),
      script: { ...(await numbersToPointAt(this.#folder, guess.settings)), bound: boundSpans(survey.guess) },
      levels: survey.levels.map((settings, index) => ({ settings, room: rooms[index] })),
    };
  }

  async #surveyed({ player, tilePx }: Choices, pace: Pace): Promise<Surveyed> {
    const key = JSON.stringify([player, tilePx]);
    if (this.#last?.key === key) return this.#last.surveyed;
    await pace("Looking for the player");
    const { players, notices } = await findPlayers(this.#folder, player);
    const survey = await surveyGame(this.#folder, players[0]!, { tilePx, pace });
    const { source } = new LevelCache(this.#folder.read);
    const roomOf = (settings: Settings): Room => {
      const imported = whenReady(source(importOptionsOf(settings))!);
      return compose(imported, inRoom(settings, imported));
    };
    const rooms = survey.levels.slice(0, MOST_PICTURED).map((settings) => latest(attempt(() => roomOf(settings))));
    this.#last = { key, surveyed: { survey, players, notices, rooms } };
    return this.#last.surveyed;
  }
}

function withUnit(guess: Guess, role: Role, unit: Unit): Guess {
  const { settings } = guess;
  const written = settings.bindings[role];
  if (written === undefined) return guess;
  const binding = bindingText({ ...parseBinding(role, written), unit });
  return { ...guess, settings: { ...settings, bindings: { ...settings.bindings, [role]: binding } } };
}

function boundSpans({ settings: { bindings, script }, reading }: Guess): Preview["script"]["bound"] {
  return roleNames.flatMap((role) => {
    const written = bindings[role];
    if (written === undefined || !reading) return [];
    return sourcesOf(parseBinding(role, written).formula, reading.numbers)
      .flatMap((name) => reading.spots.get(name) ?? [])
      .flatMap(({ file, from, to }) => (file === script ? { role, from, to } : []));
  });
}
