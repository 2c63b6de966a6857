import { importDataset, openDataset } from "@aab/datasets";
import { mapTriplet, panelsOf } from "@aab/imaging";
import { simulateDataset } from "@aab/simulate";
import { hasRealData, realData, Scratch } from "@aab/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { firstStageFor } from "../src/first-stage.ts";
import { likeliest } from "../src/probabilities.ts";
import { train } from "../src/train/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

async function imported(name) {
  const out = scratch.path();
  await importDataset({
    path: realData(name, "packets"),
    labels: realData(name, "labels.csv"),
    name,
    out,
  });
  return openDataset(out);
}

describe.skipIf(!hasRealData)("trained as the shipped weights were", () => {
  let catalogued;
  let training;
  beforeAll(async () => {
    catalogued = await imported("ztf-catalogued");
    const simulated = await simulateDataset({
      count: 500,
      seed: 20261,
      name: "simulated",
      out: scratch.path(),
    });
    ({ training } = train([catalogued, await imported("ztf"), simulated]));
  }, 400_000);

  it("gets 93% of the catalogued alerts held out by object, and beats the rules by night", () => {
    const [{ byObject, byNight }] = training.datasets;
    expect([byObject.classifier.n, byNight.classifier.n]).toEqual([348, 348]);
    expect(byObject.classifier.value).toBeGreaterThanOrEqual(0.93);
    expect(byObject.withoutMatch.value).toBeGreaterThan(0.9);
    expect(byNight.classifier.k).toBeGreaterThan(byNight.rules.k);
  });

  it("is right about as often as it says, and knows most supernovae when they are young", () => {
    for (const { stated, right } of training.calibration)
      expect(Math.abs(stated - right.value)).toBeLessThan(
        2.5 * Math.sqrt((stated * (1 - stated)) / right.n) + 0.01,
      );
    expect(training.youngSupernovae.value).toBeGreaterThan(0.8);
  });

  it("the shipped weights still fit the features, from packed stamps", () => {
    const stage = firstStageFor("ztf");
    const labelled = catalogued.alerts.filter(({ label }) => label !== null);
    const wrong = labelled.filter((alert) => {
      const panels = panelsOf(
        mapTriplet((name) => catalogued.read(alert.stamps[name])),
        alert.stamps,
      );
      const { probabilities } = stage.classify({ ...alert, details: catalogued.details(alert) }, panels);
      return likeliest(probabilities) !== alert.label;
    });
    expect(wrong.length).toBeLessThan(4);
    expect(catalogued.alerts.filter(({ oid }) => stage.wasTrainedOn(oid))).toEqual(labelled);
  });
});
