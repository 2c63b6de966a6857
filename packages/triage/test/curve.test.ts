import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { measureCurve } from "../src/curve/measure.ts";
import { Exposures } from "../src/curve/points.ts";
import { absoluteMagnitudeAt } from "../src/objects/distance.ts";
import { directionOf } from "../src/shortlist.ts";

const NOW = 60_000;
const flux = (magnitude) => 10 ** (0.4 * (23.9 - magnitude));
const seen = (day, magnitude, { band = "r", error = 0.05, kind = "detection" } = {}) => ({
  mjd: NOW + day,
  band,
  kind,
  flux: flux(magnitude),
  error: (flux(magnitude) * error) / 1.0857362,
});
const limit = (day, magnitude, band = "r") => ({
  mjd: NOW + day,
  band,
  kind: "limit",
  limit: flux(magnitude),
});
const line = (days, now, rise, more) => days.map((day) => seen(day, now - rise * day, more));
const EVERY_OTHER = [-12, -10, -8, -6, -4, -2, 0];

function measured(points, { first = 0, ever = 0 } = {}) {
  const history = { firstMjd: NOW - first, detections: ever };
  const { measurements, event } = measureCurve(new Exposures().add(points).curve, NOW, history);
  return { ...measurements, ...event, direction: directionOf(measurements) };
}

describe("a trend", () => {
  it("is the slope of a weighted fit, with its error", () => {
    const { rise, riseError, direction, trend } = measured(line(EVERY_OTHER, 19, -0.05));
    // Seven nights two days apart have a sum of squared times of 112.
    expect([rise, riseError]).toEqual([
      expect.closeTo(-0.05, 6),
      expect.closeTo(Math.hypot(0.05, 0.02) / 112 ** 0.5, 6),
    ]);
    expect([direction, trend]).toEqual([
      "fading",
      { band: "r", fromMjd: NOW - 12, toMjd: NOW, magnitude: expect.closeTo(19) },
    ]);
  });

  it("has no direction while it is within its noise", () => {
    expect(measured(line([-1, 0], 19, 0.11, { error: 0.15 }))).toMatchObject({
      rise: expect.closeTo(0.11),
      direction: null,
    });
    expect(measured(line([-0.04, 0], 19, 5)).rise).toBeNull();
  });

  it("is another band's, if only that is clear and it was seen that night", () => {
    const noisy = line([-2, -1, 0], 19.4, 0.25, { error: 0.15 });
    const g = (days) => line(days, 19.4, 0.3, { band: "g" });
    expect(measured([...noisy, ...g([-3, -2, -0.05])])).toMatchObject({
      direction: "rising",
      trend: { band: "g" },
    });
    expect(measured([...noisy, ...g([-4, -3, -2])])).toMatchObject({ direction: null, trend: { band: "r" } });
  });

  it("is that since the peak, once the curve has turned", () => {
    const turned = [...line([-20, -18, -16, -14], 13.2, 0.4), ...line(EVERY_OTHER, 18.6, -0.05)];
    expect(measured(turned)).toMatchObject({
      rise: expect.closeTo(-0.05, 3),
      peak: { magnitude: expect.closeTo(18) },
    });
  });

  it("and the peak survive an outlier on any night but the last, alone or beside a good point", () => {
    const outliers = fc.tuple(
      fc.constantFrom(...EVERY_OTHER.slice(0, -1)),
      fc.constantFrom(-2.5, -1, 1, 2.5),
      fc.boolean(),
    );
    fc.assert(
      fc.property(outliers, ([day, off, isBeside]) => {
        const rest = line(
          EVERY_OTHER.filter((one) => isBeside || one !== day),
          19,
          -0.05,
        );
        const { rise, peak } = measured([...rest, seen(day + 0.01, 19 + 0.05 * day + off)]);
        expect(rise).toBeCloseTo(-0.05, 3);
        expect(peak.magnitude).toBeGreaterThan(18.39);
      }),
      { seed: 1 },
    );
    expect(measured([...line(EVERY_OTHER.slice(0, -1), 19, -0.05), seen(0, 17.5)]).direction).toBe("fading");
  });

  it("takes nothing for an outlier where many nights are", () => {
    const flares = EVERY_OTHER.map((day) => seen(day, [-10, -4].includes(day) ? 16 : 19 + 0.05 * day));
    expect(measured(flares)).toMatchObject({ direction: null, peak: { magnitude: expect.closeTo(16) } });
  });

  it("keeps a sharp peak that is real", () => {
    const { peak, rise } = measured([seen(-8, 20), ...line([-6, -4, -2, 0], 19.4, -0.4)]);
    expect([peak.magnitude, rise]).toEqual([expect.closeTo(17), expect.closeTo(-0.4)]);
  });

  it("ignores forced fluxes of exactly zero, and limits that contradict their neighbours", () => {
    const clean = line(EVERY_OTHER, 19, -0.05);
    const zeros = [-15, -14, -5, -1].map((day) => ({ ...seen(day, 19, { kind: "forced" }), flux: 0 }));
    expect(measured([...clean, ...zeros, limit(-3, 21)])).toEqual(measured(clean));
  });

  it("is a bound from a limit before the onset, where there is one night", () => {
    expect(measured([limit(-4, 20), limit(-1, 17), limit(-0.01, 21), seen(0, 18)])).toMatchObject({
      rise: expect.closeTo(0.5),
      riseIsLimit: true,
      direction: "rising",
    });
    expect(measured([limit(-1, 18.1), seen(0, 18)]).rise).toBeNull();
    expect(measured([limit(-2, 21), seen(0, 18)], { first: 12, ever: 6 }).rise).toBeNull();
  });

  it("is no bound where the source may have peaked since the limit", () => {
    expect(measured([limit(-25, 20.5), seen(0, 19)]).rise).toBeNull();
    expect(measured([limit(-9, 20.5), seen(-8, 17, { band: "g" }), seen(0, 19)]).rise).toBeNull();
  });
});

describe("an age", () => {
  const quiet = [limit(-12, 20.5), limit(-9, 20.5), limit(-6, 20.4)];
  const young = line([-3, 0], 18, 0.2);
  const old = line([-29, -20, -10, 0], 19, -0.03);
  it.each([
    ["ignores a blip years ago", [...quiet, ...young], { first: 753, ever: 9 }, 3, false],
    [
      "even at a first detection near the limit",
      [...quiet, seen(0, 20.2)],
      { first: 753, ever: 3 },
      0,
      false,
    ],
    ["with the blip in the curve", [seen(-753, 20.6), ...quiet, seen(0, 20.2)], {}, 0, false],
    ["ignores one in the curve", [seen(-28, 20.6), ...quiet, ...young], { first: 28 }, 3, false],
    ["ignores an earlier outburst", [...line([-90, -88, -86], 45, -0.3), ...quiet, ...young], {}, 3, false],
    ["counts a fainter detection just before", [...quiet, ...young], { first: 5, ever: 3 }, 5, false],
    [
      "is not reset by limits on the nights that showed it",
      [seen(-5, 19.6), limit(-4.96, 20.5, "g"), limit(-0.08, 20.8, "g"), seen(0, 18.6)],
      {},
      5,
      false,
    ],
    ["is the survey's own, with no light curve", [], { first: 4 }, 4, false],
    ["goes back beyond the curve", old, { first: 80, ever: 40 }, 80, false],
    [
      "is not reset by bad images",
      [limit(-30, 20.5), limit(-31, 20.5), ...old],
      { first: 60, ever: 40 },
      60,
      false,
    ],
    [
      "nor by some in the middle",
      [seen(-26, 19), limit(-13, 20.7), limit(-9, 20.7), seen(0, 19)],
      {},
      26,
      false,
    ],
    ["is a limit where only a blip is older", old, { first: 1030, ever: 20 }, 29, true],
  ])("%s", (_, points, history, age, ageIsLimit) => {
    expect(measured(points, history)).toMatchObject({
      age: expect.closeTo(age),
      ageIsLimit,
      isVariableForYears: false,
    });
  });

  it("is all the years of a source that has varied through them", () => {
    expect(measured(old, { first: 2130, ever: 590 })).toMatchObject({ age: 2130, isVariableForYears: true });
    expect(measured([...quiet, ...young], { first: 2130, ever: 590 })).toMatchObject({
      age: 3,
      isVariableForYears: true,
    });
  });

  it("comes with the last limit before the onset", () => {
    expect(measured([...quiet, ...young, limit(-1, 17)]).lastLimit).toEqual({
      mjd: NOW - 6,
      band: "r",
      magnitude: expect.closeTo(20.4),
    });
    expect(measured([limit(-30, 18), ...old], { first: 80, ever: 40 }).lastLimit).toBeNull();
  });
});

it("a colour is from one night, unless the source hardly changes", () => {
  const g = (day) => seen(day, 19.3, { band: "g" });
  expect(measured([g(-0.04), seen(0, 19)]).colour).toBeCloseTo(0.3);
  expect(measured([g(-1), ...line([-4, -2.5, 0], 19, 0.3)]).colour).toBeNull();
  expect(measured([g(-1), ...line([-4, -2.5, 0], 19, 0)]).colour).toBeCloseTo(0.3);
});

it("light that comes and goes is erratic, and one bad image is not", () => {
  const flickering = EVERY_OTHER.map((day, at) => seen(day, at % 2 ? 19.5 : 16.5));
  expect(
    [flickering, [...line(EVERY_OTHER, 17, 0), limit(-3, 20.5)]].map((points) => measured(points).isErratic),
  ).toEqual([true, false]);
});

it("limits on nights that showed a source make it erratic only if it is otherwise steady", () => {
  const failed = (band) => [-10, -6, -4].map((day) => limit(day + 0.02, 20.6, band));
  const inBoth = (rise) => [...line(EVERY_OTHER, 18, rise, { band: "g" }), ...line([-12, -8, 0], 18, rise)];
  const curves = [
    [...line(EVERY_OTHER, 18, -0.07), ...failed("r")],
    [...inBoth(-0.07), ...failed("r")],
    [...inBoth(0), ...failed("r")],
    [...line([-12, -8, 0], 18, -0.07), ...failed("r")],
  ];
  expect(curves.map((points) => measured(points).isErratic)).toEqual([false, false, true, true]);
});

it("an exposure counts once, whatever has measured it and in whatever order", () => {
  const detection = seen(0, 19);
  const copies = [
    detection,
    { ...detection, mjd: NOW + 1e-6, error: 99 },
    seen(0, 19.1, { kind: "forced" }),
    limit(0, 20),
    limit(-1, 20),
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(copies, { minLength: 5 }), (points) => {
      expect(new Exposures().add(points).add([detection], "rubin").add(points).curve).toEqual([
        limit(-1, 20),
        detection,
        { ...detection, survey: "rubin" },
      ]);
    }),
    { seed: 1 },
  );
});

it.each([
  [0.01, 33.1753],
  [0.1, 38.3152],
  [1, 44.1002],
])("the distance modulus at redshift %d is astropy's", (redshift, modulus) => {
  expect(absoluteMagnitudeAt(redshift, 0)).toBeCloseTo(-modulus, 3);
});
