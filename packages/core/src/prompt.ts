import type { Metadata, SurveyName } from "./alert.ts";

export type PromptPart = { type: "image"; png: Uint8Array } | { type: "text"; text: string };

export type JsonSchema = Record<string, unknown>;

/** A system message and one user turn. The alert's own image and text come last. */
export interface Prompt {
  system: string;
  user: PromptPart[];
  /** How many of the first parts are labelled examples. They are the same for every alert, and so worth caching. */
  exampleParts?: number;
  /** In a structured run, the reply must be constrained to this. */
  schema?: JsonSchema | undefined;
  /** The alert as data, for a classifier that reads no text. What the prompt withholds is absent here too. */
  shown?: { survey?: SurveyName; metadata: Metadata; image: Uint8Array | null; confidence: boolean };
}
