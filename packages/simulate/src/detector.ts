import { crop, mapTriplet, PANEL_CENTRE, PANEL_SIZE, type Triplet } from "@aab/imaging";
import { boxAround, CENTRE, type Point, paintBox, stepFrom } from "./paint.ts";
import type { Random } from "./random.ts";

const COLUMNS = 3072;
const ROWS = 3080;
/** ZTF raises no alert nearer to an edge than this. */
const EDGE_MARGIN = 10;
const EDGE_CHANCE = 0.025;
/** The other way in which real references mark a missing pixel: the lowest 32-bit float. */
const NO_DATA = -3.4028234663852886e38;

/** Now and then, blanks a patch clear of the candidate, whatever its class. */
export function losePixels(random: Random, { science, reference, difference }: Triplet<Float64Array>): void {
  if (!random.chance(0.07)) return;
  const place = stepFrom(CENTRE, random.between(24, 34), random.angle());
  const patch = boxAround(place, random.between(1, 10), random.between(1, 10));
  if (random.chance(0.2)) paintBox(reference, patch, () => NO_DATA);
  else paintBox(science, patch, () => Number.NaN);
  paintBox(difference, patch, () => Number.NaN);
}

/** Puts the candidate somewhere on the detector, and cuts off what lies beyond its edges. */
export function cutOut(random: Random, images: Triplet<Float64Array>, at: Point) {
  const columns = drawSpan(random, COLUMNS);
  const rows = drawSpan(random, ROWS);
  const stamps = mapTriplet((name) => crop({ width: PANEL_SIZE, pixels: images[name] }, columns, rows));
  return { stamps, xpos: columns.position + at.x, ypos: rows.position + at.y };
}

/** A detector pixel, counted from 1, and the part of a stamp around it that exists. */
function drawSpan(random: Random, size: number): { position: number; first: number; length: number } {
  const fromEdge = random.chance(EDGE_CHANCE)
    ? random.integer(EDGE_MARGIN, PANEL_CENTRE - 1)
    : random.integer(PANEL_CENTRE, size / 2 - 1);
  const lost = Math.max(0, PANEL_CENTRE - fromEdge);
  return random.chance(0.5)
    ? { position: 1 + fromEdge, first: lost, length: PANEL_SIZE - lost }
    : { position: size - fromEdge, first: 0, length: PANEL_SIZE - lost };
}
