/**
 * The views of the board and game review. Their code and styles load on first use.
 * @import { Engine } from "../engine/engine.js"
 * @import { Address, View } from "../types.js"
 */

/**
 * @param {Engine} _engine
 * @param {Address} _address
 * @returns {Record<string, View>} By the name in their address.
 */
export function boardViews(_engine, _address) {
  return {};
}
