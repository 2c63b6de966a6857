import { type ModelSettings, type Prompt, ProviderError, type Reply } from "@aab/core";
import {
  type Content,
  type GenerationConfig,
  GoogleGenAI,
  type ThinkingConfig,
  type ThinkingLevel,
} from "@google/genai/web";
import * as z from "zod";
import type { Endpoint } from "../endpoint.ts";
import type { Adapter } from "./adapter.ts";
import { base64, joined, readBody, tokenCount } from "./shared.ts";

const partSchema = z.object({ text: z.string().nullish(), thought: z.boolean().nullish() });
const candidateSchema = z.object({
  finishReason: z.string().nullish(),
  content: z.object({ parts: z.array(partSchema).nullish() }).nullish(),
});
const responseSchema = z.object({
  modelVersion: z.string().nullish(),
  candidates: z.array(candidateSchema).nullish(),
  promptFeedback: z.object({ blockReason: z.string().nullish() }).nullish(),
  usageMetadata: z
    .object({
      promptTokenCount: tokenCount,
      cachedContentTokenCount: tokenCount,
      candidatesTokenCount: tokenCount,
      thoughtsTokenCount: tokenCount,
    })
    .nullish(),
});

const BLOCKED = /SAFETY|RECITATION|LANGUAGE|BLOCKLIST|PROHIBITED_CONTENT|SPII|MODEL_ARMOR/;
const DYNAMIC_BUDGET = -1;
const BUDGETS = { minimal: 512, low: 1024, medium: 8192 };

function thinkingConfig({ model, decoding: { reasoning } }: ModelSettings): ThinkingConfig | undefined {
  if (reasoning === null) return undefined;
  if (reasoning === "none") return { thinkingBudget: 0 };
  if (reasoning === "on") return { thinkingBudget: DYNAMIC_BUDGET, includeThoughts: true };
  const level = reasoning === "xhigh" || reasoning === "max" ? "high" : reasoning;
  // Gemini 2 takes a budget of tokens, and later models a level.
  return /gemini-2\b/.test(model.id)
    ? { thinkingBudget: level === "high" ? DYNAMIC_BUDGET : BUDGETS[level], includeThoughts: true }
    : { thinkingLevel: level.toUpperCase() as ThinkingLevel, includeThoughts: true };
}

interface GeminiRequest {
  systemInstruction: Content;
  contents: Content[];
  generationConfig: Pick<GenerationConfig, "maxOutputTokens" | "temperature"> & {
    thinkingConfig?: ThinkingConfig;
  };
}

/** The request as it travels. The SDK takes the same values in another arrangement. */
function geminiRequest(settings: ModelSettings, prompt: Prompt): GeminiRequest {
  const parts = prompt.user.map((part) =>
    part.type === "image"
      ? { inlineData: { mimeType: "image/png", data: base64(part.png) } }
      : { text: part.text },
  );
  return {
    systemInstruction: { parts: [{ text: prompt.system }] },
    contents: [{ role: "user", parts }],
    generationConfig: {
      maxOutputTokens: settings.decoding.maxTokens ?? undefined,
      temperature: settings.decoding.temperature ?? undefined,
      thinkingConfig: thinkingConfig(settings),
    },
  };
}

export function geminiReply(body: unknown): Reply {
  const { modelVersion, candidates, promptFeedback, usageMetadata: usage } = readBody(responseSchema, body);
  const reason = promptFeedback?.blockReason ?? candidates?.[0]?.finishReason;
  if (!reason)
    throw new ProviderError("transient", "The server's answer is not a reply: it has no finishReason.");
  const parts = candidates?.[0]?.content?.parts ?? [];
  const refused = promptFeedback?.blockReason || BLOCKED.test(reason);
  return {
    text: joined(parts.map((part) => (part.thought ? null : part.text))),
    finish: refused ? "refused" : reason === "MAX_TOKENS" ? "truncated" : "complete",
    finishReason: reason,
    reasoning:
      joined(
        parts.map((part) => (part.thought ? part.text : null)),
        "\n\n",
      ) || null,
    servedModel: modelVersion ?? null,
    usage: usage
      ? {
          inputTokens: usage.promptTokenCount,
          cachedInputTokens: usage.cachedContentTokenCount,
          cacheWriteTokens: 0,
          outputTokens: usage.candidatesTokenCount + usage.thoughtsTokenCount,
          reasoningTokens: usage.thoughtsTokenCount,
        }
      : null,
  };
}

export function geminiClient({ key, baseUrl }: Endpoint, fetch: typeof globalThis.fetch): GoogleGenAI {
  // The SDK's web build reads no environment variable, so none can switch it to Vertex AI or to another key.
  return new GoogleGenAI({
    apiKey: key,
    apiVersion: "v1beta",
    httpOptions: { baseUrl, fetch },
  });
}

export const adapter: Adapter = {
  request: geminiRequest,
  connect(settings, { endpoint, transport }) {
    const client = geminiClient(endpoint, transport.fetch);
    return async (prompt, abortSignal) => {
      const { systemInstruction, contents, generationConfig } = geminiRequest(settings, prompt);
      const config = { ...generationConfig, systemInstruction, abortSignal };
      return geminiReply(await client.models.generateContent({ model: settings.model.id, contents, config }));
    };
  },
};
