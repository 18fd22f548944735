/** Numbers as the page's language writes them, whatever the browser's is. */

const numbers = new Intl.NumberFormat("en");

/** @param {number} count */
export function number(count) {
  return numbers.format(count);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
