/** A grid of pixels, row by row, with the first FITS row first. */
export interface Grid<Pixels> {
  width: number;
  height: number;
  pixels: Pixels;
}

/** A cutout in the detector's units. */
export type Stamp = Grid<Float64Array>;
/** A stamp stretched to 256 greys. */
export type Panel = Grid<Uint8Array>;

export const PANEL_NAMES = ["science", "reference", "difference"] as const;
export type PanelName = (typeof PANEL_NAMES)[number];
export type Triplet<Item> = Record<PanelName, Item>;

export function mapTriplet<Item>(itemFor: (name: PanelName) => Item): Triplet<Item> {
  return { science: itemFor("science"), reference: itemFor("reference"), difference: itemFor("difference") };
}
