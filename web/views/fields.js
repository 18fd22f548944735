/**
 * A form, an address and a request are three forms of one query, with the same names in each.
 * @import { Place, Request, Site } from "../types.js"
 */

const OFF = ["", "0", "false"];
/** The page does its own paging. */
const NOT_FROM_ADDRESS = ["limit", "offset"];

/** @param {ParentNode} within */
export function fieldsOf(within) {
  return [
    .../** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (
      within.querySelectorAll("input[name], select[name]")
    ),
  ];
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
export function valueIn(field) {
  if (field.type !== "checkbox") return field.value;
  return "checked" in field && field.checked ? "1" : "";
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {string} value
 */
export function fill(field, value) {
  if (field instanceof HTMLSelectElement) {
    field.value = value;
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  } else if (field.type === "checkbox") {
    field.checked = !OFF.includes(value);
  } else if (field.value !== value) {
    field.value = value;
  }
}

/** @param {HTMLElement} form */
export function paramsOf(form) {
  const filled = fieldsOf(form).filter(valueIn);
  return new URLSearchParams(filled.map((field) => [field.name, valueIn(field)]));
}

/**
 * A value that is not of its option's kind goes as it is, for the engine to refuse by name.
 * @param {Place} place
 * @param {Site["options"]} options
 */
export function requestOf({ name, params }, options) {
  /** @type {Request} */
  const request = { op: name, q: params.get("q") ?? "" };
  for (const [option, kind] of Object.entries(options)) {
    const value = params.get(option)?.trim();
    if (!value || NOT_FROM_ADDRESS.includes(option)) continue;
    const isNumber = (kind === "count" || kind === "length") && /^\d{1,9}$/.test(value);
    request[option] = kind === "flag" ? !OFF.includes(value) : isNumber ? Number(value) : value;
  }
  return request;
}
