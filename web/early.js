/**
 * What must not wait for the page's styles and other scripts: the engine, which takes the longest,
 * and the theme, which would flash.
 */

import { Engine } from "./engine/engine.js";
import { site } from "./site.js";
import { setting } from "./store.js";
import { setTheme } from "./theme.js";

export const engine = new Engine(site);
engine.start();
setTheme(setting("theme"));
