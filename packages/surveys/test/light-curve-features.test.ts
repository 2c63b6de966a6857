import { expect, it } from "vitest";
import { fluxOfMagnitude } from "../src/index.ts";
import { lightCurveFeatures } from "../src/light-curve-features.ts";

const T = 60000;
const seen = (day, magnitude, band = "g", sign = 1) => ({
  mjd: T + day,
  band,
  kind: "detection",
  flux: sign * fluxOfMagnitude(magnitude),
  error: 10,
});
const limit = (day, magnitude) => ({
  mjd: T + day,
  band: "g",
  kind: "limit",
  limit: fluxOfMagnitude(magnitude),
});
const close = (value) => expect.closeTo(value, 3);

it("measures a light curve", () => {
  // In g, 10, 100 and 10 µJy.
  const lightCurve = [
    limit(-9, 20),
    limit(-7, 22.4),
    seen(-5, 21.4),
    seen(0, 18.9),
    seen(0.1, 19.4, "r"),
    limit(2, 20),
    seen(10, 21.4, "g", -1),
  ];
  expect(lightCurveFeatures({ lightCurve, alertMjd: T })).toEqual({
    detections: 4,
    nonDetections: 3,
    nights: 3,
    spanDays: 15,
    daysAfterAlert: 10,
    negativeShare: 0.25,
    signChanges: 1,
    peakMagnitude: close(18.9),
    riseDays: 5,
    amplitude: close(2.5),
    riseRate: close(0.5),
    fadeRate: close(0.25),
    roughness: close(10100 / (20600 / 9)),
    scatter: close(Math.sqrt(20600 / 9) / 10),
    colour: close(-0.5),
    daysSinceLimit: 2,
    magnitudesAboveLimit: close(1),
    detectedShare: 0.8,
  });
});

it.each([
  [[]],
  [[limit(-1, 20)]],
  [[seen(0, 19)]],
  [
    [
      { ...seen(-1, 19), kind: "forced", error: null },
      ...[0, 1, 2].map((day) => ({ ...seen(day, 19), error: null })),
    ],
  ],
])("gives a number or null for every feature of a bare curve: %#", (lightCurve) => {
  const values = Object.values(lightCurveFeatures({ lightCurve, alertMjd: T }));
  expect(values.filter((value) => value === null || Number.isFinite(value))).toHaveLength(18);
});
