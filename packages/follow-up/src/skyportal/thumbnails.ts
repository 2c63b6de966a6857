import { encodePng, PANEL_NAMES, PANEL_SIZE, readMontage } from "@aab/imaging";

const TYPES = { science: "new", reference: "ref", difference: "sub" } as const;
export const THUMBNAIL_COUNT = PANEL_NAMES.length;

/** SkyPortal would blur a small picture as it enlarged it. */
const SCALE = 4;
const SIDE = SCALE * PANEL_SIZE;

/** A montage's three panels, as PNGs in base64. */
export function thumbnailsOf(montage: string): { ttype: string; data: string }[] {
  const panels = readMontage(Buffer.from(montage, "base64"));
  return PANEL_NAMES.map((name) => {
    const pixels = new Uint8Array(3 * SIDE * SIDE);
    for (let y = 0, at = 0; y < SIDE; y++)
      for (let column = 0; column < PANEL_SIZE; column++, at += 3 * SCALE)
        pixels.fill(
          panels[name].pixels[Math.floor(y / SCALE) * PANEL_SIZE + column] || 0,
          at,
          at + 3 * SCALE,
        );
    return {
      ttype: TYPES[name],
      data: Buffer.from(encodePng({ width: SIDE, height: SIDE, pixels })).toString("base64"),
    };
  });
}
