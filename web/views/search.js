/**
 * The rack view: turns what is typed into an address and a request, and the reply into results.
 * @import { Address } from "../address.js"
 * @import { Engine } from "../engine/engine.js"
 * @import { Place, Site } from "../types.js"
 */

import { format } from "../address.js";
import { find, part, say } from "../dom.js";
import { Refusal } from "../engine/engine.js";
import { counted } from "../format.js";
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
    part(element, "reset").addEventListener("click", () => this.#empty(this.#filters()));
  }

  /** On a phone this would raise the keyboard over the results that a link brought. */
  focus() {
    if (!this.#box.value || matchMedia("(pointer: fine)").matches) this.#box.focus();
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
    return fieldsOf(part(this.element, "filters"));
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
    const request = requestOf(place, this.#site.options);
    const mode = MODES[place.name];
    try {
      const answer = await this.#results.fetch(request, (request.sort ?? mode.sort) === "length");
      return () => {
        const { total, rack } = answer.overview;
        part(this.element, "rack").replaceChildren(...rack.map(rackTile));
        this.#results.draw(answer);
        this.#exporter.offer(total ? request : null);
        this.#report(total ? counted(total, mode.noun) : this.#whyNone(mode.noun), "");
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return () => {
        part(this.element, "rack").replaceChildren();
        this.#results.draw(null);
        this.#exporter.offer(null);
        if (error.code === "empty_query") this.#report(error.message, "", "prompt");
        else this.#report("", error.message);
      };
    }
  }

  /** @param {string} noun */
  #whyNone(noun) {
    const advice = this.#filters().some(valueIn) ? "Try fewer filters." : "Try adding a blank.";
    return `${counted(0, noun)}. ${advice}`;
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
