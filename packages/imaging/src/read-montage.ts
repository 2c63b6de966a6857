import { convertIndexedToRgb, decode } from "fast-png";
import { BACKGROUND, MONTAGE_HEIGHT, MONTAGE_WIDTH, PANEL_LEFT, PANEL_SIZE, PANEL_TOP } from "./layout.ts";
import { checkMontage } from "./png.ts";
import { mapTriplet, type Stamp, type Triplet } from "./stamp.ts";

/**
 * The three 63×63 panels of a montage, or of a whole-number enlargement of one, as greys from
 * 0 to 255. Where an edge stamp leaves the background showing, pixels are NaN.
 */
export function readMontage(png: Uint8Array): Triplet<Stamp> {
  checkMontage(png, "The montage");
  const image = decode(png);
  const scale = image.width / MONTAGE_WIDTH;
  if (
    !Number.isInteger(scale) ||
    image.height !== MONTAGE_HEIGHT * scale ||
    (image.depth !== 8 && !image.palette)
  ) {
    throw new Error(
      `A montage is an 8-bit PNG of ${MONTAGE_WIDTH}×${MONTAGE_HEIGHT} pixels or a multiple; this one is ${image.depth}-bit, ${image.width}×${image.height}.`,
    );
  }
  const data = image.palette ? convertIndexedToRgb(image) : image.data;
  const channels = data.length / (image.width * image.height);

  return mapTriplet((name) => {
    const pixels = new Float64Array(PANEL_SIZE ** 2);
    for (let index = 0; index < pixels.length; index++) {
      const x = (PANEL_LEFT[name] + (index % PANEL_SIZE)) * scale;
      const y = (PANEL_TOP + Math.floor(index / PANEL_SIZE)) * scale;
      const at = (y * image.width + x) * channels;
      const isBackground = channels >= 3 && data[at] === BACKGROUND[0] && data[at + 2] === BACKGROUND[2];
      pixels[index] = isBackground ? Number.NaN : (data[at] ?? 0);
    }
    return { width: PANEL_SIZE, height: PANEL_SIZE, pixels };
  });
}
