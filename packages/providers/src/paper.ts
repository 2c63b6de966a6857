import type { Reasoning } from "@aab/core";
import { ANSWER_CAP, PAPER_TEMPERATURE, THINKING_CAP } from "./settings.ts";

function configuration(
  api: string,
  id: string,
  reasoning: Reasoning,
  temperature: number | null = PAPER_TEMPERATURE,
) {
  return { api, id, reasoning, maxTokens: reasoning === "none" ? ANSWER_CAP : THINKING_CAP, temperature };
}

/** The paper's 13 runs, by the name that follows `paper/`. */
export const PAPER_CONFIGURATIONS: ReadonlyMap<string, ReturnType<typeof configuration>> = new Map([
  ["opus-4.7-think", configuration("anthropic", "claude-opus-4-7", "high", null)],
  ["opus-4.7-nothink", configuration("anthropic", "claude-opus-4-7", "none", null)],
  ["gpt-5.4-high", configuration("openai", "gpt-5.4", "high", null)],
  // As the authors' code ran it. Their Appendix A says 2,048 tokens and no temperature.
  ["gpt-5.4-none", { ...configuration("openai", "gpt-5.4", "none"), maxTokens: THINKING_CAP }],
  ["gemini-2.5-pro", configuration("google", "gemini-2.5-pro", "high")],
  ["gemini-2.5-flash", configuration("google", "gemini-2.5-flash", "none")],
  ["kimi-k2.5-think", configuration("compatible", "moonshotai/Kimi-K2.5", "on")],
  ["qwen3.5-397b-think", configuration("compatible", "Qwen/Qwen3.5-397B-A17B", "on")],
  ["qwen3.5-397b-nothink", configuration("compatible", "Qwen/Qwen3.5-397B-A17B", "none")],
  ["qwen3.5-35b-think", configuration("compatible", "Qwen/Qwen3.5-35B-A3B", "on")],
  ["qwen3.5-35b-nothink", configuration("compatible", "Qwen/Qwen3.5-35B-A3B", "none")],
  ["qwen3.5-4b-think", configuration("compatible", "Qwen/Qwen3.5-4B", "on")],
  ["qwen3.5-4b-nothink", configuration("compatible", "Qwen/Qwen3.5-4B", "none")],
]);
