import { PANEL_CENTRE, PANEL_SIZE } from "./layout.ts";
import type { FitsImage } from "./read-fits.ts";
import type { Grid } from "./stamp.ts";

export interface Turning {
  (column: number, row: number): number;
  /** Equal for stamps that turn alike, as an alert's three do. */
  key: string;
}

/**
 * For a panel with north up, east left and the source (at CRPIX) in its centre: the index of the stamp's pixel
 * nearest to each of the panel's, or -1 outside the stamp. The panel is as wide as the stamp.
 */
export function northUp({ card }: FitsImage, { width, height }: Grid<unknown>): Turning {
  const keys = ["1_1", "1_2", "2_1", "2_2"];
  const matrix = ["PC", "CD"].find((name) => keys.some((key) => card(name + key) !== undefined));
  // Degrees east, then north, for a step along x and along y. FITS leaves out an entry that is at its default.
  const [eastX = 0, eastY = 0, northX = 0, northY = 0] = keys.map((key) =>
    matrix === "CD"
      ? Number(card(`CD${key}`) ?? 0)
      : Number(card(`PC${key}`) ?? key[0] === key[2]) * Number(card(`CDELT${key[0]}`) ?? 1),
  );
  const [sourceX, sourceY] = [Number(card("CRPIX1")) - 1, Number(card("CRPIX2")) - 1];
  const area = eastX * northY - eastY * northX;
  if (!Number.isFinite(sourceX + sourceY + 1 / area) || (!matrix && card("CDELT1") === undefined))
    throw new Error("its header has no WCS (CRPIX, and PC or CD), so north cannot be put up");

  const step = (Math.sqrt(Math.abs(area)) * Math.max(width, height)) / PANEL_SIZE;
  const pixelAt = (column: number, row: number) => {
    const east = (PANEL_CENTRE - column) * step;
    const north = (PANEL_CENTRE - row) * step;
    const x = Math.round(sourceX + (northY * east - eastY * north) / area);
    const y = Math.round(sourceY + (eastX * north - northX * east) / area);
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  };
  return Object.assign(pixelAt, {
    key: [eastX, eastY, northX, northY, sourceX, sourceY, width, height].join(),
  });
}

let last = { key: "", indexes: new Int32Array() };

/** A turning's index for every pixel of a panel, row by row. */
export function indexesOf(pixelAt: Turning): Int32Array {
  if (pixelAt.key === last.key) return last.indexes;
  const indexes = new Int32Array(PANEL_SIZE ** 2);
  for (let row = 0; row < PANEL_SIZE; row++)
    for (let column = 0; column < PANEL_SIZE; column++)
      indexes[row * PANEL_SIZE + column] = pixelAt(column, row);
  last = { key: pixelAt.key, indexes };
  return indexes;
}
