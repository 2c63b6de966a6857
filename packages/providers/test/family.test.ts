import { expect, it } from "vitest";
import { isSameFamily } from "../src/family.ts";

const named = (id, more = {}) => ({ model: { api: "compatible", id, provider: null }, ...more });

it.each([
  ["gpt-5.4", "o3", true],
  ["openai/o4-mini", "openai/gpt-oss-120b", true],
  ["us.anthropic.claude-opus-4-7-v1:0", "anthropic/claude-3.5-haiku", true],
  ["models/gemini-2.5-pro", "google/gemma-3-27b-it", true],
  ["accounts/fireworks/models/qwen3p5-35b", "Qwen/Qwen2.5-VL-7B", true],
  ["DeepSeek-R1-Distill-Qwen-7B", "qwen3.5:4b", true],
  ["mine", "host/Mine:q4", true],
  ["SmolVLM2-500M", "ggml-org/SmolVLM-256M", true],
  ["gpt-5.4", "claude-opus-4-7", false],
  ["openai/qwen3", "openai/gpt-5.4", false],
  ["olmo2-7b", "o3", false],
  ["lab/first", "lab/second", false],
])("%s and %s are of one family: %s", (a, b, expected) => {
  expect([isSameFamily(named(a), named(b)), isSameFamily(named(b), named(a))]).toEqual([expected, expected]);
});

it("a deployment is known by what it stands for, by what its server calls it, or by its vendor", () => {
  const atVendor = { model: { api: "openai", id: "new", provider: null }, host: null };
  const deployments = [
    named("prod", { standsFor: "gpt-5.4" }),
    named("prod", { alsoCalled: ["gpt-5.4-2026-03-05"] }),
    atVendor,
    { ...atVendor, host: "127.0.0.1:8000" },
  ];
  expect(deployments.map((one) => isSameFamily(one, named("o3")))).toEqual([true, true, true, false]);
});
