/**
 * The page's side of the engine. Requests can be made at any time: they wait until it is ready,
 * through a failed load and its retry too.
 * @import { EngineState, FromWorker, Request, Site, ToWorker, Words } from "../types.js"
 * @typedef {object} Waiting
 * @property {string} json
 * @property {(json: string) => void} answered
 * @property {(share: number, partial: any) => void} [heard]
 */

const QUIET_MS = 250;

/** The engine's refusal of a request. Its message is for the user. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export class Engine extends EventTarget {
  /** @type {EngineState} Each change raises a "state" event. */
  state = { type: "idle" };
  /** @type {string[]} The word data fetched since the start. Each raises a "used" event. */
  used = [];
  /** @type {(name: string) => Promise<Blob>} Gives a file of the user's that the engine needs. */
  provide = async () => new Blob([]);
  /** @type {Promise<unknown>} Requests wait for this: the reading of what the user has stored. */
  informed = Promise.resolve();
  #own = "";
  #site;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #nextId = 0;

  /** @param {Site} site */
  constructor(site) {
    super();
    this.#site = site;
  }

  /** Loads the engine, unless it is loading or loaded. */
  start() {
    if (this.state.type !== "idle" && this.state.type !== "failed") return;
    const fresh = this.state.type === "failed";
    this.#become({ type: "loading", share: 0 });
    /** @param {unknown} detail */
    const broke = (detail) =>
      this.#become({
        type: "failed",
        reason: detail
          ? `The solver stopped: ${detail}`
          : "The solver’s script did not load. Check your connection. If it is fine, " +
            "this site’s Content Security Policy may lack worker-src 'self'.",
      });
    try {
      this.#worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    } catch (error) {
      broke(error);
      return;
    }
    this.#worker.onerror = (event) => broke(event.message);
    this.#worker.onmessage = (event) => this.#receive(event.data);
    const touchPoints = navigator.maxTouchPoints;
    this.#send({ type: "start", site: this.#site, base: document.baseURI, touchPoints, fresh });
  }

  /** Resolves once requests are answered at once. */
  async ready() {
    while (this.state.type !== "ready") {
      await new Promise((changed) => this.addEventListener("state", changed, { once: true }));
    }
  }

  /** Resolves once the engine is ready and has had nothing to do for a moment. */
  async quiet() {
    await this.ready();
    for (let asked = -1; asked < this.#nextId || this.#waiting.size; ) {
      asked = this.#nextId;
      await new Promise((later) => setTimeout(later, QUIET_MS));
    }
  }

  /**
   * The reply to a request. Rejects with a Refusal if the input is bad.
   * @template [Reply=Words]
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  request(request) {
    return this.stream(request, {});
  }

  /**
   * As `request`, for one that may run long. An abort stops the work, and rejects with its reason.
   * @template [Reply=Words]
   * @param {Request} request
   * @param {object} listener
   * @param {AbortSignal} [listener.signal]
   * @param {(share: number, partial: Reply | null) => void} [listener.heard] How much is done, and
   *   the answer so far if it has changed.
   * @returns {Promise<Reply>}
   */
  async stream(request, { signal, heard }) {
    await this.informed;
    signal?.throwIfAborted();
    const id = this.#nextId++;
    const json = JSON.stringify(request);
    const reply = JSON.parse(
      await new Promise((answered, aborted) => {
        this.#waiting.set(id, { json, answered, heard });
        if (this.state.type === "ready") this.#send({ type: "request", id, json });
        signal?.addEventListener("abort", () => {
          if (this.#waiting.delete(id)) this.#send({ type: "cancel", id });
          aborted(signal.reason);
        });
      }),
    );
    if (reply.error) throw new Refusal(reply.error);
    return reply;
  }

  /** @param {object} own The user's lists and changes, as solver/index/library.py takes them. */
  declare(own) {
    this.#own = JSON.stringify(own);
    if (this.state.type === "ready") this.#send({ type: "declare", json: this.#own });
  }

  /** @param {ToWorker} message */
  #send(message) {
    this.#worker?.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.type === "reply") {
      this.#waiting.get(message.id)?.answered(message.json);
      this.#waiting.delete(message.id);
    } else if (message.type === "working") {
      const { working, partial } = JSON.parse(message.json);
      this.#waiting.get(message.id)?.heard?.(working, partial);
    } else if (message.type === "need") {
      const { name } = message;
      this.provide(name).then(
        (file) => this.#send({ type: "file", name, file }),
        (error) => this.#send({ type: "file", name, file: String(error.message) }),
      );
    } else if (message.type === "used") {
      this.used.push(message.path);
      this.dispatchEvent(new Event("used"));
    } else {
      this.#become(message);
    }
  }

  /** @param {EngineState} state */
  #become(state) {
    const before = this.state;
    this.state = state;
    if (state.type === "failed" && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    if (state.type === "ready" && before.type !== "ready") {
      if (this.#own) this.#send({ type: "declare", json: this.#own });
      for (const [id, { json }] of this.#waiting) this.#send({ type: "request", id, json });
    }
    this.dispatchEvent(new Event("state"));
  }
}
