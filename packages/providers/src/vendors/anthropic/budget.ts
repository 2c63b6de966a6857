import type { Decoding } from "@aab/core";
import { ANSWER_CAP, THINKING_BUDGETS, THINKING_CAP } from "../../settings.ts";

const LEAST_BUDGET = 1024;

/** At `on` and `high`, all of the cap but room for the answer. */
export function claudeBudget({ reasoning, maxTokens }: Decoding): number {
  const spare = Math.max(LEAST_BUDGET, (maxTokens ?? THINKING_CAP) - ANSWER_CAP);
  return (reasoning && THINKING_BUDGETS[reasoning]) ?? spare;
}
