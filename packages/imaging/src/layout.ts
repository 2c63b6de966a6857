import type { Triplet } from "./stamp.ts";

export const MONTAGE_WIDTH = 225;
export const MONTAGE_HEIGHT = 111;
export const PANEL_SIZE = 63;
/** The row and column of a panel that hold the source. */
export const PANEL_CENTRE = 31;
export const PANEL_TOP = 40;
export const PANEL_LEFT: Triplet<number> = { science: 8, reference: 81, difference: 154 };
export const BACKGROUND = [32, 32, 36] as const;
