import { hash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { RULES_VERSION } from "@aab/baselines/version";
import { answerText, readLines, responseBody, SIMULATED_SET, workspaceRoot } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { estimateSuite, execute, firstPass, loadRun, readConfig, runSuite, scoreRun } from "../src/index.ts";
import { askServer, dataset, SPECS, scratch, settingsOf, startServer } from "./setup.ts";

const suiteOf = (more) => ({ dataset: SIMULATED_SET, runs: scratch.path(), ...more });
const on = (server, api, more) => ({ model: SPECS[api], baseUrl: server.baseUrl(api), ...more });
const totalOf = (runs, key = "knownUsd") => runs.reduce((usd, { score }) => usd + score.spending[key], 0);

describe("a suite of models, conditions, second passes and controls", () => {
  const crossed = (server) =>
    suiteOf({
      limit: 5,
      models: [on(server, "openai"), on(server, "anthropic")],
      conditions: [{}, { without: "image" }],
      secondPass: { count: 3, control: true },
    });

  it("is estimated whole, run whole, and then asks nothing", async () => {
    const server = await startServer();
    const config = crossed(server);
    const before = await estimateSuite(config);
    expect([before.runs.map(({ requests }) => requests), server.traffic]).toEqual([
      Array(4).fill([5, 3, 3]).flat(),
      [],
    ]);

    const { runs, complete } = await runSuite(config);
    expect([complete, server.requests.length]).toEqual([true, 44]);
    expect(runs.map(({ score }) => score.name).sort()).toEqual(before.runs.map(({ name }) => name).sort());
    expect(totalOf(runs)).toBeLessThan(before.mostUsd);
    expect([
      (await runSuite(config)).complete,
      server.requests.length,
      (await estimateSuite(config)).estimatedUsd,
    ]).toEqual([true, 44, 0]);
  });

  it("has one ceiling, which counts earlier second passes before it extends a first", async () => {
    const server = await startServer();
    const config = crossed(server);
    const spent = totalOf((await runSuite(config)).runs);
    const asked = server.requests.length;
    const { complete } = await runSuite({ ...config, limit: 50, maxCost: spent + 0.3 });
    expect([complete, server.requests.length]).toEqual([false, asked]);
  });
});

it("overrides come before a condition, that before a model's settings, and those before the shared ones", async () => {
  const config = suiteOf({
    maxTokens: 100,
    models: ["openai/a", { model: "openai/b", maxTokens: 200 }],
    conditions: [{}, { maxTokens: 300 }],
  });
  const caps = async (overrides) =>
    (await estimateSuite(config, { overrides })).runs.map(({ decoding }) => decoding.maxTokens);
  expect([await caps(), await caps({ maxTokens: 400, limit: undefined })]).toEqual([
    [100, 300, 200, 300],
    [400, 400],
  ]);
});

it("a config's paths are relative to it, in conditions too", () => {
  const file = scratch.file(
    "c.json",
    JSON.stringify({ dataset: "astroalertbench", conditions: [{ prompt: "p.txt" }] }),
  );
  expect(readConfig(file)).toEqual({
    dataset: "astroalertbench",
    conditions: [{ prompt: join(file, "../p.txt") }],
  });
});

it("the paper's config runs under a ceiling, 32 requests at a time on each key", async () => {
  const active = { now: 0, most: 0 };
  const server = await startServer({
    async intercept({ api }) {
      if (api !== "anthropic") return;
      active.most = Math.max(active.most, ++active.now);
      await sleep(100);
      active.now--;
    },
  });
  const paper = readConfig(join(workspaceRoot, "docs/examples/paper.config.json"));
  const apiOf = (model) =>
    ({ opus: "anthropic", gpt: "openai", gemini: "google" })[/opus|gpt|gemini/.exec(model)] ?? "compatible";
  const models = paper.models
    .map((entry) => (entry.model ? entry : { model: entry }))
    .map((entry) => ({
      ...entry,
      baseUrl: server.baseUrl(apiOf(entry.model)),
      server: entry.modelId && "openrouter",
    }));
  const { runs, errors, complete } = await runSuite({ ...paper, ...suiteOf({ models, maxCost: 400 }) });
  expect([errors, complete, runs.length]).toEqual([[], true, 13]);
  expect(active.most).toBeLessThanOrEqual(32);
});

it("a ceiling counts a finished run that had no usage", async () => {
  const server = await startServer({
    intercept: ({ api, model }) => ({
      body: { ...responseBody(api, model, answerText("SN")), usage: undefined },
    }),
  });
  const config = suiteOf({ limit: 3, models: [on(server, "openai")] });
  await runSuite(config);
  await runSuite({
    ...config,
    maxCost: 1,
    models: [...config.models, on(server, "openai", { reasoning: "low" })],
  });
  expect(server.requests).toHaveLength(3);
});

it("a deployment is priced as the model that answers", async () => {
  const server = await startServer({
    intercept: () => ({ body: responseBody("openai", "gpt-5.4", answerText("SN")) }),
  });
  for (const modelId of ["sky-lab-1", "gpt-4o-mini"]) {
    const { score } = await askServer(server, { model: "openai/gpt-5.4", limit: 1, maxCost: 5, modelId });
    expect(score.spending.knownUsd).toBeCloseTo(0.01275, 9);
  }
});

describe("asking again", () => {
  async function withBadReplies() {
    const server = await startServer({ reply: ({ index }) => (index < 4 ? "No idea." : answerText("SN")) });
    const first = await askServer(server, { limit: 10, concurrency: 1 });
    const file = join(first.dir, "replies.jsonl");
    const rows = readLines(file).map((row, index) => (index < 2 ? { ...row, text: "", usage: null } : row));
    writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
    return {
      server,
      first,
      again: (askAgain, more) => askServer(server, { limit: 10, out: first.dir, askAgain, ...more }),
    };
  }

  it("for empty replies keeps the old ones and their cost, and marks the run", async () => {
    const { server, first, again } = await withBadReplies();
    const { score, dir } = await again(["empty"]);
    expect(score).toMatchObject({
      outcomes: { ok: 8, unparsable: 2 },
      flags: { askedAgain: { empty: 2 }, blank: 0 },
      cohort: first.score.cohort,
    });
    expect([server.requests.length, readLines(join(dir, "set-aside.jsonl")).length]).toEqual([12, 2]);
    expect(score.spending.knownUsd).toBeCloseTo(12 * 0.01275);
  });

  it("for the model's own failures ranks the run apart, and resumes without another try", async () => {
    const { server, first, again } = await withBadReplies();
    server.options.reply = () => "Still no idea.";
    expect((await again(["unparsable"], { maxCost: 0.46 })).received).toBe(2);
    const { score, received } = await again(["unparsable"]);
    expect([received, score.flags.askedAgain, score.cohort === first.score.cohort]).toEqual([
      2,
      { empty: 2, unparsable: 2 },
      false,
    ]);
  });
});

describe("the code that answers", () => {
  it("is part of a run's identity where a provider states its version", async () => {
    const runs = scratch.path();
    const dirOf = async (stated) => {
      const provider = scratch.file(
        "mine.mjs",
        `${stated}export const createProvider = () => ({ complete: async () => ({ text: "Hm." }) });`,
      );
      return (await runSuite(suiteOf({ runs, limit: 1, provider, models: ["mine/m"] }))).runs[0].dir;
    };
    const dirs = [];
    for (const version of [null, null, 1, 2])
      dirs.push(await dirOf(version ? `export const providerVersion = ${version};` : ""));
    expect(dirs.map((dir) => dirs.indexOf(dir))).toEqual([0, 0, 2, 3]);
  });

  it("cannot change in the rules without their version: they answer as released, in every variant", async () => {
    const conditions = [{}, { blind: true, confidence: true }, { without: "image" }, { without: "metadata" }];
    const { runs } = await runSuite(suiteOf({ conditions, secondPass: { count: "all" } }));
    const answers = runs
      .filter(({ score }) => !score.secondPass)
      .flatMap(({ dir, score }) =>
        readLines(join(dir, "replies.jsonl")).map(({ id, text }) => score.identity + id + text),
      );
    expect([RULES_VERSION, hash("sha256", answers.sort().join()).slice(0, 16)]).toEqual([
      1,
      "a088525831b0b836",
    ]);
    expect(runs.filter(({ score }) => score.secondPass?.delta === 0).length).toBeGreaterThan(1);
  });
});

it("a study of many steps is scored on its last reply, with the cost of all, and only once it has ended", async () => {
  const plain = firstPass({ dataset, settings: settingsOf("model"), limit: 2, toolVersion: "0" });
  const turn = (text) => ({ system: "s", user: [{ type: "text", text }] });
  const study = {
    ...plain,
    description: { ...plain.description, manySteps: true },
    solve: async ({ oid }, ask) => void (await ask(turn(`after ${(await ask(turn(oid))).text}`))),
  };
  const [out, asked] = [scratch.path(), []];
  const runUpTo = (most) => {
    const complete = async ({ user: [{ text }] }) => {
      if (asked.length === most) throw Object.assign(new Error("Down."), { kind: "fatal" });
      asked.push(text);
      return { text: answerText(text.startsWith("after") ? "VS" : "SN"), costUsd: 1 };
    };
    return execute(study, { out, concurrency: 1, connect: async () => ({ complete }) });
  };
  await runUpTo(3);
  expect(scoreRun(loadRun(out))).toMatchObject({
    outcomes: { ok: 1, pending: 1 },
    spending: { knownUsd: 3 },
  });
  await runUpTo(9);
  expect([asked.length, loadRun(out).records.map(({ predicted, costUsd }) => [predicted, costUsd])]).toEqual([
    4,
    [
      ["VS", 2],
      ["VS", 2],
    ],
  ]);
  expect(JSON.parse(readFileSync(join(out, "run.json"))).formatVersion).toBe(2);
});
