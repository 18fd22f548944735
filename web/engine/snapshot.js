/**
 * A copy of Python's memory just after it has started, which spares later visits most of that work.
 *
 * It is made on the device, because it is twice the size of all that a first visit downloads.
 * Its key names every file that went into it, so it never meets another release's code.
 * @import { Start } from "../types.js"
 */

const HASH = "X-Hash";
/** In 32-bit words. */
const PAGE = 1024;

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
    const content = await stored.blob().then(
      (blob) => blob.arrayBuffer(),
      () => new ArrayBuffer(0),
    );
    const packed = new Int32Array(content, 0, content.byteLength >> 2);
    if (checksum(packed) !== stored.headers.get(HASH)) throw new Damaged();
    return new Uint8Array(unpacked(packed).buffer);
  }

  /** @param {Uint8Array} memory */
  async save(memory) {
    const packed = withoutEmptyPages(new Int32Array(memory.buffer));
    const headers = { [HASH]: checksum(packed), "Content-Length": String(packed.byteLength) };
    await this.#put(new Response(packed, { headers }));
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
 * Half of the memory is empty, and reading is the slowest part of a start.
 * @param {Int32Array} memory Becomes its size, and then each page that is in use, after its place.
 */
function withoutEmptyPages(memory) {
  const packed = new Int32Array(2 * memory.length);
  packed[0] = memory.length;
  let end = 1;
  for (let at = 0; at < memory.length; at += PAGE) {
    const page = memory.subarray(at, at + PAGE);
    if (!page.some(Boolean)) continue;
    packed[end] = at;
    packed.set(page, end + 1);
    end += 1 + page.length;
  }
  return packed.slice(0, end);
}

/** @param {Int32Array} packed */
function unpacked(packed) {
  const memory = new Int32Array(packed[0]);
  for (let at = 1; at < packed.length; at += 1 + PAGE) {
    memory.set(packed.subarray(at + 1, at + 1 + PAGE), packed[at]);
  }
  return memory;
}

/**
 * FNV-1a over whole words. It is for accidents only, and several times quicker than SHA-256.
 * @param {Int32Array} words
 */
function checksum(words) {
  let hash = words.length;
  for (let n = 0; n < words.length; n++) hash = Math.imul(hash ^ words[n], 0x01000193);
  return String(hash);
}
