import { surveyNamed } from "@aab/surveys";
import { describe, expect, it } from "vitest";
import { cutsOf, idleCutsOf, programmeOf, readTriageConfig } from "../src/cuts/config.ts";
import { scratch } from "./night.ts";

const ZTF = {
  isdiffpos: "t",
  jd: 2460010,
  jdstarthist: 2460005,
  magpsf: 18.7,
  rb: 0.9,
  drb: 0.99,
  ssdistnr: -999,
  sgscore1: 0.1,
  distpsnr1: 3,
};
const RUBIN = { psfFlux: 200_000, reliability: 0.9, ssObjectId: 0n };
const point = (magnitude) => ({
  mjd: 60009.5,
  band: "r",
  kind: "detection",
  flux: 10 ** (0.4 * (23.9 - magnitude)),
});

function cutOf(config, { survey = "ztf", history = [], ra = 180, dec = 30, deltajd = 3, ...given }) {
  const fields = { ...(survey === "ztf" ? ZTF : RUBIN), ...given };
  const open = () => ({
    survey,
    metadata: { deltajd: survey === "ztf" ? fields.jd - fields.jdstarthist : deltajd },
    details: { lightCurve: [...history, fields.magpsf].map(point) },
  });
  return cutsOf(programmeOf(config)).find((cut) =>
    cut.testFor(surveyNamed(survey))?.({ survey, ra, dec, mjd: 60009.5, fields, open }),
  )?.name;
}
const old = (days) => ({ jdstarthist: ZTF.jd - days });

describe("the default cuts", () => {
  it.each([
    [{}, undefined],
    [{ isdiffpos: "0" }, "negative"],
    [{ drb: 0.49 }, "real-bogus"],
    [{ rb: 0.1 }, undefined],
    [{ drb: null, rb: 0.29 }, "real-bogus"],
    [{ drb: -999, rb: 0.31 }, undefined],
    [{ drb: undefined, rb: -999 }, undefined],
    [{ ssdistnr: 0 }, "asteroid"],
    [{ ssdistnr: 5 }, undefined],
    [{ sgscore1: 0.9, distpsnr1: 1 }, "star"],
    [{ sgscore1: 0.9, distpsnr1: -999 }, undefined],
    [{ neargaia: 0.1, maggaia: 16, ...old(31) }, "old-gaia-source"],
    [{ neargaia: 0.1, maggaia: 16, jdstarthist: -999 }, undefined],
    [{ neargaia: -999, maggaia: -999, ...old(900), magpsf: 21, ra: 266.4, dec: -29 }, undefined],
    [{ survey: "rubin" }, undefined],
    [{ survey: "rubin", psfFlux: -1 }, "negative"],
    [{ survey: "rubin", reliability: 0.4 }, "real-bogus"],
    [{ survey: "rubin", reliability: null, ssObjectId: null }, undefined],
    [{ survey: "rubin", ssObjectId: "21164719644750924" }, "asteroid"],
  ])("%o is cut by %s", (fields, name) => expect(cutOf({}, fields)).toBe(name));
});

describe("the Bright Transient Survey's filter", () => {
  it.each([
    [{ drb: 0.1 }, undefined],
    [{ rb: 0.19 }, "real-bogus"],
    [{ magpsf: 19.01 }, "faint"],
    [{ ra: 266.4, dec: -29 }, "galactic-plane"],
    [{ ssdistnr: 14 }, "asteroid"],
    [old(0.01), "young"],
    [{ rb: 0.34, neargaia: 0.9, maggaia: 16.9 }, "bogus-on-gaia-source"],
    [{ rb: 0.44, neargaia: 1.4, maggaia: 15 }, "bogus-on-gaia-source"],
    [{ rb: 0.44, neargaia: 0.9, maggaia: 16.9 }, undefined],
    [{ sgscore1: 0.8, distpsnr1: 1.9 }, "star"],
    [{ sgscore1: 0.3, distpsnr1: 0.9, srmag1: 21, szmag1: 17.5 }, "red-star"],
    [{ sgscore1: 0.3, distpsnr1: 0.9, srmag1: 21, szmag1: -999 }, undefined],
    [{ neargaiabright: 19, maggaiabright: 11 }, "bright-star"],
    [{ distpsnr3: 19, sgscore3: 0.95, simag3: 13 }, "bright-star"],
    [{ distpsnr3: 19, sgscore3: 0.95, simag3: -999 }, undefined],
    [{ neargaia: 0.3, maggaia: 18.5, ...old(301) }, "old-faint-gaia-source"],
    [{ ...old(91), distnr: 0.3, magnr: 19, history: [18.8, 18.9] }, "long-variable"],
    [{ ...old(91), distnr: 0.3, magnr: 19, history: [18.8, 19.1] }, undefined],
    [{ ...old(91), distnr: 0.3, magnr: 19, history: [18.8, 18.9], magpsf: 18.4 }, undefined],
    [{ ...old(91), distnr: 0.45, magnr: 17.6, history: [18.6] }, "small-change"],
    [{ ...old(91), distnr: 0.45, magnr: 17.6, history: [18.8] }, undefined],
    [{ survey: "rubin", psfFlux: 80_000 }, "faint"],
    [{ survey: "rubin", deltajd: 0 }, "young"],
  ])("%o is cut by %s", (fields, name) => expect(cutOf({ preset: "bts" }, fields)).toBe(name));
});

describe("a cut that cannot test a survey's alerts", () => {
  const idle = (config, survey) =>
    idleCutsOf(config, [survey]).flatMap((text) => text.split(": ")[1].slice(0, -1).split(", "));
  const [ztf, rubin] = ["ztf", "rubin"].map((name) => surveyNamed(name));

  it("is named", () => {
    expect(idle({ preset: "bts", cuts: { old: true } }, ztf)).toEqual([]);
    expect(idle({}, rubin)).toEqual(["star", "old-gaia-source"]);
  });

  it("is named when no limit is set on the one score that the survey has", () => {
    const config = { preset: "none", cuts: { "real-bogus": { reliability: 0 } } };
    const unflagged = { ...rubin, signs: { ...rubin.signs, artifact: null } };
    expect([ztf, rubin, unflagged].map((survey) => idle(config, survey))).toEqual([[], [], ["real-bogus"]]);
  });

  it("is every cut but that on position, for a survey with no signs", () => {
    const config = { preset: "bts", cuts: { old: true } };
    const names = cutsOf(programmeOf(config)).map(({ name }) => name);
    expect(idle(config, { ...ztf, signs: {} })).toEqual(names.filter((name) => name !== "galactic-plane"));
  });
});

describe("a config", () => {
  it.each([
    [{ field: "isDipole", is: true }, { isDipole: true }, { isDipole: false }],
    [{ field: "isDipole", is: false }, { isDipole: false }, { isDipole: null }],
    [{ field: "isDipole", over: 0 }, { isDipole: true }, { isDipole: false }],
    [{ field: "isdiffpos", is: false }, { isdiffpos: "0" }, { isdiffpos: "t" }],
    [{ field: "band", is: "u" }, { band: "u" }, { band: "g" }],
    [{ field: "visit", over: 5 }, { visit: 6n }, { visit: 5n }],
  ])("cuts on a flag, a word or a long number: %o", (cut, hit, miss) => {
    const isCut = (fields) => cutOf({ preset: "none", fieldCuts: [cut] }, fields) !== undefined;
    expect([hit, miss, {}].map(isCut)).toEqual([true, false, false]);
  });

  it("cuts no alert for an asteroid that is too faint to be its light", () => {
    const cuts = [19.5, 22.5, -999].map((ssmagnr) => cutOf({}, { ssdistnr: 4, ssmagnr }));
    expect(cuts).toEqual(["asteroid", undefined, "asteroid"]);
  });

  it("turns cuts off and on, changes their limits and adds its own", () => {
    const config = {
      cuts: { negative: false, old: true, star: { arcsec: 4 } },
      fieldCuts: [{ field: "fwhm", under: 1, over: 5 }],
    };
    const cases = [
      { isdiffpos: "f" },
      old(31),
      { sgscore1: 0.8 },
      { fwhm: 6 },
      { fwhm: 0.5 },
      { fwhm: -999 },
    ];
    const own = "fwhm under 1 or over 5";
    expect(cases.map((fields) => cutOf(config, fields))).toEqual([
      undefined,
      "old",
      "star",
      own,
      own,
      undefined,
    ]);
    expect(cutOf({ preset: "bts", cuts: { faint: true } }, { magpsf: 19.5 })).toBe("faint");
  });

  it.each([
    ['{"cuts": {"stars": true}}', /stars/],
    ['{"cuts": {"star": {"arcsecs": 1}}}', /arcsecs/],
    ['{"cuts": {"real-bogus": {"drb": 50}}}', /drb/],
    ['{"classMix": {"AGN": 1, "VS": 1}}', /target class a share/],
    ['{"fieldCuts": [{"field": "fwhm"}]}', /under or over/],
    ['{"fieldCuts": [{"field": "fwhm", "under": 5, "over": 1}]}', /every alert/],
  ])("refuses %s", (text, message) => {
    expect(() => readTriageConfig(scratch.file("cuts.json", text))).toThrow(message);
  });
});
