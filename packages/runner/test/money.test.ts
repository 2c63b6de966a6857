import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { costOf } from "@aab/core";
import { describe, expect, it } from "vitest";
import { Budget, isSameModel } from "../src/index.ts";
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
    expect([calls.length, (await askWith(() => undefined, within(3, { dir }))).calls.length]).toEqual([3, 0]);
    expect(
      (await askWith(() => new Promise(() => {}), within(3, { timeoutMs: 5, concurrency: 1 }))).calls,
    ).toHaveLength(3);
  });

  it("does not take a usage of nothing for a free reply", async () => {
    const uncounted = () => ({ text: "a reply", usage: { inputTokens: 0, outputTokens: 0 } });
    const { replies } = await askWith(uncounted, within(3));
    expect(replies.map(({ costUsd }) => costUsd)).toEqual([null, null, null]);
  });

  it("counts replies that were set aside", async () => {
    const { dir } = await askWith(
      async () => ({ ...(await using(100)()), servedModel: "other" }),
      within(3, { concurrency: 2 }),
    );
    expect((await askWith(using(100), within(3, { dir }))).calls).toHaveLength(1);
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

describe("the served model", () => {
  it.each([
    ["gpt-5.4", "gpt-5.4-2026-03-05", true],
    ["claude-opus-4-7", "claude-opus-4-7-20260416", true],
    ["gemini-2.5-pro", "models/gemini-2.5-pro-preview-06-05", true],
    ["moonshotai/Kimi-K2.5", "moonshotai/kimi-k2.5-0127", true],
    ["qwen3.5", "qwen3.5:latest", true],
    ["qwen/qwen3.5-4b:free", "qwen/qwen3.5-4b", true],
    ["gemini-2.5-flash", "gemini-3.5-flash-lite", false],
    ["gemini-2.5-flash", "gemini-2.5-flash-lite", false],
    ["claude-opus-4", "claude-opus-4-7", false],
    ["gpt-5", "gpt-5.4", false],
  ])("%s may be served as %s: %s", (requested, served, same) =>
    expect(isSameModel(requested, served)).toBe(same),
  );

  it("stops the run when it is another, and its paid replies are kept but not scored", async () => {
    const { dir, calls, replies, stopReason } = await askWith(
      () => ({ text: "paid for", servedModel: "successor" }),
      { count: 50, concurrency: 2 },
    );
    expect([calls.length, replies, stopReason]).toEqual([
      2,
      [],
      expect.stringMatching(/successor.*--model-id/),
    ]);
    expect(readFileSync(join(dir, "set-aside.jsonl"), "utf8").match(/paid for/g)).toHaveLength(2);
  });
});
