import { existsSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { ALERT_CLASSES, type AlertClass, compareText } from "@aab/core";
import { type DatasetAlert, openDataset } from "@aab/datasets/folder";
import { PANEL_CENTRE, PANEL_SIZE, type PanelName, percentile, readFits, readMontage } from "@aab/imaging";
import { NO_MEASUREMENT } from "@aab/surveys";
import { folderContents, Scratch } from "@aab/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { simulateDataset } from "../src/dataset.ts";
import { drawExposure, fluxOf, magnitudeOf } from "../src/exposure.ts";
import { CENTRE, POINT_LIKE } from "../src/paint.ts";
import { measureCandidate } from "../src/photometry.ts";
import { Random } from "../src/random.ts";
import { render } from "../src/render.ts";
import { quietScene } from "../src/scene.ts";
import { simulateZtfAlert } from "../src/ztf-alert.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const simulate = (count: number, seed: number, out = scratch.path()) => simulateDataset({ count, seed, out });
const dataset = await simulate(300, 7);

function ofClass(...labels: AlertClass[]): DatasetAlert[] {
  return dataset.alerts.filter(({ label }) => label !== null && labels.includes(label));
}

function median(values: readonly number[]): number {
  return percentile(Float64Array.from(values).sort(), 50);
}

function stampOf({ id, stamps }: DatasetAlert, name: PanelName) {
  if (!stamps) throw new Error(`${id} has no stamps`);
  return readFits(dataset.read(stamps[name]));
}

function isWhole(alert: DatasetAlert): boolean {
  return stampOf(alert, "science").pixels.length === PANEL_SIZE ** 2;
}

/** Aperture photometry, which shares no code with the simulator's PSF fit. */
function aperture(alert: DatasetAlert, name: PanelName, radius: number) {
  const { pixels } = stampOf(alert, name);
  const sorted = pixels.filter((value) => Math.abs(value) < 1e30).sort();
  const sky = percentile(sorted, 50);
  const inside = pixels.filter(
    (_, at) =>
      Math.hypot((at % PANEL_SIZE) - PANEL_CENTRE, Math.floor(at / PANEL_SIZE) - PANEL_CENTRE) <= radius,
  );
  return {
    flux: inside.reduce((sum, value) => sum + value - sky, 0),
    noise: sky - percentile(sorted, 15.87),
  };
}

describe("the dataset", () => {
  test("says that it is simulated, down to its FITS files", () => {
    const opened = openDataset(dataset.dir);
    opened.verify();
    expect(opened.info).toMatchObject({
      simulated: true,
      source: { kind: "simulated", count: 300, seed: 7 },
    });
    for (const { oid, stamps } of opened.alerts) {
      expect(oid).toMatch(/^SIM/);
      expect(gunzipSync(opened.read(stamps?.science ?? "")).toString("latin1", 0, 800)).toContain(
        "COMMENT Simulated",
      );
    }
  });

  test("has the same bytes for the same seed, and no ID in common with another seed's", async () => {
    const [first, again, other] = await Promise.all([
      simulate(10, 1),
      simulate(10, 1),
      simulate(10, 2 ** 32 + 1),
    ]);
    expect(folderContents(again.dir)).toEqual(folderContents(first.dir));
    expect(new Set([...first.alerts, ...other.alerts].map(({ oid }) => oid)).size).toBe(20);
  });

  test("shares any count evenly among the classes, and reports progress", async () => {
    const progress: number[] = [];
    const { alerts } = await simulateDataset({
      count: 7,
      seed: 3,
      out: scratch.path(),
      onProgress: (done) => progress.push(done),
    });
    expect(ALERT_CLASSES.map((name) => alerts.filter(({ label }) => label === name).length)).toEqual([
      2, 2, 1, 1, 1,
    ]);
    expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  test("grows in place", async () => {
    const small = await simulate(4, 5);
    expect((await simulate(9, 5, small.dir)).alerts).toEqual(expect.arrayContaining([...small.alerts]));
  });

  test.each([
    [0, 1],
    [2.5, 1],
    [5, 0.5],
    [5, Number.NaN],
  ])("refuses a count of %d with a seed of %d", async (count, seed) => {
    const out = scratch.path();
    await expect(simulate(count, seed, out)).rejects.toThrow(/whole number/);
    expect(existsSync(out)).toBe(false);
  });
});

describe("nothing but the evidence tells the class", () => {
  test("IDs, dates, band and detector position are the same whichever class is drawn", () => {
    const circumstances = ALERT_CLASSES.map((label) => {
      const { oid, candid, metadata, stamps } = simulateZtfAlert(1, 0, label);
      return JSON.stringify([oid, candid, metadata.firstmjd, metadata.fid, stamps?.xpos, stamps?.ypos]);
    });
    expect(new Set(circumstances).size).toBe(1);
  });

  test.each<[string, (alert: DatasetAlert) => string]>([
    ["oid", ({ oid }) => oid],
    ["candid", ({ candid }) => String(candid)],
    ["firstmjd", ({ metadata }) => String(metadata.firstmjd)],
  ])("in order of %s, a class predicts the next no better than chance", (_, keyOf) => {
    const labels = dataset.alerts
      .toSorted((a, b) => compareText(keyOf(a), keyOf(b)))
      .map(({ label }) => label);
    const expected = (labels.length - 1) / 25;
    const counts = ALERT_CLASSES.flatMap((first) =>
      ALERT_CLASSES.map(
        (next) => labels.filter((label, at) => label === first && labels[at + 1] === next).length,
      ),
    );
    // The 99.9th percentile of chi-squared with 16 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(39.3);
  });

  test("classes overlap", () => {
    const some = (label: AlertClass, holds: (distance: number, starScore: number) => boolean) =>
      ofClass(label).some(({ metadata }) => holds(Number(metadata.distpsnr1), Number(metadata.sgscore1)));
    for (const label of ["AGN", "VS"] as const)
      expect(some(label, (away, score) => away < 1 && score > 0.9)).toBe(true);
    for (const label of ["AGN", "SN"] as const)
      expect(some(label, (away, score) => away < 0.6 && score < 0.1)).toBe(true);
    for (const label of ["SN", "asteroid"] as const) {
      expect(some(label, (away) => away > 8)).toBe(true);
      expect(some(label, (away, score) => away < 5 && score < 0.5)).toBe(true);
    }
  });
});

describe("fields agree with pixels", () => {
  test("magpsf and fwhm recover what was put in, and sigmapsf is the scatter", () => {
    const random = new Random("injection");
    const trials = Array.from({ length: 100 }, () => {
      const exposure = drawExposure(random);
      const magnitude = exposure.limit - 1.5;
      const changes = [{ ...CENTRE, ...POINT_LIKE, flux: fluxOf(magnitude) }];
      const { difference } = render(random, { ...quietScene(random), sources: [], changes }, exposure);
      const { magpsf, sigmapsf, fwhm } = measureCandidate(random, difference, CENTRE, exposure);
      return { pull: (magpsf - magnitude) / sigmapsf, widthRatio: fwhm / exposure.seeing };
    });
    expect(Math.abs(median(trials.map(({ pull }) => pull)))).toBeLessThan(0.4);
    expect(Math.sqrt(trials.reduce((sum, { pull }) => sum + pull ** 2, 0) / trials.length)).toBeCloseTo(1, 0);
    expect(median(trials.map(({ widthRatio }) => widthRatio))).toBeCloseTo(1, 1);
  });

  test("the difference stamp holds magpsf's flux, and its noise sets sigmapsf", () => {
    const bright = ofClass("SN", "asteroid").filter(
      (alert) => isWhole(alert) && Number(alert.metadata.sigmapsf) < 0.08,
    );
    const misses = bright.map(
      (alert) => magnitudeOf(aperture(alert, "difference", 6).flux) - Number(alert.metadata.magpsf),
    );
    const errorRatios = bright.map((alert) => {
      const { flux, noise } = aperture(alert, "difference", 6);
      return (2 * Number(alert.metadata.fwhm) * noise) / flux / Number(alert.metadata.sigmapsf);
    });
    expect(bright.length).toBeGreaterThan(20);
    expect(median(misses.map(Math.abs))).toBeLessThan(0.15);
    expect(Math.abs(median(errorRatios) - 1)).toBeLessThan(0.25);
  });

  test("a source that faded is fainter in the science stamp, yet bright in the difference", () => {
    const faded = ofClass("VS").filter(
      (alert) => alert.metadata.isdiffpos === "f" && isWhole(alert) && Number(alert.metadata.sigmapsf) < 0.05,
    );
    expect(faded.length).toBeGreaterThan(5);
    for (const alert of faded) {
      expect(aperture(alert, "science", 9).flux).toBeLessThan(aperture(alert, "reference", 9).flux);
      expect(aperture(alert, "difference", 2).flux).toBeGreaterThan(0);
    }
  });

  test("the reference holds the Pan-STARRS1 source's flux, or nothing if that is far off", () => {
    const stars = ofClass("VS").filter(
      (alert) => isWhole(alert) && alert.metadata.fid === 2 && alert.metadata.srmag1 !== NO_MEASUREMENT,
    );
    const misses = stars.map(
      (alert) => magnitudeOf(aperture(alert, "reference", 6).flux) - Number(alert.metadata.srmag1),
    );
    expect(median(misses.map(Math.abs))).toBeLessThan(0.06);
    const lonely = dataset.alerts.filter((alert) => Number(alert.metadata.distpsnr1) > 10 && isWhole(alert));
    expect(
      magnitudeOf(median(lonely.map((alert) => Math.abs(aperture(alert, "reference", 2).flux)))),
    ).toBeGreaterThan(23);
  });

  test("an edge-cut stamp's xpos and ypos put its source at the panel's centre", () => {
    const cut = ofClass("SN", "VS", "asteroid").filter((alert) => !isWhole(alert));
    expect(cut.length).toBeGreaterThan(3);
    for (const alert of cut) {
      const { pixels } = readMontage(dataset.read(alert.montage ?? "")).difference;
      expect(pixels.filter((grey) => !Number.isNaN(grey))).toHaveLength(
        stampOf(alert, "difference").pixels.length,
      );
      expect(pixels[PANEL_CENTRE * PANEL_SIZE + PANEL_CENTRE]).toBeGreaterThan(220);
    }
  });

  test("some stamps of real objects have missing pixels", () => {
    expect(
      ofClass("SN", "AGN", "VS").some((alert) => stampOf(alert, "science").pixels.includes(Number.NaN)),
    ).toBe(true);
  });
});
