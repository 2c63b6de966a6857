import { mcnemar } from "@aab/metrics";
import { answerText } from "@aab/testkit";
import { expect, it } from "vitest";
import { compareRuns, leaderboards, suiteFindings } from "../src/compare/index.ts";
import { execute, loadRun, restrictTo, secondPassStudy } from "../src/index.ts";
import { dataset, labelOf, run, scratch, scripted, settingsOf } from "./setup.ts";

const placeOf = (oid) => dataset.alerts.findIndex((alert) => alert.oid === oid);
/** Right on the first so many alerts, and always in doubt. */
const rightOn = (count) => (oid) =>
  answerText(placeOf(oid) < count ? labelOf(oid) : labelOf(oid) === "SN" ? "VS" : "SN", {
    scores: [3, 3, 3],
  });

async function ran(id, right, { reasoning = "none", ...options } = {}) {
  const settings = { ...settingsOf(id, { reasoning }), name: `${id} ${reasoning}` };
  return (await run(rightOn(right), { settings, ...options })).loaded;
}

async function passOf(first, right, control) {
  const out = scratch.path();
  const { study } = secondPassStudy({ run: first.dir, count: "all", control, out, toolVersion: "0" });
  await execute(study, { out, connect: scripted(rightOn(right)).connect });
  return loadRun(out);
}

const [a, aBlank, aThinks, b, bBlank] = [
  await ran("a", 30),
  await ran("a", 10, { without: "image" }),
  await ran("a", 36, { reasoning: "high" }),
  await ran("b", 20),
  await ran("b", 21, { without: "image" }),
];
const RUNS = [a, aBlank, aThinks, b, bBlank];
const cellsOf = ({ rows }) =>
  rows.map((row) =>
    row.map(({ condition, accuracy, change }) => `${condition} ${accuracy.k} ${change?.delta.toFixed(2)}`),
  );
const effectsOf = ({ questions }) =>
  Object.fromEntries(
    questions.map(({ topic, effects }) => [
      topic,
      effects.map(({ model, delta }) => `${model} ${delta.toFixed(2)}`),
    ]),
  );
const withInfo = (loaded, info) => ({
  ...loaded,
  dir: `${loaded.dir}-copy`,
  info: { ...loaded.info, ...info },
});

it("sets each condition against its own model's standard run, in any order of the runs", () => {
  const findings = suiteFindings(RUNS);
  expect(findings.conditions).toEqual(["standard", "reasoning high", "no image"]);
  expect(cellsOf(findings)).toEqual([
    ["standard 30 undefined", "no image 10 -0.40", "reasoning high 36 0.12"],
    ["standard 20 undefined", "no image 21 0.02"],
  ]);
  expect(effectsOf(findings)).toEqual({ image: ["a 0.40", "b -0.02"], thinking: ["a 0.12"] });
  expect(suiteFindings(RUNS.toReversed())).toEqual(findings);
});

it("gives a change the test of compare, corrected for the whole suite", () => {
  const [thinking] = suiteFindings(RUNS).questions[1].effects;
  const { ci95, p } = compareRuns(aThinks, a);
  expect(thinking).toMatchObject({ ci95, p: mcnemar(6, 0), adjustedP: 2 * p });
  expect([p < 0.05, thinking.adjustedP < 0.05]).toEqual([true, false]);
  expect(suiteFindings(RUNS).questions[0].effects[0].ci95).toEqual(compareRuns(a, aBlank).ci95);
});

it("holds a change to the leaderboard's correction too", async () => {
  const rivals = [b, await ran("c", 29), await ran("d", 31)];
  const [{ adjustedP }] = suiteFindings([a, aThinks, ...rivals]).questions[0].effects;
  expect([suiteFindings([a, aThinks]).questions[0].effects[0].adjustedP < 0.05, adjustedP < 0.05]).toEqual([
    true,
    false,
  ]);
});

it("ranks a pair as a tie where the suite cannot tell them apart", async () => {
  const pair = [await ran("e", 37, { reasoning: "high" }), await ran("e", 30)];
  const blank = { without: "image" };
  const others = await Promise.all(
    ["f", "g", "h"].flatMap((id) => [
      ran(id, 30, { confidence: true }),
      ran(id, 30, { confidence: true, ...blank }),
    ]),
  );
  const worstRanks = (runs) =>
    leaderboards(runs)
      .find(({ entries }) => entries[0].run === pair[0])
      .entries.map(({ score }) => score.rank.worst);
  expect([worstRanks(pair), worstRanks([...pair, ...others])]).toEqual([
    [1, 2],
    [2, 2],
  ]);
});

it("names what else two runs share, and says when their hosts differ", async () => {
  const stating = [
    await ran("a", 30, { confidence: true }),
    await ran("a", 9, { confidence: true, without: "image" }),
  ];
  const namesIn = (runs) => suiteFindings(runs).questions[0].effects.map(({ shortName }) => shortName);
  expect(namesIn(stating)).toEqual(["a [P_correct]"]);
  expect(namesIn([a, withInfo(aBlank, { host: "there" })])).toEqual(["a (at two hosts)"]);
});

it("has no table for models that each ran once", () => {
  expect(suiteFindings([a, b])).toMatchObject({ rows: [], changes: [], questions: [] });
});

it("gives a decoding its own row once it has conditions of its own", async () => {
  const findings = suiteFindings([
    a,
    aBlank,
    aThinks,
    await ran("a", 35, { reasoning: "high", without: "image" }),
  ]);
  expect(cellsOf(findings)).toEqual([
    ["standard 36 undefined", "no image 35 -0.02"],
    ["standard 30 undefined", "no image 10 -0.40"],
  ]);
  expect(effectsOf(findings).thinking).toEqual(["a 0.12", "a 0.50"]);
  expect(findings.changes).toHaveLength(4);
});

it("measures a shorter run on the alerts that it shares", () => {
  const short = restrictTo(aBlank, new Set(dataset.alerts.slice(0, 20).map(({ id }) => id)));
  expect(suiteFindings([a, short]).rows[0][1]).toMatchObject({ alerts: 20, change: { n: 20, delta: -0.5 } });
});

it("leaves out a run that is unfinished, and asks nothing of one that is mislabelled", () => {
  const unfinished = {
    ...aBlank,
    records: aBlank.records.with(0, { ...aBlank.records[0], outcome: "pending" }),
  };
  expect(suiteFindings([a, unfinished]).rows).toEqual([]);
  const reasoned = { ...a, flags: { ...a.flags, unwantedReasoning: 3 } };
  expect(effectsOf(suiteFindings([reasoned, aThinks]))).toEqual({});
});

it("keeps two hosts apart if both were asked one thing, and else says that they are mixed", () => {
  const [there, blankThere] = [a, aBlank].map((one) => withInfo(one, { host: "there" }));
  expect(suiteFindings([a, aBlank, there, blankThere])).toMatchObject({
    rows: [{ length: 2 }, { length: 2 }],
    mixedHosts: [],
  });
  expect(suiteFindings([a, blankThere]).mixedHosts).toEqual(["a none"]);
});

it("never pairs runs that the user named apart, but for thinking", () => {
  const named = (one) => withInfo(one, { named: { as: "other", spec: "a" } });
  expect(effectsOf(suiteFindings([a, named(aBlank), named(aThinks)]))).toEqual({ thinking: ["other 0.12"] });
});

it("sets a second pass against its control, and not against the first pass", async () => {
  const passes = [await passOf(a, 45, false), await passOf(a, 44, true), await passOf(b, 40, false)];
  const findings = suiteFindings(passes);
  expect(findings.secondLooks).toMatchObject([
    {
      name: "a none",
      pass: { delta: 0.3 },
      againstControl: { n: 50, onlyFirst: 1, adjustedP: 1 },
      control: { dir: passes[1].dir },
    },
    { name: "b none", againstControl: null, control: null },
  ]);
  expect(effectsOf(findings)).toEqual({ "second-look": ["a 0.02"] });
});
