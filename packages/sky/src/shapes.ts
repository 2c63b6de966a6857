import * as z from "zod";

/** One night at one site. Times are UTC, in ISO form. */
export const observingSchema = z.object({
  site: z.object({ name: z.string(), latitude: z.number(), longitude: z.number(), height: z.number() }),
  /** The local date on which the night begins. */
  night: z.string(),
  start: z.string(),
  end: z.string(),
  /** The Sun's altitude at both ends, in degrees, where it does not sink to the usual −18. */
  twilight: z.number().optional(),
  /** From 0 to 1. */
  moonIllumination: z.number(),
  /** At the same steps as a target's altitudes. */
  moonAltitudes: z.array(z.number()).optional(),
});
export type Observing = z.infer<typeof observingSchema>;

export const visibilitySchema = z.object({
  /** Null if it does not rise in the night. */
  bestAirmass: z.number().nullable(),
  bestTime: z.string(),
  /** Above 30°. */
  hoursUp: z.number(),
  /** In degrees, at the middle of the night. */
  moonDistance: z.number(),
  /** In degrees, at even steps from the night's start to its end. */
  altitudes: z.array(z.number()),
});
export type Visibility = z.infer<typeof visibilitySchema>;
