import { errorResponse, responseBody } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { answeredWith, attempt, SPECS, startServer } from "./setup.ts";

const outcomeOf = (api, outgoing) =>
  answeredWith(api, outgoing).then(
    ({ finish }) => finish,
    ({ kind }) => kind,
  );
const changed = (api, changes) => ({ body: { ...responseBody(api, "m", '{"a": 1}'), ...changes } });
const chat = (choice, more) =>
  changed("compatible", {
    choices: [{ finish_reason: "stop", message: { content: "{}" }, ...choice }],
    ...more,
  });
const ENDING = {
  openai: (reason) => ({ status: "incomplete", incomplete_details: { reason } }),
  anthropic: (stop_reason) => ({ stop_reason }),
  google: (finishReason) => ({ candidates: [{ finishReason, content: { parts: [{ text: "{}" }] } }] }),
  compatible: (finish_reason) => ({ choices: [{ finish_reason, message: { content: "{}" } }] }),
};

it.each([
  ["google", "PUP_LIMITED_DISABLED", "fatal"],
  ["google", "MALFORMED_RESPONSE", "transient"],
  ["google", "OTHER", "transient"],
  ["google", "FINISH_REASON_UNSPECIFIED", "transient"],
  ["google", "ESCALATION", "refused"],
  ["google", "CONTINUATION", "truncated"],
  ["anthropic", "schema_enforcement_failed", "transient"],
  ["anthropic", "pause_turn", "transient"],
  ["openai", "reasoning_deadline_exceeded", "transient"],
  ["compatible", "eos", "complete"],
  ["compatible", "model_length", "truncated"],
  ["compatible", "sensitive", "refused"],
  ["compatible", "insufficient_system_resource", "transient"],
  ["compatible", "tool_calls", "transient"],
  ["compatible", null, "complete"],
])("%s's ending %s is %s", async (api, reason, expected) =>
  expect(await outcomeOf(api, changed(api, ENDING[api](reason)))).toBe(expected),
);

it.each(Object.keys(SPECS))("an ending of %s's that is not known is no answer, but is kept", async (api) => {
  await expect(answeredWith(api, changed(api, ENDING[api]("constructor")))).rejects.toMatchObject({
    kind: "request",
    reply: { finishReason: "constructor", usage: { outputTokens: 500 } },
  });
});

it("Gemini's SDK buys no continuation", async () => {
  const candidates = [{ finishReason: "CONTINUATION", continuationToken: "bW9yZQ==" }];
  const server = await startServer({ intercept: () => changed("google", { candidates }) });
  await attempt(server, { model: SPECS.google });
  expect(server.traffic).toHaveLength(1);
});

it.each([
  ["transient", { error: { code: 502, message: "Upstream closed" } }],
  ["rate-limit", { error: { code: 429, message: "Slow down" } }],
  ["transient", { error: "It broke", message: undefined }],
  ["transient", { finish_reason: null, message: { content: '{"Part A": {"filter' } }],
  ["transient", { finish_reason: null, message: { content: '{"Part A": {"ndethist": 1}' } }],
  ["refused", { message: { content: [{ type: "refusal", refusal: "No." }] } }],
  ["complete", { error: null }],
])("a choice is %s with %j", async (expected, choice) =>
  expect(await outcomeOf("compatible", chat(choice))).toBe(expected),
);

it.each([
  ["refused", "compatible", errorResponse(400, "The response was filtered", { code: "content_filter" })],
  ["refused", "openai", errorResponse(400, "The response was filtered", { code: "content_filter" })],
  ["refused", "compatible", errorResponse(403, 'It requires moderation. Your input was flagged for "x".')],
  ["refused", "anthropic", errorResponse(400, "Output blocked by content filtering policy")],
  ["transient", "compatible", errorResponse(500, "The filter is down", { code: "content_filter_error" })],
  [
    "rate-limit",
    "compatible",
    errorResponse(402, "Wait", { metadata: { reason: "in_flight_budget_exhausted" } }),
  ],
  [
    "fatal",
    "compatible",
    errorResponse(402, "Add credits", { metadata: { limit_source: "openrouter_credits" } }),
  ],
  ["fatal", "google", errorResponse(429, "Your project has exceeded its monthly spending cap.")],
  ["fatal", "openai", errorResponse(429, "Request too large for gpt-5.4 on tokens per min")],
  ["fatal", "compatible", errorResponse(429, "Suspended due to insufficient balance")],
  ["fatal", "compatible", errorResponse(429, "Rate limit exceeded: free-models-per-day")],
  ["fatal", "compatible", errorResponse(500, "this model is missing data required for image input")],
  ["fatal", "compatible", errorResponse(200, "No", { code: "invalid_api_key" })],
  ["refused", "openai", errorResponse(200, "No", { code: "image_content_policy_violation" })],
  ["fatal", "google", errorResponse(429, "Your prepayment credits are depleted.")],
  ["fatal", "google", errorResponse(400, "Thinking level XHIGH is not supported for this model.")],
  ["fatal", "openai", errorResponse(400, "Not supported.", { code: "unsupported_value" })],
])("it is %s when %s answers %j", async (expected, api, outgoing) =>
  expect(await outcomeOf(api, outgoing)).toBe(expected),
);

describe("reasoning", () => {
  const thought = { type: "thinking", thinking: [{ type: "text", text: "hm" }] };
  it.each([
    { reasoning: "hm" },
    { reasoning_content: "hm" },
    { reasoning_text: "hm" },
    { thinking: "hm" },
    { reasoning: { content: "hm" } },
    { reasoning: "hm", reasoning_details: [{ type: "reasoning.text", text: "hm" }] },
    {
      reasoning_details: [
        { type: "reasoning.summary", summary: "hm" },
        { type: "reasoning.encrypted", data: "x" },
      ],
    },
    { thinking_blocks: [{ type: "thinking", thinking: "hm", signature: "x" }] },
    { content: [thought, { type: "text", text: "{}" }] },
    {
      content: [
        { type: "reasoning", text: "hm" },
        { type: "text", text: "{}" },
      ],
    },
  ])("is kept apart from the text in %j", async (message) => {
    expect(await answeredWith("compatible", chat({ message: { content: "{}", ...message } }))).toMatchObject({
      text: "{}",
      reasoning: "hm",
    });
  });

  it("is noted when it comes only encrypted", async () => {
    const message = { content: "{}", reasoning_details: [{ type: "reasoning.encrypted", data: "x" }] };
    expect((await answeredWith("compatible", chat({ message }))).reasoning).toContain("withheld");
  });

  it.each([
    { completion_tokens: 100, completion_tokens_details: { reasoning_tokens: 70 } },
    { completion_tokens: 100, reasoning_tokens: 70 },
    { completion_tokens: 100, output_tokens_details: { reasoning_tokens: 70 } },
    { completion_tokens: 30, completion_tokens_details: { reasoning_tokens: 70 } },
    { completion_tokens: 30, total_tokens: 110 },
    { completion_tokens: null, total_tokens: 110, reasoning_tokens: 70 },
  ])("is counted in %j", async (usage) => {
    const reply = await answeredWith("compatible", chat({}, { usage: { prompt_tokens: 10, ...usage } }));
    expect(reply.usage).toMatchObject({ outputTokens: 100, reasoningTokens: 70 });
  });
});

it.each([
  ["compatible", { usage: { prompt_tokens: 10, completion_tokens: null } }],
  ["openai", { usage: { input_tokens: 10 } }],
  ["anthropic", { usage: { output_tokens: 10 } }],
  ["google", { usageMetadata: { promptTokenCount: 10 } }],
])("a count that %s leaves out is not zero", async (api, usage) =>
  expect((await answeredWith(api, changed(api, usage))).usage).toBeNull(),
);

it("reads cache writes, and what the server says that it charged", async () => {
  const details = { cached_tokens: 1, cache_write_tokens: 7 };
  const usage = { input_tokens: 10, output_tokens: 1, input_tokens_details: details };
  expect((await answeredWith("openai", changed("openai", { usage }))).usage.cacheWriteTokens).toBe(7);
  const costOf = async (usage) => (await answeredWith("compatible", chat({}, { usage }))).costUsd;
  expect(await costOf({ cost: 0.06 })).toBe(0.06);
  expect(await costOf({ cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: 1 } })).toBe(
    1.25,
  );
});
