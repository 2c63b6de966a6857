import { join } from "node:path";
import { expect, it } from "vitest";
import { Journal, RunWriter } from "../src/index.ts";
import { askWith, batchVendor, description, planOf, scratch } from "./setup.ts";

const usage = { inputTokens: 5, outputTokens: 100 };
const answer = () => ({ text: "a", usage });
const successor = { model: { ...description.model, id: "successor" } };

/** A run whose batches are answered by its model's successor, and a folder beside it for that one. */
function retiredModel(more) {
  const [parent, open] = [scratch.path(), new Set()];
  const vendor = batchVendor({
    reply: () => ({ servedModel: "successor", usage, ...more }),
    isOpen: (job) => open.has(job),
  });
  const next = { dir: join(parent, "new"), settings: successor };
  const askOld = (options) =>
    askWith(answer, { dir: join(parent, "old"), batch: true, batchApi: vendor, ...options });
  /** Ends at the first poll that finds this many jobs. */
  const interruptOld = (count, jobs) => {
    const stop = new AbortController();
    const poll = (id) => {
      if (vendor.jobs.length === jobs && open.has(Number(id))) stop.abort();
      return vendor.poll(id);
    };
    return askOld({ count, stop: stop.signal, batchApi: { ...vendor, poll } });
  };
  const askNew = (options) => askWith(answer, { ...next, ...options });
  return { vendor, open, next, askOld, interruptOld, askNew };
}

async function withTwoOpenJobs() {
  const world = retiredModel();
  world.open.add(0).add(1);
  await world.interruptOld(4, 1);
  await world.interruptOld(9, 2);
  return world;
}

it("every open job is collected before a run stops for another model", async () => {
  const { vendor, open, askOld, askNew } = await withTwoOpenJobs();
  open.delete(0);
  const poll = (id) => vendor.poll(id).finally(() => open.delete(Number(id)));
  const { dir, stopReason, retryHelps, failures } = await askOld({ count: 9, batchApi: { ...vendor, poll } });
  expect([new Journal(dir).setAside.length, vendor.jobs.length, retryHelps]).toEqual([8, 2, false]);
  expect(stopReason).toContain("`modelId` successor");
  expect(failures[0].message).toContain("a reply that is set aside");
  expect((await askNew({ count: 9 })).calls).toEqual(["a0"]);
});

it("a job left open holds the successor back, and is collected without buying more", async () => {
  const { vendor, open, askOld, interruptOld, askNew } = await withTwoOpenJobs();
  open.delete(0);
  await interruptOld(9, 2);
  expect(await askNew({ count: 9 })).toMatchObject({
    calls: [],
    stopReason: expect.stringMatching(/old.*still open/),
  });
  open.clear();
  const { calls, stopReason } = await askOld({ count: 12 });
  expect([calls, vendor.jobs.length, stopReason]).toEqual([[], 2, expect.stringContaining("`adopt`")]);
  expect((await askNew({ count: 9 })).calls).toEqual(["a0"]);
});

it("a successor takes replies over in any command, but not one that it asked for again", async () => {
  const { next, askOld, askNew } = retiredModel();
  await askOld({ count: 9 });
  await askNew({ count: 3 });
  expect(await askNew({ count: 9 })).toMatchObject({ calls: [], received: 6 });
  const writer = await RunWriter.open(next.dir, { ...description, ...successor }, () => planOf(9));
  await writer.askAgain(new Map([["0:a4", "invalid"]]));
  await writer.close();
  expect((await askNew({ count: 9 })).calls).toEqual(["a4"]);
});

it.each([
  ["its own batch price", {}, { input: 0, output: 60_000 }, 3],
  ["no price if it has none", {}, null, null],
  ["the charge that the server stated", { costUsd: 7 }, { input: 0, output: 60_000 }, 7],
])("a successor gives what it takes over %s", async (_, reply, price, costUsd) => {
  const { askOld, askNew } = retiredModel(reply);
  await askOld({ price: { input: 0, output: 10_000 } });
  const { replies } = await askNew({ price });
  expect(replies.filter(({ batchKey }) => batchKey).map((each) => each.costUsd)).toEqual([costUsd, costUsd]);
});

it.each(["second", "control"])("a %s pass is not told to name another model", async (pass) => {
  const settings = { variant: { ...description.variant, pass } };
  const { stopReason } = await askWith(() => ({ text: "a", servedModel: "other" }), { settings });
  expect(stopReason).toMatch(/`adopt`.*first pass of its own/);
  expect(stopReason).not.toContain("modelId");
});
