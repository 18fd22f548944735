/**
 * A worker, and the news of its death. No event tells of that, so the worker holds a lock that
 * comes free when it ends. One that lives but has stopped listening is found by asking.
 * @import { FromWorker, Start, ToWorker } from "../types.js"
 */

const PING_MS = 5000;
/** Counted in pings, because the clock runs on while a tab sleeps. */
const MOST_UNANSWERED = 12;

export function newWorker() {
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}

export class Lifeline {
  /** @type {Worker} */
  #worker;
  #ended = false;
  #unanswered = 0;
  #timer;

  /**
   * @param {Start} start
   * @param {(message: Exclude<FromWorker, {type: "alive" | "pong"}>) => void} receive
   */
  constructor(start, receive) {
    /** @type {{worker: Worker, lock: string, missed: Event[]} | undefined} From early.js. */
    const early = Reflect.get(window, "earlyWorker");
    Reflect.deleteProperty(window, "earlyWorker");
    const lock = early?.lock ?? `rackwise-worker-${Math.random()}`;
    this.#worker = early?.worker ?? newWorker();
    /** @param {string} reason */
    const died = (reason) => this.#ended || receive({ type: "failed", reason });
    this.#worker.onerror = ({ message }) =>
      died(
        message
          ? `The solver stopped: ${message}`
          : "The solver’s script did not load. Check your connection. If it is fine, " +
              "this site’s Content Security Policy may lack worker-src 'self'.",
      );
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      this.#unanswered = 0;
      if (data.type === "alive") {
        navigator.locks.request(lock, () => died("The browser stopped the solver."));
      } else if (data.type !== "pong" && !this.#ended) {
        receive(data);
      }
    };
    this.#timer = setInterval(() => {
      if (++this.#unanswered > MOST_UNANSWERED) died("The solver stopped answering.");
      else this.send({ type: "ping" });
    }, PING_MS);
    if (!early) this.send({ type: "start", ...start, lock });
    // Not at once: whoever makes this must have it in hand before it hears anything.
    queueMicrotask(() => {
      for (const event of early?.missed ?? []) Reflect.get(this.#worker, `on${event.type}`)(event);
    });
  }

  /** @param {ToWorker} message */
  send(message) {
    this.#worker.postMessage(message);
  }

  end() {
    this.#ended = true;
    clearInterval(this.#timer);
    this.#worker.terminate();
  }
}
