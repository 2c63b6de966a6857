// Against astropy. scripts/outside/expected-values writes the inputs and the expected values.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { galacticLatitude, nightAt, visibilityAt } from "../src/index.ts";

const { nights, galactic } = JSON.parse(
  readFileSync(new URL("../../../fixtures/expected/sky.json", import.meta.url), "utf8"),
);

const expectNear = (what, ours, expected, within) =>
  expect.soft(Math.abs(ours - expected), `${what}: ${ours}, not ${expected}`).toBeLessThanOrEqual(within);
const seconds = (time) => Date.parse(time) / 1000;

/** Ours are rounded to a tenth of a degree. */
function expectAltitudes(ours, expected) {
  expect(ours).toHaveLength(expected.length);
  for (const [at, altitude] of expected.entries()) expectNear(`altitude ${at}`, ours[at], altitude, 0.06);
}

describe.each(nights)("$name", ({ name, site, date, targets, ...expected }) => {
  const night = nightAt({ name, ...site }, date);

  it("has astropy's twilight and Moon", () => {
    expect(night.twilight ?? -18).toBe(expected.twilight);
    for (const key of ["start", "end"]) expectNear(key, seconds(night[key]), seconds(expected[key]), 1);
    expectNear("illumination", night.moonIllumination, expected.moonIllumination, 0.001);
    expectAltitudes(night.moonAltitudes, expected.moonAltitudes);
  });

  it.each(targets)("has astropy's view of $ra, $dec", (target) => {
    const ours = visibilityAt(night)(target);
    if (target.bestAirmass === null) expect(ours.bestAirmass).toBeNull();
    // We take UTC for UT1. That moves a star by arcseconds, which the airmass magnifies at the horizon.
    else expectNear("1 / airmass", 1 / ours.bestAirmass, 1 / target.bestAirmass, 1e-4);
    expectNear("best time", seconds(ours.bestTime), seconds(target.bestTime), 5);
    expectNear("hours up", ours.hoursUp, target.hoursUp, 0.002);
    expectNear("Moon distance", ours.moonDistance, target.moonDistance, 0.01);
    expectAltitudes(ours.altitudes, target.altitudes);
  });
});

it.each(galactic)("$ra, $dec has astropy's Galactic latitude", (place) => {
  expectNear("latitude", galacticLatitude(place), place.latitude, 1e-5);
});
