/**
 * The views of the full board game. Their code and styles load on first use.
 * @import { Engine } from "../engine/engine.js"
 * @import { Address, View } from "../types.js"
 */

/**
 * @param {Engine} _engine
 * @param {Address} _address
 * @returns {Record<string, View>} By the name in their address.
 */
export function tableViews(_engine, _address) {
  return {};
}
