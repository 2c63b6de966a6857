import { FAKE_KEYS, responseBody } from "@aab/testkit";
import { LLMock } from "@copilotkit/aimock";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { answeredWith, attempt, SPECS } from "./setup.ts";

const APIS = Object.keys(SPECS);
const replyTo = (api, changes) =>
  answeredWith(api, { body: { ...responseBody(api, "served", "text"), ...changes } });

it.each(APIS)("%s reports the served model and counts cached tokens as input", async (api) => {
  expect(await replyTo(api, {})).toMatchObject({
    text: "text",
    finish: "complete",
    servedModel: "served",
    reasoning: null,
    usage: { inputTokens: 3000, cachedInputTokens: 1000, outputTokens: 500 },
  });
});

const choice = (finish_reason, message) => ({ choices: [{ finish_reason, message }] });
it.each([
  [
    "openai",
    { status: "incomplete", incomplete_details: { reason: "max_output_tokens" }, output: [] },
    { finish: "truncated", text: "" },
  ],
  [
    "openai",
    { status: "incomplete", incomplete_details: { reason: "content_filter" } },
    { finish: "refused" },
  ],
  [
    "openai",
    { output: [{ type: "message", content: [{ type: "refusal", refusal: "No." }] }] },
    { finish: "refused", text: "No." },
  ],
  [
    "openai",
    { output: [{ type: "reasoning", summary: [{ type: "summary_text", text: "hm" }] }] },
    { reasoning: "hm", text: "" },
  ],
  ["anthropic", { stop_reason: "max_tokens" }, { finish: "truncated" }],
  ["anthropic", { stop_reason: "model_context_window_exceeded" }, { finish: "truncated" }],
  ["anthropic", { stop_reason: "refusal", content: [] }, { finish: "refused" }],
  [
    "anthropic",
    {
      content: [
        { type: "thinking", thinking: "hm" },
        { type: "text", text: "a" },
        { type: "text", text: "b" },
      ],
    },
    { text: "ab", reasoning: "hm" },
  ],
  [
    "anthropic",
    {
      usage: {
        input_tokens: 1,
        cache_creation_input_tokens: 20,
        cache_read_input_tokens: null,
        output_tokens: 9,
        output_tokens_details: { thinking_tokens: 4 },
      },
    },
    { usage: { inputTokens: 21, cacheWriteTokens: 20, outputTokens: 9, reasoningTokens: 4 } },
  ],
  ["google", { candidates: undefined, promptFeedback: { blockReason: "OTHER" } }, { finish: "refused" }],
  ["google", { candidates: [{ finishReason: "IMAGE_SAFETY" }] }, { finish: "refused" }],
  [
    "google",
    {
      candidates: [
        { finishReason: "STOP", content: { parts: [{ text: "hm", thought: true }, { text: "a" }] } },
      ],
    },
    { text: "a", reasoning: "hm" },
  ],
  [
    "google",
    { usageMetadata: { promptTokenCount: 5, candidatesTokenCount: 7, thoughtsTokenCount: 30 } },
    { usage: { outputTokens: 37, reasoningTokens: 30 } },
  ],
  ["compatible", choice("stop", { content: null, refusal: "No." }), { finish: "refused" }],
  ["compatible", choice("content_filter", { content: null }), { finish: "refused" }],
  ["compatible", { usage: undefined }, { usage: null }],
])("%s reads %j", async (api, changes, expected) =>
  expect(await replyTo(api, changes)).toMatchObject(expected),
);

describe("against aimock, an independent fake", () => {
  const mock = new LLMock({ port: 0, host: "127.0.0.1" });
  beforeAll(async () => {
    mock.onMessage("ZTF99test", { content: '{"second": "opinion"}' });
    await mock.start();
  });
  afterAll(() => mock.stop());

  it.each(APIS)("%s gets its reply", async (api) => {
    const baseUrl = api === "openai" || api === "compatible" ? `${mock.url}/v1` : mock.url;
    expect(await attempt(null, { model: SPECS[api] }, { baseUrl, env: FAKE_KEYS })).toMatchObject({
      text: '{"second": "opinion"}',
      finish: "complete",
    });
  });
});
