import * as z from "zod";
import { evidenceMarks, evidenceUseSchema } from "./evidence.ts";

/** How a run departs from the benchmark's protocol. Runs of different variants are never ranked together. */
export const variantSchema = z.strictObject({
  /** No object ID, `firstmjd` or `deltajd`. */
  blind: z.boolean(),
  without: z.enum(["image", "metadata"]).nullable(),
  /** The model also gives `P_correct`. */
  confidence: z.boolean(),
  /** Labelled examples; `hash` stands for their content. */
  shots: z.strictObject({ perClass: z.int().positive(), hash: z.string() }).nullable(),
  /** A hash of the user's system message, when it replaces ours. */
  ownPrompt: z.string().optional(),
  /** The reply is constrained to the answer's JSON Schema. */
  structured: z.literal(true).optional(),
  /** Light curves and catalogue matches, in the prompt or through tools. */
  evidence: evidenceUseSchema.optional(),
  /** `second` shows the model its first answer; `control` asks the same alerts again without it; `judge` grades another run. */
  pass: z.enum(["first", "second", "control", "judge"]),
});
export type Variant = z.infer<typeof variantSchema>;

export const STANDARD_VARIANT: Variant = {
  blind: false,
  without: null,
  confidence: false,
  shots: null,
  pass: "first",
};

/** The words that a variant adds to a run's name. The pass comes last. */
export function variantMarks(variant: Variant): string[] {
  const { blind, without, confidence, shots, ownPrompt, structured, evidence, pass } = variant;
  const marks = [
    blind && "blind",
    without && `no ${without}`,
    confidence && "P_correct",
    shots && `${shots.perClass}-shot`,
    ownPrompt && "own prompt",
    structured && "structured",
    ...(evidence ? evidenceMarks(evidence) : []),
    { first: null, second: "second pass", control: "control", judge: "judge" }[pass],
  ];
  return marks.flatMap((mark) => mark || []);
}

/** The outcomes for which the model got a second try. An empty reply is the server's failure, so it is left out. */
export function secondTries(askedAgain: Record<string, number>): string[] {
  return Object.keys(askedAgain)
    .filter((outcome) => outcome !== "empty")
    .sort();
}
