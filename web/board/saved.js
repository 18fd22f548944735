/**
 * The user's named boards, and the controls that choose, name and delete them. A board that a link
 * brought is not saved until it is changed, and then as a new one: a link never overwrites a game.
 * @import { SavedBoard } from "./types.js"
 * @typedef {Pick<SavedBoard, "game" | "lexicon" | "board" | "rack">} Contents
 */

import { find, make, part } from "../dom.js";
import { newId } from "../own/indexes.js";
import { NotSaved, records } from "../records.js";
import { button } from "../views/controls.js";

/** @type {ReturnType<typeof records<SavedBoard>>} */
const store = records("board");

export class SavedBoards {
  /** Empty while the board that is shown has not been saved. */
  id = "";
  /** @type {Map<string, SavedBoard>} */
  #all = new Map();
  #writes = 0;
  #picker;
  #name;
  #owner;

  /**
   * @param {HTMLElement} element
   * @param {object} owner
   * @param {() => Contents} owner.contents
   * @param {(contents: Contents) => void} owner.open
   * @param {(message: string) => void} owner.failed
   */
  constructor(element, owner) {
    this.#owner = owner;
    this.#picker = /** @type {HTMLSelectElement} */ (part(element, "saved"));
    this.#name = /** @type {HTMLInputElement} */ (find(element, "#board-name"));
    this.#picker.addEventListener("change", () => this.#switchTo(this.#picker.value));
    this.#name.addEventListener("input", () =>
      this.save(owner.contents(), this.#name.value.trim()),
    );
    part(element, "new").addEventListener("click", () => {
      const empty = { ...owner.contents(), board: "", rack: "" };
      this.id = "";
      this.save(empty);
      owner.open(empty);
    });
    part(element, "delete").addEventListener("click", () => this.#delete(part(element, "kept")));
    store.watch((here) => here || this.#follow());
  }

  /**
   * Chooses the saved board that an address means, if there is one, and gives what to show.
   * @param {Contents} asked With no tiles and no rack, it asks for the last that was used.
   */
  async choose(asked) {
    await this.#read();
    const isBare = !asked.board && !asked.rack;
    const fits = (/** @type {SavedBoard} */ one) =>
      isBare
        ? !asked.game || one.game === asked.game
        : one.game === asked.game && one.board === asked.board;
    const recent = this.#recent().filter(([, one]) => fits(one));
    const [id = "", saved] = recent.find(([id]) => id === this.id) ?? recent[0] ?? [];
    this.id = id;
    this.#draw();
    return isBare && saved ? saved : asked;
  }

  /** @param {Contents} contents */
  save({ game, lexicon, board, rack }, name = "") {
    this.id ||= newId();
    const known = name || this.#all.get(this.id)?.name || this.#newName();
    /** @type {SavedBoard} */
    const value = { format: 1, name: known, game, lexicon, board, rack, used: Date.now() };
    this.#all.set(this.id, value);
    this.#draw();
    this.#written(store.put(this.id, value));
  }

  /** The next save makes a new board. */
  detach() {
    this.id = "";
    this.#draw();
  }

  /** @param {string} id */
  #switchTo(id) {
    const saved = this.#all.get(id);
    this.id = saved ? id : "";
    if (saved) this.save(saved);
    else this.#draw();
    this.#owner.open(saved ?? { ...this.#owner.contents(), board: "", rack: "" });
  }

  /** @param {HTMLElement} news */
  #delete(news) {
    const [id, saved] = [this.id, this.#all.get(this.id)];
    this.#all.delete(id);
    this.#switchTo(this.#recent()[0]?.[0] ?? "");
    if (!saved) return;
    this.#written(store.remove(id));
    const restore = button("Bring it back", () => {
      this.#all.set(id, saved);
      this.#switchTo(id);
      news.replaceChildren();
      this.#name.focus();
    });
    news.replaceChildren(`“${saved.name}” was deleted. `, restore);
  }

  /** Another tab has written. */
  async #follow() {
    await this.#read();
    const [saved, shown] = [this.#all.get(this.id), this.#owner.contents()];
    if (!saved) this.id = "";
    this.#draw();
    const differs = Object.entries(shown).some(
      ([key, was]) => saved && Reflect.get(saved, key) !== was,
    );
    if (saved && differs) this.#owner.open(saved);
  }

  /** A newer release's boards are left alone. */
  async #read() {
    const writes = this.#writes;
    const stored = await store.all();
    // What was read lacks any change that was made meanwhile, and would take it back.
    if (writes !== this.#writes) await this.#read();
    else this.#all = new Map([...stored].filter(([, one]) => one.format === 1));
  }

  /** @param {Promise<unknown>} write */
  #written(write) {
    this.#writes++;
    write.catch((error) => {
      if (!(error instanceof NotSaved)) throw error;
      this.#owner.failed(`${error.message} The link to this board still holds it.`);
    });
  }

  #recent() {
    return [...this.#all].sort(([, a], [, b]) => b.used - a.used);
  }

  #newName() {
    const taken = [...this.#all.values()].map(({ name }) => name);
    let number = 1;
    while (taken.includes(`Game ${number}`)) number++;
    return `Game ${number}`;
  }

  #draw() {
    const options = [...this.#all]
      .sort(([, a], [, b]) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .map(([value, { name }]) => make("option", { value }, name));
    if (!this.id) options.unshift(make("option", { value: "" }, "Unsaved"));
    this.#picker.replaceChildren(...options);
    this.#picker.value = this.id;
    if (document.activeElement !== this.#name)
      this.#name.value = this.#all.get(this.id)?.name ?? "";
  }
}
