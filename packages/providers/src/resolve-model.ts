import { basename } from "node:path";
import { CLASSIFIER_ID, type Decoding, type ModelSettings, type Reasoning, type Server } from "@aab/core";
import { hostedServer } from "./endpoint.ts";
import { familyOf } from "./family.ts";
import { PAPER_CONFIGURATIONS } from "./paper.ts";
import { ANSWER_CAP, THINKING_CAP } from "./settings.ts";
import { vendorNamed, vendorSpecs } from "./vendors/index.ts";

export interface ModelRequest {
  /** `VENDOR/ID`, `baseline/rules`, `classifier/FILE` or `paper/NAME`. */
  model: string;
  modelId?: string | undefined;
  reasoning?: Reasoning | undefined;
  maxTokens?: number | undefined;
  /** `none` sends no temperature, which leaves it to the server. */
  temperature?: number | "none" | undefined;
  server?: Server | undefined;
  baseUrl?: string | undefined;
  /** The name of a custom provider, which may serve any `WORD/ID`. */
  provider?: string | undefined;
}

export const BASELINE_SPEC = "baseline/rules";
export const CLASSIFIER_PREFIX = "classifier/";

/** The file that a spec such as `classifier/weights.json` names. A custom provider may use that word for itself. */
export function classifierFileIn({ model, provider }: Partial<ModelRequest>): string | undefined {
  if (provider !== undefined || !model?.startsWith(CLASSIFIER_PREFIX)) return undefined;
  return model.slice(CLASSIFIER_PREFIX.length) || undefined;
}

/** Whether a spec names the rules or a classifier, which are no language models. */
export const isBaseline = (request: Pick<ModelRequest, "model" | "provider">): boolean =>
  request.model === BASELINE_SPEC || classifierFileIn(request) !== undefined;

/** Turns what the user typed into the settings that identify a run. */
export function resolveModel(request: ModelRequest): ModelSettings {
  const provider = request.provider ?? null;
  const [, prefix = "", rest = ""] = /^([\w.@-]+)\/(\S+)$/.exec(request.model) ?? [];
  if (isBaseline(request) && provider === null) return baseline(request);

  const paper = prefix === "paper" ? PAPER_CONFIGURATIONS.get(rest) : undefined;
  if (prefix === "paper" && !paper) {
    throw new Error(
      `The paper has no configuration "${rest}". Choose one of: ${[...PAPER_CONFIGURATIONS.keys()].map((name) => `paper/${name}`).join(", ")}.`,
    );
  }
  const api = paper?.api ?? prefix;
  const vendor = vendorNamed(api);
  if (!vendor && (provider === null || api === "")) {
    throw new Error(
      `Unknown model "${request.model}". Use ${vendorSpecs()}, ${BASELINE_SPEC}, ${CLASSIFIER_PREFIX}FILE or paper/NAME; "aab models" lists the names.`,
    );
  }
  if (vendor?.temperature === "refused" && provider === null && typeof request.temperature === "number") {
    throw new Error(`${vendor.title}'s API refuses a temperature. Leave out \`temperature\`.`);
  }
  const takesServer = vendor && !vendor.url;
  if (!takesServer && request.server) {
    throw new Error(`\`server\` is for open-weight models, and ${request.model} is not one. Leave it out.`);
  }

  const reasoning = request.reasoning ?? paper?.reasoning ?? null;
  const preset = reasoning === paper?.reasoning ? paper : undefined;
  const named = paper?.id ?? rest;
  const model = { api, id: request.modelId ?? named, provider };
  const standsFor = model.id === named ? undefined : named;

  const usual = preset?.temperature ?? (typeof vendor?.temperature === "number" ? vendor.temperature : null);
  const isUnsent =
    usual !== null &&
    provider === null &&
    typeof request.temperature !== "number" &&
    familyOf({ model, standsFor })?.takesTemperature?.(reasoning) === false;
  const decoding: Decoding = {
    maxTokens: request.maxTokens ?? preset?.maxTokens ?? (reasoning === "none" ? ANSWER_CAP : THINKING_CAP),
    temperature: isUnsent || request.temperature === "none" ? null : (request.temperature ?? usual),
    reasoning,
    // The server only picks the thinking switch, so it counts only when there is one to send.
    server:
      takesServer && reasoning !== null ? (request.server ?? hostedServer(request.baseUrl) ?? "vllm") : null,
  };
  return {
    name: displayName(request),
    model,
    decoding,
    ...(standsFor && { standsFor }),
    ...(isUnsent && { unsent: { temperature: usual } }),
  };
}

function baseline(request: ModelRequest): ModelSettings {
  const { modelId, reasoning, maxTokens, temperature, server, baseUrl } = request;
  if (
    [modelId, reasoning, maxTokens, temperature, server, baseUrl].some((setting) => setting !== undefined)
  ) {
    throw new Error(
      `${request.model} is no language model, and takes no server or decoding settings. Leave them out, or name a model with \`model\`.`,
    );
  }
  const file = classifierFileIn(request);
  return {
    // A classifier is known by its weights, wherever its file is.
    name: file === undefined ? BASELINE_SPEC : CLASSIFIER_PREFIX + basename(file),
    model: { api: "baseline", id: file === undefined ? "rules" : CLASSIFIER_ID, provider: null },
    decoding: { maxTokens: null, temperature: null, reasoning: null, server: null },
  };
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
