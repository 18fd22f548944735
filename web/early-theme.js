/** Sets the theme without waiting for the page's other scripts, or it would flash. */

import { setting } from "./store.js";
import { setTheme } from "./theme.js";

setTheme(setting("theme"));
