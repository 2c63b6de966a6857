import * as z from "zod";

/** A proportion, as audits and reviews store one. */
export const shareSchema = z.object({
  k: z.int(),
  n: z.int(),
  value: z.number().nullable(),
  se: z.number().nullable(),
  ci95: z.tuple([z.number(), z.number()]).nullable(),
  clusters: z.int().optional(),
});
