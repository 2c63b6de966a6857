export { contactSheet } from "./contact-sheet.ts";
export * from "./layout.ts";
export { renderMontage } from "./montage.ts";
export type { DetectorPosition } from "./placement.ts";
export { isGzip, MAX_STAMP_BYTES, readFits } from "./read-fits.ts";
export { readMontage } from "./read-montage.ts";
export * from "./stamp.ts";
export { percentile, stretch } from "./stretch.ts";
export { writeFits } from "./write-fits.ts";
