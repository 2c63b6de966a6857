import type { Price, Usage } from "@aab/core";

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

/** Every vendor halves its prices for a batch. */
export function batchPrice({ input, output, cachedInput = input, cacheWrite = input }: Price): Price {
  return { input: input / 2, output: output / 2, cachedInput: cachedInput / 2, cacheWrite: cacheWrite / 2 };
}
