import { copyFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { classifierModel } from "@aab/classifier";
import { saveClassifier, train } from "@aab/classifier/train";
import { simulateDataset } from "@aab/simulate";
import { describe, expect, it } from "vitest";
import { leaderboards } from "../src/compare/index.ts";
import { loadRun, planFirstPass, planSecondPass, scoreRun } from "../src/index.ts";
import { readConfig } from "../src/suite/config.ts";
import { entriesOf } from "../src/suite/entries.ts";
import { runExperiment } from "../src/suite/run-experiment.ts";
import { scratch } from "./setup.ts";

function saved(dataset, options) {
  const file = scratch.path("my weights.json");
  saveClassifier(file, train([dataset], options).classifier);
  return file;
}

async function ran(entry, dataset) {
  const notices = [];
  const experiment = await planFirstPass(entry, dataset, { out: scratch.path() });
  await runExperiment(experiment, { onNotice: (notice) => notices.push(notice) });
  return { notices, dir: experiment.dir, run: loadRun(experiment.dir) };
}

// A larger count gives the same alerts and more.
const sets = {};
for (const survey of ["ztf", "rubin"]) {
  const simulated = (count) => simulateDataset({ survey, count, seed: 5, out: scratch.path() });
  const [seen, all] = [await simulated(50), await simulated(70)];
  const file = saved(seen, { promptOnly: true });
  sets[survey] = { seen, all, file, model: `classifier/${file}` };
}

describe.each(["ztf", "rubin"])("a classifier of %s alerts", (survey) => {
  const { seen, all, model } = sets[survey];

  it.each([{}, { blind: true }, { without: "metadata" }, { without: "image", confidence: true }])(
    "answers only for objects that it was not trained on, with %j",
    async (variant) => {
      const { run, notices } = await ran({ model, ...variant }, all);
      const trained = new Set(seen.alerts.map(({ oid }) => oid));
      expect(run.plan.filter(({ oid }) => trained.has(oid))).toEqual([]);
      expect(notices.join()).toContain("left out 50 alerts of 70");
      const score = scoreRun(run);
      expect(score).toMatchObject({ isModel: false, isClassifier: true, outcomes: { ok: 20 } });
      expect(score.all.accuracy.value).toBeGreaterThan(0.3);
    },
  );

  it("is not ranked with a run of all the alerts, and is refused where it has seen them all", async () => {
    const runs = [await ran({ model }, all), await ran({ model: "baseline/rules" }, all)];
    expect(leaderboards(runs.map(({ run }) => run))).toHaveLength(2);
    await expect(planFirstPass({ model }, seen)).rejects.toThrow(/trained on every object/);
  });
});

const { seen, all, file, model } = sets.ztf;

it("knows a classifier by its weights, and not by its path", async () => {
  const moved = scratch.path("moved.json");
  copyFileSync(file, moved);
  const [first, same, other] = await Promise.all(
    [file, moved, saved(seen, { promptOnly: true, seed: 2 })].map(
      async (path) => (await ran({ model: `classifier/${path}`, limit: 1 }, all)).run.info,
    ),
  );
  expect([first.identity === same.identity, first.identity === other.identity]).toEqual([true, false]);
  expect(first.name).toMatch(/^classifier\/my weights\.json \(version [0-9a-f]{16}\)$/);
});

it("reads what is shown, and never the text", async () => {
  const shown = { ...all.view(all.alerts[60]), confidence: false };
  const ask = (text) =>
    classifierModel(file).provider.complete(
      { system: text, user: [{ type: "text", text }], shown },
      new AbortController().signal,
    );
  expect(await ask("magpsf: 12")).toEqual(await ask(""));
});

it("refuses one that knows more than the prompt, another survey's, and a second pass", async () => {
  await expect(planFirstPass({ model: `classifier/${saved(seen)}` }, all)).rejects.toThrow(
    /more than a prompt shows/,
  );
  await expect(planFirstPass({ model }, sets.rubin.all)).rejects.toThrow(/trained on ZTF alerts/);
  await expect(planFirstPass({ model, temperature: 1 }, all)).rejects.toThrow(/no language model/);
  const { dir } = await ran({ model }, all);
  await expect(planSecondPass(dir, { dataset: all, count: 2 })).rejects.toThrow(/would answer the same/);
});

it("finds a config's classifier beside it, and keeps other models' settings from it", () => {
  const models = ["classifier/a.json", { model: "classifier/b.json" }, "openai/m"];
  const path = scratch.file("aab.config.json", JSON.stringify({ models, maxTokens: 99 }));
  expect(entriesOf(readConfig(path), {}).map(({ model, maxTokens }) => [model, maxTokens])).toEqual([
    [`classifier/${join(dirname(path), "a.json")}`, undefined],
    [`classifier/${join(dirname(path), "b.json")}`, undefined],
    ["openai/m", 99],
  ]);
});
