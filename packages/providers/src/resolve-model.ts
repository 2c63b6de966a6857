import type { Decoding, ModelSettings, Reasoning, Server } from "@aab/core";
import {
  ANSWER_CAP,
  APIS,
  isApi,
  PAPER_CONFIGURATIONS,
  PAPER_TEMPERATURE,
  THINKING_CAP,
} from "./catalogue.ts";

export interface ModelRequest {
  /** `openai/ID`, `anthropic/ID`, `google/ID`, `compatible/ID`, `baseline/rules` or `paper/NAME`. */
  model: string;
  modelId?: string | undefined;
  reasoning?: Reasoning | undefined;
  maxTokens?: number | undefined;
  temperature?: number | undefined;
  server?: Server | undefined;
  baseUrl?: string | undefined;
  /** The name of a custom provider, which may serve any `WORD/ID`. */
  provider?: string | undefined;
}

export const BASELINE_SPEC = "baseline/rules";

const HOSTED_SERVERS: Record<string, Server> = {
  "openrouter.ai": "openrouter",
  "tinker.thinkingmachines.dev": "tinker",
};

/** Turns what the user typed into the settings that identify a run. */
export function resolveModel(request: ModelRequest): ModelSettings {
  const provider = request.provider ?? null;
  const [, prefix = "", rest = ""] = /^([\w.@-]+)\/(\S+)$/.exec(request.model) ?? [];
  if (request.model === BASELINE_SPEC && provider === null) return baseline(request);

  const paper = prefix === "paper" ? PAPER_CONFIGURATIONS.get(rest) : undefined;
  if (prefix === "paper" && !paper) {
    throw new Error(
      `The paper has no configuration "${rest}". Choose one of: ${[...PAPER_CONFIGURATIONS.keys()].map((name) => `paper/${name}`).join(", ")}.`,
    );
  }
  const api = paper?.api ?? prefix;
  if (!isApi(api) && (provider === null || api === "")) {
    throw new Error(
      `Unknown model "${request.model}". Use ${APIS.map((name) => `${name}/ID`).join(", ")}, ${BASELINE_SPEC} or paper/NAME; "aab models" lists the names.`,
    );
  }
  if (api === "anthropic" && provider === null && request.temperature !== undefined) {
    throw new Error("Anthropic's API refuses a temperature. Leave out --temperature.");
  }
  if (api !== "compatible" && request.server) {
    throw new Error(`--server is for open-weight models, and ${request.model} is not one. Leave it out.`);
  }

  const reasoning = request.reasoning ?? paper?.reasoning ?? null;
  const preset = reasoning === paper?.reasoning ? paper : undefined;
  const usualTemperature = api === "google" || api === "compatible" ? PAPER_TEMPERATURE : null;
  const decoding: Decoding = {
    maxTokens: request.maxTokens ?? preset?.maxTokens ?? (reasoning === "none" ? ANSWER_CAP : THINKING_CAP),
    temperature: request.temperature ?? preset?.temperature ?? usualTemperature,
    reasoning,
    // The server only picks the thinking switch, so it counts only when there is one to send.
    server: api === "compatible" && reasoning !== null ? serverFor(request) : null,
  };
  return {
    name: displayName(request),
    model: { api, id: request.modelId ?? paper?.id ?? rest, provider },
    decoding,
  };
}

function baseline(request: ModelRequest): ModelSettings {
  const { modelId, reasoning, maxTokens, temperature, server, baseUrl } = request;
  if (
    [modelId, reasoning, maxTokens, temperature, server, baseUrl].some((setting) => setting !== undefined)
  ) {
    throw new Error(
      `${BASELINE_SPEC} is no language model, and takes no server or decoding settings. Leave them out, or name a model with --model.`,
    );
  }
  return {
    name: BASELINE_SPEC,
    model: { api: "baseline", id: "rules", provider: null },
    decoding: { maxTokens: null, temperature: null, reasoning: null, server: null },
  };
}

function serverFor({ server, baseUrl }: ModelRequest): Server {
  return server ?? HOSTED_SERVERS[URL.parse(baseUrl ?? "")?.hostname ?? ""] ?? "vllm";
}

/** A changed setting shows in the name, so that the run cannot pass for the paper's. */
function displayName({ model, modelId, reasoning, maxTokens, temperature, provider }: ModelRequest): string {
  const changes = [
    modelId && `as ${modelId}`,
    reasoning && `reasoning ${reasoning}`,
    maxTokens && `cap ${maxTokens}`,
    temperature !== undefined && `temperature ${temperature}`,
    provider && `via ${provider}`,
  ].filter(Boolean);
  return changes.length > 0 ? `${model} (${changes.join(", ")})` : model;
}
