import { answerText, readLines, SIMULATED_SET, until, writeLargeManifest } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { expectCleanFailure, runArgs, scratch, startServer, workspace } from "./setup.ts";

const labels = new Map(readLines(`${SIMULATED_SET}/alerts.jsonl`).map(({ oid, label }) => [oid, label]));
const knowing = () => startServer({ reply: ({ oid }) => answerText(labels.get(oid)) });

describe.each(["openai", "anthropic", "google"])("--batch with %s", (api) => {
  const argsFor = (server) => [...runArgs(server, { api }), "--limit", "10"];

  it("matches replies by ID at half price, and leaves failed items pending for the next command", async () => {
    const server = await knowing();
    const { aab, json, path } = workspace();
    server.batches.fails = (index) => index < 2;
    expectCleanFailure(await aab(argsFor(server), "--batch"), /Its batch ended[\s\S]*Pending: 2/);
    const { all } = await json(argsFor(server));
    expect([all.accuracy.k, server.requests.length, server.batches.jobs.length]).toEqual([10, 12, 1]);
    const costs = readLines(path("run/replies.jsonl")).map(({ costUsd }) => costUsd);
    expect(costs[1] / costs[9]).toBeCloseTo(0.5);
  });

  it("submits once when the answer to a submission is lost, and outlasts a cut download", async () => {
    const server = await knowing();
    const faults = { create: "drop", results: "cut" };
    server.batches.tamper = (route, response) => {
      const fault = faults[route];
      delete faults[route];
      return fault === "cut" ? { ...response, cut: true } : (fault ?? response);
    };
    const { all } = await workspace().json(argsFor(server), "--batch");
    expect([all.accuracy.k, server.batches.jobs.length, faults]).toEqual([10, 1, {}]);
  });

  it("finds its job after kill -9 during the submission", async () => {
    const server = await knowing();
    const { start, json } = workspace();
    server.batches.tamper = (route, response) => (route === "create" ? "stall" : response);
    const { child, ended } = start([...argsFor(server), "--batch"]);
    await until(() => server.batches.jobs.length === 1);
    child.kill("SIGKILL");
    await ended;
    expect([(await json(argsFor(server), "--batch")).all.accuracy.k, server.requests.length]).toEqual([
      10, 10,
    ]);
  });
});

it("an open batch is collected after Ctrl-C, even without --batch", async () => {
  const server = await knowing();
  const { start, json } = workspace();
  server.batches.finished = false;
  const { child, ended } = start([...runArgs(server), "--limit", "10", "--batch"]);
  await until(() => server.traffic.some(({ method }) => method === "GET"));
  child.kill("SIGINT");
  expectCleanFailure(await ended, /Interrupted/);
  server.batches.finished = true;
  expect([(await json(runArgs(server), "--limit", "15")).all.accuracy.k, server.requests.length]).toEqual([
    15, 15,
  ]);
});

it("a large run is split by size", async () => {
  const server = await startServer();
  const { json } = workspace();
  await json("dataset", "import", writeLargeManifest(scratch.dir(), 1000), "--out", "set");
  expect((await json(runArgs(server, { api: "google", dataset: "set" }), "--batch")).replies).toBe(1000);
  expect(server.batches.jobs.map(({ bytes }) => bytes < 25 * 2 ** 20)).toEqual([true, true]);
});

it("--max-cost submits only what fits, then more as results come in", async () => {
  const server = await knowing();
  const { usage } = await workspace().json(runArgs(server), "--limit", "12", "--batch", "--max-cost", "1");
  expect(server.batches.jobs.map(({ items }) => items.length)).toEqual([6, 5]);
  expect(usage.costUsd.n).toBe(12);
});

it("an open-weight server has none", async () => {
  expectCleanFailure(
    await workspace().aab(runArgs(await startServer(), { api: "compatible" }), "--batch"),
    /no Batch API/,
  );
});
