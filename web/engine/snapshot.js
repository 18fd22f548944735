/**
 * A copy of Python's memory just after it has started, which spares later visits most of that work.
 *
 * It is made on the device, because it is five times the size of all that a first visit downloads.
 * Its key names every file that went into it, so it never meets another release's code.
 * @import { Start } from "../types.js"
 */

const HASH = "X-Hash";

/** The stored bytes are not those that were saved. Unlike a failure to start, that may not recur. */
class Damaged extends Error {}

export class Snapshot {
  #cacheName;
  #key;

  /** @param {Pick<Start, "site" | "base">} start */
  constructor({ site, base }) {
    const { lock: _, ...runtime } = site.runtime;
    const files = Object.values({ ...runtime, ...site.data });
    const hashes = files.map(({ url }) => url.split(".").at(-2)).join("");
    this.#cacheName = `rackwise:${new URL(".", base).pathname}:snapshot`;
    this.#key = new URL(`snapshot?${hashes}`, base).href;
  }

  /** What is stored for this release: a snapshot, a mark that one did not start, or nothing. */
  async #stored() {
    try {
      return await caches.match(this.#key, { cacheName: this.#cacheName });
    } catch {
      return undefined;
    }
  }

  async isWanted() {
    return !(await this.#stored());
  }

  async find() {
    const stored = await this.#stored();
    return stored?.headers.has(HASH) ? stored : undefined;
  }

  /** @param {Response} stored */
  async read(stored) {
    const memory = new Uint8Array(await stored.arrayBuffer().catch(() => new ArrayBuffer(0)));
    if (checksum(memory) !== stored.headers.get(HASH)) throw new Damaged();
    return memory;
  }

  /** @param {Uint8Array} memory */
  async save(memory) {
    const headers = { [HASH]: checksum(memory), "Content-Length": String(memory.length) };
    await this.#put(new Response(/** @type {BodyInit} */ (memory), { headers }));
  }

  /** @param {unknown} reason One that would only come again leaves a mark in its place. */
  async discard(reason) {
    await caches.delete(this.#cacheName);
    if (!(reason instanceof Damaged)) await this.#put(new Response("")).catch(() => {});
  }

  /** @param {Response} response */
  async #put(response) {
    await caches.delete(this.#cacheName); // An older release's is of no more use.
    // Meanwhile the user may have removed the offline copy, of which this is a part.
    if (!(await caches.has(this.#cacheName.replace(/:snapshot$/, "")))) return;
    await (await caches.open(this.#cacheName)).put(this.#key, response);
  }
}

/**
 * FNV-1a over 32-bit words. It is for accidents only, and several times quicker than SHA-256.
 * @param {Uint8Array} bytes
 */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let hash = bytes.length;
  for (let n = 0; n < words.length; n++) hash = Math.imul(hash ^ words[n], 0x01000193);
  return String(hash);
}
