import { REASONING_LEVELS, SERVERS } from "@aab/core";
import * as z from "zod";

/** The flags of `aab run`, under the names that aab.config.json gives them. */
export const runSettingsSchema = z
  .strictObject({
    modelId: z.string().min(1),
    server: z.enum(SERVERS),
    reasoning: z.enum(REASONING_LEVELS),
    maxTokens: z.int().min(1).max(1_000_000),
    temperature: z.union([z.number().min(0).max(2), z.literal("none")]),
    limit: z.int().min(1),
    prompt: z.string(),
    confidence: z.boolean(),
    structured: z.boolean(),
    blind: z.boolean(),
    without: z.enum(["image", "metadata"]),
    shots: z.int().min(1).max(20),
    shotsFrom: z.string(),
    shotNotes: z.string(),
    repeats: z.int().min(1).max(100),
    baseUrl: z.string(),
    keyVariable: z.string().regex(/^[A-Z_][A-Z0-9_]*$/, "give the variable's name, not the key"),
    batch: z.boolean(),
    maxCost: z.number().nonnegative(),
    provider: z.string(),
    concurrency: z.int().min(1).max(1024),
    retries: z.int().min(0).max(100),
    timeout: z.number().positive().max(86_400),
  })
  .partial();
export type RunSettings = z.infer<typeof runSettingsSchema> & { keylessIfLocal?: boolean };
export type ModelEntry = RunSettings & { model: string };
