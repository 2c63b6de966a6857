import { setTimeout as sleep } from "node:timers/promises";
import { costOf } from "@aab/core";
import { describe, expect, it } from "vitest";
import { Budget } from "../src/index.ts";
import { askWith } from "./setup.ts";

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
    expect([calls.length, stopReason]).toEqual([5, expect.stringContaining("--max-cost")]);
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
