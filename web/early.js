/**
 * Starts the engine. The page runs this before its styles and other scripts have arrived, because
 * the engine takes the longest.
 * @import { Site } from "./types.js"
 */

import { Engine } from "./engine/engine.js";

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
export const engine = new Engine(site);
engine.start();
