import { expect, it } from "vitest";
import { canExplain, RUBIN } from "../src/index.ts";

const CLEAN = { psfFlux: 5000, templateFlux: 10, templateFluxErr: 20, glint_trail: false };
const HOLE = "a hole in the template (templateFlux -200, templateFluxErr 20)";

it.each([
  [{}, false, false, { kind: "none" }],
  [{ glint_trail: true }, "glint_trail", false, { kind: "none" }],
  [{ pixelFlags_streak: true, isDipole: true }, false, "isDipole, pixelFlags_streak", { kind: "none" }],
  [{ templateFlux: -200 }, false, HOLE, null],
  [{ templateFlux: -200, psfFlux: 1e5 }, false, false, null],
  [{ templateFlux: 120 }, false, false, null],
  [{ templateFlux: 300 }, false, false, { kind: "source", offset: null }],
  [{ templateFluxErr: null }, false, false, null],
])("Rubin's artifact, blemish and host for %j", (changes, ...expected) => {
  const { artifact, blemish, host } = RUBIN.signs;
  expect([artifact, blemish, host].map((sign) => sign({ fields: { ...CLEAN, ...changes } }))).toEqual(
    expected,
  );
});

it.each([
  [22.5, 18, false],
  [19.5, 18, true],
  [14, 20, true],
  [Number.NaN, 18, true],
  [-999, 18, true],
  [20, Number.NaN, true],
  [20, -999, true],
])("an asteroid of magnitude %f can explain an alert of %f: %s", (asteroid, alert, expected) => {
  expect(canExplain(asteroid, alert)).toBe(expected);
});
