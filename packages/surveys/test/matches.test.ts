import { expect, it } from "vitest";
import { RUBIN, ZTF } from "../src/index.ts";

it("gives a ZTF packet's neighbours without their names or sentinels", () => {
  const fields = {
    ...{ distpsnr1: 0, sgscore1: 0.98, sgmag1: -999, srmag1: 18, objectidps1: "116313489666568930" },
    ...{ distpsnr2: -999, sgscore2: 0.5, sgmag3: 20 },
    ...{ neargaia: 0.2, maggaia: 17, neargaiabright: -999, maggaiabright: -999, distnr: 0.3, magnr: 17.5 },
    ...{ ssdistnr: -999, ssmagnr: -999, ssnamenr: "null", ra: 10, dec: 20 },
  };
  expect(ZTF.matchesIn(fields)).toEqual([
    { catalogue: "Pan-STARRS1", distance: 0, values: { star_score: 0.98, r: 18 } },
    { catalogue: "Gaia DR1", distance: 0.2, values: { G: 17 } },
    { catalogue: "ZTF's reference image", distance: 0.3, values: { mag: 17.5 } },
  ]);
});

it("marks asteroid matches and real/bogus scores as leaks, in both surveys", () => {
  expect(ZTF.matchesIn({ ssdistnr: 0, ssmagnr: 19, ssnamenr: "433", rb: 0, drb: -999 })).toMatchObject([
    { leak: "asteroids", distance: 0, values: { mag: 19 } },
    { leak: "real-bogus", distance: null, values: { rb: 0 } },
  ]);
  expect(
    RUBIN.matchesIn({ designation: "2020 AB", reliability: 0.5, psfFlux: 3 }).map(({ leak }) => leak),
  ).toEqual(["asteroids", "real-bogus"]);
});

it("finds nothing where there are no fields", () => {
  expect([ZTF.matchesIn({}), RUBIN.matchesIn({})]).toEqual([[], []]);
});
