/**
 * The rack view: turns what is typed into an address and a request, and the reply into results.
 * @import { Engine } from "../engine/engine.js"
 * @import { Address, Place, Site } from "../types.js"
 */

import { format, parse } from "../address.js";
import { find, part, say } from "../dom.js";
import { Refusal } from "../engine/engine.js";
import { counted, number } from "../format.js";
import { Exporter } from "./export.js";
import { fieldsOf, fill, paramsOf, requestOf, valueIn } from "./fields.js";
import { Results } from "./results.js";
import { rackTile } from "./tiles.js";

/** @type {Record<string, {title: string, noun: string, sort: string}>} */
const MODES = {
  words: { title: "Every word from your letters", noun: "word", sort: "length" },
  anagrams: { title: "Words that use every letter", noun: "anagram", sort: "commonness" },
};

export class SearchView {
  #site;
  #engine;
  #address;
  #form;
  #box;
  #results;
  #exporter;
  /** @type {Place} */
  #place = { name: "", params: new URLSearchParams() };
  #searching = false;
  /** @type {Record<string, boolean>} Options that the user cannot change. */
  #fixed = {};

  /**
   * @param {HTMLElement} element
   * @param {Site} site
   * @param {Engine} engine
   * @param {Address} address
   */
  constructor(element, site, engine, address) {
    this.element = element;
    this.#site = site;
    this.#engine = engine;
    this.#address = address;
    this.#form = part(element, "form");
    this.#box = /** @type {HTMLInputElement} */ (find(element, "#letters"));
    this.#results = new Results(part(element, "results"), engine);
    this.#exporter = new Exporter(part(element, "actions"), engine);

    this.#form.addEventListener("input", () => this.#edited());
    this.#form.addEventListener("change", () => address.settle());
    this.#box.addEventListener("keydown", (event) => this.#pressed(event));
    part(element, "blank").addEventListener("click", () => this.#addBlank());
    part(element, "clear").addEventListener("click", () => {
      this.#empty([this.#box]);
      this.#box.focus();
    });
    part(element, "lists").hidden = part(element, "lists").querySelectorAll("option").length < 3;
    part(element, "reset").addEventListener("click", () => this.#empty(this.#filters()));
  }

  /** On a phone this would raise the keyboard over the results that a link brought. */
  focus() {
    if (!this.#box.value || matchMedia("(pointer: fine)").matches) this.#box.focus();
  }

  /** @param {boolean} always */
  forceFamilyFilter(always) {
    this.#fixed = always ? { family: true } : {};
    part(this.element, "family").hidden = always;
  }

  /** @param {Place} place */
  show(place) {
    const typedEarly = !this.#place.name && this.#box.value;
    this.#place = place;
    const mode = MODES[place.name];
    say(part(this.element, "title"), mode.title);
    this.#nameUsualSort(mode.sort);
    for (const field of fieldsOf(this.#form)) {
      if (!typedEarly || !valueIn(field)) fill(field, place.params.get(field.name) ?? "");
    }
    if (this.#filters().some(valueIn) && matchMedia("(min-width: 48rem)").matches) {
      part(this.element, "filters").setAttribute("open", "");
    }
    if (typedEarly) this.#edited();
    else this.#refresh();
  }

  /** @param {string} sort The mode's own order, which the address need not name. */
  #nameUsualSort(sort) {
    const usual = part(this.element, "usual-sort");
    for (const option of usual.parentElement?.querySelectorAll("option") ?? []) {
      option.hidden = option.disabled = option.value === sort;
      if (option.hidden) usual.textContent = option.textContent;
    }
    if (this.#place.params.get("sort") === sort) this.#place.params.delete("sort");
  }

  #filters() {
    const fields = fieldsOf(part(this.element, "filters"));
    return fields.filter((field) => !(field.name in this.#fixed));
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    this.#address.settle();
    if (matchMedia("(pointer: coarse)").matches) this.#box.blur();
  }

  #addBlank() {
    const caret = this.#box.selectionEnd ?? this.#box.value.length;
    this.#box.setRangeText("?", caret, caret, "end");
    this.#box.focus();
    this.#edited();
  }

  /** @param {ReturnType<typeof fieldsOf>} fields */
  #empty(fields) {
    this.#address.settle();
    for (const field of fields) fill(field, "");
    this.#edited();
  }

  #edited() {
    this.#place = { name: this.#place.name, params: paramsOf(this.#form) };
    this.#address.edit(this.#place);
    this.#refresh();
  }

  #refresh() {
    const { name, params } = this.#place;
    const letters = params.get("q")?.trim();
    document.title = `${letters ? `${letters}: ${name}` : MODES[name].title} · Rackwise`;
    for (const mode of Object.keys(MODES)) {
      const link = document.querySelector(`[data-link="${mode}"]`);
      link?.setAttribute("href", format({ name: mode, params }));
    }
    for (const link of part(this.element, "examples").querySelectorAll("a")) {
      const example = parse(link.hash);
      for (const kept of ["game", "lexicon", "family"]) {
        example.params.delete(kept);
        if (params.has(kept)) example.params.set(kept, params.get(kept) ?? "");
      }
      link.href = format(example);
    }
    const active = this.#filters().filter(valueIn).length;
    const badge = part(this.element, "filter-count");
    badge.hidden = !active;
    say(badge, `${active} on`);
    part(this.element, "examples").hidden = Boolean(letters);
    this.#search();
  }

  /** One search runs at a time, and only the newest is drawn, however fast the typing. */
  async #search() {
    if (this.#searching) return;
    this.#searching = true;
    this.element.setAttribute("data-busy", "");
    try {
      await this.#engine.ready();
      for (let place; place !== this.#place; ) {
        place = this.#place;
        const draw = await this.#answer(place);
        if (place === this.#place) draw();
      }
    } finally {
      this.#searching = false;
      this.element.removeAttribute("data-busy");
    }
  }

  /**
   * @param {Place} place
   * @returns {Promise<() => void>} What puts the answer on the screen.
   */
  async #answer(place) {
    const request = { ...requestOf(place, this.#site.options), ...this.#fixed };
    const mode = MODES[place.name];
    try {
      const answer = await this.#results.fetch(request, (request.sort ?? mode.sort) === "length");
      return () => {
        const { total, rack, blocked } = answer.overview;
        part(this.element, "rack").replaceChildren(...rack.map(rackTile));
        this.#results.draw(answer);
        this.#exporter.offer(total ? request : null);
        const hidden = blocked ? ` (${number(blocked)} hidden as offensive)` : "";
        this.#report(counted(total, mode.noun) + (hidden || (total ? "" : this.#advice())), "");
        const results = answer.groups.flatMap((group) => group.rows);
        const detail = { request, ...answer.overview, results };
        this.element.dispatchEvent(new CustomEvent("answered", { detail, bubbles: true }));
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return () => {
        part(this.element, "rack").replaceChildren();
        this.#results.draw(null);
        this.#exporter.offer(null);
        if (error.code === "empty_query") this.#report(error.message, "", "prompt");
        else this.#report("", error.message);
        this.element.dispatchEvent(new CustomEvent("refused", { detail: error, bubbles: true }));
      };
    }
  }

  #advice() {
    return this.#filters().some(valueIn) ? ". Try fewer filters." : ". Try adding a blank.";
  }

  /**
   * @param {string} status
   * @param {string} error
   * @param {string} look
   */
  #report(status, error, look = "total") {
    part(this.element, "status").className = look;
    say(part(this.element, "status"), status);
    say(part(this.element, "error"), error);
    this.#box.setAttribute("aria-invalid", String(Boolean(error)));
  }
}
