/** Compresses files with brotli, side by side. Usage: node brotli.js SOURCE TARGET [SOURCE TARGET ...] */

import { readFile, rename, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
const paths = process.argv.slice(2);
const sources = paths.filter((_, n) => n % 2 === 0);
await Promise.all(
  sources.map(async (source, n) => {
    const target = paths[2 * n + 1];
    const packed = await promisify(brotliCompress)(await readFile(source), { params });
    await writeFile(`${target}.part`, packed);
    await rename(`${target}.part`, target);
  }),
);
