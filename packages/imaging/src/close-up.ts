import { encodePng } from "./encode-png.ts";
import { BACKGROUND, PANEL_CENTRE, PANEL_SIZE, type PanelLayout } from "./layout.ts";
import { northUp } from "./north-up.ts";
import { type DetectorPosition, place } from "./placement.ts";
import { findImage } from "./read-fits.ts";
import { readMontage } from "./read-montage.ts";
import type { PanelName, Stamp, Triplet } from "./stamp.ts";
import { type StretchName, stretch } from "./stretch.ts";

const SIDE = 4 * PANEL_SIZE;

/** An alert's pixels: its FITS files if it has them, and otherwise its montage's greys. */
export type Pixels =
  { stamps: Triplet<Uint8Array> & DetectorPosition; layout: PanelLayout } | { montage: Uint8Array };

/** A stamp, and the index of its pixel at a place in the panel, or -1. */
function panelOf(from: Pixels, name: PanelName): [Stamp, (column: number, row: number) => number] {
  const gridAt = (stamp: Stamp, left = 0, top = 0): ReturnType<typeof panelOf> => [
    stamp,
    (column, row) => {
      const [x, y] = [Math.round(column) - left, Math.round(row) - top];
      return x >= 0 && x < stamp.width && y >= 0 && y < stamp.height ? y * stamp.width + x : -1;
    },
  ];
  if ("montage" in from) return gridAt(readMontage(from.montage)[name]);
  const image = findImage(from.stamps[name], name);
  const whole = image.read();
  if (from.layout === "north-up") return [whole, northUp(image, whole)];
  const { stamp, left, top } = place(whole, from.stamps);
  return gridAt(stamp, left, top);
}

/** The middle `1 / zoom` of a panel as a PNG, with its greys spread over just the pixels in view. */
export function renderCloseUp(
  from: Pixels,
  name: PanelName,
  zoom: number,
  stretchName: StretchName,
): Uint8Array {
  const [stamp, pixelAt] = panelOf(from, name);
  const placeOf = (at: number) => PANEL_CENTRE + ((at + 0.5) / SIDE - 0.5) * (PANEL_SIZE / zoom);
  const sources = Int32Array.from({ length: SIDE * SIDE }, (_, at) =>
    pixelAt(placeOf(at % SIDE), placeOf(Math.floor(at / SIDE))),
  );
  const inView = [...new Set(sources)].filter((at) => at >= 0);
  const values = Float64Array.from(inView, (at) => stamp.pixels[at] as number);
  const { pixels: greys } = stretch({ width: values.length, height: 1, pixels: values }, stretchName);
  const greyOf = new Map(inView.map((at, place) => [at, greys[place] as number]));

  const pixels = new Uint8Array(3 * sources.length);
  for (const [at, source] of sources.entries()) {
    if (source < 0) pixels.set(BACKGROUND, 3 * at);
    else pixels.fill(greyOf.get(source) as number, 3 * at, 3 * at + 3);
  }
  return encodePng({ width: SIDE, height: SIDE, pixels });
}
