import { inflateSync } from "node:zlib";
import stored from "./backdrop.json" with { type: "json" };
import { encodePng } from "./encode-png.ts";
import {
  MONTAGE_HEIGHT,
  MONTAGE_WIDTH,
  PANEL_LEFT,
  PANEL_SIZE,
  PANEL_TOP,
  type PanelLayout,
} from "./layout.ts";
import { panelOf } from "./panels.ts";
import type { DetectorPosition } from "./placement.ts";
import { type Grid, PANEL_NAMES, type Triplet } from "./stamp.ts";
import type { StretchName } from "./stretch.ts";

export interface RenderStyle {
  stretch: StretchName;
  /** A whole-number enlargement, which repeats pixels and invents none. */
  scale: number;
}

export const STANDARD_STYLE: RenderStyle = { stretch: "percentile", scale: 1 };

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
  return drawMontage({ files, position, style, layout });
}

/** The background and labels as RGB. It is stored, since loading the canvas takes longer than fifty montages do. */
let backdrop: Uint8Array | undefined;

export function drawMontage({
  files,
  position,
  style = STANDARD_STYLE,
  layout = "detector",
}: Drawing): Uint8Array {
  backdrop ??= new Uint8Array(inflateSync(Buffer.from(stored.deflated, "base64")));
  const rgb = backdrop.slice();
  for (const name of PANEL_NAMES) {
    const { pixels } = panelOf(files[name], name, position, layout, style.stretch);
    for (let row = 0; row < PANEL_SIZE; row++) {
      let at = 3 * ((PANEL_TOP + row) * MONTAGE_WIDTH + PANEL_LEFT[name]);
      for (let column = 0; column < PANEL_SIZE; column++, at += 3) {
        const grey = pixels[row * PANEL_SIZE + column] as number;
        if (!Number.isNaN(grey)) rgb[at] = rgb[at + 1] = rgb[at + 2] = grey;
      }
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
