import { createRequire } from "node:module";
import { BACKGROUND } from "./layout.ts";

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
