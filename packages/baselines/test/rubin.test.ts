import { ALERT_CLASSES, CLASS_STAGES } from "@aab/core";
import { mapTriplet, renderMontage, writeFits } from "@aab/imaging";
import { measureTurnedPanels } from "@aab/imaging/measures";
import { seededRandom } from "@aab/metrics";
import { RUBIN, ZTF } from "@aab/surveys";
import { dark, spot, sum } from "@aab/testkit/montages";
import { describe, expect, it } from "vitest";
import { audit, createRulesProvider } from "../src/index.ts";

const point = (peak, more = {}) => spot(peak, { wide: 2.4, tall: 2.4, ...more });

/** A north-up montage of a sky that held `before` and has changed by `change`, with a noise of 1. */
function montageOf(before, change, { width = 31, angle = 0.7 } = {}) {
  const random = seededRandom(5);
  const noise = () =>
    Array.from({ length: 12 }, () => (random.next() >>> 0) / 2 ** 32).reduce((a, b) => a + b) - 6;
  const centre = Math.floor(width / 2);
  const samples = Array.from({ length: width ** 2 }, (_, at) => {
    const [x, y] = [(at % width) - centre, Math.floor(at / width) - centre];
    const [science, reference] = [before(x, y) + change(x, y) + noise(), before(x, y) + noise() / 4];
    return { science, reference, difference: science - reference };
  });
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const wcs = { CRPIX1: centre + 1, CRPIX2: centre + 1, PC1_1: -cos, PC1_2: sin, PC2_1: sin, PC2_2: cos };
  const files = mapTriplet((name) =>
    writeFits(
      { width, height: width, pixels: Float64Array.from(samples, (sample) => sample[name]) },
      "test",
      wcs,
    ),
  );
  return renderMontage(files, { xpos: null, ypos: null }, undefined, "north-up");
}

describe("measuring a north-up montage", () => {
  it.each([0, 0.4, Math.PI / 4])(
    "finds nothing in blank sky, whatever corners a turn of %f cuts",
    async (angle) => {
      const measures = measureTurnedPanels(await montageOf(dark, dark, { angle }));
      expect(measures).toMatchObject({
        residualArea: 0,
        counterpartArea: 0,
        referenceSources: 0,
        maskedShare: 0,
        isDark: 0,
      });
      expect(Object.values(measures).every(Number.isFinite)).toBe(true);
    },
  );

  it.each([31, 60, 93])("measures a dark source as it does a bright one, in a stamp of %i", async (width) => {
    const [bright, faded] = await Promise.all(
      [10, -10].map(async (peak) => measureTurnedPanels(await montageOf(point(100), point(peak), { width }))),
    );
    expect([bright.isDark, faded.isDark, faded.darkShare]).toEqual([0, 1, 0]);
    expect(faded.residualCore / bright.residualCore).toBeCloseTo(1, 0);
  });
});

describe("Rubin's rules", () => {
  const NEW = {
    band: "y",
    psfFlux: 5000,
    magpsf: 22.15,
    sigmapsf: 0.05,
    scienceFlux: 5050,
    templateFlux: 50,
    fwhm: 1.1,
    seeing: 1.1,
    psfchi2: 1,
    trailLength: 1,
    isDipole: "f",
    ndethist: 1,
    deltajd: 0,
  };
  async function expectRule(rule, predicted, shown) {
    const prompt = { shown: { survey: "rubin", metadata: {}, image: null, confidence: false, ...shown } };
    const { text } = await createRulesProvider().complete(prompt, new AbortController().signal);
    const answer = JSON.parse(text);
    expect(answer["Part B"].leading_interpretation_and_support).toContain(`The rule "${rule}"`);
    expect(answer["Part C"]).toEqual(CLASS_STAGES[predicted]);
    expect(text).not.toMatch(/NaN|Infinity|undefined|Pan-STARRS|ncovhist/);
    return answer;
  }

  it.each([
    ["streak", "bogus", { trailLength: 14 }],
    ["bad pixels", "bogus", { fwhm: 0.4 }],
    ["bad pixels", "bogus", { psfFlux: -5000, scienceFlux: -4950 }],
    ["dipole", "bogus", { isDipole: "t" }],
    ["nothing to fade", "bogus", { psfFlux: -5000, scienceFlux: 0 }],
    ["leftover", "bogus", { templateFlux: 1e6, psfchi2: 9 }],
    ["trail", "asteroid", { trailLength: 4, psfchi2: 5 }],
    ["wrong shape", "bogus", { fwhm: 3 }],
    ["host galaxy", "SN", { templateFlux: 2000 }],
    ["Galactic star", "VS", { templateFlux: 1e6 }],
    ["Galactic star", "VS", { templateFlux: 2e4, psfFlux: 2e5, sigmapsf: 0.002 }],
    ["quasar", "AGN", { templateFlux: 4e4, psfFlux: -5000 }],
    ["hostless transient", "SN", { ndethist: 2, deltajd: 3 }],
    ["passer-by", "asteroid", { templateFlux: -80 }],
  ])("%s gives %s for %o", (rule, predicted, fields) =>
    expectRule(rule, predicted, { metadata: { ...NEW, ...fields } }),
  );

  const galaxy = spot(20, { wide: 5, tall: 3 });
  it.each([
    ["passer-by", "asteroid", dark, point(10)],
    ["trail", "asteroid", dark, point(20, { wide: 6, tall: 2 })],
    ["streak", "bogus", dark, point(20, { wide: 200, tall: 1.5 }), { width: 93 }],
    ["bad pixels", "bogus", dark, point(-10)],
    ["dipole", "bogus", point(300), sum(point(30), point(-30, { x: 5 }))],
    ["quasar", "AGN", point(60), point(-10)],
    ["active nucleus", "AGN", galaxy, point(-10)],
    ["host galaxy", "SN", galaxy, point(10)],
    ["beside a source", "SN", spot(20, { x: 6, wide: 5, tall: 5 }), point(10)],
  ])("%s gives %s from the pixels alone", async (rule, predicted, before, change, options) => {
    await expectRule(rule, predicted, { image: await montageOf(before, change, options) });
  });

  it("restate Rubin's five fields", async () => {
    expect((await expectRule("passer-by", "asteroid", { metadata: NEW }))["Part A"]).toEqual({
      filter_band: "y",
      subtraction_sign: "positive",
      magpsf: 22.15,
      sigmapsf: 0.05,
      ndethist: 1,
    });
  });
});

describe("the audit", () => {
  function auditOf(survey, alertFor) {
    const alerts = Array.from({ length: 100 }, (_, index) => {
      const label = ALERT_CLASSES[index % 5];
      const { metadata, ...alert } = alertFor(label, index);
      const blank = Object.fromEntries(survey.fields.map(({ name }) => [name, null]));
      return {
        oid: `${label}${index}`,
        candid: `1701${index}`,
        label,
        metadata: { ...blank, ...metadata },
        ...alert,
      };
    });
    return audit({
      info: { name: "set", simulated: false, inputsHash: "i", labelsHash: "l" },
      survey,
      alerts,
      montage: () => null,
    });
  }

  it("reads Rubin's words, and the IDs that a model sees", () => {
    const result = auditOf(RUBIN, (label) => ({
      metadata: {
        band: label === "SN" ? "y" : "g",
        isDipole: label === "bogus" ? "t" : "f",
        templateFlux: -999,
      },
    }));
    expect(result).toMatchObject({ formatVersion: 2, dataset: { survey: "rubin" } });
    expect(result.rules).toContainEqual({ when: "band is z or y", label: "SN", alerts: 20, right: 20 });
    expect(result.rules.find(({ label }) => label === "bogus").when).toMatch(/isDipole is t$/);
    expect(result.classes.map(({ idPrefixes }) => idPrefixes)).toEqual(Array(5).fill({ 1701: 20 }));
    expect(result.missing.map(({ field }) => field)).not.toContain("templateFlux");
  });

  it("counts a Chilean night once, though it spans midnight UTC", () => {
    const { classes } = auditOf(RUBIN, (_, index) => ({ mjd: index % 2 ? 61000.98 : 61001.3 }));
    expect(classes[0].alertNights).toBe(1);
  });

  it("finds old objects that all alerted on one night, and keeps `nights` for first detections", () => {
    const result = auditOf(ZTF, (label, index) => ({
      mjd: label === "AGN" ? 61000.3 : 61000.3 + index,
      metadata: { firstmjd: 59000.3 + index },
    }));
    expect(result).toMatchObject({
      formatVersion: 1,
      classes: [{}, { nights: 20, alertNights: 1 }, {}, {}, {}],
    });
    expect(result.findings).toContain("All 20 AGN alerts come from 1 night.");
    expect(auditOf(ZTF, () => ({})).classes[0]).not.toHaveProperty("alertNights");
  });
});
