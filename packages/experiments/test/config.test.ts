import { answerText, SIMULATED_SET } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import {
  estimateSuite,
  packetSource,
  planFirstPass,
  planJudge,
  planSecondPass,
  runSuite,
  withConfig,
} from "../src/index.ts";
import { configSchema, modelEntrySchema, TAKES } from "../src/options.ts";
import { dataset, run, scratch } from "./setup.ts";

const MODEL = "test/model";

/** For each key, a value that the run below was not asked with. */
const VALUES = {
  name: "Mine",
  modelId: "served",
  server: "ollama",
  reasoning: "low",
  maxTokens: 500,
  temperature: 0.5,
  limit: 2,
  prompt: "/prompt.txt",
  confidence: true,
  structured: true,
  blind: true,
  without: "image",
  context: ["lightcurve"],
  tools: true,
  maxTurns: 3,
  horizon: 10,
  allow: ["types"],
  shots: 1,
  shotsFrom: "/examples",
  shotNotes: "/notes.csv",
  repeats: 2,
  baseUrl: "http://127.0.0.1:1/v1",
  sameModel: true,
  keyVariable: "MY_KEY",
  provider: "mine",
  maxCost: 5,
  batch: true,
  concurrency: 2,
  retries: 1,
  timeout: 9,
  conditions: [{}, { blind: true }],
  secondPass: { count: 3, control: true },
  judged: true,
  dataset: "/another",
  judge: "openai/judge",
  runs: "/runs",
  report: "/report",
  prices: { model: { input: 1, output: 2 } },
  models: ["test/other"],
};
const keysOf = (schema) => Object.keys(schema.shape).filter((key) => !["$schema", "model"].includes(key));
const [SHARED, OWN] = [keysOf(configSchema), keysOf(modelEntrySchema)];

const { dir: first } = await run(() => answerText("SN", { scores: [1, 1, 1] }), { limit: 5 });
const FOLLOWS = { "second-pass": first, judge: first };

function read(step, config, options = ["run", "judge", "triage"].includes(step) ? { model: MODEL } : {}) {
  const file = scratch.file("config.json", JSON.stringify(config));
  return withConfig(step, { config: file, ...options }, FOLLOWS[step]);
}

/** What became of a key. */
function fateOf(step, key, config) {
  try {
    const { settings, context } = read(step, config);
    const kept = { ...settings, ...context }[key];
    return JSON.stringify(kept) === JSON.stringify(VALUES[key]) ? "applied" : "dropped";
  } catch (error) {
    expect(error.message).toMatch(new RegExp(`cannot apply .*"${key}`));
    return "refused";
  }
}

it("has a value here for every key of the schema", () => {
  expect(Object.keys(VALUES).sort()).toEqual([...new Set([...SHARED, ...OWN])].sort());
});

/** The keys for which the command's own arguments stand in. An import buys nothing, so any ceiling holds. */
const OVERRIDDEN = {
  run: ["models"],
  "second-pass": [],
  judge: ["models", "judge"],
  triage: ["models", "dataset"],
  import: ["maxCost"],
};

it.each(Object.keys(TAKES))("has one %s apply or refuse every shared key", (step) => {
  const dropped = SHARED.filter((key) => fateOf(step, key, { [key]: VALUES[key] }) === "dropped");
  expect(dropped.sort()).toEqual(OVERRIDDEN[step].toSorted());
});

it.each(["run", "second-pass", "judge", "triage"])(
  "has one %s apply or refuse every key of its model's entry",
  (step) => {
    const fates = Object.groupBy(OWN, (key) =>
      fateOf(step, key, { models: [{ model: MODEL, [key]: VALUES[key] }] }),
    );
    expect(fates.dropped).toBeUndefined();
    expect(fates.applied).toEqual(expect.arrayContaining(["baseUrl", "keyVariable", "concurrency"]));
  },
);

it("applies to a run all that it has an option for, under the command's own options", () => {
  const settings = Object.fromEntries(TAKES.run.map((key) => [key, VALUES[key]]));
  const { maxCost, ...own } = settings;
  const config = { maxCost, limit: 9, dataset: "/d", models: [{ model: MODEL, ...own }] };
  expect(read("run", config, {}).settings).toMatchObject({ ...settings, model: MODEL, dataset: "/d" });
  expect(read("run", config, { model: "Mine", limit: 7 }).settings).toMatchObject({ model: MODEL, limit: 7 });
});

it("applies every key of a judge's entry, and the draw of a second pass", () => {
  const keys = TAKES.judge.filter((key) => key !== "maxCost");
  const judge = { model: "openai/judge", ...Object.fromEntries(keys.map((key) => [key, VALUES[key]])) };
  expect(read("judge", { judge }, {}).settings).toMatchObject(judge);
  const secondPass = { count: 3, seed: 4, control: true };
  expect(read("second-pass", { secondPass }, { control: true }).settings).toMatchObject(secondPass);
});

it("lets a step that follows a run take the config that made it", () => {
  const config = { dataset: SIMULATED_SET, limit: 5, maxTokens: 2048, blind: false, batch: true };
  for (const step of ["second-pass", "judge"]) expect(read(step, config).settings.batch).toBe(true);
  expect(read("judge", config).settings.maxTokens).toBeUndefined();
});

it("takes a lone condition, and never guesses among several", () => {
  expect(read("run", { conditions: [{ blind: true }] }).settings.blind).toBe(true);
  const conditions = [{ blind: true }, { confidence: true }];
  expect(() => read("run", { conditions })).toThrow(/cannot apply "conditions"/);
  expect(read("run", { conditions }, { model: MODEL, blind: true, confidence: true }).remarks).toEqual([]);
});

it("picks among one model's entries, and sends an entry's key to no other host", () => {
  const at = (host) => ({ model: MODEL, name: host, baseUrl: `http://${host}/v1`, keyVariable: "MY_KEY" });
  const models = [at("127.0.0.1"), at("127.0.0.2")];
  const settingsAt = (config, baseUrl) => read("run", config, { model: MODEL, baseUrl }).settings;
  expect(() => settingsAt({ models })).toThrow(/cannot apply "models"/);
  expect(settingsAt({ models }, "http://127.0.0.2/v1")).toMatchObject(models[1]);
  const unnamed = models.map(({ name: _, ...entry }) => ({ ...entry, limit: 3 }));
  const elsewhere = settingsAt({ models: unnamed }, "http://127.0.0.3/v1");
  expect([elsewhere.limit, elsewhere.keyVariable]).toEqual([3, undefined]);
  expect(() => settingsAt({ models: [models[0]] }, "http://127.0.0.3/v1")).toThrow(
    /cannot apply "keyVariable"/,
  );
});

describe("a program", () => {
  const model = "openai/gpt-5.4";
  const packets = { survey: dataset.survey, dir: scratch.dir(), simulated: true, alerts: [] };

  it.each([
    ["run", (settings) => planFirstPass({ model, ...settings }, dataset)],
    ["second-pass", (settings) => planSecondPass(first, settings)],
    ["judge", (settings) => planJudge(first, { model, ...settings })],
    ["triage", (settings) => planFirstPass({ model, ...settings }, packetSource(packets))],
  ])("is refused each key that one %s does not take", async (step, plan) => {
    const taken = [...TAKES[step], ...(step in FOLLOWS ? ["dataset"] : [])];
    for (const key of Object.keys(VALUES).filter((one) => !taken.includes(one)))
      await expect(plan({ [key]: VALUES[key] })).rejects.toThrow(`cannot apply "${key}"`);
  });

  it("is told that it builds no report", async () => {
    const heard = [];
    const suite = { dataset: SIMULATED_SET, runs: scratch.path(), limit: 1, report: "site" };
    await runSuite(suite, { onNotice: (message) => heard.push(message) });
    expect(heard).toEqual([expect.stringMatching(/no report.*site/)]);
  });
});

describe("a suite", () => {
  const plan = (config) => estimateSuite({ dataset: SIMULATED_SET, runs: scratch.path(), ...config });
  const [gpt, curves] = ["openai/gpt-5.4", { context: ["lightcurve"] }];

  it.each([
    [{ models: [gpt, { model: "baseline/rules", maxTokens: 9 }] }, /no language model/],
    [{ models: [gpt], conditions: [curves, { horizon: 5 }] }, /need `context` or `tools`/],
    [
      {
        models: [
          { model: gpt, ...curves },
          { model: "openai/gpt-5", horizon: 5 },
        ],
      },
      /need `context`/,
    ],
  ])("refuses a key that its own entry or condition cannot use: %j", async (config, message) => {
    expect((await plan(config)).errors).toEqual([
      { name: expect.any(String), message: expect.stringMatching(message) },
    ]);
  });

  it("does not lose a setting where two entries are one run", async () => {
    await expect(plan({ models: [gpt], conditions: [{ repeats: 3 }, {}] })).rejects.toThrow(
      /twice.*"repeats"/,
    );
    const { runs } = await plan({
      models: [gpt, "baseline/rules"],
      conditions: [{}, { ...curves, limit: 5 }],
    });
    expect(runs.map(({ requests }) => requests)).toEqual([50, 5, 50]);
  });
});
