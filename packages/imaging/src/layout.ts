import type { Triplet } from "./stamp.ts";

/** `detector`: pixel for pixel, with the first FITS row on top. `north-up`: turned by the stamp's WCS, and scaled to fill the panel. */
export type PanelLayout = "detector" | "north-up";

/** A supplied montage may be no wider or taller. */
export const MAX_MONTAGE_SIDE = 4096;
export const MONTAGE_WIDTH = 225;
export const MONTAGE_HEIGHT = 111;
export const PANEL_SIZE = 63;
/** The row and column of a panel that hold the source. */
export const PANEL_CENTRE = 31;
export const PANEL_TOP = 40;
export const PANEL_LEFT: Triplet<number> = { science: 8, reference: 81, difference: 154 };
export const BACKGROUND = [32, 32, 36] as const;
