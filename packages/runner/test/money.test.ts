import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Budget, Journal, Pool } from "../src/index.ts";
import { costOf } from "../src/price.ts";
import { askWith, batchVendor, failure } from "./setup.ts";

// A dollar for each request that uses the whole cap of 100 tokens.
const price = { input: 0, output: 10_000 };
const using = (outputTokens) => () => sleep(2, { text: "", usage: { inputTokens: 5, outputTokens } });
const within = (dollars, more) => ({
  count: 100,
  price,
  allowance: new Budget(dollars).allowance(),
  ...more,
});

it("prices fresh, cached and cache-written input apart", () => {
  const usage = { inputTokens: 6e6, cachedInputTokens: 2e6, cacheWriteTokens: 1e6, outputTokens: 1e6 };
  expect(costOf(usage, { input: 5, cachedInput: 0.5, cacheWrite: 6.25, output: 25 })).toBe(
    15 + 1 + 6.25 + 25,
  );
});

describe("the ceiling", () => {
  it("counts requests in flight", async () => {
    const { calls, stopReason } = await askWith(using(100), within(5.5));
    expect([calls.length, stopReason]).toEqual([5, expect.stringContaining("`maxCost`")]);
  });

  it("counts what runs outside its pool have cost, and says that it is the ceiling", async () => {
    const { budget } = new Pool({ maxCost: 5.5, earlierUsd: 3 });
    const { calls, atCeiling } = await askWith(using(100), within(0, { allowance: budget.allowance() }));
    expect([calls.length, atCeiling]).toEqual([2, true]);
  });

  it("frees what a reply did not use, and counts earlier commands", async () => {
    const { dir, calls } = await askWith(using(25), within(3));
    expect(calls).toHaveLength(9);
    expect((await askWith(using(25), within(3, { dir }))).calls).toHaveLength(0);
    expect((await askWith(using(25), within(4, { dir }))).calls).toHaveLength(4);
  });

  it("takes a reply with no usage, or a call that timed out, at its worst", async () => {
    const { dir, calls } = await askWith(() => undefined, within(3));
    const resumed = async () => (await askWith(() => undefined, within(3, { dir }))).calls.length;
    expect([calls.length, await resumed(), await resumed()]).toEqual([1, 2, 0]);
    expect(
      (await askWith(() => new Promise(() => {}), within(3, { timeoutMs: 5, concurrency: 1 }))).calls,
    ).toHaveLength(3);
  });

  it("does not take a usage of nothing for a free reply", async () => {
    const uncounted = () => ({ text: "a reply", usage: { inputTokens: 0, outputTokens: 0 } });
    const { replies } = await askWith(uncounted, within(3));
    expect(replies.map(({ costUsd }) => costUsd)).toEqual([null]);
  });

  it("counts replies that were set aside", async () => {
    const { dir } = await askWith(
      async () => ({ ...(await using(100)()), servedModel: "other" }),
      within(3, { concurrency: 2 }),
    );
    expect((await askWith(using(100), within(3, { dir }))).calls).toHaveLength(2);
  });

  it.each([
    ["a refusal by status", { billed: false }, 9, { knownUsd: 0, maybeUsd: 0 }],
    ["a cut reply", {}, 3, { knownUsd: 0, maybeUsd: 3, unsettled: 3 }],
    [
      "an error with usage",
      { reply: { text: "half", usage: { inputTokens: 5, outputTokens: 50 } } },
      5,
      { knownUsd: 2.5, maybeUsd: 0 },
    ],
  ])("counts %s for what it can have cost, in later commands too", async (_, details, requests, spending) => {
    const fail = () => Promise.reject(Object.assign(failure("transient"), details));
    const { dir, calls } = await askWith(fail, within(3, { count: 1 }));
    expect([calls.length, new Journal(dir).spending]).toMatchObject([requests, spending]);
    expect((await askWith(fail, within(3, { count: 1, dir }))).calls).toHaveLength(requests === 9 ? 9 : 0);
  });

  it.each([
    ["states a higher charge", { costUsd: 2, usage: { inputTokens: 5, outputTokens: 1 } }],
    ["reasons past the cap", { usage: { inputTokens: 5, outputTokens: 200 } }],
  ])("holds when the server %s", async (_, reply) => {
    expect((await askWith(() => sleep(2, { text: "a", ...reply }), within(7))).calls).toHaveLength(3);
  });

  it.each([
    [{ usage: { inputTokens: 5, outputTokens: 100 } }, 3, 1],
    [{}, 1, null],
    [{ finish: "refused" }, 100, 0],
  ])("believes a stated charge of nothing only of a filter: %j", async (reply, requests, costUsd) => {
    const { calls, replies } = await askWith(() => ({ text: "a", costUsd: 0, ...reply }), within(3));
    expect([calls.length, replies[0].costUsd]).toEqual([requests, costUsd]);
  });

  it("says to wait, not to raise it, when only a lost submission's money is in the way", async () => {
    const [vendor, complete] = [
      batchVendor({ reply: () => ({ usage: { inputTokens: 5, outputTokens: 100 } }) }),
      using(100),
    ];
    const lost = { ...vendor, submit: () => Promise.reject(failure("transient")) };
    const stop = new AbortController();
    const find = async () => {
      stop.abort();
      return [];
    };
    const options = { count: 5, batch: true, policy: { lostJobMs: 30_000 } };
    const { dir } = await askWith(
      complete,
      within(3, { ...options, batchApi: { ...lost, find }, stop: stop.signal }),
    );
    onTestFinished(() => void vi.useRealTimers());
    const after = (minutes, dollars) => {
      vi.setSystemTime(Date.now() + minutes * 60_000);
      return askWith(complete, within(dollars, { ...options, dir, batchApi: vendor }));
    };
    expect(await after(1, 3)).toMatchObject({
      stopReason: expect.stringMatching(/\$2\.00 is kept.*within 10 minutes, so wait that long\.$/),
      retryHelps: true,
    });
    expect(await after(0, 1)).toMatchObject({
      stopReason: expect.stringContaining("Raise"),
      retryHelps: false,
    });
    expect(await after(10, 3)).toMatchObject({ stopReason: null, received: 4 });
  });

  it("prices what was bought before there was a price", async () => {
    const { dir } = await askWith(using(100), { count: 2 });
    expect((await askWith(using(100), within(3, { dir }))).calls).toHaveLength(1);
  });

  it("takes a fast and a slow model, a cheap and a dear one, through the same alerts", async () => {
    const budget = new Budget(30);
    const reply = { text: "a", usage: { inputTokens: 5, outputTokens: 20 } };
    const runs = await Promise.all([
      askWith(() => reply, within(0, { allowance: budget.allowance(), price: { input: 0, output: 1000 } })),
      askWith(
        () => sleep(5, reply),
        within(0, { allowance: budget.allowance(), price: { input: 0, output: 30_000 } }),
      ),
    ]);
    const [fast, slow] = runs.map(({ replies }) =>
      replies.map(({ id }) => Number(id.slice(1))).sort((a, b) => a - b),
    );
    expect([slow.length, fast.length, fast.slice(0, 44)]).toEqual([44, 45, slow]);
  });

  it("can be shared by runs", async () => {
    const budget = new Budget(7);
    const results = await Promise.all(
      [budget.allowance(), budget.allowance()].map((allowance) =>
        askWith(using(100), within(0, { allowance })),
      ),
    );
    expect(results.flatMap(({ calls }) => calls)).toHaveLength(7);
  });
});

it("runs on one key share one limit, and one's failure stops no other", async () => {
  let [active, most] = [0, 0];
  const complete = async () => {
    most = Math.max(most, ++active);
    await sleep(3);
    active--;
  };
  const options = { count: 40, concurrency: 4, pool: new Pool() };
  const runs = await Promise.all([
    ...Array.from({ length: 5 }, () => askWith(complete, options)),
    askWith(() => Promise.reject(failure("fatal")), options),
  ]);
  expect([most, runs.map(({ replies }) => replies.length)]).toEqual([4, [40, 40, 40, 40, 40, 0]]);
});
