import { PANEL_SIZE, type PanelLayout } from "./layout.ts";
import { indexesOf, northUp } from "./north-up.ts";
import { type DetectorPosition, place } from "./placement.ts";
import { type FitsImage, findImage } from "./read-fits.ts";
import { PANEL_NAMES, type PanelName, type Stamp, type Triplet } from "./stamp.ts";
import { type StretchName, stretch } from "./stretch.ts";

/** A stamp's pixels, and how its greys go into a panel. */
interface Placed {
  stamp: Stamp;
  paint(greys: Uint8Array, panel: Float64Array): void;
}

const PLACERS: Record<PanelLayout, (image: FitsImage, position: DetectorPosition) => Placed> = {
  detector(image, position) {
    const { stamp, left, top } = place(image.read(), position);
    const { width, height } = stamp;
    return {
      stamp,
      paint(greys, panel) {
        for (let row = 0; row < height; row++) {
          const [from, to] = [row * width, (top + row) * PANEL_SIZE + left];
          for (let column = 0; column < width; column++) panel[to + column] = greys[from + column] as number;
        }
      },
    };
  },
  "north-up"(image) {
    const stamp = image.read();
    const indexes = indexesOf(northUp(image, stamp));
    return {
      stamp,
      paint(greys, panel) {
        for (let at = 0; at < indexes.length; at++) {
          const index = indexes[at] as number;
          if (index >= 0) panel[at] = greys[index] as number;
        }
      },
    };
  },
};

/** Reads and places a stamp, which is the only part of making a panel that can fail. */
function placeStamp(
  file: Uint8Array,
  name: PanelName,
  position: DetectorPosition,
  layout: PanelLayout,
): Placed {
  try {
    return PLACERS[layout](findImage(file, name), position);
  } catch (cause) {
    throw new Error(`cannot use the ${name} stamp: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
}

/** One stamp as greys from 0 to 255. Where it does not fill the panel, pixels are NaN. */
export function panelOf(
  file: Uint8Array,
  name: PanelName,
  position: DetectorPosition,
  layout: PanelLayout,
  stretchName: StretchName = "percentile",
): Stamp {
  const { stamp, paint } = placeStamp(file, name, position, layout);
  const pixels = new Float64Array(PANEL_SIZE ** 2).fill(Number.NaN);
  paint(stretch(stamp, stretchName).pixels, pixels);
  return { width: PANEL_SIZE, height: PANEL_SIZE, pixels };
}

/**
 * The panels that `readMontage` would find in these stamps' montage, without drawing it. Each is unpacked
 * when it is first read, so a damaged stamp throws then, or at `checkAll`.
 */
export function panelsOf(
  files: Triplet<Uint8Array>,
  position: DetectorPosition,
  layout: PanelLayout = "detector",
): Triplet<Stamp> & { checkAll(): void } {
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
    checkAll() {
      for (const name of PANEL_NAMES) if (!unpacked[name]) placeStamp(files[name], name, position, layout);
    },
  };
}
