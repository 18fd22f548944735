/**
 * Shows the engine's state: how far it has loaded, or why it failed.
 * @import { Engine } from "../engine/engine.js"
 */

import { find, part, say } from "../dom.js";

/** @param {Engine} engine */
export function showLoading(engine) {
  const loading = find(document, "#loading");
  const failure = find(document, "#failure");
  const bar = find(loading, "progress");
  part(failure, "retry").addEventListener("click", () => engine.start());

  function draw() {
    const { state } = engine;
    document.documentElement.dataset.state = state.type;
    loading.hidden = state.type !== "loading";
    failure.hidden = state.type !== "failed";
    say(part(failure, "reason"), state.type === "failed" ? state.reason : "");
    if (state.type !== "loading") return;
    // Python gives no news while it starts, so the bar claims none.
    if (state.share < 1) bar.setAttribute("value", String(state.share));
    else bar.removeAttribute("value");
    const percent = Math.floor(100 * state.share);
    const stage = state.share < 1 ? `Loading the solver: ${percent}%` : "Starting the solver";
    say(part(loading, "stage"), `${stage}. You can type already.`);
  }

  engine.addEventListener("state", draw);
  draw();
}
