import { readFileSync } from "node:fs";
import { seededRandom } from "@aab/metrics";
import { RUBIN, ZTF } from "@aab/surveys";
import { Scratch } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { firstStageFor } from "../src/first-stage.ts";
import { refine, saveClassifier, train } from "../src/train/index.ts";
import { refineFrom } from "../src/train/refine.ts";
import { trainedStage } from "../src/trained-stage.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const random = seededRandom(4);
const noise = () => (random.next() >>> 0) / 2 ** 32;

const MAGNITUDES = { SN: 15, AGN: 17, VS: 19 };

/** Each group is [how many, their label, the class whose magnitude they have, their other fields]. */
function setOf(name, groups, survey = ZTF) {
  const alerts = groups
    .flatMap(([count, label, looks = label, fields = {}]) =>
      Array.from({ length: count }, () => ({
        label,
        metadata: { magpsf: MAGNITUDES[looks] + noise(), fwhm: 2 + noise(), ...fields },
      })),
    )
    .map((alert, at) => ({ ...alert, id: name + at, oid: name + at, candid: String(at), montage: null }));
  return { info: { name, simulated: false }, survey, alerts, details: () => undefined };
}

const old = setOf(
  "old",
  Object.keys(MAGNITUDES).map((label) => [12, label]),
);
const { classifier: base, training } = train([old]);
const answer = (classifier, metadata) => trainedStage(classifier).classify({ metadata }, null);
const refined = (...groups) => refineFrom(base, [setOf("new", groups)], 1);

/** What the base takes for a supernova is an AGN if it is wide. */
const morning = setOf("new", [
  [38, "SN"],
  [16, "AGN", "SN", { fwhm: 5 }],
  [2, "VS", "SN"],
  [9, null, "SN"],
]);
const { classifier, refining } = refineFrom(base, [morning], 1);
const [narrow, wide] = [2.5, 5].map((fwhm) => ({ magpsf: 15.5, fwhm }));

describe("56 labels that correct the base", () => {
  it("are learned, and found better on held-out objects", () => {
    expect(refining).toMatchObject({
      verdict: "better",
      alerts: 56,
      leftOut: { unlabelled: 9 },
      heldOut: { all: { shipped: { k: 38, n: 56 }, refined: { k: 54, n: 56 } }, gained: 16, lost: 0 },
    });
    expect(answer(classifier, narrow).probabilities.SN).toBeGreaterThan(0.9);
    expect(answer(classifier, wide).probabilities.AGN).toBeGreaterThan(0.8);
    expect(
      [base, classifier].map((one) => answer(one, wide).reasons("AGN").includes("a FWHM of 5.0 pixels")),
    ).toEqual([false, true]);
    expect(refineFrom(base, [morning], 1).classifier).toEqual(classifier);
  });

  it("leave a class with too few labels exactly as likely as it was", () => {
    for (const metadata of [narrow, wide, { magpsf: 19.5, fwhm: 5 }, {}])
      expect(answer(classifier, metadata).probabilities.VS).toBeCloseTo(
        answer(base, metadata).probabilities.VS,
        12,
      );
  });

  it("make a file that knows both sets of objects, and that a reader of version 1 refuses", () => {
    const path = scratch.path();
    saveClassifier(path, classifier);
    const stage = firstStageFor("ztf", { classifier: path });
    expect(["old0", "new0", "new55", "new56"].map(stage.wasTrainedOn)).toEqual([true, true, true, false]);
    expect(stage.classify({ metadata: wide }, null).probabilities).toEqual(
      answer(classifier, wide).probabilities,
    );
    expect(stage.description).toContain("trained on 36 real alerts, and refined on 56 real alerts.");
    expect([JSON.parse(readFileSync(path, "utf8")).formatVersion, base.formatVersion]).toEqual([2, 1]);
    const bare = { ...classifier, refinement: { ...classifier.refinement, trees: [] } };
    expect(new Set([refining.hash, training.hash]).size).toBe(2);
    expect(trainedStage(bare).id).not.toBe(stage.id);
  });

  it.each([
    [{ classes: ["SN", "bogus"] }, /only classes that the classifier knows/],
    [{ classes: ["SN", "SN"] }, /listed twice/],
    [{ classes: [] }, /as many for each class/],
    [{ trees: Array(2).fill({ nodes: [0, -1], values: [], shares: [] }) }, /refinement\.trees\.0: .* add up/],
  ])("make a file that is refused once damaged: %j", (changes, message) => {
    const text = JSON.stringify({ ...classifier, refinement: { ...classifier.refinement, ...changes } });
    expect(() => firstStageFor("ztf", { classifier: scratch.file("bad.json", text) })).toThrow(message);
  });
});

it.each([
  [
    "only saves",
    [
      [40, "SN", "AGN"],
      [2, "AGN"],
    ],
    "too few",
  ],
  [
    "labels that no field explains",
    [
      [28, "SN"],
      [28, "AGN"],
      [1, "SN", "AGN"],
      [1, "AGN", "SN"],
    ],
    "no gain",
  ],
])("goes no further on %s", (_, groups, verdict) => {
  const made = refined(...groups);
  expect(made.refining).toMatchObject({ verdict, addedTrees: 0 });
  expect(answer(made.classifier, wide).probabilities).toEqual(answer(base, wide).probabilities);
});

it("does not learn that most of what an observer labels is a supernova", () => {
  // Nothing tells these apart, and the base rightly gives them even odds.
  const even = train([
    setOf("even", [
      [20, "SN"],
      [20, "AGN", "SN"],
    ]),
  ]).classifier;
  const made = refineFrom(
    even,
    [
      setOf("saved", [
        [90, "SN"],
        [6, "AGN", "SN"],
      ]),
    ],
    1,
  );
  const { alerts } = setOf("next", [[50, "SN"]]);
  const meanOf = (one) =>
    alerts.reduce((sum, { metadata }) => sum + answer(one, metadata).probabilities.SN, 0) / 50;
  expect(meanOf(made.classifier) - meanOf(even)).toBeLessThan(0.1);
});

it("does not call a gain of a few objects better", () => {
  expect(refined([30, "SN"], [20, "AGN"], [5, "AGN", "SN", { fwhm: 5 }]).refining.verdict).not.toBe("better");
});

it("never scores an object that the base was trained on", () => {
  expect(refineFrom(base, [old, morning], 1).refining).toMatchObject({
    leftOut: { trainedOn: 36 },
    heldOut: refining.heldOut,
  });
  expect(() => refineFrom(base, [old], 1)).toThrow(/trained on every labelled object here \(36\)/);
});

it("needs labels, and trees that ship", () => {
  expect(() => refine([setOf("none", [[3, null, "SN"]])])).toThrow(/needs labels/);
  expect(() => refine([setOf("south", [[3, "SN"]], RUBIN)])).toThrow(/No trees ship for Rubin/);
  expect(() => train([setOf("few", [[3, "SN"]])])).toThrow(/`refine`/);
  expect(() => train([setOf("south", [[3, "SN"]], RUBIN)])).not.toThrow(/`refine`/);
});
