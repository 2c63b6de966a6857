import { expect, it } from "vitest";
import { findingOf } from "../src/index.ts";
import { GOOD, good, poor, runOf } from "./made-up.ts";

const tenfold = (change) =>
  runOf(
    "many",
    Array.from({ length: 10 }, (_, copy) =>
      GOOD.map((record) => ({ ...record, id: `${record.id} ${copy}`, ...change(record) })),
    ).flat(),
  );
const isRight = ({ label, predicted }) => label === predicted;

it("gives accuracy beside chance, each class, the unreadable replies and the cost", () => {
  expect(findingOf(good).filter((line) => !line.includes("AUROC"))).toEqual([
    "Accuracy is 70.0%, or 14 of 20 (95% interval 48.1% to 85.5%). Always naming the largest class scores 20.0%.",
    "By true class: SN 3 of 4, AGN 2 of 4, VS 4 of 4, asteroid 3 of 4, bogus 2 of 4.",
    "1 reply names no class, which counts as wrong.",
    "These alerts have cost $5.00.",
  ]);
});

it.each([
  [() => ({}), "Its self-scores are higher when it is right: AUROC is 0.90"],
  [
    () => ({ selfScores: [4, 4, 4] }),
    "Its self-scores are not shown to tell right from wrong: AUROC is 0.50",
  ],
  [
    (record) => ({ pCorrect: isRight(record) ? 0.2 : 0.9 }),
    "Its stated probabilities are higher when it is wrong: AUROC is 0.00",
  ],
  [
    (record) => (record.id === GOOD[0].id ? { pCorrect: 0.9 } : {}),
    "Its self-scores are higher when it is right",
  ],
  [
    (record) => (record.id === GOOD[0].id ? {} : { pCorrect: isRight(record) ? 0.9 : 0.2 }),
    "Its stated probabilities (in 180 replies) are higher when it is right",
  ],
])("claims of its honesty only what the interval shows (%#)", (change, sentence) => {
  expect(findingOf(tenfold(change)).join("\n")).toContain(sentence);
});

it("says when there are too few cases to tell", () => {
  expect(findingOf({ ...poor, cluster: "night" })).toContainEqual(
    expect.stringMatching(/^Its self-scores.* cannot be judged: too few independent nights/),
  );
});

it("gives no chance for one class, no score without labels, and no cost that is partly unknown", () => {
  expect(findingOf(runOf("one", GOOD.slice(0, 4)))[0]).not.toContain("largest");
  const spending = { knownUsd: 1, maybeUsd: 0, unsettled: 0, unpriced: 2 };
  const unlabelled = GOOD.map((record) => ({ ...record, label: null }));
  expect(findingOf(runOf("none", unlabelled, { spending }))).toEqual([
    "Its cost is unknown, since 2 requests had no price.",
  ]);
  expect(findingOf(runOf("table", unlabelled, { spending, origin: "import" }))).toEqual([]);
});
