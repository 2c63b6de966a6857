// Against SciPy, statsmodels and scikit-learn. scripts/outside/expected-values writes the inputs and the expected values.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import {
  compare,
  compareByClass,
  compareHonesty,
  cronbachAlpha,
  difference,
  expertAgreement,
  holm,
  linearFit,
  mcnemar,
  meanSelfScore,
  precisionAtMix,
  precisionIntervalsAtMix,
  proportion,
  rank,
  score,
  scoreGrades,
  scoreJudged,
  scorePeople,
  secondPass,
  usageSummary,
} from "../src/index.ts";
import { numbered, pairedRuns, times } from "./records.ts";

const cases = JSON.parse(
  readFileSync(new URL("../../../fixtures/expected/metrics.json", import.meta.url), "utf8"),
);

const unpacked = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(columns.map((key, at) => [key, row[at]])));

/** A p-value may be 1e-270, so it gets no absolute allowance. */
const rounding = (expected, key) => 1e-9 * Math.abs(expected) + (/^(p|adjustedP)$/.test(key) ? 0 : 1e-14);
/** For figures that either side finds by quadrature, by a numerical derivative or as a root. */
const numerical = (expected, key) => (/^(p|adjustedP)$/.test(key) ? 1e-5 * expected : 1e-5);

/** Every expected figure that ours misses. Ours may have more keys, but no more rows. */
function misses(ours, expected, allowance, path = []) {
  const miss = [`${path.join(".")} is ${JSON.stringify(ours)}, not ${JSON.stringify(expected)}`];
  if (expected === null) return ours === null ? [] : miss;
  if (typeof expected === "number")
    return typeof ours === "number" && Math.abs(ours - expected) <= allowance(expected, path.at(-1))
      ? []
      : miss;
  if (ours == null || (Array.isArray(expected) && ours.length !== expected.length)) return miss;
  return Object.keys(expected).flatMap((key) => misses(ours[key], expected[key], allowance, [...path, key]));
}

const expectClose = (ours, expected, allowance = rounding) =>
  expect(misses(ours, expected, allowance)).toEqual([]);

it.each(cases.proportions)("$k of $n has SciPy's error and Wilson interval", (expected) => {
  expectClose(proportion(expected.k, expected.n), expected);
});

it.each(cases.mcnemar)("McNemar's test of $counts is SciPy's exact binomial test", ({ counts, p }) => {
  expectClose({ p: mcnemar(...counts) }, { p });
});

it.each(cases.melded)("Fay and Lumbard's interval of $table is SciPy's integral", ({ table, ci95 }) => {
  const [n, onlyFirst, onlySecond] = table;
  const runs = pairedRuns({ both: n - onlyFirst - onlySecond, onlyFirst, onlySecond });
  expectClose(compare(...runs).ci95, ci95, numerical);
});

it.each(cases.holm)("Holm's correction of $p is statsmodels'", ({ p, adjusted }) => {
  expectClose(holm(p), adjusted);
});

it.each(cases.runs)("scores a run: $name", ({ records, expected, mix, atMix }) => {
  const ours = score(unpacked(records).flatMap(({ times: count = 1, ...record }) => times(count, record)));
  expectClose(ours, expected);
  if (mix) expectClose(precisionAtMix(ours.confusion, mix), atMix);
});

it.each(cases.repeats)("scores repeats: $name", ({ records, expected }) => {
  expectClose(score(unpacked(records)), expected, numerical);
});

it.each(cases.paired)("compares runs: $name", ({ records, ...expected }) => {
  const runs = records.columns
    .slice(1)
    .map((run) => numbered(unpacked(records).map((row) => ({ label: row.label, predicted: row[run] }))));
  const [first, second] = runs;
  const { ci95, ...exact } = expected.compare;
  const comparison = compare(first, second);
  expectClose(comparison, exact);
  expectClose(comparison.ci95, ci95, numerical);
  expectClose(compareByClass(first, second), expected.byClass);
  expectClose(difference(score(first).all.accuracy, score(second).all.accuracy).z, expected.z);
  expectClose(rank(runs).pairs, expected.pairs);
  expectClose(secondPass(first, second), expected.secondPass);
});

it.each(cases.fits)("fits a line: $name", ({ records, expected }) => {
  expectClose(linearFit(unpacked(records)), expected);
});

it.each(cases.people)("scores people's votes: $name", ({ records, expected }) => {
  expectClose(scorePeople(unpacked(records)), expected);
});

it.each(cases.grades)("scores grades: $name", ({ records, grades, agreement }) => {
  const rationales = unpacked(records);
  const given = numbered(rationales).flatMap(({ id, experts, selfScore }) =>
    experts.map((grade, rater) => ({ id, rater: `r${rater}`, model: "m", grade, selfScore })),
  );
  expectClose(scoreGrades(given), grades);
  expectClose(cronbachAlpha(rationales.map(({ experts }) => experts)), grades.alpha);
  expectClose(expertAgreement(rationales), agreement, numerical);
});

it.each(cases.clustered)("gives every kind of interval: $name", ({ name, records, mix, ...expected }) => {
  const run = numbered(unpacked(records));
  const other = run.map(({ id, label, otherPredicted, otherSelfScores }) => ({
    id,
    label,
    predicted: otherPredicted,
    selfScores: otherSelfScores,
  }));
  const rationales = run.map(({ cluster, grades, selfScores }) => ({
    cluster,
    judged: meanSelfScore({ selfScores: grades }),
    experts: selfScores,
  }));
  const ours = {
    score: score(run),
    atMix: precisionIntervalsAtMix(run, mix),
    compare: compare(run, other),
    honesty: compareHonesty(run, other),
    judged: scoreJudged(run),
    agreement: expertAgreement(rationales),
  };
  expectClose(ours, expected, numerical);
});

it.each(cases.usage)("summarises $expected.n costs", ({ costs, expected }) => {
  expectClose(usageSummary(costs.map((costUsd) => ({ costUsd }))).costUsd, expected);
});
