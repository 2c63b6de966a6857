import { labelCanvas } from "./label-canvas.ts";
import { MONTAGE_HEIGHT, MONTAGE_WIDTH } from "./layout.ts";
import { checkMontage } from "./png.ts";

const CAPTION_HEIGHT = 18;
const GAP = 12;
const COLUMNS = 5;

/** Montages in a grid, each above its caption, as a PNG for people to look at. */
export async function contactSheet(
  title: string,
  tiles: readonly { png: Uint8Array; caption: string }[],
): Promise<Uint8Array> {
  const { loadImage } = await import("@napi-rs/canvas");
  const tileWidth = MONTAGE_WIDTH + GAP;
  const tileHeight = MONTAGE_HEIGHT + CAPTION_HEIGHT + GAP;
  const top = CAPTION_HEIGHT + GAP;
  const width = COLUMNS * tileWidth + GAP;
  const context = await labelCanvas(width, top + Math.ceil(tiles.length / COLUMNS) * tileHeight, 12);
  context.imageSmoothingEnabled = false;
  context.fillText(title, width / 2, CAPTION_HEIGHT, width - GAP);

  for (const [index, { png, caption }] of tiles.entries()) {
    const x = GAP + (index % COLUMNS) * tileWidth;
    const y = top + Math.floor(index / COLUMNS) * tileHeight;
    checkMontage(png, `The montage of ${caption}`);
    context.drawImage(await loadImage(png), x, y, MONTAGE_WIDTH, MONTAGE_HEIGHT);
    context.fillText(caption, x + MONTAGE_WIDTH / 2, y + MONTAGE_HEIGHT + 8, MONTAGE_WIDTH);
  }
  return context.canvas.encode("png");
}
