/**
 * Results, in a group for each length or in one list. The page holds only the start of each, and
 * asks the engine for more when the user does, so no answer is too large to show.
 * @import { Engine } from "../engine/engine.js"
 * @import { Request, Word, Words } from "../types.js"
 * @typedef {{request: Request, length: number | null, total: number, rows: Word[]}} Group
 * @typedef {{overview: Words, groups: Group[]}} Answer
 */

import { make, part, spoken } from "../dom.js";
import { counted, number } from "../format.js";
import { wordItem } from "./tiles.js";

/** An answer up to this size is shown whole. A larger one starts with about as many words. */
const AT_FIRST = 400;
const MOST_OF_A_GROUP = 48;
const AT_EACH_CLICK = 300;

export class Results {
  #element;
  #engine;

  /**
   * @param {HTMLElement} element
   * @param {Engine} engine
   */
  constructor(element, engine) {
    this.#element = element;
    this.#engine = engine;
  }

  /**
   * @param {Request} request
   * @param {boolean} byLength
   * @returns {Promise<Answer>}
   */
  async fetch(request, byLength) {
    const overview = await this.#engine.request({ ...request, limit: byLength ? 1 : AT_FIRST });
    const { total, lengths, results } = overview;
    if (!byLength) return { overview, groups: [{ request, length: null, total, rows: results }] };
    const share = Math.min(MOST_OF_A_GROUP, Math.ceil(AT_FIRST / lengths.length));
    const limit = total <= AT_FIRST ? AT_FIRST : share;
    const groups = lengths.map(async ({ length, total }) => {
      const ofLength = { ...request, length };
      const page = await this.#engine.request({ ...ofLength, limit });
      return { request: ofLength, length, total, rows: page.results };
    });
    return { overview, groups: await Promise.all(groups) };
  }

  /** @param {Answer | null} answer */
  draw(answer) {
    const groups = answer?.overview.total ? answer.groups : [];
    const sections = groups.map((group) => this.#section(group));
    const jumps = groups.length > 1 ? groups.map((group, n) => jump(group, sections[n])) : [];
    this.#element.hidden = !groups.length;
    part(this.#element, "blank-legend").hidden = !answer?.overview.rack.some((tile) => tile.blank);
    part(this.#element, "pangram-legend").hidden = !groups[0]?.request.reuse;
    const marked = groups.some(({ rows }) => rows.some((row) => row.north_american === false));
    part(this.#element, "american-legend").hidden = !marked;
    part(this.#element, "jumps").hidden = !jumps.length;
    part(this.#element, "jumps").replaceChildren(...jumps);
    part(this.#element, "groups").replaceChildren(...sections);
  }

  /** @param {Group} group */
  #section(group) {
    const heading =
      group.length === null
        ? make("h2", { class: "spoken" }, "Results")
        : make(
            "h2",
            { tabindex: "-1" },
            `${counted(group.length, "letter")} `,
            make("span", { class: "count" }, counted(group.total, "word")),
          );
    const list = make("ul", { class: "words" });
    addWords(list, group.rows);
    // Tab stops once in each list, and the arrow keys move within it.
    list.querySelector("button")?.removeAttribute("tabindex");
    list.addEventListener("keydown", (event) => moveWithin(list, event));
    const section = make("section", { class: "group" }, heading, list);
    if (group.rows.length < group.total) section.append(this.#moreButton(group, list));
    return section;
  }

  /**
   * @param {Group} group
   * @param {HTMLElement} list
   */
  #moreButton({ request, length, total }, list) {
    const button = make("button", { type: "button", class: "more" });
    let fetching = false;
    const label = () => {
      const left = total - list.childElementCount;
      const rest = left > AT_EACH_CLICK ? ` of ${number(left)}` : "";
      button.replaceChildren(`Show ${Math.min(left, AT_EACH_CLICK)} more${rest}`);
      if (length !== null) button.append(spoken(` with ${counted(length, "letter")}`));
      if (!left) button.remove();
    };
    button.addEventListener("click", async () => {
      if (fetching) return;
      fetching = true;
      const offset = list.childElementCount;
      const page = await this.#engine.request({ ...request, offset, limit: AT_EACH_CLICK });
      const items = addWords(list, page.results);
      // Reading goes on from the first new word, and focus is not lost if the button goes.
      items[0].querySelector("button")?.focus({ preventScroll: true });
      label();
      fetching = false;
    });
    label();
    return button;
  }
}

/**
 * @param {HTMLElement} list
 * @param {Word[]} rows
 */
function addWords(list, rows) {
  const before = Number(list.style.getPropertyValue("--length"));
  const longest = Math.max(before, ...rows.map((row) => widthOf(row)));
  list.style.setProperty("--length", String(longest));
  const items = rows.map(wordItem);
  list.append(...items);
  return items;
}

/** @param {Word} row In characters, roughly. */
function widthOf({ word, display, enumeration, rank, north_american }) {
  const notes = (enumeration?.length ?? 0) + (rank ? 2 : 0) + (north_american === false ? 0.4 : 0);
  return display ? Math.min(16, 0.75 * display.length + notes) : word.length + notes;
}

/**
 * @param {HTMLElement} list
 * @param {KeyboardEvent} event
 */
function moveWithin(list, event) {
  const buttons = [...list.querySelectorAll("button")];
  const across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const next = buttons[at + Reflect.get(steps, event.key)];
  if (!next || event.altKey || event.metaKey) return;
  event.preventDefault();
  next.focus();
}

/**
 * @param {Group} group
 * @param {HTMLElement} section
 */
function jump({ length, total }, section) {
  const button = make(
    "button",
    { type: "button" },
    make("b", {}, String(length), make("span", { class: "unit" }, " letters")),
    spoken(", "),
    make("span", { class: "count" }, number(total)),
    spoken(total === 1 ? " word" : " words"),
  );
  button.addEventListener("click", () => {
    section.querySelector("h2")?.focus({ preventScroll: true });
    section.scrollIntoView();
  });
  return button;
}
