/**
 * Joins modules into few files. Usage: node bundle.js < JOB
 *
 * The job is JSON, and so is the output: each file's name, text and imports, and the entry point
 * that it stands for.
 * @typedef {object} Job
 * @property {Record<string, string>} modules The text of each, by its path.
 * @property {string[]} entries
 * @property {"es" | "iife"} format
 * @property {boolean} [lenient] Else a warning, as of a missing or circular import, is an error.
 */

import { posix } from "node:path";
import { text } from "node:stream/consumers";
import { rollup } from "rollup";

/** @type {Job} */
const { modules, entries, format, lenient } = JSON.parse(await text(process.stdin));
const bundle = await rollup({
  input: entries,
  preserveEntrySignatures: false,
  onwarn({ message }) {
    if (lenient) return;
    console.error(message);
    process.exit(1);
  },
  plugins: [
    {
      name: "job",
      resolveId(name, from = "") {
        const path = posix.join(posix.dirname(from), name);
        return path in modules ? path : null;
      },
      load: (path) => modules[path],
    },
  ],
});
const names = "[name].[hash:12].js";
const { output } = await bundle.generate({
  format,
  entryFileNames: names,
  chunkFileNames: names,
  hashCharacters: "hex",
  generatedCode: "es2015",
});
const files = output.flatMap((file) => {
  if (file.type !== "chunk") return [];
  const { fileName: name, code, imports, isEntry, facadeModuleId } = file;
  return { name, code, imports, entry: isEntry ? facadeModuleId : null };
});
console.log(JSON.stringify(files));
