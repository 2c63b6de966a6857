import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import {
  answerText,
  CLASS_NAMES,
  FAKE_KEYS,
  FAULTS,
  folderContents,
  readLines,
  runCli,
  SIMULATED_SET,
  until,
  writeLargeManifest,
} from "@aab/testkit";
import { beforeAll, describe, expect, it } from "vitest";
import { expectCleanFailure, runArgs, SPECS, scratch, startServer, workspace } from "./setup.ts";

// `pnpm perf faults` does the same with 1,500.
describe("300 alerts", () => {
  const dataset = scratch.path();
  const reply = ({ oid }) => answerText(CLASS_NAMES[Number(oid.slice(3)) % 3]);
  let clean;
  beforeAll(async () => {
    await workspace().json("dataset", "import", writeLargeManifest(scratch.dir(), 300), "--out", dataset);
  });

  it.each([
    ["no fault", undefined],
    ["5% dropped connections", FAULTS.dropped()],
    ["5% 500s", FAULTS.errors()],
    ["a storm of 429s", FAULTS.storm(3)],
    ["a server that admits 8 at once", FAULTS.admits(8, 5)],
  ])("end with 300 replies and the clean score under %s", async (_, intercept) => {
    const { json, path } = workspace();
    const { all, outcomes } = await json(runArgs(await startServer({ reply, intercept }), { dataset }));
    clean ??= all;
    expect([readLines(path("run/replies.jsonl")).length, outcomes.ok, all]).toEqual([300, 300, clean]);
  });
});

/** A server that answers ten requests, and holds the rest until it is released. */
async function holdingServer() {
  const { promise, resolve: release } = Promise.withResolvers();
  const server = await startServer({ intercept: ({ index }) => (index < 10 ? undefined : promise) });
  return {
    server,
    release,
    args: [...runArgs(server), "--concurrency", "4"],
    isHolding: () => server.requests.length === 14,
  };
}

it("after kill -9, only the requests in flight are asked again", async () => {
  const { server, release, args, isHolding } = await holdingServer();
  const { start, json } = workspace();
  const { child, ended } = start(args);
  await until(isHolding);
  child.kill("SIGKILL");
  await ended;
  // This one waits for the lock to go stale, as a user would.
  release();
  expect(await json("score", "run")).toMatchObject({ replies: 10, complete: false });
  expect([(await json(args)).received, server.requests.length]).toEqual([40, 54]);
});

it("after kill -9 during a batch's submission, its job is found", async () => {
  const server = await startServer();
  const { start, json, ageLocks } = workspace();
  const args = [...runArgs(server), "--limit", "10", "--batch"];
  server.batches.tamper = (route, response) => (route === "create" ? "stall" : response);
  const { child, ended } = start(args);
  await until(() => server.batches.jobs.length === 1);
  child.kill("SIGKILL");
  await ended;
  ageLocks();
  expect([(await json(args)).replies, server.requests.length]).toEqual([10, 10]);
});

it("Ctrl-C, even delivered twice as turbo does, saves the requests in flight and sends no more", async () => {
  const { server, release, args, isHolding } = await holdingServer();
  const { start, path } = workspace();
  const { child, ended } = start(args);
  await until(isHolding);
  child.kill("SIGINT");
  await sleep(50);
  child.kill("SIGINT");
  await sleep(500);
  release();
  expectCleanFailure(await ended, /Interrupted.*Pending: 36/);
  expect([server.requests.length, readLines(path("run/replies.jsonl")).length]).toEqual([14, 14]);
});

it("a second Ctrl-C gives them up", async () => {
  const { args, isHolding } = await holdingServer();
  const { child, ended } = workspace().start(args);
  await until(isHolding);
  const presses = setInterval(() => child.kill("SIGINT"), 300);
  expectCleanFailure(await ended.finally(() => clearInterval(presses)), /Pending: 40/);
});

it("a second process is refused while the first writes", async () => {
  const { server, release, args, isHolding } = await holdingServer();
  const { start, aab } = workspace();
  const first = start(args);
  await until(isHolding);
  expectCleanFailure(await aab(args), /Another aab process/);
  release();
  expect([(await first.ended).status, server.requests.length]).toEqual([0, 50]);
});

it("a file that can grow no more loses no reply", async () => {
  const server = await startServer();
  const { start, json } = workspace();
  const args = [...runArgs(server), "--concurrency", "4"];
  expectCleanFailure(
    await start(args, { under: ["sh", "-c", 'ulimit -f 40; exec "$@"', "-"] }).ended,
    /Cannot write.*Free some disk space/,
  );
  expect((await json("score", "run")).replies).toBe(server.requests.length);
  expect([(await json(args)).replies, server.requests.length]).toEqual([50, 50]);
});

it("a bad key costs one round, and leaves a finished run beside it untouched", async () => {
  const server = await startServer();
  const { json, cwd, path } = workspace();
  const { dir } = await json(runArgs(server, { out: null }), "--limit", "5");
  const before = folderContents(path(dir));
  for (const more of [[], ["--reasoning", "low"]]) {
    const ended = await runCli([...runArgs(server, { out: null }), "--concurrency", "4", ...more], {
      cwd,
      env: { OPENAI_API_KEY: "a-wrong-key" },
    });
    expectCleanFailure(ended, /401.*Check OPENAI_API_KEY/);
    expect(ended.stdout + ended.stderr).not.toContain("a-wrong-key");
  }
  expect(server.traffic.length).toBeLessThanOrEqual(5 + 2 * 4);
  expect(folderContents(path(dir))).toEqual(before);
});

describe("money", () => {
  // The fake's usage at GPT-5.4's prices: 2,000 fresh and 1,000 cached tokens in, and 500 out.
  const EACH = 0.01275;

  it("--dry-run needs no key, sends and writes nothing, and shows the request that would go", async () => {
    const server = await startServer();
    const { json, aab, path } = workspace({});
    const preview = await json(runArgs(server), "--dry-run", "--limit", "20");
    expect([server.traffic, existsSync(path("run")), preview.requests]).toEqual([[], false, 20]);
    expect(preview.estimatedUsd).toBeCloseTo((20 * (preview.inputTokens * 2.5 + 2557 * 15)) / 1e6);
    expect((await aab(runArgs(server), "--dry-run")).stdout).toMatch(
      /# Task[\s\S]*- deltajd[\s\S]*50 requests[\s\S]*about \$2\.\d\d/,
    );
    await workspace().json(runArgs(server), "--limit", "20", "--concurrency", "1");
    expect(JSON.parse(server.requests[0].incoming.body)).toEqual(preview.request);
  });

  it("--max-cost is never passed, and the cost shows in the score", async () => {
    const server = await startServer();
    const { aab, json } = workspace();
    expectCleanFailure(await aab(runArgs(server), "--max-cost", "0.5"), /would pass --max-cost \$0\.5/);
    const { replies, usage } = await json("score", "run");
    expect([replies > 0, usage.costUsd.total]).toEqual([
      true,
      expect.closeTo(server.requests.length * EACH, 9),
    ]);
    expect(usage.costUsd.total).toBeLessThanOrEqual(0.5);
    expect((await aab(runArgs(server), "--max-cost", "2")).stdout).toContain("These alerts have cost $0.64.");
  });

  it("a request that was killed in flight still counts, and shows apart from the known cost", async () => {
    const server = await startServer({ intercept: () => "stall" });
    const { start, aab, ageLocks } = workspace();
    const args = [...runArgs(server), "--max-cost", "0.5"];
    const { child, ended } = start(args);
    await until(() => server.requests.length === 1);
    child.kill("SIGKILL");
    await ended;
    ageLocks();
    const resumed = await aab(args);
    expectCleanFailure(resumed, /has cost \$0\.00, and may have been billed up to \$0\.31 more/);
    expect([server.requests.length, resumed.stdout]).toEqual([
      1,
      expect.stringContaining("Up to $0.31 more"),
    ]);
  });

  it("a ceiling in the config holds for aab run too", async () => {
    const server = await startServer();
    const { aab, path } = workspace();
    writeFileSync(path("aab.config.json"), '{ "maxCost": 0.01 }');
    expectCleanFailure(await aab(runArgs(server)), /would pass --max-cost/);
    expect(server.traffic).toEqual([]);
  });

  it("--max-cost refuses a model with no price, until the config gives one", async () => {
    const server = await startServer();
    const { aab, json, path } = workspace();
    const args = [...runArgs(server, { api: "compatible" }), "--max-cost", "1"];
    expectCleanFailure(await aab(args), /needs a price/);
    expect(server.traffic).toEqual([]);
    writeFileSync(
      path("aab.config.json"),
      JSON.stringify({ prices: { [SPECS.compatible]: { input: 1, output: 2 } } }),
    );
    expect((await json(args)).usage.costUsd.total).toBeCloseTo(50 * 0.004);
  });
});

it("aab bench runs models side by side, and one's failure stops no other", async () => {
  const { promise: bothAsked, resolve } = Promise.withResolvers();
  const apis = new Set();
  const server = await startServer({
    intercept: ({ api }) => (apis.add(api).size === 2 ? resolve() : bothAsked),
  });
  const { aab, path } = workspace({ ...FAKE_KEYS, ANTHROPIC_API_KEY: "a-wrong-key", GEMINI_API_KEY: "" });
  const models = [
    ...Object.entries(SPECS).map(([api, model]) => ({ model, baseUrl: server.baseUrl(api) })),
    "baseline/rules",
  ];
  writeFileSync(path("aab.config.json"), JSON.stringify({ dataset: SIMULATED_SET, limit: 10, models }));
  const ended = await aab("bench", "--json");
  expectCleanFailure(ended, /GEMINI_API_KEY[\s\S]*ANTHROPIC_API_KEY/);
  const ranked = Object.fromEntries(
    JSON.parse(ended.stdout).runs.map(({ name, rank }) => [name, rank !== null]),
  );
  expect(ranked).toEqual({
    "baseline/rules": true,
    [SPECS.openai]: true,
    [SPECS.compatible]: true,
    [SPECS.anthropic]: false,
  });
  expect(readFileSync(path("report/index.html"), "utf8")).toContain("unfinished");
});
