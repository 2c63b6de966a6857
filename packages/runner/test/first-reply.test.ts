import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WITHHELD } from "@aab/core";
import { readLines } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { Budget, identityOf } from "../src/index.ts";
import { isSameModel } from "../src/served-model.ts";
import { askWith, description, failure } from "./setup.ts";

const price = { input: 1, output: 1 };
const unusedBatches = { submit: () => expect.unreachable(), encode: String };

describe.each([false, true])("the first request goes alone (batch: %s)", (batch) => {
  const options = { count: 50, batch, batchApi: unusedBatches };
  it.each([
    ["a bad key", () => Promise.reject(failure("fatal")), /fatal/, false],
    ["another model", () => ({ text: "a", servedModel: "successor" }), /successor.*`modelId`/, false],
    ["missing usage, under a ceiling", () => ({ text: "a" }), /no token usage/, true],
  ])("and shows %s", async (_, complete, reason, retryHelps) => {
    const result = await askWith(complete, { ...options, price, allowance: new Budget(9).allowance() });
    expect(result).toMatchObject({ calls: ["a0"], stopReason: expect.stringMatching(reason), retryHelps });
  });
});

it("a first reply that breaks the schema stops the run", async () => {
  const settings = { prompt: { ...description.prompt, schema: {} } };
  expect((await askWith(() => ({ text: "Here: {}" }), { settings })).calls).toEqual(["a0"]);
  expect((await askWith(() => ({ text: "Hm.</think>{}" }), { settings })).calls).toHaveLength(3);
});

it("the rest follow side by side, and missing usage is said once", async () => {
  const [seen, notices] = [[], []];
  await askWith((_, { calls }) => sleep(20).then(() => void seen.push(calls.length)), {
    count: 9,
    price,
    onNotice: (notice) => notices.push(notice),
  });
  expect([seen[0], seen[1], notices]).toEqual([1, 9, [expect.stringContaining("no token usage")]]);
});

it.each([
  ["request", false],
  ["transient", true],
])("a first alert that always fails (%s) holds up no other", async (kind, retryHelps) => {
  const result = await askWith((id) => (id === "a0" ? Promise.reject(failure(kind)) : undefined), {
    count: 9,
    policy: { retries: 1 },
  });
  expect([result.replies.length, result.retryHelps]).toEqual([8, retryHelps]);
});

it.each([
  [{ text: "" }, 2],
  [{ text: "", finish: "truncated" }, 2],
  [{ text: "", reasoning: WITHHELD }, 2],
  [{ text: "\n", usage: { inputTokens: 0, outputTokens: 0 } }, 2],
  [{ text: "", finish: "truncated", usage: { inputTokens: 9, outputTokens: 0 } }, 2],
  [{ text: "", usage: { inputTokens: 9, outputTokens: 1 } }, 1],
  [{ text: "", finish: "refused" }, 1],
  [{ text: "", reasoning: "Hm." }, 1],
])("an empty reply is asked again only if it is the server's: %j", async (reply, requests) => {
  const { calls, replies } = await askWith((_, { calls }) => (calls.length === 1 ? reply : undefined), {
    count: 1,
  });
  expect([calls.length, replies.length]).toEqual([requests, 1]);
});

it("what a failed request had made is kept, and never scored", async () => {
  const error = Object.assign(failure("request"), { reply: { text: "half" } });
  const { dir } = await askWith(() => Promise.reject(error), { count: 1 });
  expect(readLines(join(dir, "set-aside.jsonl"))).toMatchObject([{ text: "half", failure: error.message }]);
  expect((await askWith(() => undefined, { count: 1, dir })).replies).toMatchObject([
    { text: "reply to a0" },
  ]);
});

describe("the served model", () => {
  it.each([
    ["gpt-5.4", "gpt-5.4-2026-03-05"],
    ["gpt-5.4", "openai/gpt-5.4-20260305"],
    ["gpt-5.6", "gpt-5.6-sol"],
    ["gpt-5.6", "gpt-5.6-sol-2026-07-09"],
    ["gpt-3.5-turbo", "gpt-35-turbo"],
    ["gpt-4-0613", "gpt-4"],
    ["claude-opus-4-7", "claude-opus-4-7-20260416"],
    ["anthropic/claude-opus-4.7", "anthropic/claude-4.7-opus-20260416"],
    ["claude-haiku-4-5", "us.anthropic.claude-haiku-4-5-20251001-v1:0"],
    ["claude-haiku-4-5@20251001", "claude-haiku-4-5-20251001"],
    ["claude-sonnet-4-0", "claude-sonnet-4-20250514"],
    ["gemini-2.5-pro", "models/gemini-2.5-pro-preview-06-05"],
    ["gemini-2.5-flash", "gemini-2.5-flash-preview-09-2025"],
    ["moonshotai/Kimi-K2.5", "moonshotai/kimi-k2.5-0127"],
    ["moonshotai/Kimi-K2.5", "accounts/fireworks/models/kimi-k2p5"],
    ["qwen3.5", "qwen3.5:latest"],
    ["gemini-flash-latest", "gemini-3.8-flash"],
    ["Qwen/Qwen3.5-4B:together", "Qwen3.5-4B-GPTQ-Int4"],
    ["claude-opus-4-7", "global.anthropic.claude-opus-4-7-v1"],
    ["qwen/qwen3.5-4b:free", "qwen/qwen3.5-4b"],
    ["Qwen/Qwen3.5-4B", "qwen3.5:4b"],
    ["Qwen/Qwen3.5-4B", "/models/Qwen3.5-4B-Q4_K_M.gguf"],
  ])("%s may be served as %s", (requested, served) => expect(isSameModel(requested, served)).toBe(true));

  it.each([
    ["gemini-2.5-flash", "gemini-3.5-flash-lite"],
    ["gemini-2.5-flash", "gemini-2.5-flash-lite"],
    ["gemini-2.5-pro-preview-05-06", "gemini-2.5-pro"],
    ["claude-opus-4", "claude-opus-4-7"],
    ["claude-opus-4-7", "claude-opus-4"],
    ["claude-opus-4-7", "anthropic/claude-4.8-opus-20260528"],
    ["gpt-5", "gpt-5.4"],
    ["gpt-5-chat-latest", "llama-3-8b"],
    ["gpt-5.4", "gpt-5.4-mini"],
    ["gpt-5.6", "gpt-5.6-luna"],
    ["gpt-5.6-terra", "gpt-5.6-sol"],
    ["gpt-4o-2024-08-06", "gpt-4o-2024-11-20"],
    ["Qwen/Qwen3.5-4B", "qwen3.5:35b"],
  ])("%s is not %s", (requested, served) => expect(isSameModel(requested, served)).toBe(false));

  it("cannot change within a run behind one deployment's name", async () => {
    const as = (name, more) =>
      askWith(() => ({ text: "a", servedModel: name }), { settings: { standsFor: name }, ...more });
    const { dir } = await as("gpt-4o", { count: 1 });
    await expect(as("gpt-4.1", { dir })).rejects.toThrow("another model");
    const plain = await askWith(() => undefined, { count: 1 });
    expect((await as("successor", { dir: plain.dir })).replies).toHaveLength(1);
  });

  it("is still tried alone before a batch when only a filter has answered", async () => {
    const complete = (id) =>
      id === "a0" ? { text: "No.", finish: "refused" } : { text: "a", servedModel: "other" };
    const options = { count: 9, batch: true, batchApi: unusedBatches };
    const { dir } = await askWith(complete, options);
    expect((await askWith(complete, { ...options, dir })).calls).toEqual(["a1"]);
  });

  it("that was set aside is taken back once the user says that it is this one", async () => {
    const complete = (id) => ({ text: `paid for ${id}`, servedModel: "gpt-4o-2024-08-06" });
    const { dir, replies } = await askWith(complete);
    const again = await askWith(complete, { dir, settings: { standsFor: "gpt-4o" } });
    expect([replies, again.calls, again.replies.length]).toEqual([[], ["a1", "a2"], 3]);
  });
});

it.each(["variant", "decoding", "model", "prompt"])(
  "an identity refuses an unknown key in its %s",
  (part) => {
    expect(() => identityOf({ ...description, [part]: { ...description[part], novel: 1 } })).toThrow("novel");
  },
);
