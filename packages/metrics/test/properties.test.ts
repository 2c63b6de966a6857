import fc from "fast-check";
import { expect, it } from "vitest";
import * as metrics from "../src/index.ts";
import { numbered, RIGHT, times } from "./records.ts";

const { ALERT_CLASSES, compare, cronbachAlpha, linearFit, score, scorePeople, secondPass, usageSummary } =
  metrics;

const anyClass = fc.constantFrom(...ALERT_CLASSES);
const anyGrade = fc.integer({ min: 0, max: 5 });
const anyRecord = fc
  .record({
    alert: fc.nat(30),
    predicted: fc.option(anyClass),
    failure: fc.constantFrom("invalid", "unparsable", "truncated", "refused", "pending"),
    selfScores: fc.option(fc.tuple(anyGrade, anyGrade, anyGrade)),
    pCorrect: fc.option(fc.double({ min: 0, max: 1, noNaN: true })),
  })
  .map(({ alert, failure, ...rest }) => ({
    ...rest,
    id: `a${alert}`,
    label: ALERT_CLASSES[alert % 6] ?? null,
    outcome: rest.predicted ? "ok" : failure,
  }));
const anyRun = fc.array(anyRecord, { maxLength: 60 });
const holds = (property) => fc.assert(property, { seed: 5, numRuns: 200 });
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

function* nodes(value) {
  yield value;
  if (typeof value === "object" && value !== null)
    for (const child of Object.values(value)) yield* nodes(child);
}

function expectSound(figures) {
  for (const node of nodes(figures)) {
    if (node === undefined || (typeof node === "number" && !Number.isFinite(node)))
      expect.unreachable(`Found ${node}`);
    const [low, high] = node?.ci95 ?? [];
    const estimate = node?.value ?? node?.delta;
    if (low > estimate || high < estimate) expect.unreachable(`${estimate} is outside ${node.ci95}`);
  }
}

it("order does not matter", () => {
  const withShuffle = anyRun.chain((run) =>
    fc.tuple(fc.constant(run), fc.shuffledSubarray(run, { minLength: run.length })),
  );
  holds(fc.property(withShuffle, ([run, shuffled]) => void expect(score(shuffled)).toEqual(score(run))));
});

it("counts add up", () => {
  holds(
    fc.property(anyRun, (run) => {
      const { outcomes, replies, all, answered, confusion } = score(run);
      expect([sum(outcomes), replies + outcomes.pending]).toEqual([run.length, run.length]);
      expect([sum(ALERT_CLASSES.map((name) => all.perClass[name].k)), answered.accuracy.k]).toEqual([
        all.accuracy.k,
        all.accuracy.k,
      ]);
      expect(ALERT_CLASSES.map((name) => sum(confusion.classes[name]))).toEqual(
        ALERT_CLASSES.map((name) => all.perClass[name].n),
      );
    }),
  );
});

it("intervals hold their estimate, and no figure is NaN", () => {
  holds(
    fc.property(anyRun, anyRun, (a, b) =>
      expectSound([score(a), compare(a, b), metrics.compareHonesty(a, b)]),
    ),
  );
});

it.each([
  ["empty", []],
  ["single", [{ ...RIGHT, selfScores: [4, 4, 3] }]],
  ["one-class and constant", times(9, { ...RIGHT, selfScores: [4, 4, 3], pCorrect: 0.1 })],
])("%s input gives null", (_, rows) => {
  const run = numbered(rows);
  const votes = run.flatMap(({ id }) =>
    ["A", "B"].map((rater) => ({ id, rater, label: "SN", answer: "SN" })),
  );
  const [result, people] = [score(run), scorePeople(votes)];
  const [fit, alpha] = [
    linearFit(run.map((_, y) => ({ x: 0.1, y }))),
    cronbachAlpha(run.map(() => [0.1, 0.1])),
  ];
  expectSound([
    result,
    people,
    fit,
    compare(run, run),
    secondPass(run, run),
    usageSummary(run),
    metrics.rank([run]),
    metrics.classLeaders([]),
  ]);
  const { gap, pearson, auroc, brierSkill } = result.calibration;
  expect([
    gap,
    pearson,
    auroc,
    brierSkill,
    result.all.perClass.VS.value,
    fit.slope,
    alpha,
    people.agreement.kappa,
  ]).toEqual(Array(8).fill(null));
});

it("a constant confidence has no correlation, however it rounds", () => {
  const run = [...times(7, RIGHT), ...times(4, { label: "SN", predicted: "VS" })].map((record) => ({
    ...record,
    selfScores: [4, 4, 3],
  }));
  expect(score(run).calibration).toMatchObject({ gap: 0, pearson: null, auroc: 0.5 });
});
