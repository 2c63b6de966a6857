import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { renderMontage, writeFits } from "../src/index.ts";
import { measurePanels } from "../src/measures/index.ts";

// The test kit is built on this package, so its made-up skies cannot serve here.
type Light = (x: number, y: number) => number;
const dark: Light = () => 0;
const spot =
  (peak: number, { x = 0, y = 0, wide = 1.1, tall = 1.1 } = {}): Light =>
  (u, v) =>
    peak * Math.exp(-(Math.hypot((u - x) / wide, (v - y) / tall) ** 2) / 2);
const sum =
  (...lights: Light[]): Light =>
  (x, y) =>
    lights.map((light) => light(x, y)).reduce((a, b) => a + b);

/** Close to normal, with a σ of 1. */
const noise = (...key: unknown[]) =>
  hash("sha1", key.join(), "buffer")
    .subarray(0, 12)
    .reduce((total, byte) => total + byte / 255, -6);

function montageOf(before: Light, change: Light, { width = 63 } = {}) {
  const science: Light = (x, y) => before(x, y) + change(x, y) + noise("new", x, y);
  const reference: Light = (x, y) => before(x, y) + noise("old", x, y) / 4;
  const fitsOf = (light: Light) => {
    const pixels = new Float64Array(63 * width).map((_, at) =>
      light((at % width) - 31, Math.floor(at / width) - 31),
    );
    return writeFits({ width, height: 63, pixels }, "test");
  };
  const difference = fitsOf((x, y) => science(x, y) - reference(x, y));
  return renderMontage(
    { science: fitsOf(science), reference: fitsOf(reference), difference },
    { xpos: 3000, ypos: 1000 },
  );
}

test("a new point source shows in the science and difference panels only", async () => {
  const measures = measurePanels(await montageOf(dark, spot(10)));
  expect(measures.scienceSignal).toBeGreaterThan(5);
  expect(measures.differenceSignal).toBeGreaterThan(5);
  expect(Math.abs(measures.referenceSignal)).toBeLessThan(3);
  expect(measures.residualElongation).toBeLessThan(1.6);
  expect(measures).toMatchObject({ counterpartArea: 0, darkShare: 0, maskedShare: 0, referenceSources: 0 });
});

test("a counterpart's offset and axis ratio are recovered, apart from its neighbour", async () => {
  const galaxy = spot(8, { x: 3, wide: 4, tall: 2 });
  const measures = measurePanels(await montageOf(sum(galaxy, spot(30, { x: 3, y: 9 })), spot(10)));
  expect(measures.counterpartOffset).toBeCloseTo(3, 0);
  expect(measures.counterpartElongation).toBeCloseTo(2, 0);
});

test("each star in the reference is counted once, though the stretch flattens it", async () => {
  const stars = [-20, -8, 9, 22].map((x) => spot(200, { x, y: x / 2 }));
  expect(measurePanels(await montageOf(sum(...stars), spot(10))).referenceSources).toBe(4);
});

test.each([0, 0.4, 1, Math.PI / 2, 2.5])("a line at an angle of %f is found", async (angle) => {
  const line: Light = (x, y) => 5 * Math.exp(-((y * Math.cos(angle) - x * Math.sin(angle)) ** 2) / 2);
  expect(measurePanels(await montageOf(dark, line)).line).toBeGreaterThan(5);
});

test("a bright neighbour is not a line", async () => {
  expect(measurePanels(await montageOf(dark, sum(spot(10), spot(80, { x: 9 })))).line).toBeLessThan(3);
});

test("wholly missing and edge-cut stamps give finite numbers", async () => {
  const missing = measurePanels(await montageOf(() => Number.NaN, dark));
  const cut = measurePanels(await montageOf(dark, spot(10), { width: 36 }));
  expect(
    [...Object.values(missing), ...Object.values(cut)].filter((value) => !Number.isFinite(value)),
  ).toEqual([]);
  expect(cut.differenceSignal).toBeGreaterThan(5);
  expect(cut.maskedShare).toBe(0);
});
