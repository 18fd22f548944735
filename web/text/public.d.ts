/**
 * The build appends these types to embed.d.ts, without their imports. Declare the operations in an
 * `export interface Operations`, as that file does: the two are merged.
 */

export {};
