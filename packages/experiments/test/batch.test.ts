// Batches through the three vendors' SDKs.
import { join } from "node:path";
import { importDataset } from "@aab/datasets";
import { answerText, errorResponse, readLines, until, writeLargeManifest } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { askServer, labelOf, scratch, startServer } from "./setup.ts";

const knowing = () => startServer({ reply: ({ oid }) => answerText(labelOf(oid)) });

/** Changes the first response of a route. */
function tamperOnce(server, route, change) {
  let isDone = false;
  server.batches.tamper = (at, response) => {
    if (at !== route || isDone) return response;
    isDone = true;
    return change(response);
  };
}
const firstHalf = ({ body }) => ({ body: `${body.split("\n").slice(0, 4).join("\n")}\n` });

describe.each(["openai", "anthropic", "google"])("a batch with %s", (api) => {
  const batch = { api, limit: 10, batch: true };

  it("matches replies by ID at half price, and leaves failed items pending for the next command", async () => {
    const server = await knowing();
    server.batches.fails = (index) => index < 2;
    const { dir, failures, retryHelps } = await askServer(server, batch);
    expect([failures.length, failures[0].message, retryHelps]).toEqual([
      2,
      expect.stringContaining("Its batch ended"),
      true,
    ]);
    const { score } = await askServer(server, { ...batch, batch: false, out: dir });
    expect([score.all.accuracy.k, server.requests.length, server.batches.jobs.length]).toEqual([10, 12, 1]);
    const costs = readLines(join(dir, "replies.jsonl")).map(({ costUsd }) => costUsd);
    expect([costs[1] / costs[9], score.spending.maybeUsd]).toEqual([expect.closeTo(0.5), 0]);
  });

  it.each([
    ["cut off", (response) => ({ ...response, cut: true })],
    ["an HTML page", () => ({ body: "<html>Sign in</html>" })],
    ["empty", () => ({ body: "" })],
    ["cleanly halved", firstHalf],
  ])("buys each reply once when a download is %s", async (_, change) => {
    const server = await knowing();
    tamperOnce(server, "results", change);
    const { score } = await askServer(server, batch);
    expect([score.all.accuracy.k, server.requests.length]).toEqual([10, 10]);
  });

  it("stays open while its downloads stay short", async () => {
    const server = await knowing();
    server.batches.tamper = (route, response) => (route === "results" ? firstHalf(response) : response);
    const { dir, stopReason } = await askServer(server, { ...batch, policy: { retries: 1 } });
    expect(stopReason).toContain("4 of 9 results");
    server.batches.tamper = (_, response) => response;
    expect([(await askServer(server, { ...batch, out: dir })).received, server.requests.length]).toEqual([
      5, 10,
    ]);
  });

  it.each(["drop", errorResponse(504, "Timeout"), errorResponse(503, "Unavailable")])(
    "is submitted once when the answer is %j and the job shows late",
    async (answer) => {
      const server = await knowing();
      tamperOnce(server, "create", () => {
        const job = server.batches.jobs.pop();
        setTimeout(() => server.batches.jobs.push(job), 150);
        return answer;
      });
      const { score } = await askServer(server, { ...batch, policy: { lostJobMs: 5000 } });
      expect([score.all.accuracy.k, server.batches.jobs.length, server.requests.length]).toEqual([10, 1, 10]);
    },
  );

  it("is submitted again when no job shows, and the first may still have been billed", async () => {
    const server = await knowing();
    tamperOnce(server, "create", () => server.batches.jobs.pop() && "drop");
    const { score } = await askServer(server, batch);
    expect([score.all.accuracy.k, score.spending.unsettled]).toEqual([10, 9]);
  });

  describe("whose results name another model", () => {
    async function answeredAsSuccessor() {
      const server = await knowing();
      const rename = (body) => body.replace(/"(model|modelVersion)":"[^"]*"/g, '"$1":"successor"');
      server.batches.tamper = (route, response) =>
        route === "results" ? { body: rename(response.body) } : response;
      const { dir, score } = await askServer(server, batch);
      expect(score.replies).toBe(1);
      return { server, dir };
    }

    it("is not bought again until the user decides, and can be adopted", async () => {
      const { server, dir } = await answeredAsSuccessor();
      expect((await askServer(server, { ...batch, out: dir })).stopReason).toContain("`adopt`");
      const { score } = await askServer(server, { ...batch, out: dir, adopt: true });
      expect([score.all.accuracy.k, score.flags.adopted, server.requests.length]).toEqual([
        10,
        ["successor"],
        10,
      ]);
      expect(score.spending.knownUsd).toBeCloseTo(score.usage.costUsd.total);
    });

    it("goes to a run of that model beside it", async () => {
      const { server, dir } = await answeredAsSuccessor();
      const { score } = await askServer(server, { ...batch, out: `${dir}-2`, modelId: "successor" });
      expect([score.all.accuracy.k, server.requests.length]).toEqual([10, 11]);
    });
  });
});

it("a job that overfills OpenAI's queue is split, and waits for those that are open", async () => {
  const server = await knowing();
  server.batches.queueLimit = 12;
  const { score } = await askServer(server, { batch: true });
  expect([score.all.accuracy.k, server.requests.length]).toEqual([50, 50]);
  expect(server.batches.jobs.filter(({ overfull }) => overfull).length).toBeLessThan(5);
});

it("a queue with no room at all ends the command", async () => {
  const server = await knowing();
  server.batches.queueLimit = 0;
  const { stopReason, score } = await askServer(server, { batch: true, policy: { retries: 1 } });
  expect([stopReason, score.spending.maybeUsd]).toEqual([expect.stringContaining("no room"), 0]);
});

it.each([
  [
    "a filter's block is its reply",
    { response: { status_code: 400, body: { error: { code: "content_filter" } } } },
    { refused: 2 },
    true,
  ],
  [
    "a rejection is not worth repeating",
    { response: { status_code: 400, body: { error: { type: "invalid_request_error" } } } },
    { pending: 2 },
    false,
  ],
])("of an item, %s", async (_, row, outcomes, retryHelps) => {
  const server = await knowing();
  const rewrite = (line) => `${JSON.stringify({ ...JSON.parse(line), ...row })}\n`;
  server.batches.tamper = (route, response) =>
    route === "results" ? { body: response.body.replace(/.+\n/g, rewrite) } : response;
  expect(await askServer(server, { batch: true, limit: 3 })).toMatchObject({
    score: { outcomes },
    retryHelps,
  });
});

it("an open batch is collected after an interruption, even without the batch option", async () => {
  const [server, stop] = [await knowing(), new AbortController()];
  server.batches.finished = false;
  void until(() => server.traffic.some(({ method }) => method === "GET")).then(() => stop.abort());
  const { dir, stopReason, score } = await askServer(server, { limit: 10, batch: true, stop: stop.signal });
  expect([stopReason, score.spending.unsettled]).toEqual(["Interrupted.", 9]);
  server.batches.finished = true;
  expect([
    (await askServer(server, { limit: 15, out: dir })).score.all.accuracy.k,
    server.requests.length,
  ]).toEqual([15, 15]);
});

it("a large run is split by size", async () => {
  const server = await startServer();
  const { dataset } = await importDataset({
    path: writeLargeManifest(scratch.dir(), 1000),
    out: scratch.path(),
  });
  expect((await askServer(server, { api: "google", on: dataset, batch: true })).score.replies).toBe(1000);
  expect(server.batches.jobs.map(({ bytes }) => bytes < 25 * 2 ** 20)).toEqual([true, true]);
});

it("a ceiling submits only what fits, then more as results come in", async () => {
  const server = await knowing();
  const { score } = await askServer(server, { limit: 12, batch: true, maxCost: 1 });
  expect([server.batches.jobs.map(({ items }) => items.length), score.usage.costUsd.n]).toEqual([[6, 5], 12]);
});

it("an open-weight server has none", async () => {
  await expect(askServer(await startServer(), { api: "compatible", batch: true })).rejects.toThrow(
    "no Batch API",
  );
});
