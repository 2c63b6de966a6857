import { answerText } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { PAPER_CONFIGURATIONS, resolveModel } from "../src/index.ts";
import { attempt, PROMPT, startServer } from "./setup.ts";

async function settingsSent(request) {
  const server = await startServer();
  expect((await attempt(server, request)).text).toBe(answerText("SN"));
  const [{ system, parts, model, incoming }] = server.requests;
  expect([system, parts[0].image, parts[1].text]).toEqual([
    PROMPT.system,
    PROMPT.user[0].png,
    PROMPT.user[1].text,
  ]);
  const {
    input,
    messages,
    contents,
    system: _system,
    systemInstruction,
    ...settings
  } = JSON.parse(incoming.body);
  return { model, ...settings };
}

const qwen = (size, thinks) => ({
  model: `Qwen/Qwen3.5-${size}`,
  max_tokens: thinks ? 20000 : 2048,
  temperature: 0.2,
  chat_template_kwargs: { enable_thinking: thinks },
});
const PAPER = {
  "gpt-5.4-high": { model: "gpt-5.4", max_output_tokens: 20000, reasoning: { effort: "high" }, store: false },
  "gpt-5.4-none": {
    model: "gpt-5.4",
    max_output_tokens: 20000,
    temperature: 0.2,
    reasoning: { effort: "none" },
    store: false,
  },
  "opus-4.7-think": {
    model: "claude-opus-4-7",
    max_tokens: 20000,
    thinking: { type: "adaptive", display: "summarized" },
    output_config: { effort: "high" },
  },
  "opus-4.7-nothink": { model: "claude-opus-4-7", max_tokens: 2048, thinking: { type: "disabled" } },
  "gemini-2.5-pro": {
    model: "gemini-2.5-pro",
    generationConfig: {
      maxOutputTokens: 20000,
      temperature: 0.2,
      thinkingConfig: { thinkingBudget: -1, includeThoughts: true },
    },
  },
  "gemini-2.5-flash": {
    model: "gemini-2.5-flash",
    generationConfig: { maxOutputTokens: 2048, temperature: 0.2, thinkingConfig: { thinkingBudget: 0 } },
  },
  "kimi-k2.5-think": {
    model: "moonshotai/Kimi-K2.5",
    max_tokens: 20000,
    temperature: 0.2,
    chat_template_kwargs: { thinking: true },
  },
  "qwen3.5-397b-think": qwen("397B-A17B", true),
  "qwen3.5-397b-nothink": qwen("397B-A17B", false),
  "qwen3.5-35b-think": qwen("35B-A3B", true),
  "qwen3.5-35b-nothink": qwen("35B-A3B", false),
  "qwen3.5-4b-think": qwen("4B", true),
  "qwen3.5-4b-nothink": qwen("4B", false),
};

it.each([...PAPER_CONFIGURATIONS.keys()])("paper/%s sends the paper's settings", async (name) => {
  expect(PAPER_CONFIGURATIONS.size).toBe(13);
  expect(await settingsSent({ model: `paper/${name}` })).toEqual(PAPER[name]);
});

it.each([
  ["sglang", { chat_template_kwargs: { enable_thinking: false } }],
  ["llamacpp", { chat_template_kwargs: { enable_thinking: false } }],
  ["ollama", { reasoning_effort: "none" }],
  ["tinker", { reasoning_effort: "none" }],
  ["openrouter", { reasoning: { enabled: false } }],
])("switches thinking off as %s needs", async (server, expected) => {
  const sent = await settingsSent({ model: "paper/qwen3.5-4b-nothink", server, modelId: "qwen3.5:4b" });
  expect(sent).toEqual({ model: "qwen3.5:4b", max_tokens: 2048, temperature: 0.2, ...expected });
});

it("sends Anthropic a cap that its SDK refuses without a timeout", async () => {
  expect(await settingsSent({ model: "anthropic/claude-x", maxTokens: 64000 })).toEqual({
    model: "claude-x",
    max_tokens: 64000,
  });
});

it("gives later Gemini models a level, not a budget", async () => {
  const { generationConfig } = await settingsSent({ model: "google/gemini-3.8-flash", reasoning: "low" });
  expect(generationConfig.thinkingConfig.thinkingLevel).toBe("LOW");
});

describe("resolveModel", () => {
  it("gives two spellings of one configuration the same settings", () => {
    const { name: _name, ...paper } = resolveModel({ model: "paper/gpt-5.4-high" });
    expect(resolveModel({ model: "openai/gpt-5.4", reasoning: "high" })).toMatchObject(paper);
  });
  it("shows a changed setting in the name", () => {
    expect(resolveModel({ model: "paper/gemini-2.5-pro", temperature: 0 }).name).toBe(
      "paper/gemini-2.5-pro (temperature 0)",
    );
  });
  it("knows OpenRouter by its address", () => {
    expect(
      resolveModel({ model: "paper/qwen3.5-35b-nothink", baseUrl: "https://openrouter.ai/api/v1" }).decoding
        .server,
    ).toBe("openrouter");
  });
  it.each([
    [{ model: "gpt-5.4" }, "Unknown model"],
    [{ model: "acme/x" }, "Unknown model"],
    [{ model: "openai/" }, "Unknown model"],
    [{ model: "paper/constructor" }, "paper/opus-4.7-think"],
    [{ model: "anthropic/x", temperature: 1 }, "refuses a temperature"],
    [{ model: "openai/x", server: "vllm" }, "open-weight"],
    [{ model: "baseline/rules", reasoning: "high" }, "no language model"],
  ])("refuses %j", (request, message) => expect(() => resolveModel(request)).toThrow(message));
});
