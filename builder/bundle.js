/**
 * Joins modules into few files. Usage: node bundle.js < JOB
 *
 * The job is JSON: the text of each module by its path, the entry points, and a format. The
 * output is JSON too: each file's name, text, imports, and the entry point that it stands for.
 */

import { posix } from "node:path";
import { text } from "node:stream/consumers";
import { rollup } from "rollup";

/** @type {{modules: Record<string, string>, entries: string[], format: "es" | "iife"}} */
const { modules, entries, format } = JSON.parse(await text(process.stdin));
const bundle = await rollup({
  input: entries,
  preserveEntrySignatures: false,
  // A warning means a missing import, or modules that import each other.
  onwarn({ message }) {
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
