import * as z from "zod";
import type { Usage } from "./reply.ts";

const rate = z.number().nonnegative();

/** US dollars for a million tokens. Cached and cache-written input cost as input unless they are given. */
export const priceSchema = z.strictObject({
  input: rate,
  output: rate,
  cachedInput: rate.optional(),
  cacheWrite: rate.optional(),
});
export type Price = z.infer<typeof priceSchema>;

export function costOf(
  usage: Pick<Usage, "inputTokens" | "outputTokens"> & Partial<Usage>,
  price: Price,
): number {
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
  const fresh = Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens);
  const { input, output, cachedInput = input, cacheWrite = input } = price;
  return (
    (fresh * input +
      cachedInputTokens * cachedInput +
      cacheWriteTokens * cacheWrite +
      outputTokens * output) /
    1e6
  );
}

/** All three vendors halve their prices for a batch. */
export function batchPrice({ input, output, cachedInput = input, cacheWrite = input }: Price): Price {
  return { input: input / 2, output: output / 2, cachedInput: cachedInput / 2, cacheWrite: cacheWrite / 2 };
}
