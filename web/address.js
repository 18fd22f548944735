/**
 * The address holds the page's state: `#/words?q=RETIN%3F%3F&ends_with=S`.
 *
 * A burst of typing is one step of history, so that Back returns to the last rack and not to the
 * last letter.
 * @import { Place } from "./types.js"
 */

const PAUSE_MS = 1500;
/** Safari throws if history is written more than ten times a second for long. */
const WRITE_EVERY_MS = 150;

/**
 * @param {string} hash
 * @returns {Place}
 */
export function parse(hash) {
  const [, name = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { name, params: new URLSearchParams(query) };
}

/** @param {Place} place */
export function format({ name, params }) {
  const query = params.toString();
  return `#/${name}${query && `?${query}`}`;
}

export class BrowserAddress {
  /** @type {(place: Place) => boolean} */
  isOwn = () => true;
  #lastEdit = -Infinity;
  #timer = 0;
  /** @type {string | null} */
  #unwritten = null;
  /** The address that the unwritten one is to replace. */
  #written = "";

  get place() {
    return parse(this.#unwritten ?? location.hash);
  }

  /** @param {(place: Place) => void} arrived Called for links, Back and Forward, not for edits. */
  watch(arrived) {
    addEventListener("hashchange", () => {
      this.#unwritten = null;
      this.settle();
      arrived(this.place);
    });
  }

  /** @param {Place} place What the page now shows. */
  edit(place) {
    const hash = format(place);
    if (hash === format(this.place) || !this.isOwn(place)) return;
    const continued = performance.now() - this.#lastEdit < PAUSE_MS;
    this.#lastEdit = performance.now();
    if (continued) {
      this.#unwritten = hash;
      if (!this.#timer) this.#write();
    } else {
      history.pushState(null, "", hash);
      this.#written = location.hash;
    }
  }

  /** @param {Place} place What the present step of history comes to. */
  replace(place) {
    if (this.isOwn(place)) history.replaceState(null, "", format(place));
  }

  /** Ends the burst: the next edit is a new step. */
  settle() {
    this.#write();
    this.#lastEdit = -Infinity;
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#unwritten === null) return;
    // A link may have been followed, with its event still on the way.
    if (location.hash === this.#written) {
      history.replaceState(null, "", this.#unwritten);
      this.#written = location.hash;
    }
    this.#unwritten = null;
    this.#timer = setTimeout(() => this.#write(), WRITE_EVERY_MS);
  }
}

/** An address for a frame, whose history would otherwise become part of its host's. */
export class PrivateAddress {
  /** @type {(place: Place) => boolean} */
  isOwn = () => true;
  /** @type {(place: Place) => void} */
  #arrived = () => {};

  /** @param {Place} place */
  constructor(place) {
    this.place = place;
  }

  /** @param {(place: Place) => void} arrived */
  watch(arrived) {
    this.#arrived = arrived;
    addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest('a[href^="#/"]');
      if (!link) return;
      event.preventDefault();
      this.place = parse(link.getAttribute("href") ?? "");
      this.#arrived(this.place);
    });
  }

  /** @param {Place} place */
  edit(place) {
    this.replace(place);
  }

  /** @param {Place} place */
  replace(place) {
    if (this.isOwn(place)) this.place = place;
  }

  settle() {}
}
