import type { Metadata, SurveyName } from "./alert.ts";
import type { Reply, ToolCall } from "./reply.ts";

export type PromptPart = { type: "image"; png: Uint8Array } | { type: "text"; text: string };

export type JsonSchema = Record<string, unknown>;

export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonSchema;
}

export interface ToolResult {
  call: ToolCall;
  /** Text, and perhaps images. */
  parts: PromptPart[];
  isError: boolean;
}

/** A reply that called tools, and a result for each of its calls, in order. */
export interface ToolTurn {
  reply: Reply;
  results: ToolResult[];
}

/** A system message and one user turn. The alert's own image and text come last. */
export interface Prompt {
  system: string;
  user: PromptPart[];
  /** How many of the first parts are labelled examples. They are the same for every alert, and so worth caching. */
  exampleParts?: number;
  /** In a structured run, the reply must be constrained to this. */
  schema?: JsonSchema | undefined;
  /** Tools that the model may call. Only a provider with `supportsTools` is given any. */
  tools?: ToolSpec[] | undefined;
  /** The conversation after the user turn, oldest first. */
  turns?: ToolTurn[] | undefined;
  /** The alert as data, for a classifier that reads no text. What the prompt withholds is absent here too. */
  shown?: { survey?: SurveyName; metadata: Metadata; image: Uint8Array | null; confidence: boolean };
}
