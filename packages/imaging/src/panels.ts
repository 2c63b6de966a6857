import { PANEL_SIZE, type PanelLayout } from "./layout.ts";
import { northUp } from "./north-up.ts";
import { type DetectorPosition, place } from "./placement.ts";
import { type FitsImage, findImage } from "./read-fits.ts";
import type { PanelName, Stamp, Triplet } from "./stamp.ts";
import { type StretchName, stretch } from "./stretch.ts";

type Painter = (image: FitsImage, name: StretchName, greys: Float64Array, position: DetectorPosition) => void;

const PAINTERS: Record<PanelLayout, Painter> = {
  detector(image, name, greys, position) {
    const { stamp, left, top } = place(image.read(), position);
    const { width, height, pixels } = stretch(stamp, name);
    for (let row = 0; row < height; row++) {
      const [from, to] = [row * width, (top + row) * PANEL_SIZE + left];
      for (let column = 0; column < width; column++) greys[to + column] = pixels[from + column] as number;
    }
  },
  "north-up"(image, name, greys) {
    const panel = stretch(image.read(), name);
    const pixelAt = northUp(image, panel);
    for (let row = 0; row < PANEL_SIZE; row++) {
      for (let column = 0; column < PANEL_SIZE; column++) {
        const at = pixelAt(column, row);
        if (at >= 0) greys[row * PANEL_SIZE + column] = panel.pixels[at] as number;
      }
    }
  },
};

/** One stamp as greys from 0 to 255. Where it does not fill the panel, pixels are NaN. */
export function panelOf(
  file: Uint8Array,
  name: PanelName,
  position: DetectorPosition,
  layout: PanelLayout,
  stretchName: StretchName = "percentile",
): Stamp {
  const pixels = new Float64Array(PANEL_SIZE ** 2).fill(Number.NaN);
  try {
    PAINTERS[layout](findImage(file, name), stretchName, pixels, position);
  } catch (cause) {
    throw new Error(`cannot use the ${name} stamp: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
  return { width: PANEL_SIZE, height: PANEL_SIZE, pixels };
}

/**
 * The panels that `readMontage` would find in these stamps' montage, without drawing it. Each is unpacked
 * when it is first read, so a damaged stamp throws then.
 */
export function panelsOf(
  files: Triplet<Uint8Array>,
  position: DetectorPosition,
  layout: PanelLayout = "detector",
): Triplet<Stamp> {
  const unpacked: Partial<Triplet<Stamp>> = {};
  const panel = (name: PanelName) => (unpacked[name] ??= panelOf(files[name], name, position, layout));
  return {
    get science() {
      return panel("science");
    },
    get reference() {
      return panel("reference");
    },
    get difference() {
      return panel("difference");
    },
  };
}
