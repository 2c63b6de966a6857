import { PANEL_SIZE } from "../layout.ts";
import { readMontage } from "../read-montage.ts";
import { percentile } from "../select.ts";
import { mapTriplet, type Stamp, type Triplet } from "../stamp.ts";
import { measureMaps } from "./measure-panels.ts";
import { indexOf, ring, SkyMap } from "./sky-map.ts";
import { DETECTION, halfLightShape } from "./source-shape.ts";

/** A north-up panel repeats each pixel of the smallest stamp about twice each way, so a cell of 3×3 has noise of its own. */
const CELL = 3;
const CELLS_EACH_SIDE = (PANEL_SIZE / CELL - 1) / 2;
const IN_CELL = ring(0, 1.5).map(([x, y]) => y * PANEL_SIZE + x);
const WHITE = 255;
/** The median size of the difference of two normal values, in standard deviations. */
const MEDIAN_STEP = 0.954;

export type TurnedMeasures = ReturnType<typeof measureTurnedPanels>;

/**
 * What a north-up montage shows, as finite numbers. Lengths are in cells of 3×3 pixels, and the corners
 * count for nothing. A faded source is measured as if it were bright, and `isDark` is then 1.
 */
export function measureTurnedPanels(png: Uint8Array) {
  return measureTurnedStamps(readMontage(png));
}

export function measureTurnedStamps(panels: Triplet<Stamp>) {
  const maps = mapTriplet((name) => mapOf(inCells(panels[name], (grey) => grey)));
  const isDark = maps.difference.signal(0, 0) <= -DETECTION;
  const difference = isDark ? mapOf(inCells(panels.difference, (grey) => WHITE - grey)) : maps.difference;
  // These two look for things that are sharper or longer than 21 cells can show.
  const { line: _line, residualSpike: _spike, ...measures } = measureMaps({ ...maps, difference });
  const [before, change] = [halfLightShape(maps.reference), halfLightShape(difference)];
  return {
    ...measures,
    isDark: Number(isDark),
    counterpartCore: before.area,
    counterpartCoreElongation: before.elongation,
    counterpartCoreOffset: before.offset,
    residualCore: change.area,
    residualCoreElongation: change.elongation,
  };
}

/** One source can fill a third of the cells, so the noise comes from the median step between them, and not the mean. */
function mapOf(cells: Stamp): SkyMap {
  const { pixels } = cells;
  const steps: number[] = [];
  for (let at = indexOf(0, -CELLS_EACH_SIDE - 1); at < indexOf(0, CELLS_EACH_SIDE + 1); at++) {
    const step = Math.abs((pixels[at] as number) - (pixels[at - 2] as number));
    if (!Number.isNaN(step)) steps.push(step);
  }
  return new SkyMap(
    cells,
    steps.length > 0 ? percentile(new Float64Array(steps), 50) / MEDIAN_STEP : 0,
    CELLS_EACH_SIDE,
  );
}

/** The cells fill the middle of a panel. One that touches the background is NaN, as is the rest of the panel. */
function inCells({ width, height, pixels }: Stamp, shade: (grey: number) => number): Stamp {
  const cells = new Float64Array(pixels.length).fill(Number.NaN);
  for (let y = -CELLS_EACH_SIDE; y <= CELLS_EACH_SIDE; y++) {
    for (let x = -CELLS_EACH_SIDE; x <= CELLS_EACH_SIDE; x++) {
      const centre = indexOf(CELL * x, CELL * y);
      let sum = 0;
      for (const offset of IN_CELL) sum += pixels[centre + offset] as number;
      cells[indexOf(x, y)] = shade(Math.round(sum / IN_CELL.length));
    }
  }
  return { width, height, pixels: cells };
}
