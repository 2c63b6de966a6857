import * as z from "zod";

/** A catalogue's row at a target's place, or with its ID. */
export const knownSchema = z.object({
  catalogue: z.string(),
  name: z.string().nullable(),
  /** Null if it has been reported, and not classified. */
  type: z.string().nullable(),
  arcsec: z.number().nullable(),
  /** The type is this object's own, so it needs no spectrum to classify it. A host's is not, nor an earlier supernova's. */
  classifies: z.literal(true).optional(),
  redshift: z.number().optional(),
});
export type Known = z.infer<typeof knownSchema>;

/** What a broker found in a catalogue at an alert's place. It gives the label away, so no model may see it. */
export const brokerMatchSchema = z.object({
  broker: z.string(),
  catalogue: z.string(),
  /** The alert's time. It shows whether the match is an earlier event, and which of two matches is newer. */
  mjd: z.number().optional(),
  name: z.string().optional(),
  type: z.string().optional(),
  redshift: z.number().optional(),
});
export type BrokerMatch = z.infer<typeof brokerMatchSchema>;
