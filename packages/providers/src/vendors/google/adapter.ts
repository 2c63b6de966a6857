import { type Prompt, type PromptPart, ProviderError, type Reply, type ToolTurn } from "@aab/core";
import {
  type Content,
  type FinishReason,
  type GenerateContentConfig,
  GoogleGenAI,
  type Part,
  type ThinkingConfig,
  ThinkingLevel,
  type Tool,
} from "@google/genai/web";
import * as z from "zod";
import { type Ending, endedWithCalls, endings } from "../../adapters/ending.ts";
import { base64, joined, paragraphs, readBody } from "../../adapters/shared.ts";
import { blocksOf, callOf, imagesAfter, imagesOf, nameToSend, textOf } from "../../adapters/tool-turns.ts";
import { tokenCount, usageOf } from "../../adapters/usage.ts";
import { jsonObjectIn } from "../../calls/arguments.ts";
import { UNREADABLE_CALL } from "../../calls/bad-call.ts";
import type { Endpoint } from "../../endpoint.ts";
import { THINKING_BUDGETS } from "../../settings.ts";
import type { Complete, Connection, Settings } from "../../vendor.ts";

const partSchema = z.looseObject({
  text: z.string().nullish(),
  thought: z.boolean().nullish(),
  functionCall: z.looseObject({ id: z.string().nullish(), name: z.string().nullish() }).nullish(),
});
const candidateSchema = z.object({
  finishReason: z.string().nullish(),
  finishMessage: z.string().nullish(),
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
      totalTokenCount: tokenCount,
    })
    .nullish(),
});

const ENDINGS = endings({
  complete: ["STOP"],
  truncated: ["MAX_TOKENS", "CONTINUATION"],
  refused: [
    "SAFETY",
    "RECITATION",
    "LANGUAGE",
    "BLOCKLIST",
    "PROHIBITED_CONTENT",
    "SPII",
    "MODEL_ARMOR",
    "ESCALATION",
    "IMAGE_SAFETY",
    "IMAGE_PROHIBITED_CONTENT",
    "IMAGE_RECITATION",
  ],
  transient: [
    "OTHER",
    "IMAGE_OTHER",
    "NO_IMAGE",
    "MALFORMED_RESPONSE",
    "MISSING_THOUGHT_SIGNATURE",
    "FINISH_REASON_UNSPECIFIED",
  ],
  calls: ["MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS"],
  fatal: ["PUP_LIMITED_DISABLED"],
} satisfies Partial<Record<Ending, `${FinishReason}`[]>>);

const DYNAMIC_BUDGET = -1;
const LEVELS = {
  on: undefined,
  minimal: ThinkingLevel.MINIMAL,
  low: ThinkingLevel.LOW,
  medium: ThinkingLevel.MEDIUM,
  high: ThinkingLevel.HIGH,
  xhigh: ThinkingLevel.XHIGH,
  max: ThinkingLevel.HIGH,
};

function thinkingConfig(settings: Settings): ThinkingConfig | undefined {
  const { reasoning } = settings.decoding;
  if (reasoning === null) return undefined;
  if (reasoning === "none") return { thinkingBudget: 0 };
  return settings.family?.takesBudget
    ? { thinkingBudget: THINKING_BUDGETS[reasoning] ?? DYNAMIC_BUDGET, includeThoughts: true }
    : { thinkingLevel: LEVELS[reasoning], includeThoughts: true };
}

interface GeminiRequest {
  systemInstruction: Content;
  contents: Content[];
  tools: Tool[] | undefined;
  generationConfig: Pick<
    GenerateContentConfig,
    "maxOutputTokens" | "temperature" | "thinkingConfig" | "responseMimeType" | "responseJsonSchema"
  >;
}

const inline = (png: Uint8Array) => ({ inlineData: { mimeType: "image/png", data: base64(png) } });
const partOf = (part: PromptPart): Part => (part.type === "image" ? inline(part.png) : { text: part.text });

/** Only from Gemini 3 may a result hold an image. */
function contentsOf({ reply, results }: ToolTurn, resultsHoldImages: boolean): Content[] {
  const calls = results.map(({ call }) => call).values();
  const said = blocksOf<Part>(reply.turn).map((part) => {
    const call = part.functionCall && calls.next().value;
    if (!call) return part;
    const args = part.functionCall?.args && { args: { ...jsonObjectIn(call.arguments) } };
    return { ...part, functionCall: { ...part.functionCall, name: nameToSend(call), ...args } };
  });
  // Gemini keeps a malformed call to itself, so there is none to answer. It refuses a turn with no words.
  if (!said.some(({ functionCall }) => functionCall)) {
    const written = reply.text.trim() || reply.toolCalls?.[0]?.arguments || "(a call)";
    const hasWords = said.some(({ text, thought }) => text && !thought);
    return [
      { role: "model", parts: hasWords ? said : [{ text: written }] },
      {
        role: "user",
        parts: [...results.map((result) => ({ text: textOf(result) })), ...imagesAfter(results).map(partOf)],
      },
    ];
  }
  const responses = results.map((result): Part => {
    const images = resultsHoldImages ? imagesOf(result).map(({ png }) => inline(png)) : [];
    return {
      functionResponse: {
        ...(result.call.id !== "" && { id: result.call.id }),
        name: nameToSend(result.call),
        response: { [result.isError ? "error" : "output"]: textOf(result) },
        ...(images.length > 0 && { parts: images }),
      },
    };
  });
  return [
    { role: "model", parts: said },
    { role: "user", parts: [...responses, ...(resultsHoldImages ? [] : imagesAfter(results).map(partOf))] },
  ];
}

/** The request as it travels. The SDK takes the same values in another arrangement. */
export function request(settings: Settings, prompt: Prompt): GeminiRequest {
  const turns = (prompt.turns ?? []).flatMap((turn) =>
    contentsOf(turn, (settings.family?.version ?? 0) >= 300),
  );
  const functionDeclarations = prompt.tools?.map(({ parameters, ...tool }) => ({
    ...tool,
    parametersJsonSchema: parameters,
  }));
  return {
    systemInstruction: { parts: [{ text: prompt.system }] },
    contents: [{ role: "user", parts: prompt.user.map(partOf) }, ...turns],
    tools: functionDeclarations && [{ functionDeclarations }],
    generationConfig: {
      maxOutputTokens: settings.decoding.maxTokens ?? undefined,
      temperature: settings.decoding.temperature ?? undefined,
      thinkingConfig: thinkingConfig(settings),
      responseMimeType: prompt.schema && "application/json",
      responseJsonSchema: prompt.schema,
    },
  };
}

export function geminiReply(body: unknown): Reply {
  const { modelVersion, candidates, promptFeedback, usageMetadata: usage } = readBody(responseSchema, body);
  const reason = promptFeedback?.blockReason ?? candidates?.[0]?.finishReason;
  if (!reason)
    throw new ProviderError("transient", "The server's answer is not a reply: it has no finishReason.");
  const parts = candidates?.[0]?.content?.parts ?? [];
  const [said, thought] = [usage?.candidatesTokenCount, usage?.thoughtsTokenCount];
  const text = joined(parts.map((part) => (part.thought ? null : part.text)));
  const made = {
    text,
    finishReason: reason,
    reasoning: paragraphs(parts.map((part) => (part.thought ? part.text : null))),
    servedModel: modelVersion || null,
    usage: usageOf({
      input: usage?.promptTokenCount,
      cached: usage?.cachedContentTokenCount,
      // Gemini leaves out a count of zero, which it cannot be if there is text.
      output: said == null && text !== "" ? null : (said ?? 0) + (thought ?? 0),
      reasoning: thought,
      total: usage?.totalTokenCount,
    }),
    costUsd: null,
  };
  const calls = parts.flatMap(({ functionCall: call }) =>
    call ? callOf(call.id, call.name, call.args) : [],
  );
  if (calls.length === 0 && ENDINGS.get(reason) === "calls")
    calls.push({ ...UNREADABLE_CALL, arguments: candidates?.[0]?.finishMessage ?? "" });
  return endedWithCalls(
    promptFeedback?.blockReason ? "refused" : ENDINGS.get(reason),
    made,
    calls,
    () => parts,
  );
}

export function geminiClient({ key, baseUrl }: Endpoint, fetch: typeof globalThis.fetch): GoogleGenAI {
  // The SDK's web build reads no environment variable, so none can switch it to Vertex AI or to another key.
  return new GoogleGenAI({
    apiKey: key,
    apiVersion: "v1beta",
    httpOptions: { baseUrl, fetch },
  });
}

export function connect(settings: Settings, { endpoint, transport }: Connection): Complete {
  const client = geminiClient(endpoint, transport.fetch);
  return async (prompt, abortSignal) => {
    const { systemInstruction, contents, tools, generationConfig } = request(settings, prompt);
    // Left to itself, the SDK buys one continuation after another, past the token cap.
    const config: GenerateContentConfig = {
      ...generationConfig,
      systemInstruction,
      ...(tools && { tools }),
      abortSignal,
      automaticContinuation: false,
    };
    return geminiReply(await client.models.generateContent({ model: settings.model.id, contents, config }));
  };
}
