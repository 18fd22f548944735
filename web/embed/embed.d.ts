/** Types for <rackwise-solver>, which embed.js defines. */

export interface WordOptions {
  /** The letters. `?` is a blank, and `[AEIOU]` a blank that may be one of those. */
  q: string;
  starts_with?: string;
  ends_with?: string;
  contains?: string;
  must_use?: string;
  must_not_use?: string;
  length?: number;
  min_length?: number;
  max_length?: number;
  common?: boolean;
  family?: boolean;
  sort?: "length" | "score" | "alphabet" | "commonness";
  /** 0, the default, gives every word. */
  limit?: number;
  offset?: number;
  game?: string;
  lexicon?: string;
}

export interface Word {
  word: string;
  score: number;
  tiles: string[];
  /** Positions in `tiles`. */
  blanks: number[];
  blank_letters: string[];
  /** From 0 to 100, or null if the list does not say. */
  commonness: number | null;
  common: boolean | null;
}

export interface RackTile {
  letters: string[];
  points: number;
  blank: boolean;
}

export interface Words {
  /** Counts every word, whatever the limit. */
  total: number;
  results: Word[];
  lengths: { length: number; total: number }[];
  rack: RackTile[];
  /** How many words the family filter hid. */
  blocked: number;
  warnings: string[];
}

/** Each operation's options and reply. */
export interface Operations {
  words: [WordOptions, Words];
  anagrams: [WordOptions, Words];
}

/** The detail of `rackwise-error`. A rejected request is an `Error` with these fields. */
export interface Problem {
  code: string;
  message: string;
}

/** The detail of `rackwise-results`. Its `results` are the words that the widget shows. */
export interface Results extends Words {
  request: WordOptions & { op: keyof Operations };
}

export interface RackwiseSolver extends HTMLElement {
  /** Asks the engine, without changing what the widget shows. */
  request<Op extends keyof Operations>(
    op: Op,
    options: Operations[Op][0],
  ): Promise<Operations[Op][1]>;
}

declare global {
  interface HTMLElementTagNameMap {
    "rackwise-solver": RackwiseSolver;
  }

  interface GlobalEventHandlersEventMap {
    "rackwise-ready": CustomEvent<null>;
    "rackwise-results": CustomEvent<Results>;
    "rackwise-error": CustomEvent<Problem>;
  }
}
