import { backdrop } from "./backdrop.ts";
import { encodePng } from "./encode-png.ts";
import {
  MONTAGE_HEIGHT,
  MONTAGE_WIDTH,
  PANEL_LEFT,
  PANEL_SIZE,
  PANEL_TOP,
  type PanelLayout,
} from "./layout.ts";
import { northUp } from "./north-up.ts";
import { type DetectorPosition, place } from "./placement.ts";
import { type FitsImage, findImage } from "./read-fits.ts";
import { type Grid, PANEL_NAMES, type Triplet } from "./stamp.ts";
import { type StretchName, stretch } from "./stretch.ts";

export interface RenderStyle {
  stretch: StretchName;
  /** A whole-number enlargement, which repeats pixels and invents none. */
  scale: number;
}

export const STANDARD_STYLE: RenderStyle = { stretch: "percentile", scale: 1 };

type Paint = (column: number, row: number, grey: number) => void;
type Painter = (image: FitsImage, name: StretchName, paint: Paint, position: DetectorPosition) => void;

const PAINTERS: Record<PanelLayout, Painter> = {
  detector(image, name, paint, position) {
    const { stamp, left, top } = place(image.read(), position);
    const { width, height, pixels } = stretch(stamp, name);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++)
        paint(left + column, top + row, pixels[row * width + column] as number);
    }
  },
  "north-up"(image, name, paint) {
    const panel = stretch(image.read(), name);
    const pixelAt = northUp(image, panel);
    for (let row = 0; row < PANEL_SIZE; row++) {
      for (let column = 0; column < PANEL_SIZE; column++) {
        const at = pixelAt(column, row);
        if (at >= 0) paint(column, row, panel.pixels[at] as number);
      }
    }
  },
};

export interface Drawing {
  files: Triplet<Uint8Array>;
  position: DetectorPosition;
  style?: RenderStyle | undefined;
  layout?: PanelLayout | undefined;
}

/** Three FITS files, gzipped or not, as the benchmark's 225×111 PNG. */
export async function renderMontage(
  files: Triplet<Uint8Array>,
  position: DetectorPosition,
  style?: RenderStyle,
  layout?: PanelLayout,
): Promise<Uint8Array> {
  return drawMontage(await backdrop(), { files, position, style, layout });
}

export function drawMontage(
  background: Uint8Array,
  { files, position, style = STANDARD_STYLE, layout = "detector" }: Drawing,
): Uint8Array {
  const rgb = background.slice();
  for (const name of PANEL_NAMES) {
    const paint: Paint = (column, row, grey) => {
      const at = 3 * ((PANEL_TOP + row) * MONTAGE_WIDTH + PANEL_LEFT[name] + column);
      rgb[at] = rgb[at + 1] = rgb[at + 2] = grey;
    };
    try {
      PAINTERS[layout](findImage(files[name], name), style.stretch, paint, position);
    } catch (cause) {
      throw new Error(`cannot use the ${name} stamp: ${cause instanceof Error ? cause.message : cause}`, {
        cause,
      });
    }
  }
  return encodePng(enlarge(rgb, style.scale));
}

function enlarge(rgb: Uint8Array, scale: number): Grid<Uint8Array> {
  const [width, height] = [MONTAGE_WIDTH * scale, MONTAGE_HEIGHT * scale];
  if (scale === 1) return { width, height, pixels: rgb };
  const data = new Uint8Array(3 * width * height);
  for (let y = 0; y < MONTAGE_HEIGHT; y++) {
    const start = 3 * width * y * scale;
    for (let at = 0; at < 3 * width; at++)
      data[start + at] = rgb[3 * (y * MONTAGE_WIDTH + Math.floor(at / 3 / scale)) + (at % 3)] ?? 0;
    for (let copy = 1; copy < scale; copy++)
      data.copyWithin(start + 3 * width * copy, start, start + 3 * width);
  }
  return { width, height, pixels: data };
}
