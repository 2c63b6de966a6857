import type { Usage } from "@aab/core";
import * as z from "zod";

/** Null where the server gave no count, which is never the same as zero. */
export const tokenCount = z.int().nonnegative().nullable().catch(null);

type Count = number | null | undefined;

export interface Counts {
  input: Count;
  cached: Count;
  cacheWrite?: Count;
  /** With the reasoning, as far as the API's contract says. */
  output: Count;
  reasoning: Count;
  total?: Count;
}

/** Null unless both sides are known. Some servers leave the reasoning out of their output count, though they bill it. */
export function usageOf({ input, cached, cacheWrite, output, reasoning, total }: Counts): Usage | null {
  const inputTokens = input ?? (total && output != null ? total - output : null);
  if (inputTokens === null || inputTokens < 0) return null;
  const fromTotal = total && total >= inputTokens ? total - inputTokens : null;
  const counted = output != null && reasoning && reasoning > output ? output + reasoning : output;
  if (counted == null && fromTotal === null) return null;
  const outputTokens = Math.max(counted ?? 0, fromTotal ?? 0);
  return {
    inputTokens,
    cachedInputTokens: cached ?? 0,
    cacheWriteTokens: cacheWrite ?? 0,
    outputTokens,
    reasoningTokens: reasoning || outputTokens - (output || outputTokens),
  };
}
