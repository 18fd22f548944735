/**
 * Saved games. The engine makes each move from what is stored, and the result is stored only if no
 * other tab has moved meanwhile; otherwise the move is made again from that tab's.
 * @import { Engine } from "../engine/engine.js"
 * @import { Screen, Setting, Streak } from "./types.js"
 */

import { NotSaved, records } from "../records.js";

/** @type {Map<string, Map<string, any>>} By kind, what storage refused. It lasts for this visit. */
const unsaved = new Map();

/** @template Value */
export class Store {
  /** Why the last write failed, or empty. */
  problem = "";
  #records;
  #unsaved;

  /** @param {string} kind */
  constructor(kind) {
    this.#records = records(kind);
    this.#unsaved = unsaved.get(kind) ?? new Map();
    unsaved.set(kind, this.#unsaved);
    this.watch = this.#records.watch;
  }

  /** @type {(id: string) => Promise<Value | undefined>} */
  get = async (id) => this.#unsaved.get(id) ?? this.#records.get(id);

  /** @type {() => Promise<Map<string, Value>>} */
  all = async () => new Map([...(await this.#records.all()), ...this.#unsaved]);

  /** @param {string} id */
  async remove(id) {
    this.#unsaved.delete(id);
    await this.#records.remove(id).catch((error) => this.#refused(error));
  }

  /**
   * @template {{saved: unknown}} Reply
   * @param {string} id
   * @param {(before: Value | undefined) => Reply | Promise<Reply>} step May be called again.
   */
  async change(id, step) {
    for (;;) {
      const stored = await this.#records.get(id);
      const reply = await step(this.#unsaved.get(id) ?? stored);
      if (!reply.saved || isSame(reply.saved, stored)) return reply;
      try {
        const write = (/** @type {unknown} */ now) => (isSame(now, stored) ? reply.saved : now);
        if ((await this.#records.update(id, write)) !== reply.saved) continue;
        this.#unsaved.delete(id);
        this.problem = "";
      } catch (error) {
        this.#refused(error);
        this.#unsaved.set(id, reply.saved);
      }
      return reply;
    }
  }

  /** @param {unknown} error */
  #refused(error) {
    if (!(error instanceof NotSaved)) throw error;
    this.problem = `${error.message} You can play on, but it lasts only for this visit.`;
  }
}

/**
 * One saved game on the screen. Its moves are made in order, and it follows other tabs' moves.
 * @template {Screen} Reply
 */
export class Session {
  /** The id of the game that is shown. */
  id = "";
  /** @type {Store<Reply["saved"]>} */
  store;
  #engine;
  #op;
  #draw;
  #failed;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Engine} engine
   * @param {string} kind
   * @param {string} op
   * @param {(reply: Reply) => void} draw
   * @param {(error: unknown) => void} failed
   */
  constructor(engine, kind, op, draw, failed) {
    this.#engine = engine;
    this.#op = op;
    this.#draw = draw;
    this.#failed = failed;
    this.store = new Store(kind);
    this.store.watch((here) => here || this.#look());
  }

  /**
   * Asks the engine, at the time that it can answer.
   * @param {Record<string, unknown>} options
   * @param {Setting} [saved]
   * @returns {Promise<Reply>}
   */
  async ask(options, saved) {
    await this.#engine.ready();
    const game = saved && { saved, ...settingOf(saved) };
    return this.#engine.request({ q: "", ...options, ...game, op: this.#op, now: Date.now() });
  }

  /**
   * Shows the game that is stored under an id. `fresh` is stored if there is none.
   * @param {string} id
   * @param {Reply["saved"]} [fresh]
   * @param {Record<string, unknown>} [options]
   */
  open(id, fresh, options = {}) {
    this.id = id;
    return this.#run(() => this.store.change(id, (saved) => this.#move(options, saved ?? fresh)));
  }

  /**
   * @param {Record<string, unknown>} options
   * @param {(error: unknown) => void} [failed]
   */
  act(options, failed) {
    const { id } = this;
    return this.#run(() => this.store.change(id, (saved) => this.#move(options, saved)), failed);
  }

  /** It writes nothing, or two tabs would answer each other for ever. */
  #look() {
    const { id } = this;
    this.#run(async () => ({ ...(await this.#move({}, await this.store.get(id))), note: null }));
  }

  /**
   * @param {Record<string, unknown>} options
   * @param {Setting | undefined} saved
   */
  #move(options, saved) {
    if (!saved) throw new Gone("This game is not saved on this device.");
    return this.ask(options, saved);
  }

  /**
   * @param {() => Promise<Reply>} work
   * @param {(error: unknown) => void} failed
   */
  #run(work, failed = this.#failed) {
    const { id } = this;
    if (!id) return;
    const done = this.#queue.then(work).then(
      (reply) => id === this.id && this.#draw(reply),
      (error) => id === this.id && failed(error),
    );
    this.#queue = done.catch(() => {});
    return done;
  }
}

/** Its message is for the user. */
export class Gone extends Error {}

/**
 * A saved game's tiles and list, as options.
 * @param {Setting} saved
 */
export function settingOf({ game, lexicon }) {
  return { game: game || null, lexicon: lexicon || null };
}

/** The date where the player is. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {Engine} engine
 * @returns {Promise<Streak>}
 */
export async function streak(engine) {
  const days = [...(await new Store("day").all()).values()];
  return engine.request({ op: "_streak", q: "", today: today(), days });
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
