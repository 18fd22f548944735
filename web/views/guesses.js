/** Wordle's rows: each letter of a guess is a button that steps through the three colours. */

import { find, make, part } from "../dom.js";
import { factsOf } from "./chooser.js";

const NEXT = new Map([
  [".", "y"],
  ["y", "g"],
  ["g", "."],
]);
const NAMES = new Map([
  ["y", "yellow"],
  ["g", "green"],
]);

export class Guesses {
  #rows;
  #field;
  #entry;
  #game;
  #changed;

  /**
   * @param {HTMLElement} element
   * @param {() => void} changed
   */
  constructor(element, changed) {
    this.#rows = part(element, "rows");
    this.#field = /** @type {HTMLInputElement} */ (find(element, "[name=guess]"));
    this.#entry = /** @type {HTMLInputElement} */ (find(element, "#guess"));
    this.#game = /** @type {HTMLSelectElement} */ (
      find(document, '[data-view="search"] [name=game]')
    );
    this.#changed = changed;
    part(element, "add").addEventListener("click", () => this.#add());
    this.#entry.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#add();
    });
  }

  draw() {
    this.#rows.replaceChildren(
      ...this.#read().map(({ letters, colours }, row) => {
        const squares = letters.map((letter, column) => {
          const colour = NAMES.get(colours[column]) ?? "grey";
          const attributes = {
            type: "button",
            class: colour,
            "aria-label": `${letter}, ${colour}`,
          };
          const square = make("button", attributes, letter);
          square.addEventListener("click", () => this.#recolour(row, column));
          return square;
        });
        const label = `Remove ${letters.join("")}`;
        const remove = make("button", { type: "button", "aria-label": label }, "×");
        remove.addEventListener("click", () => {
          this.#write(this.#read().filter((_, n) => n !== row));
          this.#entry.focus({ preventScroll: true });
        });
        return make("li", {}, ...squares, remove);
      }),
    );
  }

  #add() {
    const letters = this.#squares(this.#entry.value.normalize().replace(/[\s,=]/g, ""));
    if (!letters.length) return;
    this.#entry.value = "";
    this.#write([...this.#read(), { letters, colours: letters.map(() => ".") }]);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #recolour(row, column) {
    const guesses = this.#read();
    guesses[row].colours[column] = NEXT.get(guesses[row].colours[column]) ?? "y";
    this.#write(guesses);
    this.#rows.children[row].querySelectorAll("button")[column].focus();
  }

  /** @param {string} word It gets a square for each tile, as the engine wants a colour for each. */
  #squares(word) {
    const keys = factsOf(this.#game.value)?.keys ?? [];
    const longest = [...keys].sort((a, b) => b.length - a.length);
    const faces = longest.map((face) => face.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    const spelled = keys.some((face) => /ß/iu.test(face)) ? word : word.replace(/ß/giu, "ss");
    return [...(spelled.match(new RegExp([...faces, "."].join("|"), "giu")) ?? [])];
  }

  #read() {
    return (this.#field.value.match(/[^\s,]+/g) ?? []).map((guess) => {
      const [word, marks = ""] = guess.split("=");
      const letters = this.#squares(word);
      const plain = marks.normalize("NFKC").toLowerCase().replaceAll("\ufe0f", "");
      const colours = [...plain.replaceAll("🟩", "g").replaceAll("🟨", "y")];
      return {
        letters,
        colours: letters.map((_, n) => (NAMES.has(colours[n]) ? colours[n] : ".")),
      };
    });
  }

  /** @param {{letters: string[], colours: string[]}[]} guesses */
  #write(guesses) {
    const texts = guesses.map(({ letters, colours }) => `${letters.join("")}=${colours.join("")}`);
    this.#field.value = texts.join(",");
    this.draw();
    this.#changed();
  }
}
