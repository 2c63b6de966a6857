import * as z from "zod";
import type { Metadata, SurveyName } from "./alert.ts";
import type { Reply, ToolCall } from "./reply.ts";

export type PromptPart = { type: "image"; png: Uint8Array } | { type: "text"; text: string };

const jsonSchema = z.record(z.string(), z.unknown());
export type JsonSchema = z.infer<typeof jsonSchema>;

const toolSpecSchema = z.strictObject({ name: z.string(), description: z.string(), parameters: jsonSchema });
export type ToolSpec = z.infer<typeof toolSpecSchema>;

/** All of a run's wording. It is part of the run's identity, and so is the order of these keys. */
export const promptTextSchema = z.strictObject({
  system: z.string(),
  /** The user text, with <oid>, <fields> and <first_answer> where an alert's values go. A user's own has {{oid}} and the like. */
  user: z.string(),
  /** Only in a structured run. */
  schema: jsonSchema.optional(),
  /** Only in a run with tools. */
  tools: z.array(toolSpecSchema).optional(),
});
export type PromptText = z.infer<typeof promptTextSchema>;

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
