/**
 * The view in which the user adds lists and games of their own, and changes any list.
 * @import { Engine } from "../engine/engine.js"
 * @import { Address, Place } from "../types.js"
 */

import { format } from "../address.js";
import { download, find, make, onFile, part, say, spoken, styled, takeLoading } from "../dom.js";
import { Refusal } from "../engine/engine.js";
import { counted } from "../format.js";
import { NotSaved, records } from "../records.js";
import { site } from "../site.js";
import { chosenIn, factsOf, listOf, remember } from "../views/chooser.js";
import { button, onClicks } from "../views/controls.js";
import { fieldsOf, fill, paramsOf } from "../views/fields.js";
import { pointLinks } from "../views/links.js";
import { change } from "./changes.js";
import { dropped } from "./dropping.js";
import { EXAMPLE } from "./example.js";
import { holdings } from "./holdings.js";
import { addGame, addList, deleteGame, deleteList } from "./keeping.js";
import { heldRow } from "./rows.js";

/**
 * @param {HTMLElement} element
 * @param {Engine} engine
 * @param {Address} address
 */
export async function mount(element, engine, address) {
  await styled(import.meta.url, "./view.css");
  const form = part(element, "form");
  const box = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (part(element, name));
  const chosen = () => chosenIn(paramsOf(form));
  let importing = new AbortController();

  /** @param {() => Promise<unknown>} work Its failure is shown, if it is one for the user. */
  async function attempt(work) {
    say(part(element, "error"), "");
    try {
      await work();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (!(error instanceof Refusal || error instanceof NotSaved)) throw error;
      say(part(element, "error"), `${error.message} Nothing was changed.`);
      part(element, "error").scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {URLSearchParams} params */
  function show(params) {
    for (const field of fieldsOf(form)) fill(field, params.get(field.name) ?? "");
    draw();
  }

  /**
   * @param {string} game
   * @param {string} lexicon
   */
  function switchTo(game, lexicon) {
    remember(game, lexicon);
    show(new URLSearchParams({ game, lexicon }));
    address.edit({ name: "own", params: paramsOf(form) });
  }

  /** @param {File} file */
  async function importList(file) {
    importing.abort();
    importing = new AbortController();
    const [{ signal }, bar, { game }] = [importing, find(element, "#imported"), chosen()];
    const heard = (/** @type {number} */ share) => bar.setAttribute("value", String(share));
    bar.removeAttribute("value");
    part(element, "report").replaceChildren();
    part(element, "importing").hidden = false;
    try {
      const read = await addList(engine, file, game, { signal, heard });
      const kept = [read.scored && "scores", read.defined && "definitions"].filter(Boolean);
      const extras = kept.length ? `, with their ${kept.join(" and ")}` : "";
      const summary = `Added “${read.name}”: ${counted(read.words, "word")}${extras}. It is now in use.`;
      const warnings = read.warnings.map((warning) => make("p", {}, warning));
      part(element, "report").replaceChildren(make("p", {}, make("b", {}, summary)), ...warnings);
      switchTo(game, read.id);
    } finally {
      if (signal === importing.signal) part(element, "importing").hidden = true;
    }
  }

  /**
   * The button that did it goes with its row, so focus moves to the heading.
   * @param {string} heading
   * @param {() => Promise<unknown>} work
   */
  function under(heading, work) {
    part(element, `${heading}-heading`).focus();
    return attempt(work);
  }

  /**
   * @param {string} game
   * @param {string} lexicon
   */
  function usedBy(game, lexicon) {
    const params = new URLSearchParams(lexicon ? { game, lexicon } : { game });
    return { use: format({ name: "words", params }), used: () => remember(game, lexicon) };
  }

  function draw() {
    const { game, list } = chosen();
    pointLinks({ name: "own", params: paramsOf(form) });
    say(part(element, "game-name"), factsOf(game)?.name ?? "this game");
    say(part(element, "list-name"), listOf(list)?.name ?? "the list in use");
    const lists = [...holdings.lists].map(([id, held]) =>
      heldRow({
        name: held.name,
        detail: `${counted(held.words, "word")}, ${site.lists[held.alphabet]?.name ?? "own alphabet"}`,
        ...usedBy(factsOf(game)?.alphabet === held.alphabet ? game : held.game, id),
        save: async () =>
          download(`${held.name}.txt`, [(await records("own-entries").get(id)).text]),
        rename: (name) => under("lists", () => records("own-list").put(id, { ...held, name })),
        remove: () =>
          under("lists", async () => {
            await deleteList(id);
            part(element, "report").replaceChildren();
            if (list === id) switchTo(game, "");
          }),
      }),
    );
    part(element, "lists").replaceChildren(...lists);
    const games = [...holdings.games].map(([id, held]) =>
      heldRow({
        name: held.name,
        detail: "",
        ...usedBy(held.game, ""),
        save: () => download(`${held.name}.json`, [held.game], "application/json"),
        remove: () =>
          under("games", async () => {
            await deleteGame(id);
            if (game === held.game) switchTo("", "");
          }),
      }),
    );
    part(element, "games").replaceChildren(...games);
    const { added = {}, removed = {} } = holdings.changes.get(list) ?? {};
    const chips = Object.entries({ ...added, ...removed }).map(([word, typed]) => {
      const text = word in added ? ["+ ", word] : ["− ", make("s", {}, word)];
      const undo = () => under("changes", () => change(engine, chosen(), typed, "neither"));
      return make("li", {}, button([spoken("Undo "), ...text, " ×"], undo));
    });
    part(element, "changes").replaceChildren(...chips);
  }

  /** @param {"added" | "removed"} state */
  function changeTyped(state) {
    attempt(async () => {
      await change(engine, chosen(), box("words").value, state);
      box("words").value = "";
    });
  }

  form.addEventListener("input", () => {
    address.edit({ name: "own", params: paramsOf(form) });
    draw();
  });
  holdings.addEventListener("change", draw);
  onFile(part(element, "list-file"), (file) => attempt(() => importList(file)));
  onFile(part(element, "game-file"), (file) =>
    attempt(async () => switchTo((await addGame(engine, file)).game, "")),
  );
  onClicks(element, {
    cancel: () => importing.abort(),
    add: () => changeTyped("added"),
    remove: () => changeTyped("removed"),
    example: () => download("house-rules.json", [EXAMPLE], "application/json"),
    "save-typed": () => {
      const name = `${box("typed-name").value.trim() || "My list"}.txt`;
      attempt(() => importList(new File([box("typed").value], name)));
    },
  });
  box("words").addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) changeTyped("added");
  });

  return (/** @type {Place} */ { params }) => {
    takeLoading(element);
    show(params);
    const file = dropped.pop();
    if (file) attempt(() => importList(file));
  };
}
