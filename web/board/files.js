/** Where a game record can come from: a file, or an example that the engine played. */

export const EXAMPLE = `#player1 one Player One
#player2 two Player Two
>one: ENNOQRZ 8E ZERO +26 26
>two: BENSSVW I5 WEBS +26 26
>one: BDINNQX 6F IND.X +31 57
>two: ALNORSV E8 .ONAL +28 54
>one: ?BENOQT H1 QuOTE. +53 110
>two: AAARSVV 4D AVAS. +16 70
>one: ABEINNY 12C BY.INE +24 134
>two: AEEIRTV 3H .VERATE +28 98
>one: ?AFINOU 10B FOU.tAIN +68 202
>two: DEGIIOR 5H ..ER +23 121
>one: CDFOSWY C9 C.W.OYS +40 242
>two: ADGHIIO 15A DA.H +36 157
`;

/** @param {File} file UTF-8 if it can be, and otherwise Latin-1, as the engine reads files. */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}
