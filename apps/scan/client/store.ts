import { ALERT_CLASSES, BANDS } from "@aab/core/classes";
import { type Choice, STANCES } from "@aab/triage/choices";
import { Store } from "@aab/ui/client";
import * as z from "zod/mini";

const measured = z.nullable(z.number());
const ids = { oid: z.string(), candid: z.nullable(z.string()) };
const choiceSchema: z.ZodMiniType<Choice> = z.object({
  ...ids,
  decision: z.enum(STANCES),
  label: z.nullable(z.enum(ALERT_CLASSES)),
  note: z.string(),
  decidedAt: measured,
  listMjd: measured,
  facts: z.nullable(
    z.object({
      ...ids,
      ra: z.number(),
      dec: z.number(),
      mjd: measured,
      band: z.nullable(z.enum(BANDS)),
      magnitude: measured,
      magnitudeError: measured,
      rise: measured,
      riseIsLimit: z.boolean(),
      age: measured,
      detections: measured,
      simulated: z.boolean(),
      // A released page stored none of these.
      riseError: z._default(measured, null),
      ageIsLimit: z._default(z.boolean(), false),
      classifiedAs: z._default(z.nullable(z.string()), null),
    }),
  ),
});

/** Choices in this browser, by object, for every night's page. Those on simulated alerts are kept apart, so that they never become real labels. */
export const choiceStore = (simulated: boolean) =>
  new Store(simulated ? "aab simulated choice " : "aab choice ", choiceSchema);
