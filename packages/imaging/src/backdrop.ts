import { createRequire } from "node:module";
import { BACKGROUND, MONTAGE_HEIGHT, MONTAGE_WIDTH, PANEL_LEFT, PANEL_SIZE, PANEL_TOP } from "./layout.ts";
import { PANEL_NAMES } from "./stamp.ts";

const LABELS = { science: "Science", reference: "Reference", difference: "Difference" };
export const FONT_FAMILY = "AAB";

/** A canvas whose font is the bundled one. With no system fonts, canvas would draw text as nothing. */
export async function labelCanvas(width: number, height: number, fontPixels: number) {
  const { createCanvas, GlobalFonts } = await import("@napi-rs/canvas");
  // The condensed face, because in the regular one "Reference" runs into "Difference".
  const font = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf");
  if (!GlobalFonts.has(FONT_FAMILY) && !GlobalFonts.registerFromPath(font, FONT_FAMILY)) {
    throw new Error(`Cannot load the font ${font}. Install aab again.`);
  }
  const context = createCanvas(width, height).getContext("2d");
  context.fillStyle = `rgb(${BACKGROUND.join()})`;
  context.fillRect(0, 0, width, height);
  context.fillStyle = "rgb(220,220,225)";
  context.font = `${fontPixels}px ${FONT_FAMILY}`;
  context.textAlign = "center";
  return context;
}

let drawn: Promise<Uint8Array> | undefined;

/** The montage's background and labels as RGB, drawn once. */
export function backdrop(): Promise<Uint8Array> {
  drawn ??= labelCanvas(MONTAGE_WIDTH, MONTAGE_HEIGHT, 14).then((context) => {
    for (const name of PANEL_NAMES) {
      context.fillText(LABELS[name], PANEL_LEFT[name] + PANEL_SIZE / 2, PANEL_TOP - 12);
    }
    const { data } = context.getImageData(0, 0, MONTAGE_WIDTH, MONTAGE_HEIGHT);
    return Uint8Array.from(data).filter((_, index) => index % 4 !== 3);
  });
  return drawn;
}
