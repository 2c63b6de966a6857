import { errorResponse, FAKE_KEYS } from "@aab/testkit";
import { afterEach, expect, it, vi } from "vitest";
import { checkSettings, createProvider, requestBody, resolveModel } from "../src/index.ts";
import { attempt, PROMPT, SPECS, startServer } from "./setup.ts";

afterEach(() => vi.restoreAllMocks());

async function sent(request, prompt = PROMPT) {
  const [server, settings] = [await startServer(), resolveModel(request)];
  checkSettings(settings);
  const provider = await createProvider({
    ...settings,
    baseUrl: server.baseUrl(settings.model.api),
    env: FAKE_KEYS,
  });
  await provider.complete(prompt, new AbortController().signal);
  return JSON.parse(server.traffic[0].body);
}

it.each([
  ["gemini-3.8-flash", "on", { includeThoughts: true }],
  ["gemini-3.5-flash", "minimal", { thinkingLevel: "MINIMAL", includeThoughts: true }],
  ["gemini-4-neon", "xhigh", { thinkingLevel: "XHIGH", includeThoughts: true }],
  ["gemini-flash-latest", "high", { thinkingLevel: "HIGH", includeThoughts: true }],
  ["gemini-2.5-flash", "medium", { thinkingBudget: 8192, includeThoughts: true }],
])("%s thinks at %s", async (id, reasoning, expected) =>
  expect((await sent({ model: `google/${id}`, reasoning })).generationConfig.thinkingConfig).toEqual(
    expected,
  ),
);

it.each([
  ["claude-haiku-4-5", "high", { type: "enabled", budget_tokens: 17952 }],
  ["claude-haiku-4-5-20251001", "low", { type: "enabled", budget_tokens: 1024 }],
  ["us.anthropic.claude-sonnet-4-20250514-v1:0", "on", { type: "enabled", budget_tokens: 17952 }],
  ["claude-sonnet-5-5", "none", { type: "between_tools" }],
  ["claude-haiku-5-5", "none", { type: "disabled" }],
])("%s thinks at %s, with no effort", async (id, reasoning, expected) => {
  const { thinking, output_config } = await sent({ model: `anthropic/${id}`, reasoning });
  expect([thinking, output_config]).toEqual([expected, undefined]);
});

it.each([
  ["google/gemini-3.8-flash", { reasoning: "none" }, /cannot stop thinking.*on, low, medium, high/],
  ["google/gemini-3.8-flash", { reasoning: "minimal" }, /no reasoning level "minimal"/],
  ["google/gemini-3.1-pro-preview", { reasoning: "minimal" }, /no reasoning level/],
  ["google/gemini-4-neon", { reasoning: "max" }, /no reasoning level/],
  ["google/gemini-2.5-flash", { reasoning: "xhigh" }, /no reasoning level/],
  ["paper/gemini-2.5-pro", { reasoning: "none" }, /cannot stop thinking/],
  ["google/gemini-3.8-flash", { temperature: 0.2 }, /ignores a temperature/],
  ["anthropic/claude-opus-5-5", { reasoning: "none" }, /cannot stop thinking/],
  ["anthropic/claude-sonnet-5-6", { reasoning: "none" }, /cannot stop thinking/],
  ["compatible/anthropic/claude-opus-5.5", { reasoning: "none" }, /cannot stop thinking/],
  ["compatible/gpt-4o", { reasoning: "high" }, /one of: none\./],
  ["anthropic/claude-fable-5", { reasoning: "none" }, /cannot stop thinking/],
  ["anthropic/claude-opus-4-7", { reasoning: "minimal" }, /no reasoning level/],
  ["anthropic/claude-opus-4-6", { reasoning: "xhigh" }, /no reasoning level/],
  ["anthropic/claude-haiku-4-5", { reasoning: "medium", maxTokens: 4000 }, /Raise the cap/],
  ["compatible/gpt-5.5", { temperature: 0, modelId: "sky-lab-1" }, /gpt-5.5 rejects.*unless/],
  ["paper/qwen3.5-4b-think", { reasoning: "low" }, /one of: none, on\./],
])("%s refuses %j", (model, more, message) =>
  expect(() => checkSettings(resolveModel({ model, ...more }))).toThrow(message),
);

it.each([
  [{ model: "google/gemini-3.8-flash" }, undefined],
  [{ model: "google/gemini-3.1-pro-preview" }, 0.2],
  [{ model: "paper/gemini-2.5-pro", temperature: "none" }, undefined],
  [{ model: "compatible/gpt-5" }, undefined],
  [{ model: "compatible/gpt-5.4" }, 0.2],
  [{ model: "compatible/gpt-4o" }, 0.2],
  [{ model: "compatible/openai/gpt-oss-20b" }, 0.2],
  [{ model: "compatible/anthropic/claude-opus-4.7" }, undefined],
])("%j records the temperature that it sends: %s", async (request, temperature) => {
  const body = await sent(request);
  expect([(body.generationConfig ?? body).temperature, resolveModel(request).decoding.temperature]).toEqual([
    temperature,
    temperature ?? null,
  ]);
});

it("GPT-5 behind Chat Completions gets its own cap and thinking switch", async () => {
  const { messages: _, ...body } = await sent({
    model: "compatible/gpt-5.4",
    modelId: "sky-lab-1",
    reasoning: "high",
  });
  expect(body).toEqual({ model: "sky-lab-1", max_completion_tokens: 20000, reasoning_effort: "high" });
});

it("a deployment that refuses max_tokens gets max_completion_tokens", async () => {
  const refusal = errorResponse(
    400,
    "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
  );
  const server = await startServer({
    intercept: ({ incoming }) => (JSON.parse(incoming.body).max_tokens ? refusal : undefined),
  });
  expect((await attempt(server, { model: "compatible/sky-lab-1" })).finish).toBe("complete");
  expect(JSON.parse(server.traffic[1].body).max_completion_tokens).toBe(20000);
});

it("a deprecated model is warned of once, and every request is the same", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const server = await startServer();
  const settings = resolveModel({ model: "anthropic/claude-opus-4-5" });
  const provider = await createProvider({ ...settings, baseUrl: server.origin, env: FAKE_KEYS });
  for (let call = 0; call < 3; call++) await provider.complete(PROMPT, new AbortController().signal);
  const [first, , last] = server.traffic;
  expect([warn.mock.calls.length, last]).toEqual([1, first]);
});

const schema = {
  type: "object",
  properties: { a: { type: "string" } },
  required: ["a"],
  additionalProperties: false,
};
it.each([
  ["openai", { text: { format: { type: "json_schema", strict: true, schema } } }],
  ["anthropic", { output_config: { effort: "high", format: { type: "json_schema", schema } } }],
  ["google", { generationConfig: { responseMimeType: "application/json", responseJsonSchema: schema } }],
  ["compatible", { response_format: { type: "json_schema", json_schema: { strict: true, schema } } }],
])("%s is sent the schema", async (api, expected) =>
  expect(await sent({ model: SPECS[api] }, { ...PROMPT, schema })).toMatchObject(expected),
);

it("OpenRouter must pick a host that takes the schema", async () => {
  const settings = { ...resolveModel({ model: "compatible/m" }), baseUrl: "https://openrouter.ai/api/v1" };
  expect((await requestBody(settings, { ...PROMPT, schema })).provider).toEqual({ require_parameters: true });
});
