import * as z from "zod";

const rate = z.number().nonnegative();

/** US dollars for a million tokens. Cached and cache-written input cost as input unless they are given. */
export const priceSchema = z.strictObject({
  input: rate,
  output: rate,
  cachedInput: rate.optional(),
  cacheWrite: rate.optional(),
});
export type Price = z.infer<typeof priceSchema>;
