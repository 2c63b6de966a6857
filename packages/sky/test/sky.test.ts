import { readFileSync } from "node:fs";
import { hasRealData, realData } from "@aab/testkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { galacticLatitude, nightAt, siteNamed, visibilityAt } from "../src/index.ts";
import { SITE_NAMES } from "../src/sites.ts";

const hoursOf = ({ start, end }: { start: string; end: string }) =>
  (Date.parse(end) - Date.parse(start)) / 3.6e6;

const casesSchema = z.object({
  sites: z.record(
    z.string(),
    z.object({ latitudeDeg: z.number(), longitudeDeg: z.number(), heightM: z.number() }),
  ),
  nights: z.array(
    z.object({
      site: z.string(),
      eveningDate: z.string(),
      nightStartUtc: z.string(),
      nightEndUtc: z.string(),
      moonAltitudeDeg: z.number(),
      moonElongationDeg: z.number(),
      targets: z.array(
        z.object({
          raDeg: z.number(),
          decDeg: z.number(),
          maxAltitudeDeg: z.number(),
          bestAirmass: z.number().nullable(),
          hoursAbove30Deg: z.number(),
          moonSeparationDeg: z.number(),
          galacticLatitudeDeg: z.number(),
        }),
      ),
    }),
  ),
});

test.skipIf(!hasRealData)("72 cases agree with astropy", () => {
  const { sites, nights } = casesSchema.parse(
    JSON.parse(readFileSync(realData("sky/observability.expected.json"), "utf8")),
  );
  const near = (value: number | undefined, expected: number, within: number) =>
    expect(Math.abs(Number(value) - expected)).toBeLessThanOrEqual(within);
  expect(nights.flatMap(({ targets }) => targets)).toHaveLength(72);
  for (const expected of nights) {
    const site = siteNamed(expected.site);
    expect({ latitudeDeg: site.latitude, longitudeDeg: site.longitude, heightM: site.height }).toEqual(
      sites[expected.site],
    );
    const night = nightAt(site, expected.eveningDate);
    near(Date.parse(night.start), Date.parse(expected.nightStartUtc), 1000);
    near(Date.parse(night.end), Date.parse(expected.nightEndUtc), 1000);
    near(night.moonAltitudes?.[12], expected.moonAltitudeDeg, 0.06);
    near(night.moonIllumination, (1 - Math.cos((expected.moonElongationDeg * Math.PI) / 180)) / 2, 0.01);
    for (const target of expected.targets) {
      const place = { ra: target.raDeg, dec: target.decDeg };
      const { bestAirmass, hoursUp, moonDistance } = visibilityAt(night)(place);
      expect(bestAirmass === null).toBe(target.bestAirmass === null);
      if (target.bestAirmass !== null) near(Number(bestAirmass) / target.bestAirmass, 1, 0.001);
      near(hoursUp, target.hoursAbove30Deg, 0.002);
      near(moonDistance, target.moonSeparationDeg, 0.01);
      near(galacticLatitude(place), target.galacticLatitudeDeg, 0.0001);
    }
  }
});

describe("a site", () => {
  test.each([
    ["Palomar Observatory", "Palomar"],
    ["Mt. Palomar", "Palomar"],
    ["P200", "Palomar"],
    ["CERRO_PACHON", "Cerro Pachón"],
    ["Gemini-South", "Cerro Pachón"],
    ["Mauna Kea", "Maunakea"],
    ["W. M. Keck Observatory", "Maunakea"],
    ["lasilla", "La Silla"],
    ["cerrotololo", "Cerro Tololo"],
    ["La Palma", "Roque de los Muchachos"],
    ["roquedelosmuchachos", "Roque de los Muchachos"],
    ...SITE_NAMES.map((name) => [name, name]),
  ])("%s is %s", (text, name) => expect(siteNamed(text).name).toBe(name));

  test.each([
    "-30.24,-70.75",
    " −30.24, −70.75 ",
    "30.24 S, 70.75 W",
    "30.24°S 70.75°W",
    "-30.24,289.25",
    "(-30.24, -70.75, 0 m)",
  ])("%s is in Chile", (text) =>
    expect(siteNamed(text)).toEqual({
      name: "30.24° S, 70.75° W",
      latitude: -30.24,
      longitude: -70.75,
      height: 0,
    }),
  );

  test.each([
    ["Hogwarts", /No site is called "Hogwarts".*Palomar/],
    ["", /No site is called/],
    ["-116.9,33.4", /longitude may have come first/],
    ["33,36,-116,86", /points for decimals/],
    ["33 21 22", /two or three numbers/],
    ["33:21:22,-116:51:54", /decimal degrees/],
    ["33,-116W", /cannot be read/],
    ["33,,5", /cannot be read/],
    ["33,-116,17120", /height/],
  ])("%j is refused", (text, message) => expect(() => siteNamed(text)).toThrow(message));
});

describe("a night", () => {
  test.each([
    ["palomar", "2025-03-13T20:30:00Z", "2025-03-13"],
    ["palomar", "2025-03-14T09:00:00Z", "2025-03-13"],
    ["palomar", "2025-03-14T12:40:00Z", "2025-03-14"],
    ["mount john", "2025-03-13T13:00:00Z", "2025-03-13"],
    ["mount john", "2025-03-13T20:00:00Z", "2025-03-14"],
    ["0,179.9", "2025-03-13T12:00:00Z", "2025-03-13"],
    ["0,-179.9", "2025-03-13T12:00:00Z", "2025-03-12"],
  ])("at %s, as of %s, is that of %s", (site, now, night) =>
    expect(nightAt(siteNamed(site), undefined, new Date(now)).night).toBe(night),
  );

  test("falls back to a brighter twilight in a northern summer", () => {
    const twilightAt = (latitude: number) => nightAt(siteNamed(`${latitude},0`), "2025-06-21").twilight;
    expect([45, 52, 58, 63].map(twilightAt)).toEqual([undefined, -12, -6, -0.833]);
    expect(() => twilightAt(70)).toThrow("The Sun does not set at 70° N, 0° E on 2025-06-21");
  });

  test("lasts all day in a polar winter", () => {
    const night = nightAt(siteNamed("-90,0,2835"), "2025-06-21");
    expect(hoursOf(night)).toBe(24);
    expect(visibilityAt(night)({ ra: 10, dec: -45 })).toMatchObject({
      hoursUp: 24,
      bestAirmass: expect.closeTo(1.41, 1),
    });
  });

  test("takes a date that begins with its year", () => {
    for (const date of ["2025-3-9", "20250309", "2025/03/09"])
      expect(nightAt(siteNamed("keck"), date).night).toBe("2025-03-09");
    for (const date of ["03/09/2025", "2025-02-30", "60743", ""])
      expect(() => nightAt(siteNamed("keck"), date)).toThrow("YYYY-MM-DD");
  });

  test("anywhere, is yet to end, and its figures fit its altitudes", () => {
    const within = (min: number, max: number) => fc.double({ min, max, noNaN: true });
    const times = fc.integer({ min: Date.UTC(2020, 0), max: Date.UTC(2035, 0) });
    const holds = fc.property(
      within(-65, 65),
      within(-180, 180),
      times,
      within(0, 360),
      within(-90, 90),
      (latitude, longitude, now, ra, dec) => {
        const night = nightAt({ name: "here", latitude, longitude, height: 0 }, undefined, new Date(now));
        expect(Date.parse(night.end)).toBeGreaterThan(now);
        expect(Date.parse(night.end) - now).toBeLessThan(25 * 3.6e6);
        const { altitudes, bestAirmass, hoursUp } = visibilityAt(night)({ ra, dec });
        const share = (least: number) =>
          altitudes.filter((altitude) => altitude >= least).length / altitudes.length;
        expect(hoursUp / hoursOf(night)).toBeGreaterThan(share(30.1) - 0.1);
        expect(hoursUp / hoursOf(night)).toBeLessThan(share(29.9) + 0.1);
        expect(1 / (bestAirmass ?? Infinity)).toBeGreaterThan(
          Math.sin((Math.max(...altitudes) * Math.PI) / 180) - 0.002,
        );
      },
    );
    fc.assert(holds, { seed: 17, numRuns: 150 });
  });
});
