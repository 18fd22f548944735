/** Shapes that the page and its worker share. docs/reference.md describes requests and replies. */

export interface Download {
  url: string;
  size: number;
}

/** What the build tells the page. */
export interface Site {
  runtime: Record<"loader" | "glue" | "wasm" | "stdlib" | "solver", Download> & { lock: object };
  lists: Record<string, Download>;
  options: Record<string, "text" | "path" | "count" | "length" | "flag">;
}

export type Request = { op: string; q: string } & Record<string, string | number | boolean>;

export interface Word {
  word: string;
  score: number;
  tiles: string[];
  blanks: number[];
  blank_letters: string[];
  commonness: number | null;
  common: boolean | null;
}

export interface RackTile {
  letters: string[];
  points: number;
  blank: boolean;
}

export interface Words {
  total: number;
  results: Word[];
  lengths: { length: number; total: number }[];
  rack: RackTile[];
  warnings: string[];
}

export interface Start {
  site: Site;
  /** The address that the site's paths are relative to. */
  base: string;
  touchPoints: number;
  /** Pass over the browser's cache, which may hold the damaged copy that failed last time. */
  fresh: boolean;
}

export type ToWorker = ({ type: "start" } & Start) | { type: "request"; id: number; json: string };

export type EngineState =
  | { type: "idle" }
  | { type: "loading"; share: number }
  | { type: "ready" }
  | { type: "failed"; reason: string };

export type FromWorker = EngineState | { type: "reply"; id: number; json: string };

/** A place in the app: `#/name?params`. */
export interface Place {
  name: string;
  params: URLSearchParams;
}

export interface View {
  element: HTMLElement;
  show(place: Place): void;
}
