import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readRun } from "../src/index.ts";
import { askWith, batchVendor, failure } from "./setup.ts";

const answer = () => undefined;
const rejecting = (kind) => () => Promise.reject(failure(kind));
const apiWith = (methods) => ({
  encode: (key) => key,
  submit: async () => "job1",
  find: async () => [],
  ...methods,
});

it("a server that refuses batches can then be asked directly", async () => {
  const batchApi = apiWith({ submit: rejecting("fatal"), find: rejecting("fatal") });
  const { dir } = await askWith(answer, { batch: true, batchApi });
  const { replies, stopReason } = await askWith(answer, { dir, batchApi });
  expect([replies.length, stopReason]).toEqual([3, null]);
});

it("a refusal after a lost answer leaves the job to be looked for", async () => {
  const batchApi = apiWith({ submit: rejecting("transient"), find: rejecting("fatal") });
  const { dir } = await askWith(answer, { batch: true, batchApi });
  const { calls, stopReason } = await askWith(answer, {
    dir,
    batchApi: apiWith({ find: rejecting("fatal") }),
  });
  expect([calls, stopReason]).toEqual([[], expect.stringContaining("batches.jsonl")]);
});

it("a batch that never became a job is submitted again only with --batch", async () => {
  const lost = apiWith({ submit: rejecting("transient") });
  const { dir } = await askWith(answer, { batch: true, batchApi: lost, policy: { retries: 0 } });
  const { calls, replies } = await askWith(answer, { dir, batchApi: lost });
  expect([calls.length, replies.length]).toEqual([2, 3]);
});

it("a job that the vendor no longer has says how to give it up", async () => {
  const { stopReason } = await askWith(answer, {
    batch: true,
    batchApi: apiWith({ poll: rejecting("fatal") }),
  });
  expect(stopReason).toMatch(/job1.*a fatal failure.*delete its line.*batches\.jsonl/);
});

it.each(["submit", "poll"])("a stalled %s can be abandoned, and its batch stays open", async (method) => {
  const abandon = new AbortController();
  const stall = () => new Promise(() => setImmediate(() => abandon.abort()));
  const { dir, stopReason } = await askWith(answer, {
    batch: true,
    batchApi: apiWith({ [method]: stall }),
    abandon: abandon.signal,
  });
  const batchApi = apiWith({ find: async () => ["job1"], poll: rejecting("fatal") });
  expect([stopReason, (await askWith(answer, { dir, batchApi })).calls]).toEqual(["Interrupted.", []]);
});

it.each([
  [{ host: null, answeringHost: "127.0.0.1:81" }, "127.0.0.1:81"],
  [{ host: "http://me:secret@127.0.0.1:82/v1?key=secret" }, "127.0.0.1:82"],
  [{ host: "me:secret@[::1]:83/v1" }, "[::1]:83"],
])("direct and batched replies keep the host that answered: %j", async (hosts, host) => {
  const { dir } = await askWith(answer, { count: 1 });
  await askWith(answer, { dir, count: 2, hosts });
  const { replies } = await askWith(answer, { dir, hosts, batch: true, batchApi: batchVendor() });
  expect(replies.map((reply) => reply.host)).toEqual([undefined, host, host]);
  expect([replies[2].batchKey, readRun(dir).info.formatVersion]).toEqual([expect.any(String), 1]);
});

it("a run does not take the job of its twin in another folder for the one that it lost", async () => {
  const vendor = batchVendor();
  await askWith(answer, { batch: true, batchApi: vendor });
  let submissions = 0;
  const submit = (tag, lines) => (submissions++ === 0 ? rejecting("transient")() : vendor.submit(tag, lines));
  const { replies } = await askWith(answer, { batch: true, batchApi: { ...vendor, submit } });
  expect([vendor.jobs.length, replies[2].batchKey]).toEqual([2, `${vendor.jobs[1]?.tag}-1`]);
});

it("a lost job is looked for under the tag that its folder has, whoever made that", async () => {
  const [vendor, { dir }] = [batchVendor(), await askWith(answer, { count: 1 })];
  const tag = "aab0123456789abcdef";
  vendor.jobs.push({ tag, requests: [{ key: `${tag}-0`, id: "a1" }] });
  const note = { tag, notedAt: new Date(), jobIds: [], ended: null, worstCostUsd: 0 };
  writeFileSync(
    join(dir, "batches.jsonl"),
    `${JSON.stringify({ ...note, tasks: [{ id: "a1", repeat: 0 }] })}\n`,
  );
  expect(await askWith(answer, { dir, count: 2, batchApi: vendor })).toMatchObject({
    calls: [],
    received: 1,
  });
});

it.each([
  [[2, 5], 5],
  [[3, 1, 5], 5],
  [[2, 2], 2],
])("a job that ended early is closed only when whole, or two downloads agree: %j", async (lengths, kept) => {
  const [vendor, left] = [batchVendor(), [...lengths]];
  const poll = async (id) => {
    const results = (await Array.fromAsync((await vendor.poll(id)).results)).slice(0, left.shift());
    return { status: "cancelled", leastResults: 1, results: ReadableStream.from(results) };
  };
  const { replies, failures } = await askWith(answer, {
    count: 6,
    batch: true,
    batchApi: { ...vendor, poll },
  });
  expect([replies.length - 1, failures.length, left]).toEqual([kept, 5 - kept, []]);
});
