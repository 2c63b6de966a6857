import { expect, it } from "vitest";
import { askWith, failure } from "./setup.ts";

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
