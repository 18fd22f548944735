/**
 * The player's tiles, on the rack and on their way to the board. They get there by a tap on a tile
 * and then on a square, by a tap on a square and then on each tile, by dragging, or by typing.
 * @import { Grid } from "../board/grid.js"
 * @import { Key, Tile } from "../board/types.js"
 * @import { Engine } from "../engine/engine.js"
 * @typedef {{tile: Tile, button: HTMLElement, square?: number, as?: Tile}} Piece
 */

import { Typing } from "../board/typing.js";
import { make } from "../dom.js";
import { button } from "../play/parts.js";
import { rackTile } from "../views/tiles.js";
import { askLetter } from "./blank.js";
import { draggable } from "./drag.js";

export class Rack {
  element = make("div", { class: "my-tiles", role: "group", "aria-label": "Your tiles" });
  /** What taps do: lay tiles, pick several, or nothing. @type {"lay" | "pick" | "wait"} */
  #mode = "wait";
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Piece[]} */
  #picked = [];
  /** A square was chosen first, so tiles go to the cursor. */
  #aimed = false;
  #grid;
  #owner;

  /**
   * @param {Grid} grid
   * @param {Engine} engine
   * @param {object} owner
   * @param {() => string} owner.game
   * @param {() => void} owner.changed
   * @param {() => void} owner.submit
   * @param {(message: string) => void} owner.refused
   */
  constructor(grid, engine, owner) {
    this.#grid = grid;
    this.#owner = owner;
    this.typing = new Typing(grid, engine, {
      ...owner,
      fixed: true,
      place: (square, tile, key) => this.#typed(square, tile, key),
      erase: (square) => this.#lift(this.#on(square)),
    });
    grid.addEventListener("pick", () => this.#tapSquare(grid.cursor));
    grid.squares.addEventListener("keydown", (event) => {
      const { key } = event;
      // Enter would also press whichever button took the focus.
      if (key === "Enter") event.preventDefault();
      if (key === "Escape") this.typing.after(() => this.reset());
      else if (key === "Enter") this.typing.after(() => this.#enter());
      else if (key !== "Tab" && key !== "Shift") this.#aim(true);
    });
    draggable(this.element, grid, (from, to) => this.typing.after(() => this.#drop(from, to)));
  }

  /** The tiles that are on the board, as the engine takes them. */
  get placed() {
    return this.#pieces.flatMap(({ square, as }) => (as ? [[square, as.text]] : []));
  }

  get picked() {
    return this.#picked.map(({ tile }) => tile.text);
  }

  /** @param {Tile[]} tiles The same tiles as before keep the order that the player gave them. */
  deal(tiles) {
    const sorted = (/** @type {Tile[]} */ some) => String(some.map(({ text }) => text).sort());
    if (sorted(tiles) === sorted(this.#pieces.map(({ tile }) => tile))) return;
    this.#pieces = tiles.map((tile) => {
      const face = rackTile({ ...tile, letters: tile.letter ? [tile.letter] : [] });
      const tap = () => this.typing.after(() => this.#tapTile(piece));
      /** @type {Piece} */
      const piece = { tile, button: button("", tap, face.className) };
      piece.button.append(...face.childNodes);
      return piece;
    });
    this.#arrange();
  }

  /** Takes every tile back. */
  reset(mode = this.#mode) {
    this.#mode = mode;
    for (const piece of this.#pieces) piece.square = piece.as = undefined;
    this.#picked = [];
    this.#aim(false);
    askLetter(this.#grid, null);
    this.#draw();
  }

  shuffle() {
    const keys = new Map(this.#pieces.map((piece) => [piece, Math.random()]));
    this.#pieces.sort((a, b) => Number(keys.get(a)) - Number(keys.get(b)));
    this.#arrange();
  }

  /** @param {Piece} piece */
  #tapTile(piece) {
    if (this.#mode === "wait" || this.#lift(piece)) return;
    if (this.#aimed && this.#mode === "lay") {
      const square = this.#freeFrom(this.#grid.cursor);
      if (square !== null) return this.#lay(piece, square);
    }
    const others = this.#mode === "pick" ? this.#picked.filter((one) => one !== piece) : [];
    this.#picked = this.#picked.includes(piece) ? others : [...others, piece];
    this.#draw();
  }

  /** @param {number} square */
  #tapSquare(square) {
    if (this.#mode !== "lay") return;
    const [[held], there] = [this.#picked, this.#on(square)];
    if (held) return this.#lay(held, square);
    if (there) {
      this.#picked = this.#aimed ? [] : [there];
      this.#lift(there);
    } else {
      if (!this.#aimed) this.#grid.moveTo(square, false);
      this.#aim(true);
    }
  }

  #enter() {
    if (this.#mode === "lay" && this.#picked.length) this.#lay(this.#picked[0], this.#grid.cursor);
    else this.#owner.submit();
  }

  /**
   * @param {Element | number} from A tile's button, or a square.
   * @param {Element | number} to The same, or the rack itself.
   */
  #drop(from, to) {
    const piece = this.#pieces.find(({ button, square }) => button === from || square === from);
    if (!piece) return;
    if (typeof to === "number") {
      this.#aim(false);
      if (this.#mode === "lay") this.#lay(piece, to);
      return;
    }
    const place = this.#pieces.findIndex(({ button }) => button === to);
    if (place >= 0) {
      this.#pieces = this.#pieces.filter((other) => other !== piece);
      this.#pieces.splice(place, 0, piece);
      this.#arrange();
    }
    this.#lift(piece);
  }

  /**
   * A letter that the rack lacks takes a blank.
   * @param {number} square
   * @param {Tile} tile
   * @param {Key} key
   */
  #typed(square, tile, key) {
    if (this.#mode !== "lay") return false;
    const free = this.#pieces.filter((piece) => !piece.as || piece.square === square);
    const real = free.find((piece) => piece.tile.text === tile.text);
    const piece = real ?? free.find((piece) => piece.tile.blank);
    if (piece) this.#put(piece, square, real ? tile : key.blank);
    else this.#owner.refused(`There is no ${tile.blank ? "blank" : tile.letter} on the rack.`);
    return Boolean(piece);
  }

  /**
   * @param {Piece} piece
   * @param {number} square
   */
  #lay(piece, square) {
    const grid = this.#grid;
    if (grid.tileAt(square)) return this.#owner.refused(`${grid.nameOf(square)} is taken.`);
    const put = (/** @type {Tile} */ as) => {
      this.#put(piece, square, as);
      grid.announce(`${as.letter} on ${grid.nameOf(square)}`);
      if (this.#aimed) grid.moveTo(this.#freeFrom(square) ?? square);
    };
    if (piece.tile.blank && !piece.as) askLetter(grid, put);
    else put(piece.as ?? piece.tile);
  }

  /**
   * @param {Piece} piece
   * @param {number} square A tile of this turn that is there goes back to the rack.
   * @param {Tile} as
   */
  #put(piece, square, as) {
    const there = this.#on(square);
    if (there) there.square = there.as = undefined;
    [piece.square, piece.as, this.#picked] = [square, as, []];
    askLetter(this.#grid, null);
    this.#draw();
  }

  /** @param {Piece | undefined} piece False unless it was on the board. */
  #lift(piece) {
    if (!piece?.as) return false;
    piece.square = piece.as = undefined;
    this.#draw();
    return true;
  }

  /** @param {number} square */
  #on(square) {
    return this.#pieces.find((piece) => piece.square === square);
  }

  /** @param {number | null} square */
  #freeFrom(square) {
    while (square !== null && (this.#grid.tileAt(square) || this.#on(square))) {
      square = this.#grid.beside(square);
    }
    return square;
  }

  /** @param {boolean} aimed */
  #aim(aimed) {
    this.#aimed = aimed && this.#mode === "lay";
    this.#grid.element.classList.toggle("aimed", this.#aimed);
  }

  #arrange() {
    this.element.replaceChildren(...this.#pieces.map(({ button }) => button));
  }

  #draw() {
    for (const piece of this.#pieces) {
      piece.button.classList.toggle("away", Boolean(piece.as));
      piece.button.setAttribute("aria-pressed", String(this.#picked.includes(piece)));
      piece.button.title = piece.as ? "On the board. Press to take it back." : "";
    }
    this.#grid.preview(
      this.#pieces.flatMap(({ as, square = 0 }) => (as ? [{ ...as, square }] : [])),
    );
    this.#owner.changed();
  }
}
