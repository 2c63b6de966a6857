import { encode } from "fast-png";
import { backdrop } from "./backdrop.ts";
import { MONTAGE_HEIGHT, MONTAGE_WIDTH, PANEL_LEFT, PANEL_TOP } from "./layout.ts";
import { type DetectorPosition, type PlacedStamp, place } from "./placement.ts";
import { readFits } from "./read-fits.ts";
import { PANEL_NAMES, type PanelName, type Triplet } from "./stamp.ts";
import { type StretchName, stretch } from "./stretch.ts";

export interface RenderStyle {
  stretch: StretchName;
  /** A whole-number enlargement, which repeats pixels and invents none. */
  scale: number;
}

export const STANDARD_STYLE: RenderStyle = { stretch: "percentile", scale: 1 };

/** Three FITS files, gzipped or not, as the benchmark's 225×111 PNG. */
export async function renderMontage(
  files: Triplet<Uint8Array>,
  position: DetectorPosition,
  style: RenderStyle = STANDARD_STYLE,
): Promise<Uint8Array> {
  const rgb = (await backdrop()).slice();
  for (const name of PANEL_NAMES) {
    const { stamp, left, top } = readStamp(name, files[name], position);
    const { width, height, pixels } = stretch(stamp, style.stretch);
    for (let row = 0; row < height; row++) {
      let at = 3 * ((PANEL_TOP + top + row) * MONTAGE_WIDTH + PANEL_LEFT[name] + left);
      for (let column = 0; column < width; column++, at += 3) {
        rgb[at] = rgb[at + 1] = rgb[at + 2] = pixels[row * width + column] ?? 0;
      }
    }
  }
  // fast-png gives the same bytes on every Node build, which node:zlib does not. Run identities hash them.
  return encode({ ...enlarge(rgb, style.scale), channels: 3 }, { zlib: { level: 1, mem: 2 } });
}

function enlarge(rgb: Uint8Array, scale: number): { width: number; height: number; data: Uint8Array } {
  const [width, height] = [MONTAGE_WIDTH * scale, MONTAGE_HEIGHT * scale];
  if (scale === 1) return { width, height, data: rgb };
  const data = new Uint8Array(3 * width * height);
  for (let y = 0; y < MONTAGE_HEIGHT; y++) {
    const start = 3 * width * y * scale;
    for (let at = 0; at < 3 * width; at++)
      data[start + at] = rgb[3 * (y * MONTAGE_WIDTH + Math.floor(at / 3 / scale)) + (at % 3)] ?? 0;
    for (let copy = 1; copy < scale; copy++)
      data.copyWithin(start + 3 * width * copy, start, start + 3 * width);
  }
  return { width, height, data };
}

function readStamp(name: PanelName, file: Uint8Array, position: DetectorPosition): PlacedStamp {
  try {
    return place(readFits(file), position);
  } catch (cause) {
    throw new Error(`cannot use the ${name} stamp: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
}
