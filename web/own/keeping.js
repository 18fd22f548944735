/**
 * Storing and deleting own lists and games. Each is one transaction, so a failure changes nothing.
 * @import { Engine } from "../engine/engine.js"
 * @import { GameFacts } from "../types.js"
 */

import { records, transact } from "../records.js";
import { setting } from "../store.js";
import { remember } from "../views/chooser.js";
import { holdings, reread } from "./holdings.js";
import { newId, readFile, readList } from "./indexes.js";

/**
 * @param {Engine} engine
 * @param {File} file
 * @param {string} game
 * @param {Parameters<typeof readList>[3]} listener
 */
export async function addList(engine, file, game, listener) {
  /** @type {GameFacts} */
  const { alphabet } = await engine.request({ op: "_game", q: game });
  const { entries, index, ...read } = await readList(engine, file, game, listener);
  const id = newId();
  const stem = file.name
    .replace(/\.gz$/i, "")
    .replace(/(.)\.\w{1,5}$/, "$1")
    .slice(0, 60);
  const taken = [...holdings.lists.values()].map((list) => list.name);
  let name = stem;
  for (let n = 2; taken.includes(name); n++) name = `${stem} ${n}`;
  await transact((_, put) => {
    put("own-list", id, { format: 1, name, alphabet, game, words: read.words });
    put("own-entries", id, { format: 1, text: entries });
    put("own-index", id, { format: 1, index });
  });
  await reread(engine);
  navigator.storage?.persist?.().catch(() => {}); // Safari clears what is not asked to stay.
  return { id, name, ...read };
}

/** @param {string} id */
export async function deleteList(id) {
  await transact((_, put) => {
    for (const kind of ["own-list", "own-entries", "own-index", "own-changes"]) {
      put(kind, id, undefined);
    }
  });
  if (setting("lexicon") === id) remember(setting("game"), "");
}

/**
 * A game takes the place of one with the same name, so that its file can be corrected.
 * @param {Engine} engine
 * @param {File} content
 */
export async function addGame(engine, content) {
  /** @type {GameFacts & {game: string}} */
  const { name, game } = await readFile(engine, { op: "_game" }, content);
  await records("own-game").put(name, { format: 1, name, game });
  await reread(engine);
  return { name, game };
}

/** @param {string} id */
export async function deleteGame(id) {
  const game = holdings.games.get(id)?.game;
  await records("own-game").remove(id);
  if (setting("game") === game) remember("", "");
}
