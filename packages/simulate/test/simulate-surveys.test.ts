import { ALERT_CLASSES } from "@aab/core";
import { openDataset } from "@aab/datasets/folder";
import { readFits, readMontage } from "@aab/imaging";
import { magnitudeOfFlux } from "@aab/surveys";
import { folderContents, Scratch } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { simulateDataset } from "../src/dataset.ts";
import { simulateRubinAlert } from "../src/rubin-alert.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const simulate = (survey, count) => simulateDataset({ survey, count, seed: 3, out: scratch.path() });
const sets = { ztf: await simulate("ztf", 100), rubin: await simulate("rubin", 100) };
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

describe("simulated Rubin alerts", () => {
  const { rubin } = sets;
  const real = rubin.alerts.filter(({ label }) => label !== "bogus");
  const stampOf = ({ stamps }, name) => readFits(rubin.read(stamps[name]));
  const headerOf = ({ stamps }) => rubin.read(stamps.science).toString("latin1", 0, 2880);

  it("are marked, and have the same bytes for the same seed", async () => {
    openDataset(rubin.dir).verify();
    expect(rubin.info).toMatchObject({
      survey: "rubin",
      formatVersion: 2,
      simulated: true,
      labelKind: "simulation",
    });
    for (const alert of rubin.alerts)
      expect(alert.oid + headerOf(alert)).toMatch(/^SIM.*'nJy .*COMMENT Simulated/);
    expect(folderContents((await simulate("rubin", 5)).dir)).toEqual(
      folderContents((await simulate("rubin", 5)).dir),
    );
    expect(new Set([...rubin.alerts, ...sets.ztf.alerts].map(({ oid }) => oid)).size).toBe(200);
  });

  it("come in many sizes and turns, and in all six bands", () => {
    const widths = rubin.alerts.map((alert) => stampOf(alert, "science").width);
    expect([Math.min(...widths), Math.max(...widths)]).toEqual([30, 93]);
    expect(new Set(widths).size).toBeGreaterThan(10);
    expect(
      new Set(rubin.alerts.map((alert) => /PC1_2 += +(\S+)/.exec(headerOf(alert))[1])).size,
    ).toBeGreaterThan(80);
    expect(new Set(rubin.alerts.map(({ metadata }) => metadata.band)).size).toBe(6);
  });

  it.each([
    ["difference", "psfFlux"],
    ["science", "scienceFlux"],
    ["reference", "templateFlux"],
  ])("hold in the %s stamp the nJy of %s, by an aperture", (name, field) => {
    const ratios = real
      .filter(({ label }) => label === "VS")
      .map((alert) => {
        const { width, pixels } = stampOf(alert, name);
        const centre = Math.floor(width / 2);
        const inside = pixels.filter(
          (_, at) => Math.hypot((at % width) - centre, Math.floor(at / width) - centre) <= 14,
        );
        return inside.reduce((sum, value) => sum + value) / alert.metadata[field];
      });
    expect(median(ratios)).toBeCloseTo(0.97, 1);
  });

  it("are dark at the montage's centre exactly when they faded", () => {
    const isDark = (alert) => {
      const { pixels } = readMontage(rubin.montage(alert)).difference;
      const core = pixels.filter((_, at) => Math.hypot((at % 63) - 31, Math.floor(at / 63) - 31) <= 3);
      return median([...core]) < median([...pixels].filter(Number.isFinite));
    };
    expect(real.map(isDark)).toEqual(real.map(({ metadata }) => metadata.psfFlux < 0));
    expect(real.filter(isDark).length).toBeGreaterThan(5);
  });

  it("have an ID, a place, a time and a band that do not depend on the class", () => {
    const circumstances = ALERT_CLASSES.map((label) => {
      const { oid, candid, ra, dec, mjd, metadata } = simulateRubinAlert(1, 0, label);
      return JSON.stringify([oid, candid, ra, dec, mjd, metadata.band, metadata.seeing]);
    });
    expect(new Set(circumstances).size).toBe(1);
  });
});

describe.each(["ztf", "rubin"])("a simulated %s light curve", (name) => {
  const dataset = sets[name];
  const detectionsOf = (alert) =>
    dataset.details(alert).lightCurve.filter(({ kind }) => kind === "detection");

  it("agrees with the alert's fields, and holds nothing from its future", () => {
    for (const alert of dataset.alerts) {
      const { firstmjd, deltajd, magpsf, ndethist } = alert.metadata;
      const [times, detections] = [
        dataset.details(alert).lightCurve.map(({ mjd }) => mjd),
        detectionsOf(alert),
      ];
      const own = detections.at(-1);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect([times.at(-1), own.mjd]).toEqual([alert.mjd, alert.mjd]);
      expect(detections[0].mjd).toBeCloseTo(firstmjd, 4);
      expect(alert.mjd - firstmjd).toBeCloseTo(deltajd, 4);
      expect(magnitudeOfFlux(own.flux)).toBeCloseTo(magpsf, 3);
      expect(dataset.survey.partATruth(alert.metadata)).toMatchObject({
        filter_band: own.band,
        subtraction_sign: own.flux > 0 ? "positive" : "negative",
      });
      if (name === "rubin") expect(detections).toHaveLength(ndethist);
      else expect(detections.length).toBeLessThanOrEqual(ndethist);
      expect(alert.ra + alert.dec).not.toBeNaN();
    }
  });

  it("depends on the class: a star swings about its reference, and a supernova only adds light", () => {
    const swinging = (label) =>
      dataset.alerts.filter(
        (alert) => alert.label === label && new Set(detectionsOf(alert).map(({ flux }) => flux > 0)).size > 1,
      );
    expect(swinging("SN")).toEqual([]);
    expect(swinging("VS").length).toBeGreaterThan(4);
  });
});
