import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { priceOf, resolveModel } from "../src/index.ts";

const price = (model, more = {}) => priceOf({ settings: resolveModel({ model }), spec: model, ...more });

const DECLARATIONS = {
  openai: ["openai/resources/shared.d.ts", /type (ChatModel|ResponsesModel) = .*/g],
  anthropic: ["@anthropic-ai/sdk/resources/messages/messages.d.ts", /type Model = .*/g],
  google: ["@google/genai/dist/genai.d.ts", /type Model_2 = .*/g],
};

/** The price list has no token price for these, and we make none up. */
const UNLISTED = {
  openai: ["gpt-daybreak-blue-latest", "gpt-daybreak-red-latest"],
  anthropic: ["claude-mythos-5-1", "claude-mythos-5"],
  google: [
    "gemma-4-26b-a4b-it",
    "gemma-4-31b-it",
    "nano-banana-pro-preview",
    "gemini-nano-banana-3",
    "gemini-transcribe-1",
    "lyria-3-clip-preview",
    "lyria-3-pro-preview",
    "gemini-robotics-er-1.6-preview",
    "lyria-3.5",
    "lyria-4",
  ],
};

it.each(Object.entries(DECLARATIONS))("prices the models that %s's SDK names", async (api, [file, type]) => {
  const text = readFileSync(new URL(`../node_modules/${file}`, import.meta.url), "utf8");
  const ids = [
    ...text
      .match(type)
      .join()
      .matchAll(/['"]([^'"]+)['"]/g),
  ].map(([, id]) => id);
  expect(ids.length).toBeGreaterThan(20);
  const prices = await Promise.all(ids.map((id) => price(`${api}/${id}`)));
  expect(ids.filter((_, at) => prices[at] === null)).toEqual(UNLISTED[api]);
});

it("follows a price that changes on a date", async () => {
  onTestFinished(() => void vi.useRealTimers());
  const on = (now) => {
    vi.useFakeTimers({ now: new Date(now), toFake: ["Date"] });
    return price("openai/gpt-5.6-sol");
  };
  expect(await on("2026-11-15")).toMatchObject({ input: 4, output: 20 });
  expect(await on("2026-12-15")).toMatchObject({ input: 5, output: 30 });
});

it("prices a dated snapshot, and a vendor's model at its address or on a host that resells it", async () => {
  const opus = { input: 4, output: 20, cachedInput: 0.2, cacheWrite: 5 };
  expect(await price("anthropic/claude-opus-5-6-20261201")).toEqual(opus);
  expect(await price("compatible/claude-opus-5-6", { baseUrl: "https://api.anthropic.com/v1" })).toEqual(
    opus,
  );
  expect(await price("compatible/gpt-5.4", { baseUrl: "https://mine.openai.azure.com/v1" })).not.toBeNull();
});
