import { join } from "node:path";
import { ALERT_CLASSES } from "@aab/core";
import { openDataset } from "@aab/datasets";
import { readMontage } from "@aab/imaging";
import { simulateDataset } from "@aab/simulate";
import { Scratch, SIMULATED_SET, workspaceRoot } from "@aab/testkit";
import { dark, montageOf, spot } from "@aab/testkit/montages";
import { afterAll, describe, expect, it } from "vitest";
import { featureNames } from "../src/features/index.ts";
import { firstStageFor, surveyOfClassifier } from "../src/first-stage.ts";
import { mixStage } from "../src/mix-stage.ts";
import { likeliest } from "../src/probabilities.ts";
import { isByRules } from "../src/stage.ts";
import weights from "../src/ztf.weights.json" with { type: "json" };

const scratch = new Scratch();
afterAll(scratch.remove);

const stage = firstStageFor("ztf");
const classifyAll = (dataset, by = stage) =>
  dataset.alerts.map((alert) => ({
    ...alert,
    ...by.classify({ ...alert, details: dataset.details(alert) }, readMontage(dataset.montage(alert))),
  }));
const shareRight = (all) =>
  all.filter((one) => likeliest(one.probabilities) === one.label).length / all.length;

const NEW = {
  isdiffpos: "t",
  magpsf: 19.6,
  sigmapsf: 0.13,
  fwhm: 2.3,
  classtar: 0.98,
  ndethist: 1,
  deltajd: 0,
  nmtchps: 5,
  firstmjd: 60000,
  ncovhist: 900,
};
const ON_HOST = {
  ...NEW,
  distpsnr1: 1.8,
  sgscore1: 0.02,
  srmag1: 18.6,
  sgmag1: 19.3,
  chinr: 3,
  sharpnr: 0.35,
};
const ALONE = { ...NEW, distpsnr1: 14, sgscore1: 0.95, srmag1: 19, chinr: 0.6, sharpnr: 0 };
const host = readMontage(await montageOf(spot(6, { x: 2, wide: 3, tall: 2 }), spot(7)));
const empty = readMontage(await montageOf(dark, spot(7)));
const packet = (metadata, fields = {}, mjd = 60000) => ({
  metadata,
  mjd,
  details: {
    fields,
    lightCurve: [
      { mjd: mjd - 2, band: "r", kind: "limit", limit: 25 },
      { mjd, band: "r", kind: "detection", flux: 52, error: 6 },
    ],
  },
});

describe("the shipped weights", () => {
  it("read the features that training would give them today", () => {
    expect(weights.features).toEqual(featureNames("ztf", "packet"));
  });

  it("classify simulated alerts that they were not trained on, with no ties", () => {
    const all = classifyAll(openDataset(SIMULATED_SET));
    expect(all.filter(({ oid }) => stage.wasTrainedOn(oid))).toEqual([]);
    expect(shareRight(all)).toBeGreaterThan(0.8);
    expect(new Set(all.map(({ probabilities }) => probabilities.SN)).size).toBe(all.length);
  });

  it.each([{}, { rb: 0.8 }, { rb: 0.8, drb: 0.999 }])(
    "tell a first detection on a host from an asteroid, with %j",
    (fields) => {
      const young = stage.classify(packet(ON_HOST, fields), host);
      expect(young.probabilities.SN).toBeGreaterThan(0.8);
      expect(young.reasons("SN")).toContain("its distance from the nearest catalogued source, a galaxy");
      expect(young.reasons("asteroid").join()).toMatch(/against: .*(galaxy|reference)/);
      expect(likeliest(stage.classify(packet(ALONE, fields), empty).probabilities)).toBe("asteroid");
    },
  );

  it("weigh a known asteroid only if it is near", () => {
    const at = (ssdistnr) => stage.classify(packet(ON_HOST, { drb: 1, ssdistnr }), host);
    expect(at(1).probabilities.asteroid).toBeGreaterThan(10 * at(-999).probabilities.asteroid);
    expect(at(1).reasons("SN")[0]).toBe("against: a known asteroid 1.0″ away");
    expect(at(20).probabilities).toEqual(at(-999).probabilities);
  });

  it("pass over an asteroid that is too faint to give the light", () => {
    const withBody = (ssmagnr) => stage.classify(packet(ON_HOST, { drb: 1, ssdistnr: 4, ssmagnr }), host);
    expect(withBody(22.5).probabilities).toEqual(
      stage.classify(packet(ON_HOST, { drb: 1 }), host).probabilities,
    );
    expect(withBody(20.5).reasons("SN")[0]).toContain("a known asteroid");
  });

  it("learn nothing from the date, the place, or which schema a packet has", () => {
    const later = packet(
      { ...ON_HOST, firstmjd: 61000, ncovhist: 3000 },
      { rb: 0.6, drb: 1, ra: 9, dec: 9, nid: 4000 },
      61000,
    );
    later.details.lightCurve.unshift({ mjd: 60990, band: "g", kind: "forced", flux: 3, error: 4 });
    expect(stage.classify(later, host).probabilities).toEqual(
      stage.classify(packet(ON_HOST, { rb: 0.9 }), host).probabilities,
    );
  });

  it("unpack only the reference of an alert that is scored as real", () => {
    const read = new Set();
    const watched = new Proxy(host, { get: (panels, name) => read.add(name) && panels[name] });
    stage.classify(packet(ON_HOST, { drb: 1 }), watched).reasons("SN");
    expect([...read]).toEqual(["reference"]);
  });

  it("give about the class mix, and no reason, when nothing is known", () => {
    const { probabilities, reasons } = stage.classify({ metadata: {} }, null);
    for (const name of ALERT_CLASSES) expect(probabilities[name]).toBeGreaterThan(0.02);
    expect(reasons("SN")).toEqual([]);
  });
});

describe("a class mix", () => {
  it("scales the odds by Bayes' rule, and is stated", () => {
    const [even, rare] = [1, 0.01].map((SN) => firstStageFor("ztf", { classMix: { SN, asteroid: 1 } }));
    const [a, b] = [even, rare].map((one) => one.classify(packet(ALONE), empty).probabilities);
    expect(a.SN / a.asteroid / (b.SN / b.asteroid)).toBeCloseTo(100, 6);
    expect([b.VS, b.SN + b.asteroid]).toEqual([0, expect.closeTo(1, 12)]);
    expect(rare.description).toContain("0.99% SN and 99% asteroid");
    expect(new Set([stage.id, even.id, rare.id]).size).toBe(3);
  });

  it.each([
    [{ SN: 1 }, /two classes or more/],
    [{ SN: 1, VS: -1 }, /not VS = -1/],
    [{ SN: 1, comet: 1 }, /not comet = 1/],
  ])("of %j is refused", (classMix, message) => {
    expect(() => firstStageFor("ztf", { classMix })).toThrow(message);
  });
});

it("gives Rubin the rules, and says that they are unmeasured", async () => {
  const rules = firstStageFor("rubin");
  const all = classifyAll(
    await simulateDataset({ survey: "rubin", count: 40, seed: 1, out: scratch.path() }),
    rules,
  );
  expect(rules.description).toContain("unmeasured");
  expect(rules.description).not.toContain("probabilit");
  expect([rules, mixStage("rubin"), stage].map(({ id }) => isByRules(id))).toEqual([true, true, false]);
  expect(shareRight(all)).toBeGreaterThan(0.6);
  for (const { probabilities, reasons } of all) {
    expect(Object.values(probabilities).reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
    expect(reasons(likeliest(probabilities))[0]).not.toMatch(/^against/);
  }
});

describe("a classifier's file", () => {
  const saved = (changes) => scratch.file("weights.json", JSON.stringify({ ...weights, ...changes }));
  const withTree = (tree) => ({ trees: weights.trees.with(0, { values: [], shares: [], ...tree }) });

  it("keeps the ID that a released folder has in its settings, though its stage has another", () => {
    const classifier = join(workspaceRoot, "fixtures/format-1-nights/classifier.json");
    const { id, weightsId } = firstStageFor("ztf", { classifier });
    expect(weightsId).toBe("trees-7850ff6cba03ca90");
    expect(id).not.toBe(weightsId);
  });

  it("gives the same stage, for its own survey only", () => {
    const classifier = saved({});
    expect([surveyOfClassifier(classifier), firstStageFor("ztf", { classifier }).id]).toEqual([
      "ztf",
      stage.id,
    ]);
    expect(() => firstStageFor("rubin", { classifier })).toThrow(/trained on ZTF alerts/);
  });

  it.each([
    ["a later version", { formatVersion: 3 }, /Upgrade aab/],
    ["another kind", { kind: "audit" }, /aab train/],
    [
      "an unknown feature",
      { features: weights.features.with(0, "constructor") },
      /"constructor" is not measured/,
    ],
    ["a false claim to read only the prompt", { reads: "prompt" }, /not measured from a ztf prompt/],
    ["a class twice", { classes: weights.classes.with(0, "VS") }, /listed twice/],
    ["a short mix", { mix: [1] }, /a share for each class/],
    ["a lost tree", { trees: weights.trees.slice(1) }, /as many for each class/],
    ["a cut-off tree", withTree({ nodes: [0, -1] }), /trees\.0: .* do not add up/],
    ["a bottomless tree", withTree({ nodes: Array(100_000).fill(0) }), /levels deep/],
    ["a split on nothing", withTree({ nodes: [999, -1, -1] }), /feature 999/],
    ["a score that would overflow", withTree({ nodes: [-1], values: [1e308] }), /scores over/],
  ])("with %s is refused", (_, changes, message) => {
    expect(() => firstStageFor("ztf", { classifier: saved(changes) })).toThrow(message);
  });

  it("is refused if it is cut off, absent or too large", () => {
    expect(() => surveyOfClassifier(scratch.file("cut.json", '{"formatVersion": 1, "tr'))).toThrow(
      /not valid JSON/,
    );
    expect(() => surveyOfClassifier(scratch.path())).toThrow(/does not exist/);
    expect(() => surveyOfClassifier(scratch.file("big.json", Buffer.alloc(17 * 2 ** 20)))).toThrow(/16 MiB/);
  });
});
