import { classLeaders, difference, linearFit, mcnemar, proportion } from "@aab/metrics";
import { expect, it } from "vitest";
import { PUBLISHED } from "../src/index.ts";

const { runs, thinkingPairs, astronomers } = PUBLISHED;

it("marks everything as published", () => {
  expect([PUBLISHED, astronomers, ...runs].map(({ origin }) => origin)).toEqual(Array(15).fill("published"));
});

it("gives the slope of accuracy on MSRS from Tables 1 and 8", () => {
  const { slope, slopeSe } = linearFit(
    runs.map(({ selfScore, accuracy }) => ({ x: selfScore.mean, y: 100 * accuracy.value })),
  );
  expect(`${slope.toFixed(1)} ± ${slopeSe.toFixed(1)}`).toBe("-31.2 ± 10.0");
});

it("gives Table 13's z-values within 0.03", () => {
  // The printed standard errors are too rounded for this, so they are computed again.
  const accuracy = (spec) => proportion(1500 * runs.find((run) => run.spec === spec).accuracy.value, 1500);
  const misses = thinkingPairs.map(({ think, noThink }, index) =>
    Math.abs(difference(accuracy(think), accuracy(noThink)).z - [6.52, 4.07, 5.25, 0.77, -10.76][index]),
  );
  expect(Math.max(...misses)).toBeLessThan(0.03);
});

it("gives Table 10, except its variable-star row, which does not follow from Table 9", () => {
  const { SN, AGN, VS, bogus } = classLeaders(runs);
  expect([SN.best.names, SN.runnerUp.names, SN.lead.z]).toEqual([
    ["Claude Opus 4.7 think"],
    ["Gemini 2.5 Pro high-think"],
    expect.closeTo(1.27, 1),
  ]);
  expect([AGN.best.names.length, AGN.lead.z.toFixed(2), bogus.lead.z.toFixed(2)]).toEqual([
    2,
    "0.16",
    "0.92",
  ]);
  expect(VS.best.names).toEqual(["Qwen3.5-4B think"]);
});

it("has Table 17's counts in step with Table 16", () => {
  const passes = runs.flatMap(({ secondPass }) => secondPass ?? []);
  expect(passes).toHaveLength(5);
  for (const { repaired, broken, p, before, after, n } of passes) {
    expect([mcnemar(repaired, broken) / p, (after - before) * n]).toEqual([
      expect.closeTo(1, 2),
      expect.closeTo(repaired - broken, 1),
    ]);
  }
});
