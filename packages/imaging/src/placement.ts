import { PANEL_CENTRE, PANEL_SIZE } from "./layout.ts";
import type { Stamp } from "./stamp.ts";

/** Where the source lies on the detector: ZTF's `xpos` and `ypos`, counted from 1. */
export interface DetectorPosition {
  xpos: number | null;
  ypos: number | null;
}

/** Finds the place that puts the source at the panel's centre, and cuts off what would not fit. */
export function place(stamp: Stamp, { xpos, ypos }: DetectorPosition) {
  const columns = fit(stamp.width, sourceIndex(stamp, stamp.width, xpos));
  const rows = fit(stamp.height, sourceIndex(stamp, stamp.height, ypos));
  // The stamp's corner inside its panel.
  const corner = { left: columns.offset, top: rows.offset };
  if (columns.length === stamp.width && rows.length === stamp.height) return { stamp, ...corner };
  return { stamp: crop(stamp, columns, rows), ...corner };
}

type Span = { first: number; length: number };

export function crop(stamp: Omit<Stamp, "height">, columns: Span, rows: Span): Stamp {
  const pixels = new Float64Array(columns.length * rows.length);
  for (let row = 0; row < rows.length; row++) {
    const start = (rows.first + row) * stamp.width + columns.first;
    pixels.set(stamp.pixels.subarray(start, start + columns.length), row * columns.length);
  }
  return { width: columns.length, height: rows.length, pixels };
}

function sourceIndex({ width, height }: Stamp, length: number, position: number | null): number {
  const middle = Math.floor(length / 2);
  if (length >= PANEL_SIZE) return middle;
  if (position !== null) return Math.max(0, Math.min(PANEL_CENTRE, Math.round(position) - 1));
  if (width === height) return middle;
  throw new Error(
    `it is cut to ${width}×${height} pixels, and without xpos and ypos its source cannot be centred`,
  );
}

function fit(length: number, source: number): { first: number; length: number; offset: number } {
  const first = Math.max(0, source - PANEL_CENTRE);
  const offset = Math.max(0, PANEL_CENTRE - source);
  return { first, offset, length: Math.min(length - first, PANEL_SIZE - offset) };
}
