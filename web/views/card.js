/**
 * A word's card, and the dialog in which any word of the app opens it.
 * @import { Engine } from "../engine/engine.js"
 * @import { Address, Checked, CheckedWord, Request } from "../types.js"
 */

import { find, make, part } from "../dom.js";
import { Refusal } from "../engine/engine.js";
import { counted, number } from "../format.js";
import { kept, requestOf } from "./asking.js";
import { cardButton } from "./tiles.js";

/** @param {Checked} reply */
export function listName({ lexicon, unofficial }) {
  return `${lexicon}${unofficial ? ", which is not an official list" : ""}`;
}

/**
 * Shows cards at once, and fills in definitions and suggestions when they come, which the first
 * time takes a download.
 * @param {HTMLElement} container
 * @param {Checked} brief
 * @param {Engine} engine
 * @param {Request} request
 */
export async function showCards(container, brief, engine, request) {
  const meanings = brief.results.map(() =>
    make("div", { class: "meaning hint" }, "Looking it up…"),
  );
  container.replaceChildren(...brief.results.map((row, n) => card(row, brief, meanings[n])));
  try {
    /** @type {Checked} */
    const full = await engine.request(request);
    for (const [n, row] of full.results.entries()) meanings[n].replaceWith(meaning(row));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const place of meanings) place.textContent = error.message;
  }
}

/**
 * @param {CheckedWord} row
 * @param {Checked} reply
 * @param {HTMLElement} meaning
 */
function card(row, reply, meaning) {
  const { word, display, valid, score, front_hooks, back_hooks, anagrams, combinations } = row;
  /**
   * @param {string} name
   * @param {(Node | string)[]} values
   */
  const fact = (name, values) => [
    make("dt", {}, name),
    make("dd", {}, ...(values.length ? values : ["None"])),
  ];
  return make(
    "article",
    { class: "word-card" },
    make("h2", { tabindex: "-1" }, display ?? word),
    make(
      "p",
      { class: valid ? "valid" : "invalid" },
      make("b", {}, valid ? "Valid" : "Not valid"),
      ` in ${listName(reply)}.`,
    ),
    meaning,
    make(
      "dl",
      {},
      ...fact("Score", [counted(score, "point")]),
      ...fact(
        "Front hooks",
        front_hooks.map((letter) => cardButton(letter + word, letter)),
      ),
      ...fact(
        "Back hooks",
        back_hooks.map((letter) => cardButton(word + letter, letter)),
      ),
      ...fact(
        "Anagrams",
        anagrams.map((other) => cardButton(other)),
      ),
      ...fact("Ways to draw", [number(combinations)]),
    ),
  );
}

/** @param {CheckedWord} row */
function meaning({ valid, definitions, suggestions }) {
  const senses = definitions.map(({ lemma, part, gloss }) =>
    make("li", {}, make("b", {}, lemma), " ", make("i", {}, part), ` ${gloss}`),
  );
  if (senses.length) return make("ol", { class: "meaning" }, ...senses);
  if (valid) return make("p", { class: "meaning hint" }, "Rackwise has no definition to show.");
  const offers = suggestions.map((word) => cardButton(word));
  return make("p", { class: "meaning" }, ...(offers.length ? ["Did you mean", ...offers] : []));
}

/**
 * @param {Engine} engine
 * @param {Address} address
 */
export function openCardsOnClick(engine, address) {
  const dialog = /** @type {HTMLDialogElement} */ (find(document, "#card"));
  const cards = part(dialog, "cards");
  part(dialog, "close").addEventListener("click", () => dialog.close());
  addEventListener("hashchange", () => dialog.close());
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });

  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element && target.closest("[data-card]");
    if (!button) return;
    const q = button.getAttribute("data-card") ?? "";
    const request = requestOf("check", kept(address.place.params, { q }));
    /** @type {Checked} */
    const brief = await engine.request({ ...request, brief: true });
    if (!dialog.open) {
      // A frame may be far taller than the screen, so its styles put the card by the word.
      dialog.style.setProperty("--near", `${button.getBoundingClientRect().top}px`);
      dialog.showModal();
    }
    const filled = showCards(cards, brief, engine, request);
    find(cards, "h2").focus();
    await filled;
  });
}
