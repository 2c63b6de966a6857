import * as z from "zod";
import { ALERT_CLASSES } from "./classes.ts";

/** A row of a table that matched an alert. */
export const labelEvidenceSchema = z.object({
  table: z.string(),
  row: z.int(),
  name: z.string().optional(),
  /** As the table writes it. */
  type: z.string(),
  /** `outside` the five classes; `mistimed` for a supernova of another time; `untyped` for no firm type. */
  says: z.enum([...ALERT_CLASSES, "outside", "mistimed", "unknown", "untyped"]),
  by: z.enum(["id", "position"]),
  arcsec: z.number().optional(),
  /** From a supernova's date to the alert. */
  days: z.number().optional(),
  /** The table's own `evidence` column. */
  note: z.string().optional(),
  /** The people in its table disagree about the object, and nobody has settled it. */
  disputed: z.literal(true).optional(),
});
export type LabelEvidence = z.infer<typeof labelEvidenceSchema>;
