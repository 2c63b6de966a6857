import * as z from "zod";

/** `on` asks for reasoning at the model's own default depth. */
export const REASONING_LEVELS = ["none", "on", "minimal", "low", "medium", "high", "xhigh", "max"] as const;
export type Reasoning = (typeof REASONING_LEVELS)[number];

/** OpenAI-compatible servers; each switches thinking in its own way. */
export const SERVERS = ["vllm", "sglang", "llamacpp", "ollama", "openrouter", "tinker"] as const;
export type Server = (typeof SERVERS)[number];

export const modelSchema = z.strictObject({
  /** `openai`, `anthropic`, `google`, `compatible`, `baseline`, or a custom provider's own word. */
  api: z.string(),
  id: z.string(),
  /** The name of the custom provider that answers. It is a record, and is never loaded. */
  provider: z.string().nullable(),
  /** Of the code that answers: a baseline, or a custom provider that states one. A baseline's first version has none. */
  version: z.string().optional(),
});
export type Model = z.infer<typeof modelSchema>;

export const CLASSIFIER_ID = "classifier";

/** Whether a trained classifier answers. Its `version` is then the hash of its weights. */
export const isClassifier = ({ api, id }: Model): boolean => api === "baseline" && id === CLASSIFIER_ID;

/** Stands for whatever made an imported table of classes, which has no reasoning to read. */
export const PREDICTIONS_API = "predictions";

export const isLanguageModel = ({ api }: Model): boolean => api !== "baseline" && api !== PREDICTIONS_API;

/** Null leaves a setting to the server. */
export const decodingSchema = z.strictObject({
  maxTokens: z.int().positive().nullable(),
  temperature: z.number().nullable(),
  reasoning: z.enum(REASONING_LEVELS).nullable(),
  server: z.enum(SERVERS).nullable(),
});
export type Decoding = z.infer<typeof decodingSchema>;

export interface ModelSettings {
  /** What tables call it, such as `paper/gpt-5.4-high`. */
  name: string;
  model: Model;
  decoding: Decoding;
  /** The model behind `model.id`, when that is a server's own name for it, such as an Azure deployment. */
  standsFor?: string | undefined;
  /** A default that this model does not take. It is not sent, and the run is the same one as if it had been. */
  unsent?: { temperature: number } | undefined;
}
