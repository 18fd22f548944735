/**
 * Starts the solver's worker, which takes the longest, before the page's styles and modules load.
 * This is a classic script so that it runs first. engine/lifeline.js takes the worker over.
 */
try {
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const { runtime, data, first } = JSON.parse(document.getElementById("site")?.textContent ?? "");
  const [lock, touchPoints] = [`rackwise-worker-${Math.random()}`, navigator.maxTouchPoints];
  // Its orders go in its name: a message would wait until the page had been laid out.
  const start = { site: { runtime, data, first }, base: document.baseURI, touchPoints, lock };
  const name = JSON.stringify(start);
  const worker = new Worker(new URL("./engine/worker.js", here), { type: "module", name });
  /** @type {Event[]} */
  const missed = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => missed.push(event);
  Reflect.set(window, "earlyWorker", { worker, lock, missed });
} catch {
  // The page tries again, and says what is wrong.
}
