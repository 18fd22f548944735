/**
 * What the user has made: lists, games and scores, in IndexedDB. Each record has a kind and an id,
 * and its value has a `format` number. The widget has a database of its own, and never the app's.
 *
 * A write that fails rejects with a NotSaved, and changes nothing.
 * @typedef {[kind: string, id: string, value: any]} Entry
 */

import { home, inWidget } from "./site.js";

const NAME = `rackwise:${home.pathname}${inWidget ? ":widget" : ""}`;
const STORE = "records";

/** Its message is for the user. */
export class NotSaved extends Error {}

/** @type {Promise<IDBDatabase> | undefined} */
let opened;
/** Two, because a channel does not hear itself. */
const [mouth, ear] = [new BroadcastChannel(NAME), new BroadcastChannel(NAME)];
const THIS_TAB = Math.random();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function store(mode) {
  opened ??= open();
  return (await opened).transaction(STORE, mode).objectStore(STORE);
}

/**
 * Makes all of the changes or none. `change` may wait for reads of `get`, and for nothing else.
 * @template T
 * @param {(get: (kind: string, id: string) => Promise<any>, put: (...entry: Entry) => void) =>
 *   T | Promise<T>} change To put `undefined` is to remove.
 */
export async function transact(change) {
  /** @type {Set<string>} */
  const kinds = new Set();
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    const within = await store("readwrite");
    transaction = within.transaction;
    const ended = new Promise((end) => {
      within.transaction.oncomplete = () => end(null);
      within.transaction.onabort = () => end(within.transaction.error ?? new DOMException());
    });
    const outcome = await change(
      (kind, id) => result(within.get([kind, id])),
      (kind, id, value) => {
        kinds.add(kind);
        if (value === undefined) within.delete([kind, id]);
        else within.put(value, [kind, id]);
      },
    );
    const failure = await ended;
    if (failure) throw failure;
    mouth.postMessage({ kinds, from: THIS_TAB });
    return outcome;
  } catch (error) {
    try {
      transaction?.abort();
    } catch {} // It has ended already.
    if (transaction && !(error instanceof DOMException)) throw error;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const reason = full ? "this browser’s storage is full" : "the browser denied storage";
    throw new NotSaved(`This could not be saved, because ${reason}.`);
  }
}

/**
 * The records of one kind, or of all. There are none where storage is denied.
 * @param {string} [kind]
 * @returns {Promise<Entry[]>}
 */
export async function entries(kind) {
  const within = await store("readonly").catch(() => null);
  if (!within) return [];
  const range = kind ? IDBKeyRange.bound([kind], [kind, []]) : null;
  const [keys, values] = await Promise.all([
    result(within.getAllKeys(range)),
    result(within.getAll(range)),
  ]);
  return keys.map((key, n) => [.../** @type {[string, string]} */ (key), values[n]]);
}

/**
 * @template [Value=any]
 * @param {string} kind
 */
export function records(kind) {
  return {
    /** @type {(id: string) => Promise<Value | undefined>} */
    async get(id) {
      const within = await store("readonly").catch(() => null);
      return within ? result(within.get([kind, id])) : undefined;
    },
    /** @returns {Promise<Map<string, Value>>} */
    all: async () => new Map((await entries(kind)).map(([, id, value]) => [id, value])),
    /** @type {(id: string, value: Value) => Promise<void>} */
    put: (id, value) => transact((_, put) => put(kind, id, value)),
    /** @param {string} id */
    remove: (id) => transact((_, put) => put(kind, id, undefined)),
    /**
     * Reads and writes with no other tab in between, and gives the new value.
     * @param {string} id
     * @param {(before: Value | undefined) => Value} change
     */
    update: (id, change) =>
      transact(async (get, put) => {
        const value = change(await get(kind, id));
        put(kind, id, value);
        return value;
      }),
    /** @param {(here: boolean) => void} changed Hears of each write, by this tab or another. */
    watch(changed) {
      ear.addEventListener("message", ({ data }) => {
        if (data.kinds.has(kind)) changed(data.from === THIS_TAB);
      });
    },
  };
}
