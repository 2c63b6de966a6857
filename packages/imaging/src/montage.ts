import { encode } from "fast-png";
import { backdrop } from "./backdrop.ts";
import { MONTAGE_HEIGHT, MONTAGE_WIDTH, PANEL_LEFT, PANEL_TOP } from "./layout.ts";
import { type DetectorPosition, type PlacedStamp, place } from "./placement.ts";
import { readFits } from "./read-fits.ts";
import { PANEL_NAMES, type PanelName, type Triplet } from "./stamp.ts";
import { stretch } from "./stretch.ts";

/** Three FITS files, gzipped or not, as the benchmark's 225×111 PNG. */
export async function renderMontage(
  files: Triplet<Uint8Array>,
  position: DetectorPosition,
): Promise<Uint8Array> {
  const rgb = (await backdrop()).slice();
  for (const name of PANEL_NAMES) {
    const { stamp, left, top } = readStamp(name, files[name], position);
    const { width, height, pixels } = stretch(stamp);
    for (let row = 0; row < height; row++) {
      let at = 3 * ((PANEL_TOP + top + row) * MONTAGE_WIDTH + PANEL_LEFT[name] + left);
      for (let column = 0; column < width; column++, at += 3) {
        rgb[at] = rgb[at + 1] = rgb[at + 2] = pixels[row * width + column] ?? 0;
      }
    }
  }
  // fast-png gives the same bytes on every Node build, which node:zlib does not. Run identities hash them.
  return encode(
    { width: MONTAGE_WIDTH, height: MONTAGE_HEIGHT, channels: 3, data: rgb },
    { zlib: { level: 1, mem: 2 } },
  );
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
