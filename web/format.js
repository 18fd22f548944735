/** Numbers as the page's language writes them, whatever the browser's is. */

const numbers = new Intl.NumberFormat("en");

/** @param {number} count */
export function number(count) {
  return numbers.format(count);
}

/** @param {number} bytes */
export function megabytes(bytes) {
  return `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
